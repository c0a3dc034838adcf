//! One imported file, as words and sentences that point into its text.

use crate::{Cause, Format, Problem, Role, TagIndex, limits};
use std::ops::Range;

/// Bytes of [`Document::source`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

/// What the file says of a word's tag. Indices are into [`Document::tag_names`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileTag {
    /// Nothing, or only a machine's guess.
    Untagged,
    One(TagIndex),
    OneOf(Box<[TagIndex]>),
    NotAWord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub span: Span,
    pub space_after: bool,
    pub tag: FileTag,
    /// The lemma that a person gave.
    pub lemma: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub words: Range<usize>,
    pub translation: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub format: Format,
    /// The file's text, with plain line feeds.
    pub source: String,
    pub words: Vec<Word>,
    pub sentences: Vec<Sentence>,
    /// The names of the tags that people gave, in order of first use.
    pub tag_names: Vec<String>,
    /// A word list's own frequencies, by word. A word past their end counts once.
    pub frequencies: Vec<u32>,
}

impl Document {
    pub fn new(format: Format) -> Self {
        let (source, words, sentences, tag_names, frequencies) = Default::default();
        Self { format, source, words, sentences, tag_names, frequencies }
    }

    pub fn lemma(&self, word: usize) -> Option<&str> {
        self.words[word].lemma.map(|span| &self.source[span.range()])
    }

    pub fn form(&self, word: usize) -> &str {
        &self.source[self.words[word].span.range()]
    }

    pub fn sentence_of(&self, word: usize) -> &Sentence {
        &self.sentences[self.sentences.partition_point(|sentence| sentence.words.end <= word)]
    }

    /// The forms of each sentence.
    pub fn sentence_forms(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.sentences.iter().map(|sentence| sentence.words.clone().map(|word| self.form(word)))
    }

    /// Each word's place in `tag_names`, if it has one certain tag.
    pub fn certain_tags(&self) -> impl Iterator<Item = Option<TagIndex>> {
        self.words.iter().map(|word| if let FileTag::One(tag) = word.tag { Some(tag) } else { None })
    }

    /// Whether a project can use the document in this role.
    pub fn check_fit(&self, role: Role) -> Result<(), Problem> {
        match (self.words.len(), role, self.tag_names.len()) {
            (0, ..) => Err(Cause::NoWords.into()),
            (_, Role::Related, 0) => Err(Cause::NoTags.into()),
            (.., tags) if tags > limits::TAGS => Err(Cause::TooManyTags.with(limits::TAGS)),
            _ => Ok(()),
        }
    }

    /// How many words a person has said something about.
    pub fn tagged_words(&self) -> usize {
        self.words.iter().filter(|word| word.tag != FileTag::Untagged).count()
    }
}
