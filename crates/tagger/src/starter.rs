//! The starter: a network trained once on many languages, which the quick recipe builds on.

use crate::network::{Architecture, Input, Lesson, Network, Plan, Progress, Weights};
use crate::{Profiler, Treebank};
use burn::tensor::Device;
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Decoder, TagIndex, Tokens, UNIVERSAL_TAGS};
use std::ops::Range;

pub const PLAN: Plan = Plan {
    epochs: 12.0,
    steps: (1, usize::MAX),
    words_per_batch: 700,
    rate: 3e-3,
    dropout: 0.25,
    untagged_words: 0,
    views_weight: 0.0,
    cross_view: false,
};

/// The ways that a treebank's sentences are taught, in turn: the most words in the corpus that their profiles come
/// from, and whether it is written like a transcript of speech. Users bring all of these.
const VERSIONS: [(usize, bool); 8] = [
    (usize::MAX, false),
    (6000, false),
    (usize::MAX, false),
    (12_000, true),
    (usize::MAX, false),
    (6000, false),
    (usize::MAX, false),
    (900, false),
];

/// A stretch of a treebank as a corpus of its own, with tags on those sentences that `is_taught`.
fn version(
    tokens: &Tokens,
    allowed: &[Vec<TagIndex>],
    sentences: Range<usize>,
    transcribed: bool,
    is_taught: impl Fn(usize) -> bool,
) -> (Tokens, Vec<Vec<TagIndex>>) {
    let words = |sentence: usize| {
        tokens.sentences[sentence].clone().filter(|&word| !(transcribed && is_punctuation(tokens.form(word))))
    };
    let form = |word: usize| if transcribed { tokens.key(word) } else { tokens.form(word) };
    let tags = |sentence: usize| {
        let is_taught = is_taught(sentence);
        words(sentence).map(move |word| if is_taught { allowed[word].clone() } else { Vec::new() })
    };
    (Tokens::new(sentences.clone().map(|sentence| words(sentence).map(form))), sentences.flat_map(tags).collect())
}

pub async fn train(treebanks: &[Treebank], plan: &Plan, seed: u64, device: &Device, progress: Progress<'_>) -> Weights {
    let tags: Vec<String> = UNIVERSAL_TAGS.map(String::from).into();
    let mut kinds = VERSIONS.to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    let mut versions = Vec::new();
    for treebank in treebanks {
        let (tokens, allowed) = (&treebank.tokens, treebank.allowed_among(&tags));
        for &(size, transcribed) in &kinds {
            let (parts, count) = (tokens.len().div_ceil(size), tokens.sentences.len());
            // A small stretch is taught whole or not at all, so that its batches are not tiny.
            let is_taught = |part: usize, sentence: usize| {
                VERSIONS[if size < 1000 { part } else { sentence } % VERSIONS.len()] == (size, transcribed)
            };
            for part in 0..parts {
                let sentences = part * count / parts..(part + 1) * count / parts;
                versions.push(version(tokens, &allowed, sentences, transcribed, |sentence| is_taught(part, sentence)));
            }
        }
    }
    versions.retain(|(_, allowed)| allowed.iter().any(|tags| !tags.is_empty()));
    let lessons: Vec<_> = versions
        .iter()
        .map(|(tokens, allowed)| Lesson { input: Input::new(tokens, Some(&Profiler::new(tokens)), 0), allowed })
        .collect();
    let network = Network::new(Architecture::STARTER, Decoder::Softmax, tags, seed, device);
    network.train(&lessons, &[], plan, seed, progress).await.weights().await
}
