//! Self-attention within short sequences.

use super::{LONGEST_ATTENDED, Sequences};
use crate::simd::{add_scaled, dot, softmax};
use crate::vectorised;

/// The output and the attention weights.
pub fn forward(queries: &[f32], values: &[f32], width: usize, sequences: &Sequences) -> (Vec<f32>, Vec<f32>) {
    let (mut output, mut weights) = (vec![0.0; queries.len()], vec![0.0; queries.len() / width * LONGEST_ATTENDED]);
    let at = |row: usize| row * width..(row + 1) * width;
    let mut scores = [0.0; LONGEST_ATTENDED * LONGEST_ATTENDED];
    vectorised!(for rows in sequences.iter() {
        let scores = &mut scores[..rows.len() * rows.len()];
        for (row, scores) in rows.clone().zip(scores.chunks_exact_mut(rows.len())) {
            for (other, score) in rows.clone().zip(scores) {
                *score = dot(&queries[at(row)], &values[at(other)]);
            }
        }
        softmax(scores, rows.len());
        for (row, scores) in rows.clone().zip(scores.chunks_exact(rows.len())) {
            weights[row * LONGEST_ATTENDED..][..rows.len()].copy_from_slice(scores);
            for (other, &weight) in rows.clone().zip(scores) {
                add_scaled(&mut output[at(row)], weight, &values[at(other)]);
            }
        }
    });
    (output, weights)
}

/// The gradients of the queries and the values.
pub fn backward(
    gradient: &[f32],
    queries: &[f32],
    values: &[f32],
    weights: &[f32],
    width: usize,
    sequences: &Sequences,
) -> [Vec<f32>; 2] {
    let (mut of_queries, mut of_values) = (vec![0.0; queries.len()], vec![0.0; values.len()]);
    let at = |row: usize| row * width..(row + 1) * width;
    let mut of_weights = [0.0; LONGEST_ATTENDED];
    vectorised!(for rows in sequences.iter() {
        for row in rows.clone() {
            let weights = &weights[row * LONGEST_ATTENDED..][..rows.len()];
            for (other, of_weight) in rows.clone().zip(&mut of_weights) {
                *of_weight = dot(&gradient[at(row)], &values[at(other)]);
            }
            let mean = dot(weights, &of_weights);
            for ((other, &weight), of_weight) in rows.clone().zip(weights).zip(of_weights) {
                let of_score = weight * (of_weight - mean);
                add_scaled(&mut of_queries[at(row)], of_score, &values[at(other)]);
                add_scaled(&mut of_values[at(other)], of_score, &queries[at(row)]);
                add_scaled(&mut of_values[at(other)], weight, &gradient[at(row)]);
            }
        }
    });
    [of_queries, of_values]
}
