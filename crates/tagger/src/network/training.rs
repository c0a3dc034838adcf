//! Training on partly tagged sentences, and cross-view training on untagged ones.

use super::Network;
use super::input::{Batch, Input};
use super::layers::Dropout;
use super::model::Layers;
use super::reading::forbid_others;
use crate::{Matrix, Rng, fused};
use burn::grad_clipping::GradientClippingConfig;
use burn::module::Module;
use burn::optim::{AdamConfig, GradientsParams};
use burn::tensor::{Tensor, activation::log_softmax};
use fieldtag_corpus::{Decoder, TagIndex};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// How often another language's sentences carry the project's language token, so that it starts as "any language".
const UNMARKED_SHARE: f64 = 0.25;
const LARGEST_GRADIENT: f32 = 2.0;

/// A text with the tags that people allow for each word; an empty list allows all.
pub struct Lesson<'a> {
    pub input: Input<'a>,
    pub allowed: &'a [Vec<TagIndex>],
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Passes over the sentences that hold a tag.
    pub epochs: f32,
    /// Bounds on the number of steps, which outrank `epochs`.
    pub steps: (usize, usize),
    pub words_per_batch: usize,
    /// Adam's rate, which falls to nothing over the second half.
    pub rate: f32,
    pub dropout: f32,
    /// Untagged words for the views to learn from at each step; none if 0.
    pub untagged_words: usize,
    /// The weight of the views' loss. Without `cross_view` they learn alone and the encoder ignores them.
    pub views_weight: f32,
    pub cross_view: bool,
}

/// Hears the share of the work that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

impl Lesson<'_> {
    /// The sentences of each batch of the first pass over this lesson alone, so that a peer can be given the same.
    pub fn first_batches(&self, plan: &Plan, seed: u64) -> impl Iterator<Item = Vec<usize>> + use<> {
        let (lessons, mut rng) = (std::slice::from_ref(self), Rng::seed_from_u64(seed));
        let batches = epoch(lessons, &mut [self.tagged_sentences()], plan.words_per_batch, &mut rng);
        batches.into_iter().rev().map(|(_, sentences)| sentences)
    }

    fn tagged_sentences(&self) -> Vec<usize> {
        let sentences = &self.input.tokens.sentences;
        (0..sentences.len())
            .filter(|&at| self.allowed[sentences[at].clone()].iter().any(|tags| !tags.is_empty()))
            .collect()
    }
}

/// One pass over the lessons, as batches with their lesson's number.
fn epoch(lessons: &[Lesson], tagged: &mut [Vec<usize>], words: usize, rng: &mut Rng) -> Vec<(usize, Vec<usize>)> {
    let mut batches = Vec::new();
    for (number, (lesson, sentences)) in lessons.iter().zip(tagged).enumerate() {
        sentences.shuffle(rng);
        // Like lengths go together: a fused LSTM is slowest on the steps that only one long sentence has.
        sentences.sort_by_cached_key(|&at| lesson.input.tokens.sentences[at].len() * rng.random_range(8..16));
        batches.extend(lesson.input.batches(sentences.iter().copied(), words).into_iter().map(|batch| (number, batch)));
    }
    batches.shuffle(rng);
    batches
}

impl Network {
    /// Trains on the lessons and, through the views, on the untagged texts. Without any tag it changes nothing.
    pub async fn train(
        mut self,
        lessons: &[Lesson<'_>],
        untagged: &[&Input<'_>],
        plan: &Plan,
        seed: u64,
        progress: Progress<'_>,
    ) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let mut tagged: Vec<_> = lessons.iter().map(Lesson::tagged_sentences).collect();
        let mut batches = epoch(lessons, &mut tagged, plan.words_per_batch, &mut rng);
        if batches.is_empty() {
            return self;
        }
        let steps = ((batches.len() as f32 * plan.epochs) as usize).clamp(plan.steps.0, plan.steps.1);
        let clipping = GradientClippingConfig::Norm(LARGEST_GRADIENT);
        let mut optimiser = AdamConfig::new().with_epsilon(1e-7).with_grad_clipping(Some(clipping)).init();
        let mut layers = self.layers.fork(&self.device.clone().autodiff()).train().set_require_grad(true);
        for step in 0..steps {
            if batches.is_empty() {
                batches = epoch(lessons, &mut tagged, plan.words_per_batch, &mut rng);
            }
            let (lesson, sentences) = batches.pop().expect("an epoch has batches");
            let mut pass = Pass { layers: &layers, decoder: self.decoder, plan, rng: &mut rng };
            let mut loss = pass.tagged_loss(&lessons[lesson], &sentences);
            if let Some(input) = untagged.choose(pass.rng).filter(|_| plan.untagged_words > 0) {
                loss = loss + pass.views_loss(input) * plan.views_weight;
            }
            let gradients = GradientsParams::from_grads(loss.backward(), &layers);
            let done = step as f32 / steps as f32;
            layers = optimiser.step(f64::from(plan.rate * (2.02 - 2.0 * done).min(1.0)), layers, gradients);
            // Waiting for the step keeps a GPU's queue short and the reported progress true.
            Matrix::read(loss).await;
            progress((step + 1) as f32 / steps as f32);
        }
        self.layers = layers.valid();
        self
    }
}

struct Pass<'a> {
    layers: &'a Layers,
    decoder: Decoder,
    plan: &'a Plan,
    rng: &'a mut Rng,
}

impl Pass<'_> {
    fn noisy_states(&mut self, input: &Input, batch: &Batch) -> Tensor<2> {
        let language = if self.rng.random_bool(UNMARKED_SHARE) { 0 } else { input.language };
        let dropout = &mut Dropout::On { rate: self.plan.dropout, rng: self.rng };
        self.layers.states(self.layers.word_vectors(input, &batch.forms, dropout), language, batch, dropout)
    }

    /// Minus the log-probability of all paths that agree with the answers, for each answer: `[1, 1]`.
    fn tagged_loss(&mut self, lesson: &Lesson, sentences: &[usize]) -> Tensor<2> {
        let batch = Batch::new(lesson.input.tokens, sentences);
        let emissions = self.layers.emissions(self.noisy_states(&lesson.input, &batch), &batch);
        let [words, tags] = emissions.dims();
        let mut constraints = Matrix::zeros(words, tags);
        constraints.rows_mut().zip(&batch.words).for_each(|(row, &word)| forbid_others(row, &lesson.allowed[word]));
        let constrained = emissions.clone() + constraints.into_tensor(&emissions.device());
        // A softmax is a CRF whose transitions stay at zero.
        let transitions = match self.decoder {
            Decoder::Crf => self.layers.transitions.val(),
            Decoder::Softmax => Tensor::zeros([tags, tags], &emissions.device()),
        };
        let log_partition = |scores| fused::log_partition(scores, transitions.clone(), &batch.sentences);
        let answers = batch.words.iter().filter(|&&word| !lesson.allowed[word].is_empty()).count();
        (log_partition(emissions) - log_partition(constrained)) / answers as f32
    }

    /// The cross-entropy of the four views against the full view's fixed marginals, for each word: `[1, 1]`.
    fn views_loss(&mut self, input: &Input) -> Tensor<2> {
        let count = input.tokens.sentences.len();
        let drawn: Vec<usize> =
            (0..self.plan.untagged_words.min(count)).map(|_| self.rng.random_range(0..count)).collect();
        let batch = Batch::new(input.tokens, &input.batches(drawn, self.plan.untagged_words)[0]);
        let teacher = self.layers.valid();
        let vectors = teacher.word_vectors(input, &batch.forms, &mut Dropout::Off);
        let states = teacher.states(vectors, input.language, &batch, &mut Dropout::Off);
        let targets =
            Tensor::from_inner(teacher.marginals(self.decoder, teacher.emissions(states.clone(), &batch), &batch));
        let states = if self.plan.cross_view { self.noisy_states(input, &batch) } else { Tensor::from_inner(states) };
        let views = (0..4).map(|view| log_softmax(self.layers.view(view, states.clone(), &batch), 1));
        let sum = views.reduce(|sum, view| sum + view).expect("there are four views");
        (sum * targets).sum().reshape([1, 1]) / (-4.0 * batch.words.len() as f32)
    }
}
