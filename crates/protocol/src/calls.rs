//! Every request that the page can make, with the type of its reply.

use crate::*;
use fieldtag_archive::{Archive, Key, Lock, Nonce};
use fieldtag_corpus::experiment::{Point, Run, Trial};
use fieldtag_corpus::{
    Change, Choices, Correction, Entry, Layer, Output, Problem, Reading, Successor, TagSet, TextId, WordId,
};
use std::ops::Range;

macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($name($name)),*
        }

        $(
            $(#[$doc])*
            #[derive(Serialize, Deserialize)]
            pub struct $name {
                $(pub $field: $type),*
            }

            impl From<$name> for Request {
                fn from(call: $name) -> Self {
                    Self::$name(call)
                }
            }

            impl Call for $name {
                type Reply = $reply;
            }
        )*
    };
}

calls! {
    /// Reads a file without keeping it.
    Inspect { file: File, choices: Choices } -> Result<Preview, Problem>;
    /// The tag set of a model file.
    InspectModel { file: File } -> Result<TagSet, Problem>;
    /// How much each treebank is likely to help a text or, with none, the open project.
    Rank { text: Option<File>, treebanks: Vec<File> } -> Result<Vec<f32>, Problem>;

    Pack { archive: Archive, lock: Option<(Lock, Key, Nonce)> } -> Bytes;
    /// Tries the known keys on a locked project file, then the passphrase.
    Unpack { file: File, keys: Vec<Key>, passphrase: Option<String> } -> Result<(Archive, Option<(Lock, Key)>), Problem>;
    MakeLock { passphrase: String, salt: [u8; 16], nonce: Nonce } -> (Lock, Key);
    Unlock { lock: Lock, passphrase: String } -> Result<Key, Problem>;

    /// A part of the cache for the next `Open`. It comes in parts so that no one message holds up the page.
    GiveCache { number: usize, part: Bytes } -> ();
    /// Loads a project. The calls from here to `Adopt` are about it.
    Open { archive: Archive, starter: Bytes, history: Vec<Milestone> } -> Result<Update, Problem>;
    /// A part of a cache that is worth storing, or none. Part 0 makes it afresh.
    TakeCache { number: usize } -> Option<Bytes>;
    /// Says who answers from now on, and takes back every question.
    SitDown { author: String } -> ();
    /// Learns from new entries. Those about texts, settings or a model need a new `Open` instead.
    Record { entries: Vec<Entry> } -> Update;
    Ask { layer: Layer, wish: Wish } -> Option<Question>;
    /// Known lemmas that start with these letters.
    Complete { start: String } -> Vec<String>;
    /// Random words for everyone to answer.
    Draw { count: usize, seed: u64 } -> Vec<WordId>;
    /// Where the words of a text are in a new version of it.
    Align { old: TextId, file: File, reading: Reading } -> Result<Successor, Problem>;

    /// Where a text's screenfuls start, and where the last ends.
    Blocks { text: TextId } -> Vec<usize>;
    Show { words: Range<usize>, lemmas: bool } -> Vec<Line>;
    /// The next guess that is likely to be wrong.
    NextDoubt { after: usize } -> Option<usize>;
    Correct { word: WordId, correction: Correction } -> Vec<Change>;
    Lexicon { by_lemma: bool, start: String, lemmas: bool, page: usize } -> Page<Headword>;
    Search { query: Query, lemmas: bool, page: usize } -> Page<Hit>;
    /// Every match of a search that no person has spoken of on a layer, with its guessed tag.
    Unspoken { query: Query, layer: Layer } -> Vec<(WordId, Option<fieldtag_corpus::Value>)>;
    Oddities {} -> Vec<Oddity>;
    Survey {} -> Team;
    /// `labels` name the axes of the curve.
    Assess { layer: Layer, labels: [String; 2] } -> Assessment;
    /// For tags and lemmas: how many words of a gold file have one, and how many of those the model gets right.
    Score { file: File } -> Result<[(usize, usize); 2], Problem>;

    /// One text or all, in one format or each in its own.
    Export { name: String, text: Option<TextId>, output: Option<Output>, human_only: bool, lemmas: bool } -> Result<Download, Problem>;
    /// Tags a text that is not the project's. Also replies with its first sentences.
    TagFile { file: File, output: Option<Output>, lemmas: bool } -> Result<(Download, Vec<Line>, bool), Problem>;
    SaveModel { lemmas: bool } -> Option<Bytes>;
    /// Network training that is due, for `Train` in another worker.
    TakeJob {} -> Option<Bytes>;
    /// Takes what `Train` gave.
    Adopt { outcome: Bytes } -> Update;

    /// Sets the device that `Train` uses, and replies with the one that it got.
    ChooseDevice { wanted: Option<Processor> } -> Processor;
    Train { job: Bytes } -> Bytes;
    /// Checks WebGPU's results against the CPU's: the largest gap and whether they agree. None without WebGPU.
    CompareDevices {} -> Option<(f32, bool)>;

    /// Gives a worker the files for `Simulate`.
    Prepare { pool: File, test: Option<File>, related: Vec<File>, starter: Bytes } -> Result<(), Problem>;
    /// Each point is also sent as soon as it is measured.
    Simulate { trial: Trial } -> Result<Vec<Point>, Problem>;
    /// `labels` name answers, accuracy and confidence.
    Compare { files: Vec<String>, runs: Vec<Run>, target: f64, labels: [String; 3] } -> Comparison;
}
