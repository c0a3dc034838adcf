//! The text and its values, as the page shows them.

use super::Project;
use fieldtag_corpus::{
    Change, Correction, Document, Guess, Judgement, LemmaGuess, LemmaJudgement, Sentence, Sketch, Source, TagSet, Text,
    TextId, Value, Verdict, WordId, letters,
};
use fieldtag_formats::Tagging;
use fieldtag_protocol::{Hit, Line, Outline, Passage, Shown, ShownValue, Standing, Status, TextOutline};
use std::ops::Range;

/// Words shown on each side of the one asked about, and of a word in a list.
pub const QUESTION_WINDOW: usize = 22;
pub const OCCURRENCE_WINDOW: usize = 6;
const EXAMPLES: usize = 3;
/// The latest judgements that examples are taken from.
const RECENT: usize = 5000;
const WORDS_PER_BLOCK: usize = 100;
/// Guesses less sure than this are wrong about as often as right.
const DOUBTFUL: f32 = 0.7;

pub fn runs_right_to_left(document: &Document) -> bool {
    const SAMPLED_WORDS: usize = 200;
    let words = (0..document.words.len()).step_by(document.words.len().div_ceil(SAMPLED_WORDS).max(1));
    letters::runs_right_to_left(words.map(|word| document.form(word)))
}

fn given(source: Source) -> Standing {
    if source == Source::Answered { Standing::Answered } else { Standing::Imported }
}

fn guessed(confidence: f32) -> Standing {
    if confidence < DOUBTFUL { Standing::Doubtful } else { Standing::Machine }
}

pub fn tag_value(tags: &TagSet, judgement: Option<&Judgement>, guess: Option<&Guess>) -> Option<ShownValue> {
    let (indices, standing) = match judgement {
        Some(Judgement { verdict: Verdict::Tags(indices), source, .. }) => (&indices[..], given(*source)),
        Some(Judgement { verdict: Verdict::NotAWord, source, .. }) => {
            return Some(ShownValue { value: Value::NotAWord, text: String::new(), standing: given(*source) });
        }
        _ => (std::slice::from_ref(&guess?.tag), guessed(guess?.confidence)),
    };
    let text = indices.iter().map(|&tag| tags[tag].name.as_str()).collect::<Vec<_>>().join(" / ");
    Some(ShownValue { value: Value::Tags(indices.iter().map(|&tag| tags[tag].id.clone()).collect()), text, standing })
}

pub fn lemma_value(judgement: Option<&LemmaJudgement>, guess: Option<&LemmaGuess>) -> Option<ShownValue> {
    let (text, standing) = match judgement.filter(|judgement| !judgement.lemmas.is_empty()) {
        Some(judgement) => (judgement.lemmas.join(" / "), given(judgement.source)),
        None => (guess?.lemma.clone(), guessed(guess?.confidence)),
    };
    Some(ShownValue { value: Value::Text(text.clone()), text, standing })
}

/// Shows any text: the project's, a new one, or a file as it is read.
pub struct Shower<'a> {
    pub text: &'a Text,
    /// The number in the corpus of the text's first word.
    pub first: usize,
    /// The tag and lemma of a word of the text.
    pub values: &'a dyn Fn(usize) -> [Option<ShownValue>; 2],
}

impl Shower<'_> {
    pub fn values_under(tagging: Tagging, word: usize) -> [Option<ShownValue>; 2] {
        let tag =
            tagging.tags.and_then(|tags| tag_value(tags, tagging.judgements[word].as_ref(), tagging.guesses.get(word)));
        [tag, tagging.lemmas.get(word).and_then(|given| lemma_value(given.as_ref(), tagging.lemma_guesses.get(word)))]
    }

    fn word(&self, word: usize) -> Shown {
        let ([tag, lemma], document) = ((self.values)(word), &self.text.document);
        Shown {
            id: self.text.id(word),
            position: self.first + word,
            form: document.form(word).into(),
            gloss: document.note(word).gloss.into(),
            tag,
            lemma,
        }
    }

    pub fn lines(&self, words: Range<usize>) -> Vec<Line> {
        let document = &self.text.document;
        let line = |sentence: &Sentence| {
            let part = sentence.words.start.max(words.start)..sentence.words.end.min(words.end);
            let [opens_sentence, closes] = [part.start == sentence.words.start, part.end == sentence.words.end];
            let text = |span: Option<_>, is_shown: bool| {
                document.text(span.filter(|_| is_shown).unwrap_or_default()).to_owned()
            };
            Line {
                words: part.map(|word| self.word(word)).collect(),
                opens_sentence,
                translation: text(sentence.translation, closes),
                speaker: text(sentence.speaker, opens_sentence),
            }
        };
        let first = document.sentences.partition_point(|sentence| sentence.words.end <= words.start);
        document.sentences[first..].iter().take_while(|sentence| sentence.words.start < words.end).map(line).collect()
    }
}

impl Project {
    pub(super) fn outline(&self) -> Outline {
        let text = |(text, first): (&Text, usize)| TextOutline {
            id: text.definition.id,
            name: text.definition.name.clone(),
            words: first..first + text.document.words.len(),
            right_to_left: runs_right_to_left(&text.document),
            sketch: Sketch::new(text.file()),
        };
        let tokens = self.session.tokens();
        let special_letters = super::lemmas::special_letters(tokens);
        Outline {
            words: tokens.len(),
            texts: self.corpus.texts().map(text).collect(),
            is_word_list: tokens.is_word_list(),
            special_letters,
        }
    }

    pub(super) fn status(&self) -> Status {
        let judgements = self.session.judgements();
        let mut status = Status {
            has_guesses: !self.session.guesses().is_empty(),
            examples: vec![Vec::new(); self.session.tags().len()],
            ..Status::default()
        };
        for judgement in judgements.iter().flatten().filter(|judgement| judgement.verdict != Verdict::Skipped) {
            *if judgement.source == Source::Answered { &mut status.answered } else { &mut status.imported } += 1;
        }
        for &word in self.judged.iter().rev().take(RECENT) {
            if let Some(&[tag]) = judgements[word].as_ref().map(Judgement::tags) {
                let (examples, form) = (&mut status.examples[tag as usize], self.session.tokens().form(word));
                if examples.len() < EXAMPLES && examples.iter().all(|example| example != form) {
                    examples.push(form.to_owned());
                }
            }
        }
        let is_answer =
            |judgement: &&LemmaJudgement| judgement.source == Source::Answered && !judgement.lemmas.is_empty();
        Status { lemmas_answered: self.lemmas.iter().flatten().filter(is_answer).count(), ..status }
    }

    pub(super) fn passage(&self, word: usize, window: usize) -> Passage {
        let (Text { document, .. }, word) = self.corpus.locate(word);
        let sentence = &document.sentence_of(word).words;
        let (start, end) = (word.saturating_sub(window), (word + 1 + window).min(document.words.len()));
        let (inner_start, inner_end) = (start.max(sentence.start), end.min(sentence.end));
        let cut = |is_cut: bool| if is_cut { "… " } else { "" };
        let space = if document.words[word].space_after { " " } else { "" };
        // Other sentences are only a reminder, so they get half the room. The rows of a list get none.
        let window = if document.sentences.len() == document.words.len() { 0 } else { window };
        let (start, end) = (start.max(inner_start.saturating_sub(window / 2)), end.min(inner_end + window / 2));
        Passage {
            earlier: document.running_text(start..inner_start),
            before: cut(inner_start > sentence.start).to_owned() + &document.running_text(inner_start..word),
            word: document.form(word).to_owned(),
            after: [space, &document.running_text(word + 1..inner_end), cut(inner_end < sentence.end)].concat(),
            later: document.running_text(inner_end..end),
            right_to_left: runs_right_to_left(document),
        }
    }

    fn values(&self, word: usize, lemma_guess: Option<&LemmaGuess>) -> [Option<ShownValue>; 2] {
        let tag =
            tag_value(self.session.tags(), self.session.judgements()[word].as_ref(), self.session.guesses().get(word));
        [tag, lemma_value(self.lemmas[word].as_ref(), lemma_guess)]
    }

    pub(super) async fn hits(&mut self, words: &[usize], lemmas: bool) -> Vec<Hit> {
        let guesses = self.lemma_guesses(words, lemmas).await;
        let hit = |(at, &word): (usize, &usize)| {
            let (text, in_text) = self.corpus.locate(word);
            let shower = Shower { text, first: word - in_text, values: &|_| self.values(word, guesses.get(at)) };
            Hit { word: shower.word(in_text), passage: self.passage(word, OCCURRENCE_WINDOW) }
        };
        words.iter().enumerate().map(hit).collect()
    }

    /// Blocks hold whole sentences, as the learner cuts them.
    pub fn blocks(&self, text: TextId) -> Vec<usize> {
        let Some((text, first)) = self.corpus.text(text) else { return Vec::new() };
        let (end, mut starts) = (first + text.document.words.len(), vec![first]);
        // Each word of a list takes a line.
        let size = if text.document.sentences.len() == text.document.words.len() {
            WORDS_PER_BLOCK / 10
        } else {
            WORDS_PER_BLOCK
        };
        for sentence in self.session.tokens().sentences.iter().filter(|sentence| (first..end).contains(&sentence.start))
        {
            starts.extend((sentence.start >= starts[starts.len() - 1] + size).then_some(sentence.start));
        }
        starts.push(end);
        starts
    }

    pub async fn show(&mut self, words: Range<usize>, lemmas: bool) -> Vec<Line> {
        let words = words.start..words.end.min(self.corpus.len());
        if words.is_empty() {
            return Vec::new();
        }
        let guesses = self.lemma_guesses(&words.clone().collect::<Vec<_>>(), lemmas).await;
        let (text, start) = self.corpus.locate(words.start);
        let first = words.start - start;
        let values = |word: usize| self.values(first + word, guesses.get(word - start));
        Shower { text, first, values: &values }.lines(start..start + words.len())
    }

    /// Past the last word it starts again.
    pub fn next_doubt(&self, after: usize) -> Option<usize> {
        let guesses = self.session.guesses();
        let is_doubtful =
            |&word: &usize| self.values(word, None)[0].as_ref().is_some_and(|tag| tag.standing == Standing::Doubtful);
        (after + 1..guesses.len())
            .chain(0..guesses.len().min(after + 1))
            .filter(|&word| guesses[word].confidence < DOUBTFUL)
            .find(is_doubtful)
    }

    pub fn correct(&self, word: WordId, correction: &Correction) -> Vec<Change> {
        let found = self.corpus.find(word).map(|word| self.corpus.locate(word));
        found.map(|(text, word)| text.correct(word, correction)).unwrap_or_default()
    }
}
