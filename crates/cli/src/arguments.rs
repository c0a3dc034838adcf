//! The command line's grammar. Doc comments here are its help text.

use clap::{Args, Parser, ValueEnum};
use fieldtag_corpus::{Algorithm, Column, Decoder, Measure, Ordering, Recipe, Settings};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::path::PathBuf;

/// Tags a corpus with parts of speech and lemmas, for the fewest human answers.
#[derive(Parser)]
#[command(name = "fieldtag", version)]
pub enum Command {
    /// Writes a text or CoNLL-U file as CoNLL-U
    Convert(Convert),
    /// Learns a model from the tags and lemmas in files, however few
    Train(Train),
    /// Tags a text or CoNLL-U file, keeping the tags that people gave
    Tag(Tag),
    /// Measures how fast a language is learned, answering questions from gold tags
    Simulate(Simulate),
    /// Trains the starter model that the quick recipe builds on
    TrainStarter(TrainStarter),
}

/// Reads one of the names that the stored formats use too.
pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

pub fn ordering(name: &str) -> anyhow::Result<Ordering> {
    let by = |(measure, direction): (&str, &str)| {
        let high_first = ["low", "high"].iter().position(|other| *other == direction)? == 1;
        Some(Ordering::By(named::<Measure>(measure).ok()?, high_first))
    };
    match name {
        "reach" => Ok(Ordering::Reach),
        "rand" => Ok(Ordering::Rand),
        _ => name.rsplit_once('-').and_then(by).ok_or_else(|| {
            anyhow::anyhow!("“{name}” is no strategy for lemmas. `fieldtag simulate --help` lists them.")
        }),
    }
}

fn probability(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1")
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Reading files")]
pub struct ReadingOptions {
    /// The files' encoding, such as windows-1252 [default: utf-8, or what a byte-order mark says]
    #[arg(long)]
    pub encoding: Option<String>,
    /// The CoNLL-U column with the tags [default: upos, unless only xpos has any]
    #[arg(long = "tags", value_name = "upos|xpos", value_parser = named::<Column>)]
    pub column: Option<Column>,
    /// Takes plain text as it is: spaces separate words, and each line is a sentence
    #[arg(long)]
    pub as_it_is: bool,
    /// Signs that are letters in this language, such as ":'" [default: proposed from the text]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    pub letters: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Learning")]
pub struct LearningOptions {
    /// How to learn
    #[arg(long, value_name = "quick|paper", default_value = "quick", value_parser = named::<Recipe>)]
    pub recipe: Recipe,
    /// A tagged CoNLL-U file of a related language, to learn from first; may be repeated
    #[arg(long, value_name = "FILE")]
    pub related: Vec<PathBuf>,
    /// The network's last layer
    #[arg(long, value_name = "crf|softmax", default_value = "crf", value_parser = named::<Decoder>)]
    pub decoder: Decoder,
    /// Trains the network without cross-view training
    #[arg(long)]
    pub no_cross_view: bool,
    /// A starter model to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub starter: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl LearningOptions {
    pub fn settings(&self) -> Settings {
        Settings { decoder: self.decoder, cross_view: !self.no_cross_view, ..Settings::of(self.recipe) }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    Conllu,
    /// A table of forms and lemmas
    Tsv,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Task {
    Pos,
    Lemma,
}

#[derive(Args)]
pub struct Convert {
    pub file: PathBuf,
    #[arg(long, value_name = "FORMAT", default_value = "conllu")]
    pub to: OutputFormat,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Train {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to write the model. It holds words from the files
    #[arg(long, value_name = "OUT")]
    pub model: PathBuf,
    #[command(flatten)]
    pub learning: LearningOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Tag {
    pub file: PathBuf,
    /// A model from `fieldtag train`
    #[arg(long)]
    pub model: PathBuf,
    #[arg(long, value_name = "FORMAT", default_value = "conllu")]
    pub to: OutputFormat,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Simulate {
    /// The CoNLL-U file or, for lemmas, the word list to ask about. The learner sees its forms, sentence breaks and list of tags
    pub pool: PathBuf,
    /// A CoNLL-U file that is only tagged and scored
    #[arg(long, value_name = "FILE")]
    pub test: PathBuf,
    /// What to ask for
    #[arg(long, default_value = "pos")]
    pub task: Task,
    /// How to choose questions. For tags: cral-reach, cral, uns, qbc or rand. For lemmas: reach, rand, or one of
    /// entropy, length, frequency, cd and cd-frequent with -high or -low, for which come first
    /// [default: cral-reach or reach; cral or cd-high under the paper recipe]
    #[arg(long)]
    pub strategy: Option<String>,
    /// For lemmas, one of the paper's learners [default: the ranker; ib1 under the paper recipe]
    #[arg(long, value_name = "ib1|igtree|ib2", value_parser = named::<Algorithm>)]
    pub learner: Option<Algorithm>,
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub answers: usize,
    /// Answers between rounds of learning [default: 1; 50 under the paper recipe]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub batch: Option<u32>,
    /// Makes each answer wrong with this probability, as one of the model's three likeliest wrong tags
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = probability)]
    pub noise: f64,
    /// Accepts a wrong guess with this probability
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = probability)]
    pub accept_wrong: f64,
    /// Writes the test file as finally tagged
    #[arg(long, value_name = "OUT")]
    pub predictions: Option<PathBuf>,
    /// Writes the pool as finally tagged
    #[arg(long, value_name = "OUT")]
    pub pool_predictions: Option<PathBuf>,
    /// Writes the position of each word asked about, from 0, one a line
    #[arg(long, value_name = "OUT")]
    pub questions: Option<PathBuf>,
    /// Prints the curve as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub learning: LearningOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct TrainStarter {
    /// CoNLL-U files with universal tags, one for each language
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "OUT")]
    pub model: PathBuf,
}
