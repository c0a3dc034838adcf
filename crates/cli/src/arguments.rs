//! The command line's grammar. Doc comments here are its help text.

use clap::{Args, Parser, ValueEnum};
use fieldtag_corpus::{Algorithm, Decoder, Ordering, Output, Recipe, Settings};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::path::PathBuf;

/// Tags a corpus with parts of speech and lemmas, for the fewest human answers.
#[derive(Parser)]
#[command(name = "fieldtag", version)]
pub enum Command {
    /// Writes a text, a dictionary or a project file in another format
    Convert(Convert),
    /// Learns a model from the tags and lemmas in files, however few
    Train(Train),
    /// Tags a file, keeping the values that people gave
    Tag(Tag),
    /// Merges copies of a project. Locked ones need FIELDTAG_PASSPHRASE
    Merge(Merge),
    /// Measures how fast a language is learned, answering questions from gold tags
    Simulate(Simulate),
    /// Compares recipes and strategies over several seeds, on all cores
    Lab(Lab),
    /// Ranks treebanks by how much they are likely to help with a text
    Rank(Rank),
    /// Trains the starter model that the quick recipe builds on
    TrainStarter(TrainStarter),
}

/// Reads one of the names that the stored formats use too.
pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

pub fn ordering(name: &str) -> anyhow::Result<Ordering> {
    let found = Ordering::all().find(|ordering| ordering.name() == name);
    found.ok_or_else(|| anyhow::anyhow!("“{name}” is no strategy for lemmas. `fieldtag simulate --help` lists them."))
}

/// None for the format that a text came in.
#[derive(Clone, Copy)]
pub struct Target(pub Option<Output>);

fn target(name: &str) -> Result<Target, value::Error> {
    let name = match name {
        "original" => return Ok(Target(None)),
        "flex" => "flextext",
        "elan" => "eaf",
        "vrt" => "vertical",
        name => name,
    };
    named(name).map(|output| Target(Some(output)))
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
    /// The tier, marker, column or writing system with the words. For ELAN, repeat it for each speaker.
    /// In this and the next, "" says that the file has none [default: proposed from the file]
    #[arg(long, value_name = "NAME")]
    pub words: Vec<String>,
    /// The one with the tags. For CoNLL-U, upos or xpos [default: upos, unless only xpos has any]
    #[arg(long, value_name = "NAME")]
    pub tags: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub lemmas: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub morphemes: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub glosses: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub translations: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub frequencies: Vec<String>,
    /// The column that numbers the sentences
    #[arg(long, value_name = "NAME")]
    pub sentences: Vec<String>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    pub sheet: Vec<String>,
    /// A person checked the file's tags and lemmas [default, unless many words have several tags]
    #[arg(long, conflicts_with = "unchecked")]
    pub checked: bool,
    /// Nobody did, so they are only hints
    #[arg(long)]
    pub unchecked: bool,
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
    /// A tagged CoNLL-U file of a related language, to learn from first; may be repeated
    #[arg(long, value_name = "FILE")]
    pub related: Vec<PathBuf>,
    /// Known lemmas and their tags, as LIFT, Toolbox or a table; may be repeated
    #[arg(long, value_name = "FILE")]
    pub dictionary: Vec<PathBuf>,
    /// A model of this or a neighbouring language, whose guesses are hints
    #[arg(long, value_name = "MODEL")]
    pub from_model: Option<PathBuf>,
    /// A starter model to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub starter: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
#[command(next_help_heading = "Learning")]
pub struct Variant {
    /// How to learn
    #[arg(long, value_name = "quick|paper", default_value = "quick", value_parser = named::<Recipe>)]
    pub recipe: Recipe,
    /// The network's last layer
    #[arg(long, value_name = "crf|softmax", default_value = "crf", value_parser = named::<Decoder>)]
    pub decoder: Decoder,
    /// Trains the network without cross-view training
    #[arg(long)]
    pub no_cross_view: bool,
}

impl Variant {
    pub fn settings(&self) -> Settings {
        Settings { decoder: self.decoder, cross_view: !self.no_cross_view, ..Settings::of(self.recipe) }
    }
}

#[derive(Args)]
pub struct Writing {
    /// conllu, csv, tsv, xlsx, slash (word/TAG), vertical, lexicon, lexicon-csv, lexicon-xlsx or lift; original; or,
    /// for a file of that kind, flextext, flextext-with-guesses, eaf or toolbox
    #[arg(long, value_name = "FORMAT", default_value = "conllu", value_parser = target)]
    pub to: Target,
    /// Where to write [default: stdout]
    #[arg(long, short, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Task {
    Pos,
    Lemma,
}

#[derive(Args)]
pub struct Convert {
    pub file: PathBuf,
    #[command(flatten)]
    pub writing: Writing,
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
    pub variant: Variant,
    #[command(flatten)]
    pub learning: LearningOptions,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Tag {
    pub file: PathBuf,
    /// A model from `fieldtag train` or from the page
    #[arg(long)]
    pub model: PathBuf,
    /// Guesses tags only
    #[arg(long)]
    pub no_lemmas: bool,
    #[command(flatten)]
    pub writing: Writing,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Merge {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where to write the merged project, which is locked if any of the files is [default: stdout]
    #[arg(long, short, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Experiment {
    /// The tagged file or, for lemmas, the word list to ask about. The learner sees its forms, sentence breaks and list of tags
    pub pool: PathBuf,
    /// What to ask for
    #[arg(long, default_value = "pos")]
    pub task: Task,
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
    /// Lets the learner see the files' glosses and morphemes
    #[arg(long)]
    pub use_glosses: bool,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

#[derive(Args)]
pub struct Simulate {
    /// A file that is only tagged and scored
    #[arg(long, value_name = "FILE")]
    pub test: PathBuf,
    /// How to choose questions. For tags: cral-reach, cral, uns, qbc, rand, cral-oracle, uns-oracle or qbc-oracle. For
    /// lemmas: reach, rand, or one of entropy, length, frequency, cd and cd-frequent with -high or -low, for which come
    /// first [default: cral-reach or reach; cral or cd-high under the paper recipe]
    #[arg(long)]
    pub strategy: Option<String>,
    /// For lemmas, one of the paper's learners [default: the ranker; ib1 under the paper recipe]
    #[arg(long, value_name = "ib1|igtree|ib2", value_parser = named::<Algorithm>)]
    pub learner: Option<Algorithm>,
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
    /// Adds the CRAL paper's analyses to the JSON
    #[arg(long, requires = "json")]
    pub analyses: bool,
    #[command(flatten)]
    pub experiment: Experiment,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub learning: LearningOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Results {
    Table,
    Json,
    Csv,
    /// The learning curves
    Svg,
    /// Accuracy against confidence, as SVG
    Reliability,
}

/// Each list is separated by commas, and every combination is run.
#[derive(Args)]
pub struct Lab {
    /// A file that is only tagged and scored [default: a quarter of the pool is held out]
    #[arg(long, value_name = "FILE")]
    pub test: Option<PathBuf>,
    #[arg(long, value_name = "quick,paper", default_value = "quick", value_delimiter = ',', value_parser = named::<Recipe>)]
    pub recipe: Vec<Recipe>,
    /// As for `simulate`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub strategy: Vec<String>,
    #[arg(long, value_name = "ib1,igtree,ib2", value_delimiter = ',', value_parser = named::<Algorithm>)]
    pub learner: Vec<Algorithm>,
    #[arg(long, value_name = "crf,softmax", default_value = "crf", value_delimiter = ',', value_parser = named::<Decoder>)]
    pub decoder: Vec<Decoder>,
    #[arg(long, value_name = "on,off", default_value = "on", value_delimiter = ',', value_parser = ["on", "off"])]
    pub cross_view: Vec<String>,
    /// How many seeds, counting from --seed
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=1000))]
    pub seeds: u64,
    /// The accuracy, in percent, for which the answers needed are given
    #[arg(long, value_name = "PERCENT", default_value_t = 85.0)]
    pub target: f64,
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    pub to: Results,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<std::num::NonZero<usize>>,
    #[command(flatten)]
    pub experiment: Experiment,
    #[command(flatten)]
    pub learning: LearningOptions,
}

#[derive(Args)]
pub struct Rank {
    /// The text to be tagged
    pub file: PathBuf,
    #[arg(required = true, value_name = "TREEBANK")]
    pub treebanks: Vec<PathBuf>,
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
