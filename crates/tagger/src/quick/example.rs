//! One tagged word, and the step of dual coordinate ascent that fits it.

use super::tuning::{L2, OWN_PULL};
use crate::network::forbid_others;
use crate::simd::{add_scaled, largest, softmax};
use fieldtag_corpus::TagIndex;

/// Coefficient changes below this are not worth a pass over the features.
const NEGLIGIBLE: f32 = 3e-4;

#[derive(Clone, Debug)]
pub struct Example {
    pub word: usize,
    /// The word has one of these tags.
    pub(super) allowed: Vec<TagIndex>,
    weight: f32,
    /// As of its last visit: the probabilities that `allowed`, and the likeliest tag, would have without it.
    pub support: f32,
    pub rival: f32,
    pub rival_tag: TagIndex,
    pub(super) coefficients: Vec<f32>,
}

impl Example {
    pub(super) fn new(word: usize, allowed: &[TagIndex], weight: f32, tags: usize) -> Self {
        Self {
            word,
            allowed: allowed.to_vec(),
            weight,
            support: 1.0,
            rival: 1.0,
            rival_tag: allowed[0],
            coefficients: vec![0.0; tags],
        }
    }

    /// One Newton step towards `coefficients = weight * (target - probabilities) / L2`. Returns the change.
    ///
    /// `square` is the squared length of the features: how far a unit of coefficient moves the word's own scores.
    #[inline(always)]
    pub(super) fn improve(&mut self, scores: &[f32], square: f32) -> Vec<f32> {
        let (tags, strength) = (scores.len(), self.weight / L2);
        let mut all = scores.repeat(3);
        forbid_others(&mut all[tags..2 * tags], &self.allowed);
        add_scaled(&mut all[2 * tags..], -square * OWN_PULL, &self.coefficients);
        softmax(&mut all, tags);
        let (probabilities, target, left_out) = (&all[..tags], &all[tags..2 * tags], &all[2 * tags..]);
        self.support = self.allowed.iter().map(|&tag| left_out[tag as usize]).sum();
        self.rival = largest(left_out);
        self.rival_tag = left_out.iter().position(|&share| share == self.rival).unwrap_or(0) as TagIndex;

        // The softmax's curvature is taken at whichever is larger, the present probability or the one that the
        // coefficients imply, so that a step from a confident mistake cannot overshoot.
        let (mut change, mut give) = (vec![0.0; tags], vec![0.0; tags]);
        for tag in 0..tags {
            let implied = target[tag] - self.coefficients[tag] / strength;
            let stiffness = strength * square * probabilities[tag].max(implied);
            change[tag] = strength * (implied - probabilities[tag]) / (1.0 + stiffness);
            give[tag] = stiffness / (1.0 + stiffness);
        }
        // Coefficients sum to zero, as target and probabilities both sum to one.
        let excess = change.iter().sum::<f32>() / give.iter().sum::<f32>();
        add_scaled(&mut change, -excess, &give);
        for (change, coefficient) in change.iter_mut().zip(&mut self.coefficients) {
            *change = if change.abs() < NEGLIGIBLE { 0.0 } else { *change };
            *coefficient += *change;
        }
        change
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    /// At the optimum of the regularised loss, L2 times the coefficients is the target less the probabilities.
    #[test]
    fn steps_reach_the_optimum_from_any_start() {
        let mut rng = crate::Rng::seed_from_u64(0);
        for case in 0..300 {
            let (tags, square) = (rng.random_range(3..30), rng.random_range(0.5..30.0));
            let allowed = &[0, 2][..1 + case % 2];
            let mut scores: Vec<f32> = (0..tags).map(|_| rng.random_range(-12.0..12.0)).collect();
            let mut example = Example::new(0, allowed, 1.0, tags);
            for _ in 0..60 {
                let change = example.improve(&scores, square);
                add_scaled(&mut scores, square, &change);
            }
            let mut target = scores.clone();
            forbid_others(&mut target, allowed);
            softmax(&mut target, tags);
            softmax(&mut scores, tags);
            for tag in 0..tags {
                assert!((L2 * example.coefficients[tag] - (target[tag] - scores[tag])).abs() < 0.01, "case {case}");
            }
        }
    }
}
