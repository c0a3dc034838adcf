//! The choices with which a file was read. They are stored, so that it is always read the same way.

use serde::{Deserialize, Serialize};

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
    Conllu(Column),
    /// A word list. `headings` is the line that names its columns, counted from 0.
    Table {
        separator: u8,
        headings: Option<usize>,
    },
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
}
