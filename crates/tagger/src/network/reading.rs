//! Running a trained network over a text.

use super::input::{Batch, Input};
use super::layers::Dropout;
use super::{FORBIDDEN, Network, indices, viterbi};
use crate::Matrix;
use crate::simd::argmax;
use burn::tensor::Tensor;
use fieldtag_corpus::{Decoder, Guess, TagIndex};
use serde::{Deserialize, Serialize};

/// Large enough for quick matrix products, small enough for the processor's cache and a weak GPU.
const FORMS_PER_BATCH: usize = 192;
const WORDS_PER_BATCH: usize = 4096;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Predictions {
    /// `[words, tags]`, without regard to any answer.
    pub probabilities: Matrix,
    /// Each word's tag on the best path that agrees with the answers.
    pub guesses: Vec<Guess>,
}

/// A network with one text, each form of which it has spelled out once.
pub struct Reader<'a> {
    network: &'a Network,
    input: &'a Input<'a>,
    /// `[forms, word_width]`
    pub word_vectors: Matrix,
}

impl<'a> Reader<'a> {
    pub async fn new(network: &'a Network, input: &'a Input<'a>) -> Self {
        let forms: Vec<usize> = (0..input.tokens.forms.len()).collect();
        let mut word_vectors = Matrix::zeros(0, network.architecture.word_width());
        for forms in forms.chunks(FORMS_PER_BATCH) {
            let vectors = Matrix::read(network.layers.word_vectors(input, forms, &mut Dropout::Off)).await;
            vectors.rows().for_each(|vector| word_vectors.push_row(vector));
        }
        Self { network, input, word_vectors }
    }

    /// Batches of the given sentences, each with its `[framed rows, state_width]` states.
    fn batches(&self, sentences: impl IntoIterator<Item = usize>) -> impl Iterator<Item = (Batch, Tensor<2>)> {
        self.input.batches(sentences, WORDS_PER_BATCH).into_iter().map(|sentences| {
            let batch = Batch::new(self.input.tokens, &sentences);
            let vectors = self.word_vectors.select(batch.forms.iter().copied()).into_tensor(&self.network.device);
            let states = self.network.layers.states(vectors, self.input.language, &batch, &mut Dropout::Off);
            (batch, states)
        })
    }

    fn all_batches(&self) -> impl Iterator<Item = (Batch, Tensor<2>)> {
        self.batches(0..self.input.tokens.sentences.len())
    }

    /// Passes `[words, state_width]` states and `[words, tags]` probabilities to `take`, a run of words at a time.
    pub async fn encode(&self, mut take: impl FnMut(Matrix, Matrix)) {
        let Network { layers, decoder, .. } = self.network;
        for (batch, states) in self.all_batches() {
            let marginals = layers.marginals(*decoder, layers.emissions(states.clone(), &batch), &batch);
            let states = states.select(0, indices(batch.rows, &self.network.device));
            take(Matrix::read(states).await, Matrix::read(marginals).await);
        }
    }

    /// `allowed` lists the tags that answers leave open for each word; it may be empty, as may any of its lists.
    pub async fn predict(&self, allowed: &[Vec<TagIndex>]) -> Predictions {
        let Network { layers, decoder, tags, .. } = self.network;
        let mut transitions = Matrix::read(layers.transitions.val()).await;
        if *decoder == Decoder::Softmax {
            transitions.values_mut().fill(0.0);
        }
        let mut predictions = Predictions { probabilities: Matrix::zeros(0, tags.len()), guesses: Vec::new() };
        for (batch, states) in self.all_batches() {
            let emissions = layers.emissions(states, &batch);
            let marginals = Matrix::read(layers.marginals(*decoder, emissions.clone(), &batch)).await;
            let mut emissions = Matrix::read(emissions).await;
            for (scores, allowed) in emissions.rows_mut().zip(allowed.iter().skip(batch.words[0])) {
                forbid_others(scores, allowed);
            }
            let sentence =
                |rows: std::ops::Range<usize>| &emissions.values()[rows.start * tags.len()..rows.end * tags.len()];
            let path = batch.sentences.iter().flat_map(|rows| viterbi(sentence(rows), &transitions));
            for (tag, probabilities) in path.zip(marginals.rows()) {
                predictions.probabilities.push_row(probabilities);
                predictions.guesses.push(Guess { tag: tag as TagIndex, confidence: probabilities[tag] });
            }
        }
        predictions
    }

    /// Each word's tag according to the forward view and the backward view.
    pub async fn one_sided_tags(&self) -> [Vec<TagIndex>; 2] {
        let mut tags = [Vec::new(), Vec::new()];
        for (batch, states) in self.all_batches() {
            for (view, tags) in tags.iter_mut().enumerate() {
                let scores = Matrix::read(self.network.layers.view(view, states.clone(), &batch)).await;
                tags.extend(scores.rows().map(|scores| argmax(scores) as TagIndex));
            }
        }
        tags
    }

    /// The states of the given words, `[words, state_width]`.
    pub async fn states(&self, words: &[usize]) -> Matrix {
        let mut wanted: Vec<(usize, usize)> = words.iter().copied().zip(0..).collect();
        wanted.sort_unstable();
        let mut sentences: Vec<usize> = wanted.iter().map(|&(word, _)| self.input.tokens.sentence_of(word)).collect();
        sentences.dedup();
        let (mut found, mut wanted) =
            (Matrix::zeros(words.len(), self.network.architecture.state_width()), &wanted[..]);
        for (batch, states) in self.batches(sentences) {
            let here;
            (here, wanted) = wanted.split_at(wanted.partition_point(|(word, _)| Some(word) <= batch.words.last()));
            let rows = here.iter().map(|(word, _)| batch.rows[batch.words.partition_point(|other| other < word)]);
            let states = Matrix::read(states.select(0, indices(rows, &self.network.device))).await;
            here.iter().zip(states.rows()).for_each(|(&(_, place), state)| found[place].copy_from_slice(state));
        }
        found
    }
}

/// Rules out every tag but the allowed ones, if any are named.
#[inline(always)]
pub fn forbid_others(scores: &mut [f32], allowed: &[TagIndex]) {
    for (tag, score) in (0..).zip(scores).filter(|_| !allowed.is_empty()) {
        *score += if allowed.contains(&tag) { 0.0 } else { FORBIDDEN };
    }
}
