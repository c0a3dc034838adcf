//! The quick learner's weights, and the scores that they give.

use super::features::FLAGS;
use super::hints::{Hints, hint_width};
use super::tuning::{CONTEXT_AXES, SPELLING_AXES, STATE_AXES, TRUST, scale};
use super::{ClueWeights, Features, Space};
use crate::simd::{add_scaled, softmax};
use crate::{Matrix, vectorised};
use serde::{Deserialize, Serialize};

/// Passes over a new text, each with the neighbours' tags of the one before.
const PASSES: usize = 3;

/// Which context a learner may look at. The one-sided ones sit on QBC's committee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Both,
    Left,
    Right,
}

/// A word's dense features are, in order: its own, its type's, its two neighbours' contexts, its hints, its type's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Regression {
    /// How much each dense feature counts.
    pub(super) scales: Vec<f32>,
    /// How much the sparse features of the left word, the word itself and the right word count.
    pub(super) sparse_scales: [f32; 3],
    /// `[tags, dense features]`, with the scales folded in.
    pub(super) dense: Matrix,
    /// `[features, tags]`, in the order of `sparse_scales`, with the scales folded in.
    pub(super) sparse: [Matrix; 3],
    /// For each tag, the network's tag of the same name.
    pub(super) namesakes: Vec<Option<usize>>,
    /// The weight of the network's log-probabilities.
    pub(super) trust: f32,
    /// The corpus's [`Hints::types`].
    pub(super) type_hints: Matrix,
    /// A model file holds these apart, since its first version had none.
    #[serde(skip)]
    pub clues: ClueWeights,
}

impl Regression {
    pub(super) fn new(space: &Space, tags: &[String], side: Side, clues: ClueWeights) -> Self {
        let namesakes: Vec<_> =
            tags.iter().map(|tag| space.network_tags.iter().position(|other| other == tag)).collect();
        let unnamed = namesakes.iter().filter(|namesake| namesake.is_none()).count() as f32 / tags.len() as f32;
        let [left, both, right] = [side != Side::Right, side == Side::Both, side != Side::Left].map(f32::from);
        let (network_tags, hints) = (space.network_tags.len(), hint_width(tags.len()));
        let blocks = [
            (STATE_AXES, scale::STATE * both),
            (network_tags, scale::NETWORK_TAGS[0] * unnamed * both),
            (FLAGS - 1, scale::FLAGS),
            (1, 1.0),
            (CONTEXT_AXES, scale::CONTEXT),
            (SPELLING_AXES, scale::SPELLING),
            (STATE_AXES, scale::MEAN_STATE),
            (network_tags, scale::NETWORK_TAGS[1] * unnamed),
            (CONTEXT_AXES, scale::NEIGHBOUR_CONTEXT * left),
            (CONTEXT_AXES, scale::NEIGHBOUR_CONTEXT * right),
            (hints, scale::HINTS * left),
            (hints, scale::HINTS * right),
            (2 * hints, scale::TYPE_HINTS),
        ];
        let scales: Vec<f32> =
            blocks.into_iter().flat_map(|(width, scale)| std::iter::repeat_n(scale, width)).collect();
        let (own, beside) = (space.own_features.len(), space.neighbour_features.len());
        Self {
            dense: Matrix::zeros(tags.len(), scales.len()),
            scales,
            sparse_scales: [scale::NEIGHBOUR * left, 1.0, scale::NEIGHBOUR * right],
            sparse: [beside, own, beside].map(|features| Matrix::zeros(features, tags.len())),
            namesakes,
            trust: TRUST * both,
            type_hints: Matrix::default(),
            clues,
        }
    }

    pub(super) fn tags(&self) -> usize {
        self.namesakes.len()
    }

    /// Where the hints start among the dense features.
    pub(super) fn fixed_features(&self) -> usize {
        self.scales.len() - 4 * hint_width(self.tags())
    }

    /// A word's dense features, unscaled.
    #[inline(always)]
    pub(super) fn gather(features: &Features, hints: &Hints, word: usize, out: &mut Vec<f32>) {
        let [left, own, right] = features.rows[word].map(|row| row as usize);
        let context = |row: usize| &features.types[row][..CONTEXT_AXES];
        out.clear();
        out.extend(features.words.row(word));
        for part in [&features.types[own], context(left), context(right)] {
            out.extend_from_slice(part);
        }
        out.extend(hints.words.row(word));
        out.extend_from_slice(&hints.types[own]);
    }

    /// A word's sparse features, unscaled, in the order of `sparse_scales`.
    #[inline(always)]
    pub(super) fn sparse_of(features: &Features, word: usize) -> [&[(u32, f32)]; 3] {
        std::array::from_fn(|part| features.sparse()[part].row(features.rows[word][part] as usize))
    }

    /// The scores that a word has before any answer.
    #[inline(always)]
    pub(super) fn start(&self, features: &Features, word: usize, scores: &mut [f32]) {
        // A tag that the network does not know counts as one that it finds unlikely.
        const UNKNOWN: f32 = -4.0;
        for (score, namesake) in scores.iter_mut().zip(&self.namesakes) {
            *score = self.trust * namesake.map_or(UNKNOWN, |tag| features.prior.get(word, tag));
        }
    }

    /// `[words, tags]`: the scores from everything but the hints.
    fn fixed_scores(&self, features: &Features, clues: &ClueWeights) -> Matrix {
        let (weights, types) = (self.dense.view().transpose(), features.types.view());
        let (own_start, contexts) = (features.words.width(), CONTEXT_AXES);
        let left_start = own_start + types.ncols();
        let mut by_row = [(left_start, contexts), (own_start, types.ncols()), (left_start + contexts, contexts)]
            .map(|(start, width)| Matrix::product(types.subcols(0, width), weights.subrows(start, width)));
        for (part, rows) in features.sparse().into_iter().enumerate() {
            rows.add_product(&mut by_row[part], 1.0, &self.sparse[part]);
        }
        let mut scores = Matrix::zeros(features.rows.len(), self.tags());
        vectorised!(for (word, (scores, rows)) in scores.rows_mut().zip(&features.rows).enumerate() {
            self.start(features, word, scores);
            for (by_row, &row) in by_row.iter().zip(rows) {
                add_scaled(scores, 1.0, &by_row[row as usize]);
            }
        });
        features.clues.add_scores(clues, &mut scores);
        features.words.add_product(&mut scores, weights.subrows(0, own_start));
        scores
    }

    /// Adds the hints' part to the fixed scores.
    fn finish(&self, mut scores: Matrix, features: &Features, hints: &Hints) -> Matrix {
        let (weights, width) = (self.dense.view().transpose(), hints.words.width());
        hints.words.add_product(&mut scores, weights.subrows(self.fixed_features(), width));
        let by_row = Matrix::product(hints.types.view(), weights.subrows(self.fixed_features() + width, width));
        vectorised!({
            for (scores, [_, own, _]) in scores.rows_mut().zip(&features.rows) {
                add_scaled(scores, 1.0, &by_row[*own as usize]);
            }
            softmax(scores.values_mut(), self.tags());
        });
        scores
    }

    /// `[words, tags]`
    pub(super) fn probabilities(&self, features: &Features, hints: &Hints) -> Matrix {
        self.finish(self.fixed_scores(features, &self.clues), features, hints)
    }

    /// `[words, tags]`, for a text other than the corpus.
    pub fn tag(&self, features: &Features, clues: &ClueWeights) -> Matrix {
        let fixed = self.fixed_scores(features, clues);
        let mut probabilities = fixed.clone();
        softmax(probabilities.values_mut(), self.tags());
        for _ in 0..PASSES {
            let hints = Hints::new(features, &probabilities, Some(&self.type_hints));
            probabilities = self.finish(fixed.clone(), features, &hints);
        }
        probabilities
    }
}
