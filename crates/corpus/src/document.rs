//! One imported file, as words and sentences that point into its text.

use crate::{Cause, Format, Problem, Role, TagIndex, limits};
use std::ops::Range;

/// Bytes of [`Document::source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

/// What else a file says of a word. An empty span says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extra {
    pub gloss: Span,
    /// With spaces between them.
    pub morphemes: Span,
    /// Tag names, with tabs between them.
    pub tags: Suggestion,
    pub lemma: Suggestion,
    /// Whether the word's tag was worked out from its morphemes.
    pub is_derived: bool,
}

/// A value that no person has checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Suggestion {
    pub value: Span,
    /// In hundredths, if the file gives one.
    pub confidence: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub words: Range<usize>,
    pub translation: Option<Span>,
    pub speaker: Option<Span>,
    /// Its start and end in the recording, in milliseconds.
    pub time: Option<[u32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub format: Format,
    /// The file's text with plain line feeds or, where it is not plain text or CoNLL-U, the values taken from it.
    pub source: String,
    pub words: Vec<Word>,
    pub sentences: Vec<Sentence>,
    /// The names of the file's tags, in order of first use.
    pub tag_names: Vec<String>,
    /// A word list's own frequencies, by word. A word past their end counts once.
    pub frequencies: Vec<u32>,
    /// By word. A word past their end has none.
    pub extras: Vec<Extra>,
}

impl Document {
    pub fn new(format: Format) -> Self {
        let (source, words, sentences, tag_names, frequencies, extras) = Default::default();
        Self { format, source, words, sentences, tag_names, frequencies, extras }
    }

    /// Adds a value to the end of the source.
    pub fn append(&mut self, value: &str) -> Span {
        let start = self.source.len();
        self.source.push_str(value);
        if value.is_empty() { Span::default() } else { (start..self.source.len()).into() }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.source[span.range()]
    }

    pub fn extra(&self, word: usize) -> Extra {
        self.extras.get(word).copied().unwrap_or_default()
    }

    pub fn set_extra(&mut self, word: usize, extra: Extra) {
        if extra != Extra::default() {
            self.extras.resize(self.extras.len().max(word + 1), Extra::default());
            self.extras[word] = extra;
        }
    }

    /// The names of the tags that people gave a word.
    pub fn tags(&self, word: usize) -> impl Iterator<Item = &str> {
        let names = match &self.words[word].tag {
            FileTag::One(name) => std::slice::from_ref(name),
            FileTag::OneOf(names) => names,
            FileTag::Untagged | FileTag::NotAWord => &[],
        };
        names.iter().map(|&name| self.tag_names[name as usize].as_str())
    }

    pub fn suggested_tags(&self, word: usize) -> impl Iterator<Item = &str> {
        self.text(self.extra(word).tags.value).split('\t').filter(|name| !name.is_empty())
    }

    /// Some words, spaced as they were written.
    pub fn running_text(&self, words: Range<usize>) -> String {
        words.flat_map(|word| [self.form(word), if self.words[word].space_after { " " } else { "" }]).collect()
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
