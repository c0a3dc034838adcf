//! What a Fieldtag project is: imported documents and an append-only log, and what follows from the two.

mod corpus;
mod document;
mod entry;
mod ids;
mod lemmas;
pub mod letters;
pub mod limits;
mod log;
mod messages;
mod problem;
mod reading;
mod settings;
mod tags;
mod tokens;

pub use corpus::{Corpus, Judgement, Source, Text, Verdict};
pub use document::{Document, FileTag, Sentence, Span, Word};
pub use entry::{Change, Entry, Origin, Role, Slot, TagDefinition, TextDefinition, Value};
pub use ids::{EntryId, Layer, TagId, TextId, WordId};
pub use lemmas::{Algorithm, LemmaGuess, LemmaJudgement, LemmaSettings, Measure, Ordering};
pub use log::Log;
pub use messages::{Argument, Messages};
pub use problem::{Cause, PROBLEM_MESSAGES, Problem};
pub use reading::{Choices, Column, Format, Reading, Splitting};
pub use settings::{Decoder, Recipe, Settings, Strategy};
pub use tags::{Guess, Tag, TagIndex, TagSet, UNIVERSAL_TAGS};
pub use tokens::Tokens;
