//! Whole-sequence operations, each one node of burn's autodiff graph.
//!
//! A batch has no padding: its sequences lie end to end in the rows of a matrix, and [`Sequences`] says where.

mod autodiff;
mod cpu;
#[cfg(feature = "webgpu")]
mod gpu;
#[cfg(test)]
mod tests;

use crate::network::indices;
use burn::backend::{Backend, Dispatch, backend_extension, tensor::FloatTensor};
use burn::tensor::{Device, Tensor};
use std::{ops::Range, sync::Arc};

/// Attention runs over the letters of one word, so its sequences are short.
pub const LONGEST_ATTENDED: usize = 24;

#[derive(Clone, Debug)]
pub struct Sequences {
    /// The first row of each sequence, then the number of rows.
    bounds: Arc<[u32]>,
    /// For each row, the row of the input that it reads. Only [`bilstm_of_rows`] sets it.
    sources: Option<Arc<[usize]>>,
}

impl Sequences {
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Self {
        let ends = lengths.into_iter().scan(0, |end, length| {
            *end += length as u32;
            Some(*end)
        });
        Self { bounds: std::iter::once(0).chain(ends).collect(), sources: None }
    }

    fn rows(&self) -> usize {
        self.bounds[self.bounds.len() - 1] as usize
    }

    #[inline(always)]
    fn source(&self, row: usize) -> usize {
        self.sources.as_ref().map_or(row, |sources| sources[row])
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.bounds.windows(2).map(|pair| pair[0] as usize..pair[1] as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Product,
    BiLstm,
    Attention,
    LogPartition,
    Marginals,
}

#[backend_extension(Flex, Cube: cfg(feature = "webgpu"), Autodiff)]
pub trait FusedOps: Backend {
    fn fused(
        first: FloatTensor<Self>,
        second: FloatTensor<Self>,
        operation: Operation,
        sequences: Sequences,
    ) -> FloatTensor<Self>;
}

fn run(first: Tensor<2>, second: Tensor<2>, operation: Operation, sequences: &Sequences) -> Tensor<2> {
    Tensor::from_dispatch(Dispatch::fused(first.into_dispatch(), second.into_dispatch(), operation, sequences.clone()))
}

/// `left * right`, through the panels where they are quicker than burn's product.
pub fn product(left: Tensor<2>, right: Tensor<2>) -> Tensor<2> {
    run(left, right, Operation::Product, &Sequences::from_lengths([]))
}

/// Both directions of an LSTM, from zero states. Returns `[rows, 2 * hidden]`, the forward states first.
///
/// - `projected`: `[rows, 2 * 4 * hidden]`, each direction's input, forget, candidate and output gates.
/// - `recurrent`: `[2 * (hidden + 1), 4 * hidden]`, each direction's weights and then its bias.
pub fn bilstm(projected: Tensor<2>, recurrent: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
    run(projected, recurrent, Operation::BiLstm, sequences)
}

/// [`bilstm`] of some rows of `projected`, which may repeat.
pub fn bilstm_of_rows(projected: Tensor<2>, rows: &[usize], recurrent: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
    if is_plain(&recurrent) {
        return bilstm(projected, recurrent, &Sequences { sources: Some(rows.into()), ..sequences.clone() });
    }
    let rows = indices(rows.iter().copied(), &projected.device());
    bilstm(projected.select(0, rows), recurrent, sequences)
}

/// Whether weights are on the CPU and need no gradient, which allows short cuts.
fn is_plain(weights: &Tensor<2>) -> bool {
    weights.device() == Device::flex() && !weights.device().is_autodiff()
}

/// `softmax(queries * values^T) * values` within each sequence. All are `[rows, width]`.
pub fn attention(queries: Tensor<2>, values: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
    run(queries, values, Operation::Attention, sequences)
}

/// A CRF's log Z, summed over the sequences: `[1, 1]`, from `[rows, tags]` and `[from tag, to tag]`.
pub fn log_partition(emissions: Tensor<2>, transitions: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
    run(emissions, transitions, Operation::LogPartition, sequences)
}

/// A CRF's probability of each tag at each row: `[rows, tags]`. No gradient flows through it.
pub fn marginals(emissions: Tensor<2>, transitions: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
    run(emissions.detach(), transitions.detach(), Operation::Marginals, sequences)
}

/// What an LSTM's backward pass needs from its forward pass.
#[derive(Clone, Debug)]
pub struct LstmTrace<T> {
    /// `[rows, 2 * 4 * hidden]`, after their activations.
    gates: T,
    /// `[rows, 2 * hidden]`
    cells: T,
    /// `[2, rows, hidden + 1]`: the state that each step started from, then a 1 for the bias.
    previous: T,
}

pub struct CrfPass<T> {
    /// `[sequences, 1]`
    log_partitions: T,
    /// `[rows, tags]`
    marginals: T,
    /// `[any, tags * tags]`: its rows sum to the expected count of each transition, if asked for.
    pairs: T,
}

/// What each device supplies. With `training` off, anything that only a backward pass reads may be left empty.
pub trait Kernels: Backend {
    /// Of two matrices, or of each pair in two stacks of them.
    fn product(left: FloatTensor<Self>, right: FloatTensor<Self>, _training: bool) -> FloatTensor<Self> {
        Self::float_matmul(left, right)
    }

    fn lstm(
        projected: FloatTensor<Self>,
        recurrent: FloatTensor<Self>,
        sequences: &Sequences,
        training: bool,
    ) -> (FloatTensor<Self>, LstmTrace<FloatTensor<Self>>);

    /// The gradient of `projected`.
    fn lstm_backward(
        gradient: FloatTensor<Self>,
        recurrent: FloatTensor<Self>,
        gates: FloatTensor<Self>,
        cells: FloatTensor<Self>,
        sequences: &Sequences,
    ) -> FloatTensor<Self>;

    /// The output, and the attention weights as `[rows, LONGEST_ATTENDED]`.
    fn attend(queries: FloatTensor<Self>, values: FloatTensor<Self>, sequences: &Sequences) -> [FloatTensor<Self>; 2];

    /// The gradients of the queries and the values.
    fn attend_backward(
        gradient: FloatTensor<Self>,
        inputs: [FloatTensor<Self>; 2],
        weights: FloatTensor<Self>,
        sequences: &Sequences,
    ) -> [FloatTensor<Self>; 2];

    fn crf(
        emissions: FloatTensor<Self>,
        transitions: FloatTensor<Self>,
        sequences: &Sequences,
        training: bool,
    ) -> CrfPass<FloatTensor<Self>>;
}
