//! A document in a project, with the corrections that people made to its words and sentences.
//!
//! The file is never changed. Corrections are entries on the layers `form` and `break`, so they merge and undo as
//! answers do, and a word that they do not touch keeps its id.

use crate::log::standing;
use crate::{
    Change, Document, EntryId, Extra, FileTag, Layer, Log, Piece, Problem, Reading, Role, Sentence, Slot, Span, TagSet,
    TextDefinition, TextId, Value, Word, WordId, letters,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
pub struct Text {
    pub definition: TextDefinition,
    /// As corrected.
    pub document: Document,
    revised: Option<Box<Revised>>,
}

#[derive(Clone, Debug)]
struct Revised {
    file: Document,
    /// For each corrected word, the file's word that it came from, and its [`WordId::part`].
    origins: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    /// The word as it should be. With spaces it is split.
    Retype(String),
    JoinToNext,
    /// Starts a sentence at the word or, if one starts there, joins it to the one before.
    ToggleBreak,
}

/// The corrections that stand, in all texts.
pub struct Revisions<'a>(BTreeMap<&'a Slot, &'a Value>);

impl<'a> Revisions<'a> {
    /// Where people disagree, neither side's group of entries applies until that is settled.
    pub fn new(log: &'a Log) -> Self {
        let slots: Vec<_> =
            log.slots().filter(|slot| matches!(slot, Slot::Word(_, layer) if layer.revises())).collect();
        let mut disputed = BTreeSet::<EntryId>::new();
        loop {
            let (mut values, known) = (BTreeMap::new(), disputed.len());
            let mut found = Vec::new();
            for &slot in &slots {
                let (live, _) = standing(log.history(slot).filter(|entry| !disputed.contains(&entry.group)).collect());
                if live.iter().any(|entry| entry.value() != live[0].value()) {
                    found.extend(live.iter().map(|entry| entry.group));
                }
                values.extend(live.first().and_then(|entry| Some((slot, entry.value()?))));
            }
            disputed.extend(found);
            if disputed.len() == known {
                return Self(values);
            }
        }
    }

    fn touches(&self, text: TextId) -> bool {
        self.0.keys().any(|slot| matches!(slot, Slot::Word(word, _) if word.text == text))
    }

    fn get(&self, word: WordId, layer: Layer) -> Option<&Value> {
        self.0.get(&Slot::Word(word, layer)).copied()
    }
}

impl Text {
    pub fn new(definition: TextDefinition, document: Document) -> Self {
        Self { definition, document, revised: None }
    }

    /// A file that is in no project, so that its tags belong to no tag set.
    pub fn unlisted(name: &str, bytes: &[u8], reading: Reading, document: Document) -> Self {
        let (id, name, tags) = (TextId::of(bytes), name.to_owned(), BTreeMap::new());
        Self::new(
            TextDefinition { id, name, position: 0, role: Role::Corpus, reading, tags, successor: None },
            document,
        )
    }

    /// Its tags join `tags`.
    pub fn admitted_to(mut self, tags: &mut TagSet) -> Result<Self, Problem> {
        self.definition.tags =
            tags.admit(&self.document.tag_names).map_err(|problem| problem.in_file(&self.definition.name))?;
        Ok(self)
    }

    /// The document as it was imported.
    pub fn file(&self) -> &Document {
        self.revised.as_ref().map_or(&self.document, |revised| &revised.file)
    }

    pub fn is_revised(&self) -> bool {
        self.revised.is_some()
    }

    /// The file's word that a word came from, and whether it is still that word and not a split or joined one.
    pub fn origin(&self, word: usize) -> (usize, bool) {
        let (origin, part) = self.revised.as_ref().map_or((word as u32, 0), |revised| revised.origins[word]);
        (origin as usize, part == 0)
    }

    /// The words that a word of the file has become.
    pub fn successors(&self, origin: usize) -> std::ops::Range<usize> {
        let Some(revised) = &self.revised else { return origin..origin + 1 };
        let before = |origin: usize| revised.origins.partition_point(|&(other, _)| (other as usize) < origin);
        before(origin)..before(origin + 1)
    }

    fn file_id(&self, origin: usize) -> WordId {
        let Span { start, end } = self.file().words[origin].span;
        WordId { text: self.definition.id, start, end, part: 0 }
    }

    pub fn id(&self, word: usize) -> WordId {
        let part = self.revised.as_ref().map_or(0, |revised| revised.origins[word].1);
        WordId { part, ..self.file_id(self.origin(word).0) }
    }

    /// The file's word that an id names, or names a part of.
    pub fn find_origin(&self, WordId { start, end, .. }: WordId) -> Option<usize> {
        self.file().words.binary_search_by_key(&Span { start, end }, |word| word.span).ok()
    }

    pub fn find(&self, id: WordId) -> Option<usize> {
        self.successors(self.find_origin(id)?).find(|&word| self.id(word) == id)
    }

    /// The file with these corrections in place of any earlier ones.
    pub fn revised(self, revisions: &Revisions) -> Self {
        let text = Self::new(self.definition, self.revised.map_or(self.document, |revised| revised.file));
        if !revisions.touches(text.definition.id) {
            return text;
        }
        let file = &text.document;
        let mut document = Document { words: Vec::new(), sentences: Vec::new(), ..file.clone() };
        let mut origins = Vec::new();
        for sentence in &file.sentences {
            let mut is_first = true;
            for origin in sentence.words.clone() {
                let (id, word) = (text.file_id(origin), &file.words[origin]);
                let words = match revisions.get(id, Layer::form()) {
                    Some(Value::Words(pieces)) => pieces.iter().map(|piece| document.spell(word, piece)).collect(),
                    _ => vec![(word.clone(), 0)],
                };
                for (word, part) in words {
                    let breaks = revisions.get(WordId { part, ..id }, Layer::sentence_break());
                    let at = document.words.len();
                    match document.sentences.last_mut() {
                        Some(last) if !breaks.map_or(is_first, |value| *value == Value::Break(true)) => {
                            last.words.end += 1;
                            if is_first {
                                last.extend_by(sentence, &mut document.source);
                            }
                        }
                        _ => document.sentences.push(Sentence { words: at..at + 1, ..sentence.clone() }),
                    }
                    is_first = false;
                    document.words.push(word);
                    origins.push((origin as u32, part));
                }
            }
        }
        let extra =
            |&(origin, part): &(u32, u32)| if part == 0 { file.extra(origin as usize) } else { Extra::default() };
        document.extras = origins.iter().map(extra).collect();
        document.frequencies =
            origins.iter().map_while(|(origin, _)| file.frequencies.get(*origin as usize).copied()).collect();
        Self { definition: text.definition, revised: Some(Revised { file: text.document, origins }.into()), document }
    }

    /// The changes that make a correction; none if it would change nothing.
    pub fn correct(&self, word: usize, correction: &Correction) -> Vec<Change> {
        let (form, sentence) = (self.document.form(word), &self.document.sentence_of(word).words);
        let space_after = |word: usize| self.document.words[word].space_after;
        match correction {
            Correction::ToggleBreak if word > 0 => {
                let value = Value::Break(word != sentence.start);
                vec![Change::Annotate { word: self.id(word), layer: Layer::sentence_break(), value }]
            }
            Correction::JoinToNext if word + 1 < sentence.end => {
                self.replace(word..word + 2, &[(&[form, self.document.form(word + 1)].concat(), space_after(word + 1))])
            }
            Correction::Retype(typed) if !typed.trim().is_empty() && typed.trim() != form => {
                let parts: Vec<&str> = typed.split_whitespace().collect();
                // Parts that spell the old word were written together, as a clitic and its host are.
                let is_spaced = letters::composed(&parts.concat()) != letters::composed(form);
                let spaces = (1..=parts.len()).map(|at| if at < parts.len() { is_spaced } else { space_after(word) });
                self.replace(word..word + 1, &parts.iter().copied().zip(spaces).collect::<Vec<_>>())
            }
            _ => Vec::new(),
        }
    }

    /// Only a word that is respelled keeps its id, and so its answers.
    fn replace(&self, old: std::ops::Range<usize>, new: &[(&str, bool)]) -> Vec<Change> {
        let origins: BTreeSet<usize> = old.clone().map(|word| self.origin(word).0).collect();
        let piece = |word: usize| Piece {
            part: self.id(word).part,
            form: self.document.form(word).to_owned(),
            space_after: self.document.words[word].space_after,
        };
        // From the text alone, so that two people who make the same correction agree.
        let fresh = |(at, &(form, space_after)): (usize, &(&str, bool))| {
            let before = self.id(old.start).part;
            let hash = TextId::of(format!("{before} {at} {form}").as_bytes()).0 as u32;
            let part = if (old.len(), new.len()) == (1, 1) { before } else { hash.max(1) };
            Piece { part, form: form.to_owned(), space_after }
        };
        let change = |origin: usize| {
            let pieces = self.successors(origin).flat_map(|word| match word {
                _ if word == old.start => new.iter().enumerate().map(fresh).collect(),
                _ if old.contains(&word) => Vec::new(),
                _ => vec![piece(word)],
            });
            Change::Annotate { word: self.file_id(origin), layer: Layer::form(), value: Value::Words(pieces.collect()) }
        };
        origins.into_iter().map(change).collect()
    }
}

impl Document {
    fn spell(&mut self, origin: &Word, piece: &Piece) -> (Word, u32) {
        let (span, space_after) = (self.append(&piece.form), piece.space_after);
        let blank = Word { span, space_after, tag: FileTag::Untagged, lemma: None };
        (if piece.part == 0 { Word { span, space_after, ..origin.clone() } } else { blank }, piece.part)
    }
}

impl Sentence {
    /// Takes over the translation and time of a sentence that is joined on.
    fn extend_by(&mut self, next: &Self, source: &mut String) {
        let texts: Vec<&str> =
            [self.translation, next.translation].iter().flatten().map(|span| &source[span.range()]).collect();
        let (joined, start) = (texts.join(" "), source.len());
        source.push_str(&joined);
        self.translation = (!joined.is_empty()).then(|| (start..source.len()).into());
        self.time = self.time.zip(next.time).map(|(one, other)| [one[0], one[1].max(other[1])]).or(self.time);
    }
}
