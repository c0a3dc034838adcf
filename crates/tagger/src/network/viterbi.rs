//! The best path through a CRF.

use crate::Matrix;
use crate::simd::argmax;

/// The highest-scoring tags of one sentence, from its `[words, tags]` emissions and `[from, to]` transitions.
pub fn viterbi(emissions: &[f32], transitions: &Matrix) -> Vec<usize> {
    let tags = transitions.width();
    let mut best = Matrix::new(emissions.len() / tags, tags, emissions.to_vec());
    let mut reached = vec![0.0; tags];
    for word in 1..best.height() {
        reached.fill(f32::NEG_INFINITY);
        for (score, moves) in best[word - 1].iter().zip(transitions.rows()) {
            reached.iter_mut().zip(moves).for_each(|(reached, step)| *reached = reached.max(score + step));
        }
        crate::simd::add_scaled(&mut best[word], 1.0, &reached);
    }
    let mut path = vec![0; best.height()];
    for word in (0..path.len()).rev() {
        if let Some(&next) = path.get(word + 1) {
            best[word].iter_mut().zip(transitions.rows()).for_each(|(score, moves)| *score += moves[next]);
        }
        path[word] = argmax(&best[word]);
    }
    path
}
