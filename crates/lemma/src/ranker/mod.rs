//! The default lemmatizer: a log-linear model that ranks only the lemmas that a word could have.

mod features;
mod rules;
mod vocabulary;

pub use features::Slate;
pub use vocabulary::Vocabulary;

use features::WEIGHTS;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use rules::Rules;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Before any answer, a word is most likely its own lemma.
const UNCHANGED_SCORE: f32 = 1.0;
/// AdaGrad's passes and rate. Stopping this early is what keeps the weights small.
const PASSES: usize = 5;
const RATE: f32 = 0.3;
/// Training starts afresh whenever the pairs have grown by one part in this many.
const GROWTH: usize = 12;
const MANY_PAIRS: usize = 2000;

/// A word type, its class and its lemma.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub form: Vec<char>,
    pub class: u64,
    pub lemma: Vec<char>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ranker {
    vocabulary: std::rc::Rc<Vocabulary>,
    rules: Rules,
    #[serde(serialize_with = "write_nonzero", deserialize_with = "read_nonzero")]
    weights: Vec<f32>,
}

fn write_nonzero<S: serde::Serializer>(weights: &[f32], out: S) -> Result<S::Ok, S::Error> {
    (0u32..).zip(weights).filter(|(_, weight)| **weight != 0.0).collect::<Vec<_>>().serialize(out)
}

fn read_nonzero<'a, D: serde::Deserializer<'a>>(input: D) -> Result<Vec<f32>, D::Error> {
    let mut weights = vec![0.0; WEIGHTS];
    Vec::<(u32, f32)>::deserialize(input)?
        .into_iter()
        .for_each(|(feature, weight)| weights[feature as usize % WEIGHTS] = weight);
    Ok(weights)
}

impl Ranker {
    pub fn slate(&self, form: &[char], class: u64) -> Slate {
        Slate::new(form, class, None, &self.rules, &self.vocabulary)
    }

    /// The likeliest lemmas of a word with their probabilities, the best first.
    pub fn best(&self, key: &str, class: u64, count: usize) -> Vec<(String, f32)> {
        let slate = self.slate(&key.chars().collect::<Vec<_>>(), class);
        let mut ranked: Vec<_> = slate.lemmas.iter().zip(self.probabilities(&slate)).collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked.into_iter().take(count).map(|(lemma, probability)| (lemma.iter().collect(), probability)).collect()
    }

    /// The probability of each candidate.
    pub fn probabilities(&self, slate: &Slate) -> Vec<f32> {
        let score = |candidate| {
            let start = if candidate == slate.unchanged { UNCHANGED_SCORE } else { 0.0 };
            start + slate.features(candidate).iter().map(|&feature| self.weights[feature as usize]).sum::<f32>()
        };
        let mut scores: Vec<f32> = (0..slate.lemmas.len()).map(score).collect();
        let largest = scores.iter().copied().fold(f32::MIN, f32::max);
        scores.iter_mut().for_each(|score| *score = (*score - largest).exp());
        let sum: f32 = scores.iter().sum();
        scores.into_iter().map(|score| score / sum).collect()
    }
}

pub struct Trainer {
    pub ranker: Ranker,
    pairs: Vec<Pair>,
    /// Each pair's slate and the place of its lemma there.
    slates: Vec<(Slate, usize)>,
    /// How many pairs there were when all slates were last made.
    settled: usize,
    /// AdaGrad's sums of squared gradients.
    squares: Vec<f32>,
    gradient: FxHashMap<u32, f32>,
    rng: Rng,
}

impl Trainer {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let ranker = Ranker { vocabulary: vocabulary.into(), rules: Rules::default(), weights: vec![0.0; WEIGHTS] };
        let (pairs, slates, gradient) = Default::default();
        Self { ranker, pairs, slates, settled: 0, squares: vec![0.0; WEIGHTS], gradient, rng: Rng::seed_from_u64(0) }
    }

    /// Forgets everything and learns these.
    pub fn restart(&mut self, pairs: Vec<Pair>) {
        (self.settled, self.pairs) = (pairs.len(), pairs);
        self.gather_rules();
        self.slates = self.pairs.iter().map(|pair| self.slate(pair)).collect();
        self.ranker.weights.fill(0.0);
        self.squares.fill(0.0);
        let mut order: Vec<usize> = (0..self.pairs.len()).collect();
        for _ in 0..PASSES {
            order.shuffle(&mut self.rng);
            order.iter().for_each(|&pair| self.step(pair));
        }
    }

    /// Makes these the pairs. Among very many, starting afresh would keep a person waiting for no visible gain, so
    /// the weights then keep a trace of those that went until the next fresh start.
    pub fn revise(&mut self, pairs: Vec<Pair>) {
        if self.pairs.len() < MANY_PAIRS {
            return self.restart(pairs);
        }
        let mut new: BTreeSet<Pair> = pairs.into_iter().collect();
        let old = std::mem::take(&mut self.pairs).into_iter().zip(std::mem::take(&mut self.slates));
        (self.pairs, self.slates) = old.filter(|(pair, _)| new.remove(pair)).unzip();
        self.gather_rules();
        self.add(new.into_iter().collect());
    }

    fn gather_rules(&mut self) {
        self.ranker.rules = Rules::default();
        self.pairs.iter().for_each(|pair| self.ranker.rules.add(&pair.form, &pair.lemma));
    }

    pub fn is_blank(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Learns more pairs. Older slates lack the newer edits, so now and then all are made again.
    pub fn add(&mut self, new: Vec<Pair>) {
        if self.pairs.len() + new.len() > self.settled + self.settled / GROWTH {
            let pairs = [std::mem::take(&mut self.pairs), new].concat();
            return self.restart(pairs);
        }
        for pair in new {
            self.ranker.rules.add(&pair.form, &pair.lemma);
            self.slates.push(self.slate(&pair));
            self.pairs.push(pair);
            for _ in 1..PASSES {
                self.step(self.pairs.len() - 1);
                let other = self.rng.random_range(0..self.pairs.len());
                self.step(other);
            }
        }
    }

    fn slate(&self, pair: &Pair) -> (Slate, usize) {
        let slate = Slate::new(&pair.form, pair.class, Some(&pair.lemma), &self.ranker.rules, &self.ranker.vocabulary);
        let place = slate.lemmas.iter().position(|lemma| *lemma == pair.lemma).expect("a slate holds its answer");
        (slate, place)
    }

    fn step(&mut self, pair: usize) {
        let (slate, answer) = &self.slates[pair];
        for (candidate, probability) in self.ranker.probabilities(slate).into_iter().enumerate() {
            let error = f32::from(candidate == *answer) - probability;
            for &feature in slate.features(candidate).iter().filter(|_| error.abs() > 2e-3) {
                *self.gradient.entry(feature).or_default() += error;
            }
        }

        for (feature, gradient) in self.gradient.drain() {
            let square = &mut self.squares[feature as usize];
            *square += gradient * gradient;
            self.ranker.weights[feature as usize] += RATE * gradient / (*square + 1.0).sqrt();
        }
    }
}
