//! Joins each device's kernels to burn's autodiff.

use super::{FusedOps, Kernels, LstmTrace, Operation, Sequences};
use burn::backend::autodiff::checkpoint::{base::Checkpointer, strategy::CheckpointStrategy};
use burn::backend::autodiff::grads::Gradients;
use burn::backend::autodiff::ops::{Backward, Ops, OpsKind};
use burn::backend::{Autodiff, TensorMetadata, tensor::FloatTensor};

/// What an operation keeps for its backward pass.
#[derive(Clone, Debug)]
pub enum Saved<T> {
    Product([T; 2]),
    BiLstm { recurrent: T, trace: LstmTrace<T> },
    Attention { inputs: [T; 2], weights: T },
    Crf { marginals: T, pairs: T },
}

pub fn forward<B: Kernels>(
    [first, second]: [FloatTensor<B>; 2],
    operation: Operation,
    sequences: &Sequences,
    training: bool,
) -> (FloatTensor<B>, Saved<FloatTensor<B>>) {
    match operation {
        Operation::Product => (B::product(first.clone(), second.clone(), training), Saved::Product([first, second])),
        Operation::BiLstm => {
            let (states, trace) = B::lstm(first, second.clone(), sequences, training);
            (states, Saved::BiLstm { recurrent: second, trace })
        }
        Operation::Attention => {
            let [output, weights] = B::attend(first.clone(), second.clone(), sequences);
            (output, Saved::Attention { inputs: [first, second], weights })
        }
        Operation::LogPartition | Operation::Marginals => {
            let wants_sum = matches!(operation, Operation::LogPartition);
            let pass = B::crf(first, second, sequences, training && wants_sum);
            let output = if wants_sum { B::float_sum_dim(pass.log_partitions, 0) } else { pass.marginals.clone() };
            (output, Saved::Crf { marginals: pass.marginals, pairs: pass.pairs })
        }
    }
}

fn backward<B: Kernels>(
    gradient: FloatTensor<B>,
    saved: Saved<FloatTensor<B>>,
    sequences: &Sequences,
) -> [FloatTensor<B>; 2] {
    match saved {
        Saved::Product([left, right]) => [
            B::product(gradient.clone(), B::float_transpose(right), true),
            B::product(B::float_transpose(left), gradient, true),
        ],
        Saved::BiLstm { recurrent, trace } => {
            let shape = recurrent.shape();
            let [rows, gates] = trace.gates.shape().dims();
            let projected = B::lstm_backward(gradient, recurrent, trace.gates, trace.cells, sequences);
            let by_direction =
                B::float_swap_dims(B::float_reshape(projected.clone(), [rows, 2, gates / 2].into()), 0, 1);
            let recurrent = B::product(B::float_transpose(trace.previous), by_direction, true);
            [projected, B::float_reshape(recurrent, shape)]
        }
        Saved::Attention { inputs, weights } => B::attend_backward(gradient, inputs, weights, sequences),
        Saved::Crf { marginals, pairs } => {
            let [_, tags] = marginals.shape().dims();
            let pairs = B::float_reshape(B::float_sum_dim(pairs, 0), [tags, tags].into());
            [B::float_mul(marginals, gradient.clone()), B::float_mul(pairs, gradient)]
        }
    }
}

#[derive(Debug)]
struct Node;

impl<B: Kernels> Backward<B, 2> for Node {
    type State = (Saved<FloatTensor<B>>, Sequences);

    fn backward(self, ops: Ops<Self::State, 2>, gradients: &mut Gradients, _: &mut Checkpointer) {
        let (saved, sequences) = ops.state;
        let inputs = backward::<B>(gradients.consume::<B>(&ops.node), saved, &sequences);
        for (parent, gradient) in ops.parents.into_iter().zip(inputs) {
            if let Some(parent) = parent {
                gradients.register::<B>(parent.id, gradient);
            }
        }
    }
}

impl<B: Kernels, C: CheckpointStrategy> FusedOps for Autodiff<B, C> {
    fn fused(
        first: FloatTensor<Self>,
        second: FloatTensor<Self>,
        operation: Operation,
        sequences: Sequences,
    ) -> FloatTensor<Self> {
        let ((first, first_node), (second, second_node)) = (first.into_parts(), second.into_parts());
        match Node.prepare::<C>([first_node, second_node]).compute_bound().stateful() {
            OpsKind::Tracked(node) => {
                let (output, saved) = forward::<B>([first, second], operation, &sequences, true);
                node.finish((saved, sequences), output)
            }
            OpsKind::UnTracked(node) => node.finish(forward::<B>([first, second], operation, &sequences, false).0),
        }
    }
}
