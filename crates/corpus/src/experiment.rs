//! What a simulation is set to do, and what it measures. The Lab and the command line share these.

use crate::{Algorithm, Decoder, Estimate, LemmaSettings, Measure, Ordering, Recipe, Settings, Strategy};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Pos(Settings),
    Lemma(LemmaSettings),
}

/// A name as stored formats and the command line spell it: `CralReach` is `cral-reach`.
pub fn name_of(value: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{value:?}").chars() {
        name.extend(
            (letter.is_uppercase() && !name.is_empty()).then_some('-').into_iter().chain(letter.to_lowercase()),
        );
    }
    name
}

impl Ordering {
    pub fn all() -> impl Iterator<Item = Self> {
        let measures = [Measure::Cd, Measure::CdFrequent, Measure::Entropy, Measure::Length, Measure::Frequency];
        [Self::Reach, Self::Rand]
            .into_iter()
            .chain(measures.into_iter().flat_map(|measure| [true, false].map(|high| Self::By(measure, high))))
    }

    pub fn name(self) -> String {
        match self {
            Self::By(measure, high_first) => name_of(measure) + if high_first { "-high" } else { "-low" },
            other => name_of(other),
        }
    }
}

impl Method {
    /// Every combination that there is: the paper recipe has no reach.
    pub fn for_tags(
        recipes: &[Recipe],
        strategies: &[Strategy],
        decoders: &[Decoder],
        cross_views: &[bool],
    ) -> Vec<Self> {
        let mut methods = Vec::new();
        for (&recipe, &decoder) in
            recipes.iter().flat_map(|recipe| decoders.iter().map(move |decoder| (recipe, decoder)))
        {
            let possible =
                strategies.iter().filter(|&&strategy| (recipe, strategy) != (Recipe::Paper, Strategy::CralReach));
            for &cross_view in cross_views {
                methods.extend(
                    possible
                        .clone()
                        .map(|&strategy| Self::Pos(Settings { strategy, decoder, cross_view, ..Settings::of(recipe) })),
                );
            }
        }
        methods
    }

    /// The paper's learners learn in its batches.
    pub fn for_lemmas(learners: &[Option<Algorithm>], orderings: &[Ordering]) -> Vec<Self> {
        let method = |algorithm: Option<_>, ordering| {
            let batch = Settings::of(if algorithm.is_some() { Recipe::Paper } else { Recipe::Quick }).batch;
            Self::Lemma(LemmaSettings { algorithm, ordering, batch })
        };
        learners.iter().flat_map(|&learner| orderings.iter().map(move |&ordering| method(learner, ordering))).collect()
    }

    pub fn name(&self) -> String {
        match *self {
            Self::Pos(Settings { recipe, strategy, decoder, cross_view, .. }) => {
                let usual = Settings::of(Recipe::Paper);
                let variants = [
                    (decoder != usual.decoder).then(|| name_of(decoder)),
                    (!cross_view).then(|| "no-cross-view".into()),
                ];
                [name_of(recipe), name_of(strategy)]
                    .into_iter()
                    .chain(variants.into_iter().flatten())
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Self::Lemma(settings) => {
                format!("{} {}", settings.algorithm.map_or("ranker".into(), name_of), settings.ordering.name())
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub method: Method,
    pub seed: u64,
    pub answers: usize,
    /// The probability that an answer is wrong.
    pub noise: f64,
    /// The probability of accepting a guess that is wrong.
    pub credulity: f64,
    /// Whether the learner may use the pool's glosses and morphemes.
    pub uses_glosses: bool,
    pub is_analysed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub answers: usize,
    /// On the test text.
    pub accuracy: f64,
    pub accuracy_without_punctuation: f64,
    /// The truth about the pool as it would be exported, without punctuation.
    pub pool_accuracy: f64,
    /// What the page would say of that.
    pub estimate: Estimate,
    pub analyses: Option<Analyses>,
}

/// The CRAL paper's measures. `docs/lab.md` defines them. Each is None where it does not apply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analyses {
    pub syncretic: Option<f64>,
    pub distance: Option<f64>,
    pub confusion: Option<f64>,
    pub purity: Option<f64>,
    pub oracle_overlap: Option<f64>,
    pub coverage: Option<f64>,
    pub calibration_error: Option<f64>,
    /// For each tenth of the test words by confidence: their mean confidence, and their accuracy.
    pub reliability: Vec<[f64; 2]>,
    /// What the estimate is fitted on: for each kind of guess in the pool, its signals, its count and how many are right.
    pub guesses: Vec<(Vec<f32>, u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub trial: Trial,
    pub curve: Vec<Point>,
}

/// One method over its seeds. Accuracies are in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub method: String,
    pub seeds: usize,
    /// At the last point: the mean, the least and the greatest.
    pub accuracy: [f64; 3],
    /// Its mean lead over each method, in their order.
    pub leads: Vec<Option<f64>>,
    pub answers_needed: Option<f64>,
    pub analyses: Analyses,
}
