//! The kernels on the processor.

mod attention;
mod crf;
mod lstm;
mod product;

use super::{CrfPass, FusedOps, Kernels, LONGEST_ATTENDED, LstmTrace, Operation, Sequences, autodiff};
use burn::backend::{Flex, TensorMetadata, flex::FlexTensor, ops::FloatTensorOps};
use burn::tensor::TensorData;

/// The tensor with its rows end to end, alone in its storage.
fn packed(tensor: FlexTensor) -> FlexTensor {
    let whole = tensor.as_slice::<f32>().is_some_and(|values| values.len() == tensor.storage::<f32>().len());
    if whole { tensor } else { FlexTensor::from_data(tensor.into_data()) }
}

fn tensor<const RANK: usize>(values: Vec<f32>, shape: [usize; RANK]) -> FlexTensor {
    FlexTensor::from_data(TensorData::new(values, shape))
}

impl FusedOps for Flex {
    fn fused(first: FlexTensor, second: FlexTensor, operation: Operation, sequences: Sequences) -> FlexTensor {
        autodiff::forward::<Self>([first, second], operation, &sequences, false).0
    }
}

impl Kernels for Flex {
    fn product(left: FlexTensor, right: FlexTensor, training: bool) -> FlexTensor {
        // burn's own floats are the quicker wherever there is a fused multiply-add.
        if training && !cfg!(target_family = "wasm") {
            return Self::float_matmul(left, right);
        }
        product::multiply(left, right, training)
    }

    fn lstm(
        projected: FlexTensor,
        recurrent: FlexTensor,
        sequences: &Sequences,
        training: bool,
    ) -> (FlexTensor, LstmTrace<FlexTensor>) {
        let [_, width] = projected.shape().dims();
        let (rows, hidden, mut gates) = (sequences.rows(), width / 8, packed(projected));
        let pass = lstm::forward(gates.storage_mut(), packed(recurrent).storage(), hidden, sequences, training);
        let kept = if training { rows } else { 0 };
        let (cells, previous) = (tensor(pass.cells, [kept, 2 * hidden]), tensor(pass.previous, [2, kept, hidden + 1]));
        (tensor(pass.states, [rows, 2 * hidden]), LstmTrace { gates, cells, previous })
    }

    fn lstm_backward(
        gradient: FlexTensor,
        recurrent: FlexTensor,
        mut gates: FlexTensor,
        cells: FlexTensor,
        sequences: &Sequences,
    ) -> FlexTensor {
        let [_, width] = gates.shape().dims();
        let (gradient, recurrent) = (packed(gradient), packed(recurrent));
        lstm::backward(
            gradient.storage(),
            recurrent.storage(),
            gates.storage_mut(),
            cells.storage(),
            width / 8,
            sequences,
        );
        gates
    }

    fn attend(queries: FlexTensor, values: FlexTensor, sequences: &Sequences) -> [FlexTensor; 2] {
        let [rows, width] = queries.shape().dims();
        let (output, weights) =
            attention::forward(packed(queries).storage(), packed(values).storage(), width, sequences);
        [tensor(output, [rows, width]), tensor(weights, [rows, LONGEST_ATTENDED])]
    }

    fn attend_backward(
        gradient: FlexTensor,
        inputs: [FlexTensor; 2],
        weights: FlexTensor,
        sequences: &Sequences,
    ) -> [FlexTensor; 2] {
        let [rows, width] = gradient.shape().dims();
        let (gradient, [queries, values]) = (packed(gradient), inputs.map(packed));
        attention::backward(
            gradient.storage(),
            queries.storage(),
            values.storage(),
            weights.storage(),
            width,
            sequences,
        )
        .map(|values| tensor(values, [rows, width]))
    }

    fn crf(
        emissions: FlexTensor,
        transitions: FlexTensor,
        sequences: &Sequences,
        training: bool,
    ) -> CrfPass<FlexTensor> {
        let [rows, tags] = emissions.shape().dims();
        let pass = crf::forward_backward(
            packed(emissions).storage(),
            packed(transitions).storage(),
            tags,
            sequences,
            training,
        );
        CrfPass {
            log_partitions: tensor(pass.log_partitions, [sequences.iter().len(), 1]),
            marginals: tensor(pass.marginals, [rows, tags]),
            pairs: tensor(pass.pairs, [1, tags * tags]),
        }
    }
}
