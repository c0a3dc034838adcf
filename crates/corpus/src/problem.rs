//! Everything that can be wrong with a user's input. The words are in `locales/*/problems.ftl`.

use crate::Messages;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const PROBLEM_MESSAGES: &str = include_str!("../locales/en/problems.ftl");

named_enum! {
    /// Each cause is also the id of its message.
    Cause {
        FileTooLarge, ExpandsTooFar, TooManyWords, TooManyTags, WordTooLong, NoWords, AlreadyAdded,
        UnknownEncoding, WrongEncoding, NotText, OtherFormat, Mislabelled, Unspaced, BadXml, XmlEntities, BadZip,
        ColumnCount, EmptyColumn, BadId, WordOutOfOrder, BadRange, MisplacedComment, EmptySentence,
        StandOff, RaggedRow, NoSuchPart, NoChoices, NeedsOriginal,
        UnnamedColumns, BadFrequency, OpenQuote, DateForWord, TooManyRows, TooFewTags, TagNameTaken, LastText,
        NoTags, NothingLearned, NoLemmas, NotAModel, NewerModel, ReachNeedsQuick, TooShortToSplit,
        NotAProject, NewerProject, OtherProject, NeedsPassphrase, WrongPassphrase,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Cause,
    /// The value at fault or the limit passed, where the message names one.
    pub detail: String,
}

impl Cause {
    pub fn with(self, detail: impl ToString) -> Problem {
        Problem { file: None, line: None, cause: self, detail: detail.to_string() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        cause.with("")
    }
}

impl Problem {
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn in_file(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    /// File, line, cause and remedy.
    pub fn describe(&self, messages: &Messages) -> String {
        let cause = messages.get(&format!("{:?}", self.cause), &[("detail", self.detail.as_str().into())]);
        let cause = cause.unwrap_or_default();
        let Some(file) = &self.file else { return cause };
        let place = if self.line.is_some() { "problem-at-line" } else { "problem-in-file" };
        let arguments = [("file", file.into()), ("line", self.line.unwrap_or(0).into()), ("cause", cause.into())];
        messages.get(place, &arguments).unwrap_or_default()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.describe(&Messages::new("en", &[PROBLEM_MESSAGES])))
    }
}

impl std::error::Error for Problem {}
