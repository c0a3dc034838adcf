//! What people and machines say of a word's lemma, and how lemmas are learned.

use crate::{Recipe, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LemmaJudgement {
    /// None if the word was skipped, several if people disagree.
    pub lemmas: Vec<String>,
    pub source: Source,
}

impl LemmaJudgement {
    pub fn certain(&self) -> Option<&str> {
        if let [lemma] = &self.lemmas[..] { Some(lemma) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LemmaGuess {
    pub lemma: String,
    pub confidence: f32,
}

/// The memory-based learners of the lemmatization paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// Keeps every instance, and votes among the nearest.
    Ib1,
    /// Follows the features in order of weight for as long as they match.
    Igtree,
    /// Keeps a first tenth of the instances, then only those that it gets wrong.
    Ib2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Entropy,
    Length,
    Frequency,
    /// The combination of entropy, length and rarity.
    Cd,
    /// The same with frequency for rarity: the paper can be read either way.
    CdFrequent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ordering {
    /// What will put right the most running text.
    Reach,
    Rand,
    /// With whether the highest come first.
    By(Measure, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LemmaSettings {
    /// None for the ranker.
    pub algorithm: Option<Algorithm>,
    pub ordering: Ordering,
    /// Answers between two rounds of learning.
    pub batch: u32,
}

impl LemmaSettings {
    pub fn of(recipe: Recipe, batch: u32) -> Self {
        match recipe {
            Recipe::Quick => Self { algorithm: None, ordering: Ordering::Reach, batch },
            Recipe::Paper => Self { algorithm: Some(Algorithm::Ib1), ordering: Ordering::By(Measure::Cd, true), batch },
        }
    }

    /// Whether the first batch is drawn at random: always in the paper, and wherever a committee must learn first.
    pub fn needs_seed(&self) -> bool {
        self.algorithm.is_some()
            || matches!(self.ordering, Ordering::By(Measure::Entropy | Measure::Cd | Measure::CdFrequent, _))
    }
}
