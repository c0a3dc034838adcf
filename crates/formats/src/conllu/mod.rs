//! CoNLL-U. Whatever Fieldtag does not use is carried through unchanged.

mod dialects;
mod read;
mod revise;
mod row;
mod write;

pub(crate) use dialects::{parse_dialect, recognise_dialect};
pub use read::read_for;
pub(crate) use read::{parse, propose_column, recognises};
pub(crate) use write::write_text;
pub use write::{without_lemmas, without_tags, write};
