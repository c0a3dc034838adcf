//! The forward pass: letters to word vectors, word vectors to states, states to tag scores.

use super::indices;
use super::input::{ALPHABET, Batch, Input};
use super::layers::{BiLstm, Dropout, Initialiser, Linear};
use crate::Rng;
use crate::fused::{self, Sequences};
use crate::profile::PROFILE_WIDTH;
use burn::module::{Module, Param};
use burn::tensor::{Device, Tensor, activation::softmax};
use fieldtag_corpus::Decoder;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// Language tokens: the project's language and those of related treebanks.
pub const LANGUAGES: usize = 16;
/// Dropout of letters and profiles, as shares of the main rate. The paper has 0.3 against 0.5.
const LETTER_DROPOUT: f32 = 0.6;
const PROFILE_DROPOUT: f32 = 0.4;
/// The bias that a new tag starts with, so that it does not outscore the trained ones.
const NEW_TAG_BIAS: f32 = -1.0;

/// Layer sizes; those of BiLSTMs are for one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Architecture {
    pub letter: usize,
    pub spelling: usize,
    pub modelling: usize,
    /// 0 for a network that takes no [profiles](crate::profile).
    pub profile: usize,
    pub context: usize,
}

impl Architecture {
    pub const PAPER: Self = Self { letter: 30, spelling: 25, modelling: 50, profile: 0, context: 200 };
    pub const STARTER: Self = Self { letter: 32, spelling: 32, modelling: 80, profile: 64, context: 128 };

    pub fn word_width(&self) -> usize {
        2 * self.modelling + self.profile
    }

    pub fn state_width(&self) -> usize {
        2 * self.context
    }
}

#[derive(Module, Debug)]
pub(super) struct Layers {
    letters: Param<Tensor<2>>,
    spelling: BiLstm,
    query: Linear,
    modelling: BiLstm,
    profile: Option<Linear>,
    languages: Param<Tensor<2>>,
    context: BiLstm,
    output: Linear,
    /// The restricted views of cross-view training: forward, backward, future, past.
    views: Vec<Linear>,
    /// `[from tag, to tag]`
    pub transitions: Param<Tensor<2>>,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub(super) layers: Layers,
    pub architecture: Architecture,
    pub decoder: Decoder,
    /// The ids of the tags that it scores.
    pub tags: Vec<String>,
    pub device: Device,
}

impl Network {
    /// An untrained network.
    pub fn new(architecture: Architecture, decoder: Decoder, tags: Vec<String>, seed: u64, device: &Device) -> Self {
        let Architecture { letter, spelling, modelling, profile, context } = architecture;
        let mut init = Initialiser { rng: Rng::seed_from_u64(seed), device };
        let layers = Layers {
            letters: init.uniform(ALPHABET, letter, 1.0),
            spelling: init.bilstm(letter, spelling),
            query: init.linear(2 * spelling, 2 * spelling, 1.0),
            modelling: init.bilstm(4 * spelling, modelling),
            profile: (profile > 0).then(|| init.linear(PROFILE_WIDTH, profile, 1.0)),
            languages: init.uniform(LANGUAGES, architecture.word_width(), 0.0),
            context: init.bilstm(architecture.word_width(), context),
            output: init.linear(2 * context, tags.len(), 1.0),
            views: (0..4).map(|_| init.linear(context, tags.len(), 0.0)).collect(),
            transitions: init.uniform(tags.len(), tags.len(), 0.0),
        };
        Self { layers, architecture, decoder, tags, device: device.clone() }
    }

    /// The same network for another tag set. It keeps what it knows of the tags that are in both.
    pub fn with_tags(mut self, tags: Vec<String>) -> Self {
        let known = self.tags.len();
        let places = tags.iter().map(|tag| self.tags.iter().position(|old| old == tag).unwrap_or(known));
        let places = indices(places, &self.device);
        let reorder = |values: Tensor<2>, new: f32| {
            let new = Tensor::full([values.dims()[0], 1], new, &self.device);
            Tensor::cat(vec![values, new], 1).select(1, places.clone())
        };
        let layers = &mut self.layers;
        for head in layers.views.iter_mut().chain([&mut layers.output]) {
            head.weight = Param::from_tensor(reorder(head.weight.val(), 0.0));
            head.bias = Param::from_tensor(reorder(head.bias.val(), NEW_TAG_BIAS));
        }
        let transitions = reorder(reorder(layers.transitions.val(), 0.0).transpose(), 0.0).transpose();
        layers.transitions = Param::from_tensor(transitions);
        Self { tags, ..self }
    }
}

impl Layers {
    /// `[forms, word_width]`
    pub fn word_vectors(&self, input: &Input, forms: &[usize], dropout: &mut Dropout) -> Tensor<2> {
        let device = self.letters.val().device();
        let spellings = || forms.iter().map(|&form| &input.spellings[form]);
        let words = Sequences::from_lengths(spellings().map(Vec::len));
        let letters =
            self.letters.val().select(0, indices(spellings().flatten().map(|&letter| letter.into()), &device));
        let spelled = self.spelling.forward(dropout.apply(letters, LETTER_DROPOUT), &words);
        let attended = fused::attention(self.query.forward(spelled.clone()), spelled.clone(), &words);
        let modelled = self.modelling.forward(Tensor::cat(vec![spelled, attended], 1), &words);

        // Each direction's last state: the forward one at the last letter, the backward one at the first.
        let [rows, width] = modelled.dims();
        let last_states = indices(words.iter().flat_map(|rows| [2 * (rows.end - 1), 2 * rows.start + 1]), &device);
        let vectors = modelled.reshape([2 * rows, width / 2]).select(0, last_states).reshape([forms.len(), width]);
        let vectors = dropout.apply(vectors, 1.0);
        let Some(profile) = &self.profile else { return vectors };
        let profiles = profile.forward(input.profiles.select(forms.iter().copied()).into_tensor(&device)).tanh();
        Tensor::cat(vec![vectors, dropout.apply(profiles, PROFILE_DROPOUT)], 1)
    }

    /// `[framed rows, state_width]`, from the vectors of the batch's forms.
    pub fn states(&self, vectors: Tensor<2>, language: usize, batch: &Batch, dropout: &mut Dropout) -> Tensor<2> {
        let vectors = Tensor::cat(vec![vectors, self.languages.val().narrow(0, language, 1)], 0);
        dropout.apply(self.context.forward_rows(vectors, &batch.form_of_row, &batch.framed), 1.0)
    }

    /// `[words, tags]`
    pub fn emissions(&self, states: Tensor<2>, batch: &Batch) -> Tensor<2> {
        let rows = indices(batch.rows.iter().copied(), &states.device());
        self.output.forward(states).select(0, rows)
    }

    /// One restricted view's scores, `[words, tags]`. The future and past views read the neighbour's state.
    pub fn view(&self, view: usize, states: Tensor<2>, batch: &Batch) -> Tensor<2> {
        let (hidden, shift) = (states.dims()[1] / 2, [0, 0, -1, 1][view]);
        let rows = indices(batch.rows.iter().map(|row| row.wrapping_add_signed(shift)), &states.device());
        self.views[view].forward(states.narrow(1, view % 2 * hidden, hidden)).select(0, rows)
    }

    /// The probability of each tag, `[words, tags]`.
    pub fn marginals(&self, decoder: Decoder, emissions: Tensor<2>, batch: &Batch) -> Tensor<2> {
        match decoder {
            Decoder::Crf => fused::marginals(emissions, self.transitions.val(), &batch.sentences),
            Decoder::Softmax => softmax(emissions, 1),
        }
    }
}
