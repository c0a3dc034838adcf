//! Identifiers that agree across machines.

use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError};

/// A 64-bit id, stored as hexadecimal text because JavaScript numbers hold only 53 bits.
macro_rules! hex_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                write!(out, "{:016x}", self.0)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(hex: String) -> Result<Self, ParseIntError> {
                u64::from_str_radix(&hex, 16).map(Self)
            }
        }
    };
}

hex_id! {
    /// Drawn at random by whoever makes the entry.
    EntryId
}

hex_id! {
    /// The XXH3 hash of an imported file.
    TextId
}

impl TextId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }
}

/// A word is named by its bytes in [`Document::source`](crate::Document), so splitting others does not move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WordId {
    pub text: TextId,
    pub start: u32,
    pub end: u32,
    /// 0 for the file's own word. A word that was split off or joined has another number.
    #[serde(default)]
    pub part: u32,
}

/// The name that a tag was first given. It outlives renaming.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TagId(pub String);

/// A kind of annotation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Layer(pub String);

impl Layer {
    pub fn pos() -> Self {
        Self("pos".into())
    }

    pub fn lemma() -> Self {
        Self("lemma".into())
    }

    /// What a word of the file should read as.
    pub fn form() -> Self {
        Self("form".into())
    }

    pub fn sentence_break() -> Self {
        Self("break".into())
    }

    /// Whether its values change the text itself.
    pub fn revises(&self) -> bool {
        matches!(self.0.as_str(), "form" | "break")
    }
}
