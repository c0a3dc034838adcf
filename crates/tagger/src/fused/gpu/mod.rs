//! The kernels on WebGPU. Each workgroup runs one whole sequence, so an operation is one dispatch.

mod attention;
mod crf;
mod lstm;

use super::{CrfPass, FusedOps, Kernels, LONGEST_ATTENDED, LstmTrace, Operation, Sequences, autodiff};
use burn::backend::{TensorMetadata, ops::IntTensorOps};
use burn::tensor::TensorData;
use burn_cubecl::{
    CubeBackend, kernel::into_contiguous, ops::numeric::empty_device_contiguous_dtype, tensor::CubeTensor,
};
use cubecl::prelude::*;

fn empty<const RANK: usize>(like: &CubeTensor, shape: [usize; RANK]) -> CubeTensor {
    empty_device_contiguous_dtype(like.client.clone(), like.device.clone(), shape.into(), like.dtype)
}

fn input(tensor: CubeTensor) -> BufferArg {
    into_contiguous(tensor).into_buffer_arg()
}

fn output(tensor: &CubeTensor) -> BufferArg {
    tensor.clone().into_buffer_arg()
}

impl Sequences {
    fn upload(&self, like: &CubeTensor) -> BufferArg {
        let bounds: Vec<i32> = self.bounds.iter().map(|&bound| bound as i32).collect();
        input(CubeBackend::int_from_data(TensorData::new(bounds, [self.bounds.len()]), &like.device))
    }

    fn workgroups(&self, each: u32) -> CubeCount {
        CubeCount::Static(self.iter().len() as u32, each, 1)
    }

    /// WGSL wants every unit to reach each barrier, so all loop this often and shorter sequences idle.
    fn longest(&self) -> usize {
        self.iter().map(|rows| rows.len()).max().unwrap_or(0)
    }
}

impl FusedOps for CubeBackend {
    fn fused(first: CubeTensor, second: CubeTensor, operation: Operation, sequences: Sequences) -> CubeTensor {
        autodiff::forward::<Self>([first, second], operation, &sequences, false).0
    }
}

impl Kernels for CubeBackend {
    fn lstm(
        projected: CubeTensor,
        recurrent: CubeTensor,
        sequences: &Sequences,
        _training: bool,
    ) -> (CubeTensor, LstmTrace<CubeTensor>) {
        let [rows, width] = projected.shape().dims();
        let hidden = width / 8;
        let states = empty(&projected, [rows, 2 * hidden]);
        let trace = LstmTrace {
            gates: empty(&states, [rows, width]),
            cells: empty(&states, [rows, 2 * hidden]),
            previous: empty(&states, [2, rows, hidden + 1]),
        };
        lstm::forward::launch(
            &states.client,
            sequences.workgroups(2),
            CubeDim::new_1d(hidden as u32),
            input(projected),
            input(recurrent),
            sequences.upload(&states),
            output(&states),
            output(&trace.gates),
            output(&trace.cells),
            output(&trace.previous),
            rows,
            sequences.longest(),
            hidden,
        );
        (states, trace)
    }

    fn lstm_backward(
        gradient: CubeTensor,
        recurrent: CubeTensor,
        gates: CubeTensor,
        cells: CubeTensor,
        sequences: &Sequences,
    ) -> CubeTensor {
        let [rows, width] = gates.shape().dims();
        let of_projected = empty(&gates, [rows, width]);
        lstm::backward::launch(
            &of_projected.client,
            sequences.workgroups(2),
            CubeDim::new_1d(width as u32 / 8),
            input(gradient),
            input(recurrent),
            input(gates),
            input(cells),
            sequences.upload(&of_projected),
            output(&of_projected),
            sequences.longest(),
            width / 8,
        );
        of_projected
    }

    fn attend(queries: CubeTensor, values: CubeTensor, sequences: &Sequences) -> [CubeTensor; 2] {
        let [rows, width] = queries.shape().dims();
        let (attended, weights) = (empty(&queries, [rows, width]), empty(&queries, [rows, LONGEST_ATTENDED]));
        attention::forward::launch(
            &attended.client,
            sequences.workgroups(1),
            CubeDim::new_1d(LONGEST_ATTENDED as u32),
            input(queries),
            input(values),
            sequences.upload(&attended),
            output(&attended),
            output(&weights),
            width,
            LONGEST_ATTENDED,
        );
        [attended, weights]
    }

    fn attend_backward(
        gradient: CubeTensor,
        [queries, values]: [CubeTensor; 2],
        weights: CubeTensor,
        sequences: &Sequences,
    ) -> [CubeTensor; 2] {
        let [rows, width] = queries.shape().dims();
        let (of_queries, of_values) = (empty(&queries, [rows, width]), empty(&queries, [rows, width]));
        attention::backward::launch(
            &of_queries.client,
            sequences.workgroups(1),
            CubeDim::new_1d(LONGEST_ATTENDED as u32),
            input(gradient),
            input(queries),
            input(values),
            input(weights),
            sequences.upload(&of_queries),
            output(&of_queries),
            output(&of_values),
            width,
            LONGEST_ATTENDED,
        );
        [of_queries, of_values]
    }

    fn crf(
        emissions: CubeTensor,
        transitions: CubeTensor,
        sequences: &Sequences,
        training: bool,
    ) -> CrfPass<CubeTensor> {
        let ([rows, tags], count) = (emissions.shape().dims(), sequences.iter().len());
        let pass = CrfPass {
            log_partitions: empty(&emissions, [count, 1]),
            marginals: empty(&emissions, [rows, tags]),
            pairs: empty(&emissions, [if training { count } else { 1 }, tags * tags]),
        };
        crf::forward_backward::launch(
            &pass.marginals.client,
            sequences.workgroups(1),
            CubeDim::new_1d(tags as u32),
            input(emissions),
            input(transitions),
            sequences.upload(&pass.marginals),
            output(&pass.log_partitions),
            output(&pass.marginals),
            output(&pass.pairs),
            sequences.longest(),
            tags,
            training,
        );
        pass
    }
}
