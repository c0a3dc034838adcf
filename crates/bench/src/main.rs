//! The work that `benchmarks/speed.py` times, on the host and in a browser.

#[cfg(target_family = "wasm")]
mod stock;
#[cfg(target_family = "wasm")]
mod web;

use fieldtag_corpus::{Choices, Decoder, TagIndex};
use fieldtag_tagger::network::{Architecture, Input, Lesson, Network, Plan};
use fieldtag_tagger::{Device, Treebank};

/// The command line's.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SEED: u64 = 0;
/// One pass over tagged sentences, in batches of the size that the paper recipe pre-trains with.
const PLAN: Plan = Plan {
    epochs: 1.0,
    steps: (1, usize::MAX),
    words_per_batch: 300,
    rate: 1e-3,
    dropout: 0.4,
    untagged_words: 0,
    views_weight: 0.0,
    cross_view: false,
};

struct Work {
    treebank: Treebank,
    allowed: Vec<Vec<TagIndex>>,
}

impl Work {
    fn new(conllu: &[u8]) -> Self {
        let (_, document) = fieldtag_formats::read("a.conllu", conllu, &Choices::default()).expect("it is CoNLL-U");
        let treebank = Treebank::new(&document);
        Self { allowed: treebank.allowed_among(&treebank.tag_names), treebank }
    }

    fn lesson(&self) -> Lesson<'_> {
        Lesson { input: Input::new(&self.treebank.tokens, None, 0), allowed: &self.allowed }
    }

    /// The sentences of each batch, as [`Work::train`] takes them.
    fn batches(&self) -> Vec<Vec<std::ops::Range<usize>>> {
        let words = |sentence: usize| self.treebank.tokens.sentences[sentence].clone();
        self.lesson().first_batches(&PLAN, SEED).map(|batch| batch.into_iter().map(words).collect()).collect()
    }

    async fn train(&self, device: &Device) {
        let network = Network::new(Architecture::PAPER, Decoder::Crf, self.treebank.tag_names.clone(), SEED, device);
        network.train(&[self.lesson()], &[], &PLAN, SEED, &mut |_| ()).await;
    }
}

/// Trains on a CoNLL-U file. Prints the least seconds of three passes, and the batches' forms and tags.
#[cfg(not(target_family = "wasm"))]
fn main() -> std::io::Result<()> {
    let work = Work::new(&std::fs::read(std::env::args().nth(1).unwrap_or_default())?);
    let pass = |_| {
        let start = std::time::Instant::now();
        futures::executor::block_on(work.train(&Device::flex()));
        start.elapsed().as_secs_f64()
    };
    let seconds = (0..3).map(pass).fold(f64::INFINITY, f64::min);
    let word = |word: usize| (work.treebank.tokens.form(word), work.allowed[word][0]);
    let spelled =
        |batch: Vec<std::ops::Range<usize>>| batch.into_iter().map(|words| words.map(word).collect()).collect();
    let batches: Vec<Vec<Vec<_>>> = work.batches().into_iter().map(spelled).collect();
    println!("{}", serde_json::json!({ "seconds": seconds, "batches": batches }));
    Ok(())
}

#[cfg(target_family = "wasm")]
fn main() {}
