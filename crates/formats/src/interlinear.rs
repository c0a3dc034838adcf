//! What the readers of structured formats have in common: sentences of words with values under them.

use crate::labels::{Label, Mark};
use crate::morphemes::{self, Morpheme};
use crate::{admit_word, text, tidy};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{
    Cause, Document, Extra, FileTag, Format, Kind, Layout, Problem, Sentence, Splitting, Suggestion, TagIndex, Word,
    limits,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// An analyser leaves many words with several tags, and a person few.
const MOST_AMBIGUOUS: f32 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Token {
    pub form: String,
    pub tag: Label,
    pub lemma: Label,
    pub gloss: String,
    pub morphemes: Vec<Morpheme>,
    pub frequency: Option<u32>,
    /// None where the file does not say.
    pub space_after: Option<bool>,
    /// Where a writer finds the word in the file; none if nothing can be added to it.
    pub anchor: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Utterance {
    pub translation: String,
    pub speaker: String,
    pub time: Option<[u32; 2]>,
}

#[derive(Default)]
pub struct Interlinear {
    pub tokens: Vec<Token>,
    /// Each with the number of tokens up to its end.
    sentences: Vec<(usize, Utterance)>,
    /// Whether its lemmas came from an analyser, though the tags that were read did not.
    pub has_analysed_lemmas: bool,
}

impl Token {
    pub fn new(form: &str, anchor: usize) -> Self {
        Self { form: tidy(form), anchor: Some(anchor), ..Self::default() }
    }

    /// A mark that the file's own tool does not count as a word. No person said what it is, so its tag is a hint.
    pub fn punctuation(form: &str) -> Self {
        Self { form: tidy(form), tag: Label::tags(["PUNCT"], Mark::Guess(None)), ..Self::default() }
    }

    /// The words of a whole sentence.
    pub fn split(sentence: &str, splitting: &Splitting, anchor: usize) -> Vec<Self> {
        let token = |(form, space_after)| Self { space_after: Some(space_after), ..Self::new(form, anchor) };
        text::words(sentence, splitting).map(token).filter(|token| !token.form.is_empty()).collect()
    }

    /// Gives out a line of values, if it has one for each word, with or without the punctuation.
    pub fn deal(tokens: &mut [Self], line: &str, give: impl Fn(&mut Self, &str)) {
        let has_all = line.split_whitespace().count() == tokens.len();
        let takers: Vec<_> = tokens.iter_mut().filter(|token| has_all || !is_punctuation(&token.form)).collect();
        if takers.len() == line.split_whitespace().count() {
            takers.into_iter().zip(line.split_whitespace()).for_each(|(token, value)| give(token, value));
        }
    }
}

impl Interlinear {
    pub fn push(&mut self, token: Token) -> Result<(), Problem> {
        admit_word(&token.form, self.tokens.len())?;
        self.tokens.extend(Some(token).filter(|token| !token.form.is_empty()));
        Ok(())
    }

    /// Does nothing if no word has come since the last.
    pub fn end_sentence(&mut self, utterance: Utterance) {
        if self.sentences.last().map_or(0, |(end, _)| *end) < self.tokens.len() {
            self.sentences.push((self.tokens.len(), utterance));
        }
    }

    pub fn looks_checked(&self) -> bool {
        let unmarked =
            || self.tokens.iter().filter(|token| token.tag.mark == Mark::Unmarked && !token.tag.values.is_empty());
        let ambiguous = unmarked().filter(|token| token.tag.values.len() > 1).count();
        self.sentences.len() == self.tokens.len()
            || !self.has_analysed_lemmas && ambiguous as f32 <= 2.0 + MOST_AMBIGUOUS * unmarked().count() as f32
    }

    pub fn document(&self, kind: Kind, layout: &Layout) -> Result<Document, Problem> {
        let mut document = Document::new(Format::Structured(kind, layout.clone()));
        // The forms come first, so that a word's id depends on nothing else.
        for (at, token) in self.tokens.iter().enumerate() {
            let closes = |next: &Token| {
                next.form.starts_with(|sign| ".,;:!?…)]»”።।؟،".contains(sign)) && is_punctuation(&next.form)
            };
            let is_joined =
                self.tokens.get(at + 1).is_some_and(closes) || ["(", "[", "«", "“"].contains(&token.form.as_str());
            let space_after = token.space_after.unwrap_or(!is_joined);
            let word = Word { span: document.append(&token.form), space_after, tag: FileTag::Untagged, lemma: None };
            document.words.push(word);
            document.source.push('\n');
        }
        let mut start = 0;
        for (end, Utterance { translation, speaker, time }) in &self.sentences {
            let [translation, speaker] = [translation, speaker]
                .map(|value| Some(document.append(&tidy(value))).filter(|span| !span.range().is_empty()));
            document.sentences.push(Sentence { words: start..*end, translation, speaker, time: *time });
            document.words[end - 1].space_after = true;
            start = *end;
        }
        let mut names = TagNames::new(&self.tokens);
        for (word, token) in self.tokens.iter().enumerate() {
            annotate(&mut document, word, token, &mut names, layout.is_checked)?;
        }
        if self.tokens.iter().any(|token| token.frequency.is_some()) {
            document.frequencies = self.tokens.iter().map(|token| token.frequency.unwrap_or(1)).collect();
        }
        Ok(Document { tag_names: names.in_order, ..document })
    }
}

fn annotate(
    document: &mut Document,
    word: usize,
    token: &Token,
    names: &mut TagNames,
    is_checked: bool,
) -> Result<(), Problem> {
    let is_derived = token.tag.is_blank() && !token.morphemes.is_empty();
    let tag = names.separated(if is_derived { morphemes::derive(&token.morphemes) } else { token.tag.clone() });
    let stem = || Label::lemmas(morphemes::stem(&token.morphemes), Mark::Guess(None));
    let lemma = if token.lemma.is_blank() { stem() } else { token.lemma.clone() };
    let indices = tag.values.iter().map(|name| names.index(name)).collect::<Result<Vec<_>, _>>()?;
    let morphemes: Vec<&str> = token.morphemes.iter().map(|morpheme| morpheme.form.as_str()).collect();
    let glosses = || token.morphemes.iter().map(|morpheme| morpheme.gloss.as_str()).collect::<Vec<_>>().join(" ");
    let mut extra = Extra {
        gloss: document.append(&tidy(&if token.gloss.is_empty() { glosses() } else { token.gloss.clone() })),
        morphemes: document.append(&morphemes.join(" ")),
        is_derived: is_derived || tag.mark == Mark::Derived,
        ..Extra::default()
    };
    let suggest = |document: &mut Document, values: &[String], mark| Suggestion {
        value: document.append(&values.join("\t")),
        confidence: if let Mark::Guess(confidence) = mark { confidence } else { None },
    };
    match indices[..] {
        _ if tag.mark == Mark::NotAWord => document.words[word].tag = FileTag::NotAWord,
        [] => {}
        _ if !tag.mark.is_human(is_checked) => extra.tags = suggest(document, &tag.values, tag.mark),
        [one] => document.words[word].tag = FileTag::One(one),
        _ => document.words[word].tag = FileTag::OneOf(indices.into()),
    }
    match &lemma.values[..] {
        [] => {}
        [one] if lemma.mark.is_human(is_checked) => document.words[word].lemma = Some(document.append(one)),
        values => extra.lemma = suggest(document, &values[..1], lemma.mark),
    }
    document.set_extra(word, extra);
    Ok(())
}

struct TagNames<'a> {
    used: FxHashSet<&'a str>,
    indices: FxHashMap<String, TagIndex>,
    in_order: Vec<String>,
}

impl<'a> TagNames<'a> {
    fn new(tokens: &'a [Token]) -> Self {
        let used = tokens.iter().flat_map(|token| &token.tag.values).map(String::as_str).collect();
        Self { used, indices: FxHashMap::default(), in_order: Vec::new() }
    }

    /// `N/V` is two tags if the file also has each of them alone.
    fn separated(&self, tag: Label) -> Label {
        let parts = |name: &String| {
            let parts: Vec<String> = name.split(['|', '/', ',', ';']).map(|part| part.trim().to_owned()).collect();
            if parts.iter().all(|part| self.used.contains(part.as_str())) { parts } else { vec![name.clone()] }
        };
        Label::lemmas(tag.values.iter().flat_map(parts), tag.mark)
    }

    fn index(&mut self, name: &str) -> Result<TagIndex, Problem> {
        if !self.indices.contains_key(name) {
            let index = TagIndex::try_from(self.in_order.len()).map_err(|_| Cause::TooManyTags.with(limits::TAGS))?;
            self.indices.insert(name.to_owned(), index);
            self.in_order.push(name.to_owned());
        }
        Ok(self.indices[name])
    }
}
