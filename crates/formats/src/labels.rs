//! A word's tag or lemma together with where it came from, as files hold it.

use crate::tidy;
use fieldtag_corpus::{
    Document, FileTag, Guess, Judgement, LemmaGuess, LemmaJudgement, Source, Suggestion, TagIndex, TagSet, Tagged,
    Verdict,
};

/// What tools and people write where they do not know a tag.
const UNKNOWN_TAGS: [&str; 9] = ["?", "??", "???", "[??]", "_", "***", "<Not Sure>", "<Any>", "<unknown>"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// The file does not say.
    #[default]
    Unmarked,
    Human,
    /// Worked out from categories that a person gave the morphemes.
    Derived,
    /// With its confidence in hundredths, if known.
    Guess(Option<u8>),
    NotAWord,
}

impl Mark {
    pub fn is_human(self, is_checked: bool) -> bool {
        !self.is_guess() && (is_checked || self != Self::Unmarked)
    }

    pub fn is_guess(self) -> bool {
        matches!(self, Self::Guess(_))
    }

    fn guess(confidence: f32) -> Self {
        Self::Guess(Some((100.0 * confidence).round() as u8))
    }

    pub fn confidence(self) -> Option<String> {
        if let Self::Guess(Some(hundredths)) = self {
            Some(format!("{:.2}", f32::from(hundredths) / 100.0))
        } else {
            None
        }
    }

    /// Reads `human`, `machine` or `machine:0.87` and the like. None for anything else.
    pub fn parse(source: &str) -> Option<Self> {
        let (name, confidence) = source.trim().split_once(':').unwrap_or((source.trim(), ""));
        Some(match name.to_lowercase().as_str() {
            "human" | "one-of" => Self::Human,
            "derived" => Self::Derived,
            "not-a-word" => Self::NotAWord,
            "machine" => confidence.replace(',', ".").parse().map_or(Self::Guess(None), Self::guess),
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Several are "one of these".
    pub values: Vec<String>,
    pub mark: Mark,
}

impl Label {
    pub fn lemmas(values: impl IntoIterator<Item = impl AsRef<str>>, mark: Mark) -> Self {
        let (mut label, mut seen) = (Self { values: Vec::new(), mark }, rustc_hash::FxHashSet::default());
        let values = values.into_iter().map(|value| tidy(value.as_ref()));
        label.values.extend(
            values.filter(|value| !["", "_", "<unknown>"].contains(&value.as_str()) && seen.insert(value.clone())),
        );
        label
    }

    pub fn tags(values: impl IntoIterator<Item = impl AsRef<str>>, mark: Mark) -> Self {
        let mut label = Self::lemmas(values, mark);
        label.values.retain(|value| !UNKNOWN_TAGS.contains(&value.as_str()));
        // `adj?` is a linguist's doubt.
        for value in label.values.iter_mut().filter(|_| mark == Mark::Unmarked) {
            if value.strip_suffix('?').is_some_and(|name| name.ends_with(char::is_alphabetic)) {
                value.pop();
                label.mark = Mark::Guess(None);
            }
        }
        label
    }

    /// The values in some cells, and what their source says of them.
    pub fn sourced<'a>(
        cells: impl Iterator<Item = &'a str>,
        source: &str,
        make: fn(Vec<&'a str>, Mark) -> Self,
    ) -> Self {
        let is_set = source.trim() == "one-of";
        make(
            cells.flat_map(|cell| cell.split(move |sign| is_set && sign == '|')).collect(),
            Mark::parse(source).unwrap_or_default(),
        )
    }

    pub fn is_blank(&self) -> bool {
        self.values.is_empty() && self.mark != Mark::NotAWord
    }

    pub fn cell(&self) -> String {
        self.values.join("|")
    }

    pub fn source(&self) -> &'static str {
        match self.mark {
            Mark::NotAWord => "not-a-word",
            _ if self.values.is_empty() => "",
            Mark::Unmarked => "",
            Mark::Guess(_) => "machine",
            _ if self.values.len() > 1 => "one-of",
            Mark::Human => "human",
            Mark::Derived => "derived",
        }
    }

    pub fn source_and_confidence(&self) -> String {
        self.mark
            .confidence()
            .filter(|_| !self.is_blank())
            .map_or(self.source().into(), |confidence| format!("{}:{confidence}", self.source()))
    }

    /// What should stand in a file that has `old`. A guess never replaces what a person may have written.
    pub fn over(self, old: &Self) -> Self {
        let is_same =
            self.values.len() == old.values.len() && self.values.iter().all(|value| old.values.contains(value));
        match self.is_blank() || self.mark.is_guess() {
            true if !old.is_blank() && !old.mark.is_guess() => old.clone(),
            _ if is_same => Self { values: old.values.clone(), ..self },
            _ => self,
        }
    }
}

/// What is known about a document's words, by their number in it. A judgement always outranks a guess.
#[derive(Clone, Copy, Default)]
pub struct Tagging<'a> {
    /// None leaves the tags as they are.
    pub tags: Option<&'a TagSet>,
    pub judgements: &'a [Option<Judgement>],
    /// Empty to write human answers only.
    pub guesses: &'a [Guess],
    /// Where these end, the file's human lemmas stay as they are.
    pub lemmas: &'a [Option<LemmaJudgement>],
    pub lemma_guesses: &'a [LemmaGuess],
}

impl<'a> From<&'a Tagged> for Tagging<'a> {
    fn from(Tagged { tags, judgements, guesses, lemmas, lemma_guesses, .. }: &'a Tagged) -> Self {
        Self { tags: Some(tags), judgements, guesses, lemmas, lemma_guesses }
    }
}

/// A document's labels: under a tagging or, without one, as they came.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub document: &'a Document,
    pub tagging: Option<Tagging<'a>>,
}

impl<'a> Labels<'a> {
    fn suggested(self, Suggestion { value, confidence }: Suggestion) -> Label {
        Label::lemmas(self.document.text(value).split('\t'), Mark::Guess(confidence))
    }

    pub fn tag(self, word: usize) -> Label {
        self.tag_named(word, |tags, tag| &tags[tag].name)
    }

    pub fn tag_named(self, word: usize, name: impl Fn(&'a TagSet, TagIndex) -> &'a str) -> Label {
        let extra = self.document.extra(word);
        let imported = if extra.is_derived { Mark::Derived } else { Mark::Human };
        let Some((tags, tagging)) = self.tagging.and_then(|tagging| Some((tagging.tags?, tagging))) else {
            return match self.document.words[word].tag {
                FileTag::Untagged => self.suggested(extra.tags),
                FileTag::NotAWord => Label { values: Vec::new(), mark: Mark::NotAWord },
                _ => Label::lemmas(self.document.tags(word), imported),
            };
        };
        match (&tagging.judgements[word], tagging.guesses.get(word)) {
            (Some(Judgement { verdict: Verdict::Tags(given), source, .. }), _) => Label::lemmas(
                given.iter().map(|&tag| name(tags, tag)),
                if *source == Source::Imported { imported } else { Mark::Human },
            ),
            (Some(Judgement { verdict: Verdict::NotAWord, .. }), _) => {
                Label { values: Vec::new(), mark: Mark::NotAWord }
            }
            (_, Some(guess)) => Label::lemmas([name(tags, guess.tag)], Mark::guess(guess.confidence)),
            (_, None) => Label::default(),
        }
    }

    pub fn lemma(self, word: usize) -> Label {
        let Tagging { lemmas, lemma_guesses, .. } = self.tagging.unwrap_or_default();
        let given = lemmas.get(word).and_then(Option::as_ref).filter(|given| !given.lemmas.is_empty());
        match (given, self.document.lemma(word), lemma_guesses.get(word)) {
            (Some(given), ..) => Label::lemmas(&given.lemmas, Mark::Human),
            (_, Some(lemma), _) => Label::lemmas([lemma], Mark::Human),
            (.., Some(guess)) => Label::lemmas([&guess.lemma], Mark::guess(guess.confidence)),
            _ if self.tagging.is_none() => self.suggested(self.document.extra(word).lemma),
            _ => Label::default(),
        }
    }
}
