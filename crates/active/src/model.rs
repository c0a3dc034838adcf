//! What a project has learned, as a file that can tag new text.

use crate::Advice;
use fieldtag_corpus::{
    Corpus, Guess, Judgement, LemmaGuess, Log, Note, Problem, TagIndex, TagSet, Tagged, Text, Tokens,
};
use fieldtag_tagger::network::{Input, Predictions, Reader, Weights};

use fieldtag_tagger::quick::{ClueWeights, Features, Regression, Space};
use fieldtag_tagger::simd::{argmax, ln, softmax};
use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Device, Matrix};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Its encoding is a stored format: see `docs/storage.md` before changing it or anything that it holds.
#[derive(Serialize, Deserialize)]
pub struct Model {
    pub tags: TagSet,
    pub(crate) tagger: Tagger,
    pub lemmas: Option<crate::LemmaModel>,
    pub(crate) advice: Rc<Advice>,
    pub(crate) clues: ClueWeights,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Tagger {
    Paper(Rc<Weights>),
    Quick {
        encoder: Rc<Weights>,
        space: Rc<Space>,
        corpus_types: Matrix,
        regression: Box<Regression>,
        /// A network trained on the project's tags, and its share of the blend.
        network: Option<(Rc<Weights>, f32)>,
    },
}

/// What the networks made of a text. It holds for as long as no network changes.
#[derive(Default)]
pub struct Encoded(Option<(Features, Option<Matrix>)>);

/// The weighted geometric mean of two taggers' `[words, tags]` probabilities.
pub(crate) fn blend(quick: &Matrix, network: &Matrix, share: f32) -> Matrix {
    let mut blended = quick.clone();
    for (quick, network) in blended.values_mut().iter_mut().zip(network.values()) {
        *quick = (1.0 - share) * ln(*quick + 1e-6) + share * ln(network + 1e-6);
    }
    softmax(blended.values_mut(), quick.width());
    blended
}

/// The likeliest of the allowed tags, or of all if none is named.
pub(crate) fn best_allowed(probabilities: &[f32], allowed: &[TagIndex]) -> Guess {
    let share = |tag: &TagIndex| probabilities[*tag as usize];
    match allowed.iter().max_by(|one, other| share(one).total_cmp(&share(other))) {
        Some(&tag) => {
            Guess { tag, confidence: share(&tag) / allowed.iter().map(share).sum::<f32>().max(f32::MIN_POSITIVE) }
        }
        None => {
            let tag = argmax(probabilities) as TagIndex;
            Guess { tag, confidence: share(&tag) }
        }
    }
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        stored::to_bytes(Kind::Model, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if stored::version(Kind::Model, bytes)? > 1 {
            return stored::from_bytes(Kind::Model, bytes);
        }
        let (tags, tagger, lemmas) = stored::from_bytes(Kind::Model, bytes)?;
        Ok(Self { tags, tagger, lemmas, advice: Rc::default(), clues: ClueWeights::default() })
    }

    /// A guess for each word. `allowed` lists the tags that people left open for each. It and `notes` may be empty.
    pub async fn tag<'a>(
        &self,
        tokens: &Tokens,
        allowed: &[Vec<TagIndex>],
        notes: impl Iterator<Item = Note<'a>> + Clone,
    ) -> Vec<Guess> {
        self.predict(tokens, allowed, notes, &mut Encoded::default()).await.guesses
    }

    /// Tags a text that is in no project, keeping what people said of it.
    pub async fn tag_text(&self, text: Text, with_lemmas: bool) -> Result<Tagged, Problem> {
        let (mut tags, log) = (self.tags.clone(), Log::default());
        let corpus = Corpus::new(vec![text.admitted_to(&mut tags)?]);
        let (judgements, tokens) = (corpus.judgements(&log, &tags), corpus.tokens());
        let known = |given: &Option<Judgement>| {
            given.iter().flat_map(Judgement::tags).copied().filter(|&tag| usize::from(tag) < self.tags.len()).collect()
        };
        let guesses = self.tag(&tokens, &judgements.iter().map(known).collect::<Vec<_>>(), corpus.notes()).await;
        let lemma_guesses =
            if with_lemmas { self.lemmatize(&tokens, &guesses, corpus.notes()).await } else { Vec::new() };
        Ok(Tagged { lemmas: corpus.lemmas(&log), corpus, tags, judgements, guesses, lemma_guesses })
    }

    /// Empty if no lemma was learned.
    pub async fn lemmatize<'a>(
        &self,
        tokens: &Tokens,
        guesses: &[Guess],
        notes: impl Iterator<Item = Note<'a>>,
    ) -> Vec<LemmaGuess> {
        let Some(model) = &self.lemmas else { return Vec::new() };
        model.lemmatize(tokens, &Guess::classes(guesses, tokens), &self.advice.lemma_hints(tokens, notes).await)
    }

    /// With the same `encoded`, a later model of the same session tags the same text again quickly.
    pub async fn predict<'a>(
        &self,
        tokens: &Tokens,
        allowed: &[Vec<TagIndex>],
        notes: impl Iterator<Item = Note<'a>> + Clone,
        encoded: &mut Encoded,
    ) -> Predictions {
        let device = Device::flex();
        let predict = async |weights: &Weights, profiler| {
            let (network, input) = (weights.load(&device), Input::new(tokens, profiler, 0));
            Reader::new(&network, &input).await.predict(allowed).await
        };
        match &self.tagger {
            Tagger::Paper(weights) => predict(weights, None).await,
            Tagger::Quick { encoder, space, corpus_types, regression, network } => {
                let (features, from_network) = match &mut encoded.0 {
                    Some(encoded) => encoded,
                    empty => {
                        let from_network = match network {
                            Some((weights, _)) => Some(predict(weights, Some(space.profiler())).await.probabilities),
                            None => None,
                        };
                        let mut features = space.features(&encoder.load(&device), corpus_types, tokens).await;
                        features.set_clues(&self.advice.clues(tokens, notes, &self.tags).await, &self.clues);
                        empty.insert((features, from_network))
                    }
                };
                let mut probabilities = regression.tag(features, &self.clues);
                if let (Some(from_network), Some((_, share))) = (from_network, network) {
                    probabilities = blend(&probabilities, from_network, *share);
                }

                let allowed = |word: usize| allowed.get(word).map_or(&[][..], Vec::as_slice);
                let guesses =
                    probabilities.rows().enumerate().map(|(word, row)| best_allowed(row, allowed(word))).collect();
                Predictions { probabilities, guesses }
            }
        }
    }
}
