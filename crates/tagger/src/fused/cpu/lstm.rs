//! The LSTM. Sequences advance together, longest first, so that each step is one matrix product.

use super::Sequences;
use crate::matrix::Matrix;
use crate::panels::Panels;
use crate::simd::{add_scaled, rough_sigmoid, scale, sigmoid, tanh};
use crate::vectorised;
use faer::MatRef;
use std::ops::Range;

pub struct Pass {
    pub states: Vec<f32>,
    pub cells: Vec<f32>,
    pub previous: Vec<f32>,
}

/// One direction's walk through a batch.
struct Walk {
    longest_first: Vec<Range<usize>>,
    direction: usize,
}

impl Walk {
    fn new(sequences: &Sequences, direction: usize) -> Self {
        let mut longest_first: Vec<_> = sequences.iter().collect();
        longest_first.sort_by_key(|sequence| std::cmp::Reverse(sequence.len()));
        Self { longest_first, direction }
    }

    fn steps(&self) -> usize {
        self.longest_first.first().map_or(0, |sequence| sequence.len())
    }

    /// How many sequences are still running at a step.
    fn running(&self, step: usize) -> usize {
        self.longest_first.partition_point(|sequence| sequence.len() > step)
    }

    #[inline(always)]
    fn row(&self, sequence: usize, step: usize) -> usize {
        let rows = &self.longest_first[sequence];
        if self.direction == 0 { rows.start + step } else { rows.end - 1 - step }
    }

    /// This direction's recurrent weights and bias.
    fn weights<'a>(&self, recurrent: &'a [f32], hidden: usize) -> (MatRef<'a, f32>, &'a [f32]) {
        let size = (hidden + 1) * 4 * hidden;
        let (weights, bias) = recurrent[self.direction * size..][..size].split_at(hidden * 4 * hidden);
        (MatRef::from_row_major_slice(weights, hidden, 4 * hidden), bias)
    }
}

/// When training, leaves the activated gates in place of the projected inputs.
pub fn forward(projected: &mut [f32], recurrent: &[f32], hidden: usize, sequences: &Sequences, training: bool) -> Pass {
    let rows = sequences.rows();
    let kept = if training { rows } else { 0 };
    let mut pass = Pass {
        states: vec![0.0; rows * 2 * hidden],
        cells: vec![0.0; kept * 2 * hidden],
        previous: vec![1.0; 2 * kept * (hidden + 1)],
    };
    for direction in 0..2 {
        let walk = Walk::new(sequences, direction);
        let (weights, bias) = walk.weights(recurrent, hidden);
        let weights = Panels::new(weights, training);
        let [mut states, mut cells, mut carried] =
            [1, 1, 4].map(|parts| Matrix::zeros(walk.running(0), parts * hidden));
        for step in 0..walk.steps() {
            let running = walk.running(step);
            if step > 0 {
                weights
                    .multiply(&states.values()[..running * hidden], &mut carried.values_mut()[..running * 4 * hidden]);
            }
            vectorised!(for sequence in 0..running {
                let row = walk.row(sequence, step);
                let at = (2 * row + direction) * hidden;
                if training {
                    pass.previous[(direction * rows + row) * (hidden + 1)..][..hidden]
                        .copy_from_slice(&states[sequence]);
                }
                let inputs = &mut projected[(2 * sequences.source(row) + direction) * 4 * hidden..][..4 * hidden];
                let gates = &mut carried[sequence];
                gates.iter_mut().zip(&*inputs).zip(bias).for_each(|((gate, input), bias)| *gate += input + bias);
                advance(gates, &mut cells[sequence], &mut states[sequence], training);
                pass.states[at..][..hidden].copy_from_slice(&states[sequence]);
                if training {
                    inputs.copy_from_slice(gates);
                    pass.cells[at..][..hidden].copy_from_slice(&cells[sequence]);
                }
            });
        }
    }
    pass
}

#[inline(always)]
fn quarters(gates: &mut [f32], hidden: usize) -> [&mut [f32]; 4] {
    let (input, rest) = gates.split_at_mut(hidden);
    let (forget, rest) = rest.split_at_mut(hidden);
    let (candidate, rest) = rest.split_at_mut(hidden);
    [input, forget, candidate, &mut rest[..hidden]]
}

#[inline(always)]
fn sigmoids(values: &mut [f32], training: bool) {
    if training {
        values.iter_mut().for_each(|value| *value = sigmoid(*value));
    } else {
        values.iter_mut().for_each(|value| *value = rough_sigmoid(*value));
    }
}

#[inline(always)]
fn advance(gates: &mut [f32], cell: &mut [f32], state: &mut [f32], training: bool) {
    let hidden = cell.len();
    // Each loop is short and simple, so that the processor can work on several of its turns at once.
    scale(&mut gates[2 * hidden..3 * hidden], 2.0);
    sigmoids(gates, training);
    let ([input, forget, candidate, output], state) = (quarters(gates, hidden), &mut state[..hidden]);
    for unit in 0..hidden {
        // tanh(x) is 2 * sigmoid(2 * x) - 1.
        candidate[unit] = 2.0 * candidate[unit] - 1.0;
        cell[unit] = forget[unit] * cell[unit] + input[unit] * candidate[unit];
        state[unit] = 2.0 * cell[unit];
    }
    sigmoids(state, training);
    state.iter_mut().zip(output).for_each(|(state, output)| *state = *output * (2.0 * *state - 1.0));
}

/// Leaves the gradient of the projected inputs in place of the activated gates.
pub fn backward(
    gradient: &[f32],
    recurrent: &[f32],
    gates: &mut [f32],
    cells: &[f32],
    hidden: usize,
    sequences: &Sequences,
) {
    let zeros = vec![0.0; hidden];
    for direction in 0..2 {
        let walk = Walk::new(sequences, direction);
        let transposed = Panels::new(walk.weights(recurrent, hidden).0.transpose(), true);
        let [mut of_states, mut of_cells, mut of_gates] =
            [1, 1, 4].map(|parts| Matrix::zeros(walk.running(0), parts * hidden));
        for step in (0..walk.steps()).rev() {
            let running = walk.running(step);
            vectorised!(for sequence in 0..running {
                let at = |step| (2 * walk.row(sequence, step) + direction) * hidden;
                let before = if step > 0 { &cells[at(step - 1)..] } else { &zeros };
                let gates = &mut gates[4 * at(step)..][..4 * hidden];
                add_scaled(&mut of_states[sequence], 1.0, &gradient[at(step)..]);
                retreat(gates, [before, &cells[at(step)..]], &of_states[sequence], &mut of_cells[sequence]);

                of_gates[sequence].copy_from_slice(gates);
            });
            if step > 0 {
                transposed.multiply(
                    &of_gates.values()[..running * 4 * hidden],
                    &mut of_states.values_mut()[..running * hidden],
                );
            }
        }
    }
}

#[inline(always)]
fn retreat(gates: &mut [f32], [before, cell]: [&[f32]; 2], of_state: &[f32], of_cell: &mut [f32]) {
    let hidden = of_cell.len();
    let [inputs, forgets, candidates, outputs] = quarters(gates, hidden);
    let (before, cell, of_state) = (&before[..hidden], &cell[..hidden], &of_state[..hidden]);
    for unit in 0..hidden {
        let (input, forget, candidate, output) = (inputs[unit], forgets[unit], candidates[unit], outputs[unit]);
        let squashed = tanh(cell[unit]);
        let total = of_cell[unit] + of_state[unit] * output * (1.0 - squashed * squashed);
        inputs[unit] = total * candidate * input * (1.0 - input);
        forgets[unit] = total * before[unit] * forget * (1.0 - forget);
        candidates[unit] = total * input * (1.0 - candidate * candidate);
        outputs[unit] = of_state[unit] * squashed * output * (1.0 - output);
        of_cell[unit] = total * forget;
    }
}
