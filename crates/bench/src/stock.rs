//! The paper's network in burn's own layers. They take no lengths, so padding is run through unmasked, which is
//! less work than a right result would need.

use crate::{PLAN, Work};
use burn::grad_clipping::GradientClippingConfig;
use burn::module::{Module, Param};
use burn::nn::{BiLstm, BiLstmConfig, DropoutConfig, Embedding, EmbeddingConfig, Linear, LinearConfig};
use burn::optim::{AdamConfig, GradientsParams};
use burn::tensor::{Device, Tensor, activation::softmax};
use fieldtag_tagger::Matrix;
use fieldtag_tagger::network::{Architecture, indices};
use std::ops::Range;

const LONGEST_WORD: usize = 24;

#[derive(Module, Debug)]
struct Stock {
    letters: Embedding,
    spelling: BiLstm,
    query: Linear,
    modelling: BiLstm,
    context: BiLstm,
    output: Linear,
    transitions: Param<Tensor<2>>,
}

fn padded(rows: &[Vec<usize>]) -> (Vec<usize>, [usize; 2]) {
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = rows.iter().flat_map(|row| row.iter().copied().chain(std::iter::repeat(0)).take(longest));
    (cells.collect(), [rows.len(), longest])
}

impl Stock {
    fn loss(&self, work: &Work, sentences: &[Range<usize>], device: &Device) -> Tensor<2> {
        let (tokens, dropout) = (&work.treebank.tokens, DropoutConfig::new(PLAN.dropout.into()).init());
        let mut forms: Vec<u32> = sentences.iter().cloned().flatten().map(|word| tokens.form_of[word]).collect();
        forms.sort_unstable();
        forms.dedup();
        let spell = |&form: &u32| {
            let letters =
                tokens.forms[form as usize].bytes().take(LONGEST_WORD - 2).map(|letter| usize::from(letter % 128));
            [1].into_iter().chain(letters).chain([2]).collect()
        };
        let (letters, shape) = padded(&forms.iter().map(spell).collect::<Vec<_>>());
        let letters = dropout.forward(self.letters.forward(indices(letters, device).reshape(shape)));
        let spelled = self.spelling.forward(letters, None).0;
        let attended =
            softmax(self.query.forward(spelled.clone()).matmul(spelled.clone().transpose()), 2).matmul(spelled.clone());
        let last = self.modelling.forward(Tensor::cat(vec![spelled, attended], 2), None).1.hidden;
        let vectors: Tensor<2> = dropout.forward(last.swap_dims(0, 1).flatten(1, 2));

        let framed = |value: &dyn Fn(usize) -> usize| {
            let frame = |words: &Range<usize>| [0].into_iter().chain(words.clone().map(value)).chain([0]).collect();
            padded(&sentences.iter().map(frame).collect::<Vec<_>>())
        };
        let (places, [count, length]) = framed(&|word| forms.partition_point(|&form| form < tokens.form_of[word]));
        let width = vectors.dims()[1];
        let words = vectors.select(0, indices(places, device)).reshape([count, length, width]);
        let emissions = self.output.forward(dropout.forward(self.context.forward(words, None).0));
        let (gold, tags) = (framed(&|word| work.allowed[word][0].into()).0, emissions.dims()[2]);
        let constraints = Matrix::from_fn(gold.len(), tags, |row, tag| if gold[row] == tag { 0.0 } else { -1e4 });
        let constrained = emissions.clone() + constraints.into_tensor(device).reshape([count, length, tags]);
        (self.log_partition(emissions) - self.log_partition(constrained)) / (count * length) as f32
    }

    /// The forward algorithm, rescaled at each word: `[1, 1]`.
    fn log_partition(&self, emissions: Tensor<3>) -> Tensor<2> {
        let ([count, length, tags], transitions) = (emissions.dims(), self.transitions.val().exp());
        let (weights, device) = (emissions.exp(), transitions.device());
        let (mut forward, mut total) = (Tensor::<2>::ones([count, tags], &device), Tensor::zeros([count, 1], &device));
        for word in 1..length - 1 {
            forward = forward.matmul(transitions.clone()) * weights.clone().narrow(1, word, 1).reshape([count, tags]);
            let sum = forward.clone().sum_dim(1);
            (forward, total) = (forward / sum.clone(), total + sum.log());
        }
        total.sum_dim(0)
    }
}

pub async fn train(work: &Work, device: &Device) {
    let (Architecture { letter, spelling, modelling, context, .. }, tags) =
        (Architecture::PAPER, work.treebank.tag_names.len());
    let device = &device.clone().autodiff();
    let bilstm = |inputs, hidden| BiLstmConfig::new(inputs, hidden, true).init(device);
    let mut stock = Stock {
        letters: EmbeddingConfig::new(128, letter).init(device),
        spelling: bilstm(letter, spelling),
        query: LinearConfig::new(2 * spelling, 2 * spelling).init(device),
        modelling: bilstm(4 * spelling, modelling),
        context: bilstm(2 * modelling, context),
        output: LinearConfig::new(2 * context, tags).init(device),
        transitions: Param::from_tensor(Tensor::zeros([tags, tags], device)),
    };
    let mut optimiser = AdamConfig::new().with_grad_clipping(Some(GradientClippingConfig::Norm(2.0))).init();
    for sentences in work.batches() {
        let loss = stock.loss(work, &sentences, device);
        let gradients = GradientsParams::from_grads(loss.backward(), &stock);
        assert!(!gradients.is_empty(), "the layers learn");
        stock = optimiser.step(f64::from(PLAN.rate), stock, gradients);
        Matrix::read(loss).await;
    }
}
