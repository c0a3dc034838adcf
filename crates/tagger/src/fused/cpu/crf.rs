//! The forward-backward algorithm, on probabilities that are rescaled at each step.

use super::{CrfPass, Sequences};
use crate::matrix::Matrix;
use crate::simd::{add_scaled, dot, exp, largest, normalise};
use crate::vectorised;

pub fn forward_backward(
    emissions: &[f32],
    transitions: &[f32],
    tags: usize,
    sequences: &Sequences,
    count_pairs: bool,
) -> CrfPass<Vec<f32>> {
    let rows = emissions.len() / tags;
    let moves = Matrix::from_fn(tags, tags, |from, to| transitions[from * tags + to].exp());
    let (mut potentials, mut marginals) = (Matrix::new(rows, tags, emissions.to_vec()), Matrix::zeros(rows, tags));
    let (mut pairs, mut sums, mut log_partitions) = (Matrix::zeros(tags, tags), vec![0.0; rows], Vec::new());
    let (mut reached, mut ahead) = (vec![0.0; tags], vec![0.0; tags]);
    vectorised!(for rows in sequences.iter() {
        let mut log_partition = 0.0;
        for row in rows.clone() {
            let shift = largest(&potentials[row]);
            reached.fill(f32::from(row == rows.start));
            if row > rows.start {
                for (from, &forward) in marginals[row - 1].iter().enumerate() {
                    add_scaled(&mut reached, forward, &moves[from]);
                }
            }
            for ((forward, potential), reached) in marginals[row].iter_mut().zip(&mut potentials[row]).zip(&reached) {
                *potential = exp(*potential - shift);
                *forward = *potential * reached;
            }
            sums[row] = normalise(&mut marginals[row]);
            log_partition += shift + sums[row].ln();
        }
        log_partitions.push(log_partition);

        let backward = &mut reached;
        backward.fill(1.0);
        for row in (rows.start..rows.end - 1).rev() {
            for ((ahead, backward), potential) in ahead.iter_mut().zip(&*backward).zip(&potentials[row + 1]) {
                *ahead = backward * potential / sums[row + 1];
            }
            for (from, marginal) in marginals[row].iter_mut().enumerate() {
                if count_pairs {
                    add_scaled(&mut pairs[from], *marginal, &ahead);
                }
                backward[from] = dot(&moves[from], &ahead);
                *marginal *= backward[from];
            }
        }
    });
    let pairs = pairs.values().iter().zip(moves.values()).map(|(count, weight)| count * weight).collect();
    CrfPass { log_partitions, marginals: marginals.values().to_vec(), pairs }
}
