//! CoNLL-U. Whatever Fieldtag does not use is carried through unchanged.

mod read;
mod row;
mod write;

pub(crate) use read::{parse, propose_column, recognises};
pub use write::{Tagging, without_lemmas, without_tags, write};
