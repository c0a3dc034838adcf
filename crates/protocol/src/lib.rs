//! The messages between the page and a worker. Each request has one type of reply.

mod views;

pub use views::{Passage, Preview, Question, Shown, ShownLemma, ShownTag, Status, TagSummary, TextPage};

use fieldtag_corpus::{Choices, Entry, Layer, Problem, TextId, WordId};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use serde_bytes::ByteBuf as Bytes;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages hold nothing that cannot be written")
}

/// # Panics
/// If page and worker come from different builds, which the site's layout rules out.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("page and worker come from one build")
}

/// From the worker. It answers requests one at a time, in order.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// Sent once, when the worker listens.
    Ready,
    /// The share of the present request that is done.
    Progress(f32),
    /// The encoded [`Call::Reply`] to the oldest open request.
    Reply(Bytes),
    /// The worker panicked and must be replaced.
    Crashed(String),
}

pub trait Call: Into<Request> {
    type Reply: Serialize + DeserializeOwned;
}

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
    Inspect { name: String, bytes: Bytes, choices: Choices } -> Result<Preview, Problem>;
    /// Loads a project. The calls from here to `Adopt` are about it.
    Open { entries: Vec<Entry>, files: Vec<(TextId, Bytes)>, starter: Bytes, cache: Bytes } -> Result<Status, Problem>;
    /// Learns from new answers and undos. Also replies how many other words changed their tag.
    Record { entries: Vec<Entry> } -> (Status, usize);
    /// A question about the given word, or else the most useful one.
    Ask { layer: Layer, word: Option<WordId> } -> Option<Question>;
    /// Takes back questions that will not be answered for now.
    Withdraw { questions: Vec<(WordId, Layer)> } -> ();
    /// Known lemmas that start with these letters.
    Complete { start: String } -> Vec<String>;
    Show { page: usize, lemmas: bool } -> TextPage;
    /// Each text's name and CoNLL-U.
    Export { human_only: bool, lemmas: bool } -> Vec<(String, String)>;
    /// A table of forms and lemmas.
    ExportLemmas { human_only: bool } -> String;
    /// Network training that is due, for `Train` in another worker.
    TakeJob {} -> Option<Bytes>;
    /// Takes what `Train` gave. Also replies with a cache for the next `Open`.
    Adopt { outcome: Bytes } -> (Status, Bytes);
    /// Sets the device that `Train` uses, and replies with the one that it got.
    ChooseDevice { wanted: Option<Processor> } -> Processor;
    Train { job: Bytes } -> Bytes;
    /// Checks WebGPU's results against the CPU's: the largest gap and whether they agree. None without WebGPU.
    CompareDevices {} -> Option<(f32, bool)>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Processor {
    Cpu,
    WebGpu,
}
