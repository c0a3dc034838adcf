//! What a Fieldtag project is: imported documents and an append-only log, and what follows from the two.

/// An enum whose variants are message ids, with a list of them all so that a test can look each one up.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

mod corpus;
mod document;
mod entry;
pub mod experiment;
mod exporting;
mod ids;
mod lemmas;
pub mod letters;
mod likeness;
pub mod limits;
mod log;
mod messages;
mod outlook;
mod problem;
mod reading;
mod settings;
mod tags;
pub mod team;
mod text;
mod tokens;

pub use corpus::{Corpus, Judgement, Note, Source, Tagged, Verdict};
pub use document::{Document, Extra, FileTag, Sentence, Span, Suggestion, Word};
pub use entry::{
    Attachment, Change, Entry, Guessed, Origin, Piece, Purpose, Role, Slot, Successor, TagDefinition, TextDefinition,
    Value,
};
pub use exporting::{Caveat, Loss, Output};
pub use ids::{EntryId, Layer, TagId, TextId, WordId};
pub use lemmas::{Algorithm, LemmaGuess, LemmaJudgement, LemmaSettings, Measure, Ordering};
pub use likeness::Sketch;
pub use log::Log;
pub use messages::{Argument, Messages};
pub use outlook::{Check, Estimate, Outlook};
pub use problem::{Cause, PROBLEM_MESSAGES, Problem};
pub use reading::{Choices, Column, Field, Fields, Format, Kind, Layout, Offer, Reading, Splitting};
pub use settings::{Decoder, Recipe, Settings, Strategy};
pub use tags::{Guess, Tag, TagIndex, TagSet, UNIVERSAL_TAGS};
pub use team::{Deal, Person};
pub use text::{Correction, Revisions, Text};
pub use tokens::Tokens;
