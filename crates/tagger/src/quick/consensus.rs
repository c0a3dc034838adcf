//! What the untagged text adds: words that share a feature tend to share a tag.
//!
//! Answers reach few of the sparse features. So each also gets a naive Bayes weight from the learner's own guesses at
//! the words that have it, and an ending or a neighbour that no answer has shown still counts.

use super::Features;
use super::tuning::{CONSENSUS, CONSENSUS_DOUBT, CONSENSUS_FADING, CONSENSUS_WORDS};
use crate::simd::{add_scaled, ln, normalise};
use crate::{Matrix, vectorised};

/// With more weights than this, they are counted again only every few answers, so that each answer stays quick.
const WEIGHTS_PER_ANSWER: usize = 2_500_000;

/// The part of the sparse weights that comes from the consensus, in their layout.
pub struct Consensus {
    weights: [Matrix; 3],
    /// Answers since the last count.
    age: usize,
}

impl Consensus {
    pub fn new(zeros: [Matrix; 3]) -> Self {
        Self { weights: zeros, age: usize::MAX }
    }

    /// Notes some new answers, and returns whether it is time to count again.
    pub fn is_due_after(&mut self, answers: usize) -> bool {
        self.age = self.age.saturating_add(answers);
        self.age.saturating_mul(WEIGHTS_PER_ANSWER) >= self.weights[1].values().len()
    }

    /// Replaces its part of `all` by what the `[words, tags]` probabilities now say.
    pub fn count(&mut self, features: &Features, probabilities: &Matrix, examples: usize, all: &mut [Matrix; 3]) {
        self.age = 0;
        let rows = features.types.height();
        let mut by_row: [Matrix; 3] = std::array::from_fn(|_| Matrix::zeros(rows, probabilities.width()));
        vectorised!(for (probabilities, rows) in probabilities.rows().zip(&features.rows) {
            for (sums, &row) in by_row.iter_mut().zip(rows) {
                add_scaled(&mut sums[row as usize], 1.0, probabilities);
            }
        });
        // Spelling is a matter of types, so each has one vote however common it is.
        for sums in by_row[1].rows_mut().take(rows - 1) {
            normalise(sums);
        }

        let breadth = (probabilities.height() as f32 / CONSENSUS_WORDS).min(1.0).sqrt();
        let fading = breadth * (1.0 + examples as f32 / 100.0).powf(CONSENSUS_FADING);
        for (part, holders) in features.sparse().into_iter().enumerate() {
            let mut rarity: Vec<f32> = by_row[part].mean_row().iter().map(|share| share + 1e-6).collect();
            normalise(&mut rarity);
            rarity.iter_mut().for_each(|share| *share = share.recip());
            let (weights, all, doubt) = (&mut self.weights[part], all[part].values_mut(), CONSENSUS_DOUBT[part]);
            vectorised!(for (all, weight) in all.iter_mut().zip(weights.values_mut()) {
                *all -= std::mem::take(weight);
            });
            holders.add_transposed_product(weights, &by_row[part]);
            vectorised!({
                for sums in weights.rows_mut() {
                    let scale = 1.0 / (sums.iter().sum::<f32>() + doubt);
                    sums.iter_mut().zip(&rarity).for_each(|(sum, rarity)| *sum = (*sum * rarity + doubt) * scale);
                }
                for (all, weight) in all.iter_mut().zip(weights.values_mut()) {
                    *weight = CONSENSUS[part] * fading * ln(*weight + 1e-3);
                    *all += *weight;
                }
            });
        }
    }
}
