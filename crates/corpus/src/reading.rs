//! The choices with which a file was read. They are stored, so that it is always read the same way.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// A WHATWG encoding label. A byte-order mark overrides it.
    pub encoding: String,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Text(Splitting),
    Docx(Splitting),
    Conllu(Column),
    /// A word list as database version 1 holds them. `headings` is the line that names its columns, counted from 0.
    Table {
        separator: u8,
        headings: Option<usize>,
    },
    Structured(Kind, Layout),
}

/// A format whose tiers, markers, columns or writing systems can hold different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Flex,
    Elan,
    Toolbox,
    /// A Toolbox dictionary.
    Mdf,
    Lift,
    /// A table, with the sign between its cells.
    Separated(u8),
    Xlsx,
    Vertical,
    Slash,
    ConllX,
    ConllPlus,
}

/// What a part of a file can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Sheet,
    /// Single words, or whole sentences.
    Words,
    Tags,
    Lemmas,
    Morphemes,
    Glosses,
    Translations,
    Frequencies,
    /// The number of a word's sentence.
    Sentences,
}

/// For each field, the names of the parts that hold it. Only ELAN has several, one for each speaker.
pub type Fields = BTreeMap<Field, Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub fields: Fields,
    /// In a table: the row of headings, counted from 0 with each run of empty rows as one.
    pub headings: Option<usize>,
    /// Where the file has whole sentences.
    pub splitting: Option<Splitting>,
    /// Whether a person checked the tags and lemmas that are not marked as guesses. If not, they are hints.
    pub is_checked: bool,
}

impl Layout {
    pub fn all(&self, field: Field) -> &[String] {
        self.fields.get(&field).map_or(&[], Vec::as_slice)
    }

    pub fn one(&self, field: Field) -> Option<&str> {
        self.all(field).first().map(String::as_str)
    }
}

/// The parts of a file that could hold a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub field: Field,
    pub options: Vec<String>,
}

impl Format {
    pub fn splitting(&self) -> Option<&Splitting> {
        match self {
            Self::Text(splitting) | Self::Docx(splitting) => Some(splitting),
            Self::Structured(_, layout) => layout.splitting.as_ref(),
            Self::Conllu(_) | Self::Table { .. } => None,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        if let Self::Structured(kind, _) = self { Some(*kind) } else { None }
    }

    /// Whether its tags are a person's unless they are marked as guesses, so that there is nothing to ask.
    pub fn marks_its_guesses(&self) -> bool {
        matches!(self, Self::Conllu(_) | Self::Structured(Kind::ConllX | Kind::ConllPlus, _))
    }

    /// The format's name, which is the same in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Text(_) => "TXT",
            Self::Docx(_) => "Word",
            Self::Conllu(_) => "CoNLL-U",
            Self::Table { separator: b'\t', .. } | Self::Structured(Kind::Separated(b'\t'), _) => "TSV",
            Self::Table { .. } | Self::Structured(Kind::Separated(_), _) => "CSV",
            Self::Structured(Kind::Flex, _) => "FLEx",
            Self::Structured(Kind::Elan, _) => "ELAN",
            Self::Structured(Kind::Toolbox | Kind::Mdf, _) => "Toolbox",
            Self::Structured(Kind::Lift, _) => "LIFT",
            Self::Structured(Kind::Xlsx, _) => "Excel",
            Self::Structured(Kind::Vertical, _) => "VRT",
            Self::Structured(Kind::Slash, _) => "word/TAG",
            Self::Structured(Kind::ConllX, _) => "CoNLL-X",
            Self::Structured(Kind::ConllPlus, _) => "CoNLL-U Plus",
        }
    }
}

/// The CoNLL-U column that holds the tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Upos,
    Xpos,
}

/// How plain text falls into words and sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splitting {
    /// Spaces alone separate words, and each line is one sentence.
    pub as_it_is: bool,
    /// A line break ends a sentence.
    pub line_ends_sentence: bool,
    /// Signs that belong to a word when they stand between its letters.
    pub inside: String,
    /// Signs that belong to a word anywhere in it, also first or last.
    pub anywhere: String,
}

/// What the user decided about a file. Whatever is left open is proposed from the file itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub encoding: Option<String>,
    pub column: Option<Column>,
    pub splitting: Option<Splitting>,
    /// An empty list says that the file does not have the field.
    pub fields: Fields,
    pub is_checked: Option<bool>,
}
