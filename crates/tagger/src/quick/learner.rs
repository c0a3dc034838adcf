//! Fitting the regression by dual coordinate ascent.
//!
//! The weights are always a sum of the examples' features, each times its own coefficients. So an answer can be
//! added, changed or taken back exactly, and a refit starts from the last one and costs a bounded number of visits.

use super::consensus::Consensus;
use super::hints::Hints;
use super::regression::{Regression, Side};
use super::tuning::{MOST_VISITS, VISITS_EACH};
use super::{ClueWeights, Example, Features, Space};

use crate::simd::{add_scaled, dot};
use crate::{Matrix, Rng, add_product, vectorised};
use fieldtag_corpus::TagIndex;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// This many changes at once move the hints so far that the fit and the hints must take turns.
const MANY_CHANGES: usize = 10;
const TURNS: usize = 4;

pub struct Learner {
    features: Rc<Features>,
    regression: Regression,
    hints: Hints,
    probabilities: Matrix,
    examples: Vec<Example>,
    places: FxHashMap<usize, usize>,
    /// Words whose example is new or changed since the last fit.
    fresh: Vec<usize>,
    /// The examples still to be visited in this pass over them all.
    unvisited: Vec<usize>,
    full_trust: f32,
    consensus: Consensus,
    rng: Rng,
    dense: Vec<f32>,
    scaled: Vec<f32>,
}

impl Learner {
    pub fn new(space: &Space, features: Rc<Features>, tags: &[String], side: Side, clues: ClueWeights) -> Self {
        let regression = Regression::new(space, tags, side, clues);
        let hints = Hints::new(&features, &Matrix::zeros(features.rows.len(), tags.len()), None);
        let mut learner = Self {
            probabilities: regression.probabilities(&features, &hints),
            full_trust: regression.trust,
            consensus: Consensus::new(regression.sparse.clone()),
            features,
            regression,
            hints,
            examples: Vec::new(),
            places: FxHashMap::default(),
            fresh: Vec::new(),
            unvisited: Vec::new(),
            rng: Rng::seed_from_u64(0),
            dense: Vec::new(),
            scaled: Vec::new(),
        };
        learner.refresh_hints();
        learner
    }

    /// `[words, tags]`, as of the last fit.
    pub fn probabilities(&self) -> &Matrix {
        &self.probabilities
    }

    pub fn regression(&self) -> &Regression {
        &self.regression
    }

    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    /// Says that a word has one of the `allowed` tags or, with none, takes back what was said.
    pub fn teach(&mut self, word: usize, allowed: &[TagIndex], weight: f32) {
        if let Some(place) = self.places.remove(&word) {
            let example = self.examples.swap_remove(place);
            if let Some(moved) = self.examples.get(place) {
                self.places.insert(moved.word, place);
            }
            self.load(word);
            self.shift_weights(word, &example.coefficients.iter().map(|value| -value).collect::<Vec<_>>());
        }
        if !allowed.is_empty() {
            self.places.insert(word, self.examples.len());
            self.examples.push(Example::new(word, allowed, weight, self.regression.tags()));
        }
        self.fresh.push(word);
    }

    pub fn fit(&mut self) {
        let fresh = std::mem::take(&mut self.fresh);
        self.weigh_network();
        let (turns, visits) = match fresh.len() {
            0..MANY_CHANGES => (1, (VISITS_EACH * self.examples.len()).min(MOST_VISITS)),
            changes => (TURNS, (VISITS_EACH * self.examples.len()).min(changes * 100)),
        };
        let recounts = self.consensus.is_due_after(fresh.len());
        for _ in 0..turns {
            self.refresh_hints();
            if recounts {
                self.consensus.count(
                    &self.features,
                    &self.probabilities,
                    self.examples.len(),
                    &mut self.regression.sparse,
                );
            }
            for word in fresh.iter().filter(|_| turns == 1) {
                if let Some(&place) = self.places.get(word) {
                    self.visit(place);
                }
            }
            for _ in 0..visits {
                if self.unvisited.is_empty() {
                    self.unvisited.extend(0..self.examples.len());
                    self.unvisited.shuffle(&mut self.rng);
                }
                if let Some(place) = self.unvisited.pop().filter(|&place| place < self.examples.len()) {
                    self.visit(place);
                }
            }
            // The old ones go first: at a million words, two of each would not fit a small machine.
            self.probabilities = Matrix::default();
            self.probabilities = self.regression.probabilities(&self.features, &self.hints);
        }
    }

    /// Trusts the network's tags less when the answers use their names in some other sense.
    fn weigh_network(&mut self) {
        // Imagined answers that agree, and the mean log-odds over an average tag that earn full trust.
        const DOUBT: f32 = 4.0;
        const AGREEMENT: f32 = 1.0;
        let (mut sum, mut count, prior) = (DOUBT * AGREEMENT * 1.5, DOUBT, &self.features.prior);
        for example in &self.examples {
            if let Some(tag) = self.regression.namesakes[example.allowed[0] as usize] {
                let mean = prior.row(example.word).sum::<f32>() / prior.width() as f32;
                (sum, count) = (sum + prior.get(example.word, tag) - mean, count + 1.0);
            }
        }

        self.regression.trust = self.full_trust * (sum / count / AGREEMENT).clamp(0.0, 1.0);
    }

    fn refresh_hints(&mut self) {
        self.hints.words = Default::default();
        self.hints = Hints::new(&self.features, &self.probabilities, None);
        self.regression.type_hints = self.hints.types.clone();
        let (start, tags) = (self.regression.fixed_features(), self.regression.tags());
        let scales = &self.regression.scales[start..];
        let (mut coefficients, mut hints) = (Matrix::zeros(0, tags), Matrix::zeros(0, scales.len()));
        for example in &self.examples {
            coefficients.push_row(&example.coefficients);
            let own = self.features.rows[example.word][1] as usize;
            self.scaled.clear();
            let values = self.hints.words.row(example.word).chain(self.hints.types[own].iter().copied());
            self.scaled.extend(values.zip(scales).map(|(value, scale)| value * scale * scale));
            hints.push_row(&self.scaled);
        }
        let mut weights = self.regression.dense.view_mut().subcols_mut(start, scales.len());
        weights.fill(0.0);
        add_product(weights, coefficients.view().transpose(), hints.view());
    }

    /// Puts a word's dense features in `dense`, and the same times their squared scales in `scaled`.
    #[inline(always)]
    fn load(&mut self, word: usize) {
        Regression::gather(&self.features, &self.hints, word, &mut self.dense);
        self.scaled.resize(self.dense.len(), 0.0);
        for ((scaled, value), scale) in self.scaled.iter_mut().zip(&self.dense).zip(&self.regression.scales) {
            *scaled = value * scale * scale;
        }
    }

    /// Adds the loaded word's features, times `change`, to the weights.
    #[inline(always)]
    fn shift_weights(&mut self, word: usize, change: &[f32]) {
        for (weights, &change) in self.regression.dense.rows_mut().zip(change) {
            if change != 0.0 {
                add_scaled(weights, change, &self.scaled);
            }
        }
        for (part, row) in Regression::sparse_of(&self.features, word).into_iter().enumerate() {
            let scale = self.regression.sparse_scales[part].powi(2);
            for &(feature, value) in row {
                add_scaled(&mut self.regression.sparse[part][feature as usize], scale * value, change);
            }
        }
        for &(feature, value) in self.features.clues.of(word) {
            add_scaled(&mut self.regression.clues.weights[feature as usize], value, change);
        }
    }

    /// Sets one example's coefficients to their best values, given all the others.
    fn visit(&mut self, place: usize) {
        vectorised!({
            let word = self.examples[place].word;
            self.load(word);
            let regression = &self.regression;
            let mut scores = vec![0.0; regression.tags()];
            regression.start(&self.features, word, &mut scores);
            for (score, weights) in scores.iter_mut().zip(regression.dense.rows()) {
                *score += dot(weights, &self.dense);
            }
            let mut square = dot(&self.dense, &self.scaled);
            for (part, row) in Regression::sparse_of(&self.features, word).into_iter().enumerate() {
                for &(feature, value) in row {
                    add_scaled(&mut scores, value, &regression.sparse[part][feature as usize]);
                    square += (value * regression.sparse_scales[part]).powi(2);
                }
            }
            square += self.features.clues.add_score(&regression.clues, word, &mut scores);
            let change = self.examples[place].improve(&scores, square);
            if change.iter().any(|&change| change != 0.0) {
                self.shift_weights(word, &change);
            }
        });
    }

    /// The inner products of two lists of words' features, without the hints.
    pub fn kernel(&self, rows: &[usize], columns: &[usize]) -> Matrix {
        let scales = &self.regression.scales[..self.regression.fixed_features()];
        let dense = |words: &[usize]| {
            let (mut all, mut one) = (Matrix::zeros(words.len(), scales.len()), Vec::new());
            for (out, &word) in all.rows_mut().zip(words) {
                Regression::gather(&self.features, &self.hints, word, &mut one);
                out.iter_mut().zip(&one).zip(scales).for_each(|((out, value), scale)| *out = value * scale);
            }
            all
        };
        let mut kernel = Matrix::product(dense(rows).view(), dense(columns).view().transpose());
        for (part, scale) in self.regression.sparse_scales.into_iter().enumerate() {
            let mut holders = FxHashMap::<u32, Vec<(u32, f32)>>::default();
            for (column, &word) in (0..).zip(columns) {
                for &(feature, value) in Regression::sparse_of(&self.features, word)[part] {
                    holders.entry(feature).or_default().push((column, value * scale * scale));
                }
            }
            for (out, &word) in kernel.rows_mut().zip(rows) {
                for (feature, value) in Regression::sparse_of(&self.features, word)[part] {
                    holders
                        .get(feature)
                        .into_iter()
                        .flatten()
                        .for_each(|(column, other)| out[*column as usize] += value * other);
                }
            }
        }
        kernel
    }
}
