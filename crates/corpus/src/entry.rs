//! One entry of the log. Its JSON is a stored format: see `docs/storage.md` before changing a field.

use crate::{Deal, EntryId, Layer, Person, Reading, Settings, TagId, TextId, WordId};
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
    /// For a blind check: what the machine thought, unseen by the person.
    #[serde(default)]
    pub guess: Option<Guessed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guessed {
    pub value: Value,
    /// The calibrated probability that it was right.
    pub chance: f32,
}

impl Entry {
    pub fn value(&self) -> Option<&Value> {
        if let Change::Annotate { value, .. } = &self.change { Some(value) } else { None }
    }

    pub fn is_skip(&self) -> bool {
        matches!(self.value(), Some(Value::Skipped { .. }))
    }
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
    /// One of the words that a deal gives to everyone.
    Overlap,
    /// A guess that was confirmed with its whole sentence.
    Confirmed,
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
    Person(Person),
    Deal(Deal),
    Attach(Attachment),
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
    /// What a word of the file should read as: one word, several, or none if it was joined to the one before.
    Words(Vec<Piece>),
    /// Whether a sentence starts at the word.
    Break(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub part: u32,
    pub form: String,
    pub space_after: bool,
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
    /// For a text that a newer version replaced.
    #[serde(default)]
    pub successor: Option<Successor>,
}

/// Where the words of an older version are in a newer one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Successor {
    pub text: TextId,
    /// Stretches whose words did not change, in order: their start and end, then their new start and end.
    pub runs: Vec<[u32; 4]>,
}

impl Successor {
    pub fn follow(&self, word: WordId) -> Option<WordId> {
        let [start, end, new_start, new_end] = *self.runs.get(self.runs.partition_point(|run| run[1] < word.end))?;
        let start = new_start.checked_add(word.start.checked_sub(start)?)?;
        Some(WordId { text: self.text, start, end: new_end.checked_sub(end - word.end)?, ..word })
    }
}

/// Gives the project a file that is not a text or, with none, takes it away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub purpose: Purpose,
    pub file: Option<TextId>,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Font,
    /// Another project's model, whose guesses are hints.
    Model,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Text to be tagged.
    Corpus,
    /// A tagged corpus of another language, for the network to learn from first.
    Related,
    /// Known lemmas and their possible tags.
    Dictionary,
    /// Its file and answers stay, so that it can be brought back.
    Removed,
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
    Person(String),
    Deal,
    Attachment(Purpose),
}
