//! The slow part of learning, packed so that it can run in another worker and on another device.

use crate::plans;
use crate::strategy::{self, Beliefs, Pool};
use fieldtag_corpus::{Recipe, Settings, TagIndex, Tokens};
use fieldtag_tagger::network::{
    Architecture, Input, LANGUAGES, Lesson, Network, Plan, Predictions, Progress, Reader, Weights,
};

use fieldtag_tagger::{Device, Matrix, Profiler, Rng, Treebank};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A round ranks this many batches of questions, so that people can go on while the next round trains.
const BATCHES_RANKED: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(crate) tokens: Rc<Tokens>,
    pub(crate) tags: Vec<String>,
    /// Where training starts; without it, from chance.
    pub(crate) weights: Option<Rc<Weights>>,
    /// Learned from first. Empty once that has been done.
    pub(crate) related: Rc<[Treebank]>,
    pub(crate) has_related: bool,
    pub(crate) allowed: Vec<Vec<TagIndex>>,
    pub(crate) open: Vec<bool>,
    pub(crate) gold: Rc<[Option<TagIndex>]>,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    /// A network that has learned from related treebanks: under the quick recipe, the starter.
    Encoder(Rc<Weights>),
    Round(Rc<Round>),
}

/// A network trained on the project's own tags, and what it makes of the corpus.
#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub(crate) weights: Rc<Weights>,
    pub(crate) predictions: Predictions,
    /// The next questions, under the paper recipe.
    pub(crate) ranking: Vec<usize>,
    /// How many words had a tag.
    pub(crate) tagged: usize,
}

impl Job {
    pub async fn run(&self, device: &Device, progress: Progress<'_>) -> Outcome {
        let Settings { recipe, strategy, batch, decoder, cross_view } = self.settings;
        let is_quick = recipe == Recipe::Quick;

        let plans = match recipe {
            Recipe::Quick => [plans::QUICK_RELATED, plans::QUICK_OWN],
            Recipe::Paper => {
                [plans::PAPER_RELATED, if self.has_related { plans::PAPER_ROUND } else { plans::PAPER_ALONE }]
            }
        };
        let [related_plan, plan] = plans.map(|plan| Plan { cross_view, ..plan });
        let input = |tokens, language| Input::new(tokens, is_quick.then(|| Profiler::new(tokens)).as_ref(), language);
        let corpus = Lesson { input: input(&self.tokens, 0), allowed: &self.allowed };
        let tagged = self.allowed.iter().filter(|tags| !tags.is_empty()).count();
        let mut network = match &self.weights {
            Some(weights) => weights.load(device),
            None => Network::new(Architecture::PAPER, decoder, self.tags.clone(), self.seed, device),
        };

        if !self.related.is_empty() {
            if !is_quick {
                let mut tags: Vec<String> =
                    self.related.iter().flat_map(|treebank| treebank.tag_names.clone()).collect();
                tags.sort();
                tags.dedup();
                network = Network::new(Architecture::PAPER, decoder, tags, self.seed, device);
            }
            let allowed: Vec<_> = self.related.iter().map(|treebank| treebank.allowed_among(&network.tags)).collect();
            // The starter knows no language tokens but the project's.
            let languages = (1..LANGUAGES).cycle().map(|language| if is_quick { 0 } else { language });
            let lessons = self.related.iter().zip(&allowed).zip(languages);
            let lessons: Vec<_> = lessons
                .map(|((treebank, allowed), language)| Lesson { input: input(&treebank.tokens, language), allowed })
                .collect();
            let untagged: Vec<_> = lessons.iter().map(|lesson| &lesson.input).collect();
            let network = network.train(&lessons, &untagged, &related_plan, self.seed, progress).await;
            return Outcome::Encoder(network.weights().await.into());
        }

        network = network.with_tags(self.tags.clone());
        network.decoder = decoder;
        let mut report = |share| progress(share * 0.95);
        // A handful of answers is learned by heart in a few steps.
        let plan = Plan { steps: (plan.steps.0.min(tagged.saturating_mul(2 + tagged / 10)), plan.steps.1), ..plan };
        network = network.train(std::slice::from_ref(&corpus), &[&corpus.input], &plan, self.seed, &mut report).await;
        let reader = Reader::new(&network, &corpus.input).await;
        let predictions = reader.predict(&self.allowed).await;
        let ranking = if is_quick {
            Vec::new()
        } else {
            let beliefs = NetworkBeliefs { reader: &reader, probabilities: &predictions.probabilities, device };
            let (pool, count) =
                (Pool { tokens: &self.tokens, open: &self.open, gold: &self.gold }, BATCHES_RANKED * batch as usize);
            strategy::rank(strategy, &beliefs, pool, count, &mut Rng::seed_from_u64(self.seed)).await
        };
        Outcome::Round(Round { weights: network.weights().await.into(), predictions, ranking, tagged }.into())
    }
}

pub(crate) struct NetworkBeliefs<'a> {
    pub reader: &'a Reader<'a>,
    pub probabilities: &'a Matrix,
    pub device: &'a Device,
}

impl Beliefs for NetworkBeliefs<'_> {
    fn probabilities(&self) -> &Matrix {
        self.probabilities
    }

    async fn states(&self, words: &[usize]) -> Matrix {
        self.reader.states(words).await
    }

    async fn one_sided_tags(&self) -> [Vec<TagIndex>; 2] {
        self.reader.one_sided_tags().await
    }

    fn device(&self) -> Device {
        self.device.clone()
    }
}
