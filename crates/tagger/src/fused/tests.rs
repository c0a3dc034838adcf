//! Each fused operation against the same mathematics in stock tensor operations, on ragged batches.

use super::*;
use crate::{Matrix, network::viterbi};
use burn::tensor::{Device, activation::sigmoid, activation::softmax};
use futures::executor::block_on;
use rand::{RngExt, SeedableRng};

type Op<'a> = &'a dyn Fn(Tensor<2>, Tensor<2>, &Sequences) -> Tensor<2>;

fn random(height: usize, width: usize, rng: &mut crate::Rng) -> Matrix {
    Matrix::from_fn(height, width, |_, _| rng.random_range(-1.5..1.5))
}

/// Compares outputs, and the gradients of both inputs under a random loss.
fn check(shapes: impl Fn(usize, usize) -> [[usize; 2]; 2], longest: usize, fused: Op, plain: Op) {
    let device = Device::flex().autodiff();
    for seed in 0..12 {
        let mut rng = crate::Rng::seed_from_u64(seed);
        let lengths: Vec<usize> = (0..rng.random_range(1..6)).map(|_| rng.random_range(1..=longest)).collect();
        let (rows, size) = (lengths.iter().sum(), if seed == 0 { 19 } else { rng.random_range(1..5) });
        let inputs = shapes(rows, size).map(|[height, width]| random(height, width, &mut rng));
        let sequences = Sequences::from_lengths(lengths);
        let [fused, plain] = [fused, plain].map(|operation| {
            let [first, second] = inputs.clone().map(|input| input.into_tensor(&device).require_grad());
            let output = operation(first.clone(), second.clone(), &sequences);
            let [height, width] = output.dims();
            let weights = random(height, width, &mut rng.clone()).into_tensor(&device);
            let gradients = ((output.clone() * weights).sum() + second.clone().sum()).backward();
            [output, first.grad(&gradients).unwrap(), second.grad(&gradients).unwrap()]
                .map(|t| block_on(Matrix::read(t)))
        });
        for (fused, plain) in fused.iter().zip(&plain) {
            assert_close(fused.values(), plain.values());
        }
    }
}

fn assert_close(actual: &[f32], expected: &[f32]) {
    assert_eq!(actual.len(), expected.len());
    for (actual, expected) in actual.iter().zip(expected) {
        assert!((actual - expected).abs() < 2e-4 * (1.0 + expected.abs()), "{actual} is not {expected}");
    }
}

fn each_sequence(sequences: &Sequences, part: impl Fn(Range<usize>) -> Tensor<2>) -> Tensor<2> {
    Tensor::cat(sequences.iter().map(part).collect(), 0)
}

#[test]
fn product_matches_stock_autodiff() {
    let shapes = |rows, size| [[rows, 3 * size], [3 * size, 7 * size]];
    check(shapes, 9, &|left, right, _| product(left, right), &|left, right, _| left.matmul(right));
}

#[test]
fn bilstm_matches_stock_autodiff() {
    let plain = |projected: Tensor<2>, recurrent: Tensor<2>, sequences: &Sequences| {
        let hidden = projected.dims()[1] / 8;
        let direction = |direction: usize, rows: Range<usize>| {
            let weights = recurrent.clone().narrow(0, direction * (hidden + 1), hidden);
            let bias = recurrent.clone().narrow(0, direction * (hidden + 1) + hidden, 1);
            let mut state = Tensor::<2>::zeros([1, hidden], &projected.device());
            let mut cell = state.clone();
            let mut states = vec![state.clone(); rows.len()];
            for step in 0..rows.len() {
                let at = if direction == 0 { step } else { rows.len() - 1 - step };
                let input =
                    projected.clone().narrow(0, rows.start + at, 1).narrow(1, direction * 4 * hidden, 4 * hidden);
                let gates = input + state.matmul(weights.clone()) + bias.clone();
                let gate = |index: usize| gates.clone().narrow(1, index * hidden, hidden);
                cell = sigmoid(gate(1)) * cell + sigmoid(gate(0)) * gate(2).tanh();
                state = sigmoid(gate(3)) * cell.clone().tanh();
                states[at] = state.clone();
            }
            Tensor::cat(states, 0)
        };
        each_sequence(sequences, |rows| Tensor::cat(vec![direction(0, rows.clone()), direction(1, rows)], 1))
    };
    check(|rows, hidden| [[rows, 8 * hidden], [2 * hidden + 2, 4 * hidden]], 6, &bilstm, &plain);
}

#[test]
fn reading_rows_in_place_matches_training_on_copies() {
    let mut rng = crate::Rng::seed_from_u64(0);
    let (inputs, sequences) = ([random(4, 24, &mut rng), random(8, 12, &mut rng)], Sequences::from_lengths([2, 5, 1]));
    let [in_place, copied] = [Device::flex(), Device::flex().autodiff()].map(|device| {
        let [projected, recurrent] = inputs.clone().map(|input| input.into_tensor(&device));
        let recurrent = if device.is_autodiff() { recurrent.require_grad() } else { recurrent };
        block_on(Matrix::read(bilstm_of_rows(projected, &[3, 3, 0, 1, 3, 1, 0, 3], recurrent, &sequences)))
    });
    assert_close(in_place.values(), copied.values());
}

#[test]
fn attention_matches_stock_autodiff() {
    let plain = |queries: Tensor<2>, values: Tensor<2>, sequences: &Sequences| {
        each_sequence(sequences, |rows| {
            let [queries, values] = [&queries, &values].map(|all| all.clone().narrow(0, rows.start, rows.len()));
            softmax(queries.matmul(values.clone().transpose()), 1).matmul(values)
        })
    };
    check(|rows, width| [[rows, width]; 2], LONGEST_ATTENDED, &attention, &plain);
}

#[test]
fn log_partition_matches_stock_autodiff() {
    let plain = |emissions: Tensor<2>, transitions: Tensor<2>, sequences: &Sequences| {
        let emission = |row: usize| emissions.clone().narrow(0, row, 1).exp();
        let each = each_sequence(sequences, |rows| {
            let step = |forward: Tensor<2>, row| forward.matmul(transitions.clone().exp()) * emission(row);
            (rows.start + 1..rows.end).fold(emission(rows.start), step).sum_dim(1).log()
        });
        each.sum_dim(0)
    };
    check(|rows, tags| [[rows, tags], [tags, tags]], 7, &log_partition, &plain);
}

#[test]
fn crf_matches_enumeration_of_every_path() {
    for seed in 0..30 {
        let mut rng = crate::Rng::seed_from_u64(seed);
        let (length, tags): (usize, usize) = (rng.random_range(1..6), rng.random_range(2..5));
        let (mut emissions, transitions) = (random(length, tags, &mut rng), random(tags, tags, &mut rng));
        if seed % 2 == 0 {
            emissions[length / 2][0] = crate::network::FORBIDDEN;
        }
        let (mut total, mut expected, mut best) = (0.0, Matrix::zeros(length, tags), (0.0, Vec::new()));
        for code in 0..tags.pow(length as u32) {
            let path: Vec<usize> = (0..length).map(|row| code / tags.pow(row as u32) % tags).collect();
            let emitted: f32 = path.iter().enumerate().map(|(row, &tag)| emissions[row][tag]).sum();
            let weight = (emitted + path.windows(2).map(|pair| transitions[pair[0]][pair[1]]).sum::<f32>()).exp();
            total += weight;
            path.iter().enumerate().for_each(|(row, &tag)| expected[row][tag] += weight);
            if weight > best.0 {
                best = (weight, path);
            }
        }
        crate::simd::scale(expected.values_mut(), 1.0 / total);
        let run = |operation: Op| {
            let [emissions, transitions] = [&emissions, &transitions].map(|m| m.clone().into_tensor(&Device::flex()));
            block_on(Matrix::read(operation(emissions, transitions, &Sequences::from_lengths([length]))))
        };
        assert_close(run(&log_partition).values(), &[total.ln()]);
        assert_close(run(&marginals).values(), expected.values());
        assert_eq!(viterbi(emissions.values(), &transitions), best.1);
    }
}
