//! The formats that a project can be written in, and what each cannot hold.

use crate::{Format, Kind};
use serde::{Deserialize, Serialize};

/// Each name is also the end of a message id, and a value of `--to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    Conllu,
    /// With people's categories only.
    Flextext,
    /// Not for import into FLEx, which would take the guesses for approved analyses.
    FlextextWithGuesses,
    Eaf,
    Toolbox,
    Csv,
    Tsv,
    Xlsx,
    Slash,
    Vertical,
    Lexicon,
    LexiconCsv,
    LexiconXlsx,
    Lift,
}

impl Output {
    /// The format that a text goes back to.
    pub fn original(format: &Format) -> Self {
        match format {
            Format::Structured(Kind::Flex, _) => Self::Flextext,
            Format::Structured(Kind::Elan, _) => Self::Eaf,
            Format::Structured(Kind::Toolbox, _) => Self::Toolbox,
            Format::Structured(Kind::Separated(b'\t'), _) | Format::Table { separator: b'\t', .. } => Self::Tsv,
            Format::Structured(Kind::Separated(_), _) | Format::Table { .. } => Self::Csv,
            Format::Structured(Kind::Xlsx, _) => Self::Xlsx,
            Format::Structured(Kind::Vertical, _) => Self::Vertical,
            Format::Structured(Kind::Slash, _) => Self::Slash,
            _ => Self::Conllu,
        }
    }

    /// Whether it is made by adding to a file of its own kind, and so from no other.
    pub fn needs_original(self) -> bool {
        matches!(self, Self::Flextext | Self::FlextextWithGuesses | Self::Eaf | Self::Toolbox)
    }

    /// Whether it lists each form once, from all the texts together.
    pub fn is_lexicon(self) -> bool {
        matches!(self, Self::Lexicon | Self::LexiconCsv | Self::LexiconXlsx | Self::Lift)
    }
}

named_enum! {
    /// Something that an export leaves out or cannot mark. Each is also the id of its message.
    Loss {
        FlexTakesLittle, FlexWouldApprove, UnglossedCategories, LemmasLeftOut, GuessesUnmarked, SetsLeftOut,
        NotAWordLeftOut, EditsLeftOut, SpacesReplaced, SheetsLeftOut, OtherFormatDetails, SyntaxReattached,
        LettersLeftOut,
    }
}

/// A loss, and how many words it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caveat {
    pub loss: Loss,
    pub count: usize,
}

impl Caveat {
    pub fn describe(&self, messages: &crate::Messages) -> String {
        messages.get(&format!("{:?}", self.loss), &[("count", self.count.into())]).unwrap_or_default()
    }
}
