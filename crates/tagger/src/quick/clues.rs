//! Features from outside the text: a dictionary, glosses, morphemes and unchecked tags.

use super::sparse::{Name, SparseRows, Vocabulary, name};
use crate::Matrix;
use crate::simd::add_scaled;
use serde::{Deserialize, Serialize};

/// Words with the same clues share a set of them.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    sets: Vec<Vec<(Name, f32)>>,
    /// `[sets, tags]`: what each set adds to the scores before any answer.
    offsets: Matrix,
    /// For each word. Empty if no word has a clue.
    pub set_of: Vec<u32>,
}

impl Clues {
    /// Returns the new set's number.
    pub fn add_set(&mut self, features: &[(String, f32)], offsets: &[f32]) -> u32 {
        if self.sets.is_empty() {
            self.offsets = Matrix::zeros(0, offsets.len());
        }
        self.sets.push(features.iter().map(|(feature, value)| (name(0, feature), *value)).collect());
        self.offsets.push_row(offsets);
        self.sets.len() as u32 - 1
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ClueWeights {
    vocabulary: Vocabulary,
    /// `[features, tags]`
    pub(super) weights: Matrix,
}

impl ClueWeights {
    /// Zeros for each of a corpus's clues.
    pub fn new(clues: &Clues, tags: usize) -> Self {
        let mut vocabulary = Vocabulary::default();
        for (name, _) in clues.sets.iter().flatten() {
            vocabulary.add(*name);
        }
        Self { weights: Matrix::zeros(vocabulary.len(), tags), vocabulary }
    }
}

/// Clues as rows of some [`ClueWeights`].
#[derive(Clone, Debug, Default)]
pub(super) struct Placed {
    rows: SparseRows,
    offsets: Matrix,
    set_of: Vec<u32>,
}

impl Placed {
    pub fn new(clues: &Clues, weights: &ClueWeights) -> Self {
        let mut rows = SparseRows::default();
        for set in &clues.sets {
            rows.push(set.iter().filter_map(|&(name, value)| Some((weights.vocabulary.get(name)?, value))));
        }
        Self { rows, offsets: clues.offsets.clone(), set_of: clues.set_of.clone() }
    }

    #[inline(always)]
    pub fn of(&self, word: usize) -> &[(u32, f32)] {
        self.set_of.get(word).map_or(&[], |&set| self.rows.row(set as usize))
    }

    /// Adds to one word's scores. Returns the squared length of its clues.
    #[inline(always)]
    pub fn add_score(&self, weights: &ClueWeights, word: usize, scores: &mut [f32]) -> f32 {
        self.set_of.get(word).into_iter().for_each(|&set| add_scaled(scores, 1.0, &self.offsets[set as usize]));
        self.of(word)
            .iter()
            .for_each(|&(feature, value)| add_scaled(scores, value, &weights.weights[feature as usize]));
        self.of(word).iter().map(|(_, value)| value * value).sum()
    }

    /// Adds to `[words, tags]` scores.
    pub fn add_scores(&self, weights: &ClueWeights, scores: &mut Matrix) {
        if !self.set_of.is_empty() {
            let mut by_set = self.offsets.clone();
            self.rows.add_product(&mut by_set, 1.0, &weights.weights);
            scores
                .rows_mut()
                .zip(&self.set_of)
                .for_each(|(scores, &set)| add_scaled(scores, 1.0, &by_set[set as usize]));
        }
    }
}
