//! The features that change as the learner does: which tags it expects beside each word and each type.

use super::Features;
use super::coarse::Coarse;
use crate::simd::{add_scaled, scale};
use crate::{Matrix, Rng, vectorised};
use rand::{RngExt, SeedableRng};

/// A larger tag set is projected onto this many random directions, so that cost stays linear in its size.
const WIDEST: usize = 32;

pub fn hint_width(tags: usize) -> usize {
    tags.min(WIDEST)
}

#[derive(Clone, Debug)]
pub struct Hints {
    /// `[words, 2 * hint width]`: the expected tags to the left, then to the right.
    pub words: Coarse,
    /// `[rows, 2 * hint width]`: the same as a mean over each type's occurrences.
    pub types: Matrix,
}

impl Hints {
    /// `corpus_types` is the corpus's `types`, for the rows of a new text that it knows.
    pub fn new(features: &Features, probabilities: &Matrix, corpus_types: Option<&Matrix>) -> Self {
        let (tags, width) = (probabilities.width(), hint_width(probabilities.width()));
        let projected = (tags > width).then(|| {
            let (mut rng, size) = (Rng::seed_from_u64(0), 1.0 / (width as f32).sqrt());
            let directions = Matrix::from_fn(tags, width, |_, _| if rng.random() { size } else { -size });
            Matrix::product(probabilities.view(), directions.view())
        });
        let expected = projected.as_ref().unwrap_or(probabilities);
        let edge = features.types.height() as u32 - 1;
        let mut hints = Self {
            words: Coarse::with_capacity(expected.height(), 2 * width),
            types: Matrix::zeros(edge as usize + 1, 2 * width),
        };
        // Counting one occurrence too many shrinks the means of rare types.
        let mut counts = vec![1.0; edge as usize + 1];
        let (mut beside, nothing) = (vec![0.0; 2 * width], vec![0.0; width]);
        vectorised!(for (word, &[left, own, right]) in features.rows.iter().enumerate() {
            beside[..width].copy_from_slice(if left == edge { &nothing } else { &expected[word - 1] });
            beside[width..].copy_from_slice(if right == edge { &nothing } else { &expected[word + 1] });
            hints.words.push_row(&beside);
            add_scaled(&mut hints.types[own as usize], 1.0, &beside);
            counts[own as usize] += 1.0;
        });
        for (row, (sums, count)) in hints.types.rows_mut().zip(counts).enumerate() {
            match (corpus_types, features.known.get(row)) {
                (Some(corpus), Some(&Some(known))) => sums.copy_from_slice(&corpus[known as usize]),
                _ => scale(sums, 1.0 / count),
            }
        }
        hints
    }
}
