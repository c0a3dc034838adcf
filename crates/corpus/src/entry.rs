//! One entry of the log. Its JSON is a stored format: see `docs/storage.md` before changing a field.

use crate::{EntryId, Layer, Reading, Settings, TagId, TextId, WordId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    /// Empty when nobody gave a name.
    pub author: String,
    /// Milliseconds since 1970, for display only: clocks are often wrong.
    pub time: u64,
    /// How long the person looked at the question.
    pub took_ms: Option<u32>,
    /// Every earlier entry on the same [`Slot`] that the author had seen.
    pub supersedes: Vec<EntryId>,
    /// Entries of one group are undone together.
    pub group: EntryId,
    pub origin: Origin,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Asked,
    AcceptedGuess,
    SecondLook,
    BlindCheck,
    /// Done without being asked, such as adding a text or renaming a tag.
    Edited,
    Bulk,
    ImportedChecked,
    ImportedUnchecked,
    Derived,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Annotate {
        word: WordId,
        layer: Layer,
        value: Value,
    },
    Text(TextDefinition),
    Tag(TagDefinition),
    Settings(Settings),
    /// Voids a group for good, which brings back whatever it superseded.
    Undo {
        group: EntryId,
    },
}

/// What a person said about a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    /// One tag, or "one of these".
    Tags(Vec<TagId>),
    /// A lemma, as it was typed.
    Text(String),
    NotAWord,
    Skipped {
        note: String,
    },
}

/// Puts an imported file into the project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextDefinition {
    pub id: TextId,
    pub name: String,
    /// Orders the texts; ties go by id.
    pub position: u32,
    pub role: Role,
    pub reading: Reading,
    /// The project's tag for each tag name in the file. A name that is missing here is ignored.
    pub tags: BTreeMap<String, TagId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Text to be tagged.
    Corpus,
    /// A tagged corpus of another language, for the network to learn from first.
    Related,
}

/// Adds, renames or merges a tag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TagDefinition {
    pub layer: Layer,
    pub id: TagId,
    pub name: String,
    pub hint: String,
    /// Orders the tags; ties go by id.
    pub position: u32,
    pub merged_into: Option<TagId>,
}

/// The thing that an entry speaks about. Two live entries on one slot that differ are a disagreement.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Word(WordId, Layer),
    Text(TextId),
    Tag(Layer, TagId),
    Settings,
}

impl Change {
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::Annotate { word, layer, .. } => Some(Slot::Word(*word, layer.clone())),
            Self::Text(text) => Some(Slot::Text(text.id)),
            Self::Tag(tag) => Some(Slot::Tag(tag.layer.clone(), tag.id.clone())),
            Self::Settings(_) => Some(Slot::Settings),
            Self::Undo { .. } => None,
        }
    }
}
