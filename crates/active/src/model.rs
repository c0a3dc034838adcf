//! What a project has learned, as a file that can tag new text.

use fieldtag_corpus::{Guess, Problem, TagIndex, TagSet, Tokens};
use fieldtag_tagger::network::{Input, Reader, Weights};

use fieldtag_tagger::quick::{Features, Regression, Space};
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
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Tagger {
    Paper(Rc<Weights>),
    Quick {
        encoder: Rc<Weights>,
        space: Rc<Space>,
        regression: Box<Regression>,
        /// A network trained on the project's tags, and its share of the blend.
        network: Option<(Rc<Weights>, f32)>,
    },
}

/// What the networks made of a text. It holds for as long as no network changes.
#[derive(Default)]
pub(crate) struct Encoded(Option<(Features, Option<Matrix>)>);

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
        stored::from_bytes(Kind::Model, bytes)
    }

    /// A guess for each word. `allowed` lists the tags that people left open for each; it may be empty.
    pub async fn tag(&self, tokens: &Tokens, allowed: &[Vec<TagIndex>]) -> Vec<Guess> {
        self.tag_again(tokens, allowed, &mut Encoded::default()).await
    }

    pub(crate) async fn tag_again(
        &self,
        tokens: &Tokens,
        allowed: &[Vec<TagIndex>],
        encoded: &mut Encoded,
    ) -> Vec<Guess> {
        let device = Device::flex();
        let predict = async |weights: &Weights, profiler| {
            let (network, input) = (weights.load(&device), Input::new(tokens, profiler, 0));
            Reader::new(&network, &input).await.predict(allowed).await
        };
        match &self.tagger {
            Tagger::Paper(weights) => predict(weights, None).await.guesses,
            Tagger::Quick { encoder, space, regression, network } => {
                let (features, from_network) = match &mut encoded.0 {
                    Some(encoded) => encoded,
                    empty => {
                        let from_network = match network {
                            Some((weights, _)) => Some(predict(weights, Some(space.profiler())).await.probabilities),
                            None => None,
                        };
                        empty.insert((space.features(&encoder.load(&device), tokens).await, from_network))
                    }
                };
                let mut probabilities = regression.tag(features);
                if let (Some(from_network), Some((_, share))) = (from_network, network) {
                    probabilities = blend(&probabilities, from_network, *share);
                }

                let allowed = |word: usize| allowed.get(word).map_or(&[][..], Vec::as_slice);
                probabilities.rows().enumerate().map(|(word, row)| best_allowed(row, allowed(word))).collect()
            }
        }
    }
}
