//! The parts of the open project that the page shows.

use crate::project::Project;
use fieldtag_corpus::{Document, Judgement, Layer, LemmaGuess, LemmaJudgement, Source, Verdict, letters};
use fieldtag_protocol::{Passage, Question, Shown, ShownLemma, ShownTag, Status, TextPage};
use std::ops::Range;

/// Words shown on each side of the one asked about, and of its other occurrences.
const QUESTION_WINDOW: usize = 22;
const OCCURRENCE_WINDOW: usize = 6;
const OCCURRENCES: usize = 8;
const EXAMPLES: usize = 3;
/// The latest judgements that examples are taken from.
const RECENT: usize = 5000;
const WORDS_PER_PAGE: usize = 600;

pub fn runs_right_to_left(document: &Document) -> bool {
    const SAMPLED_WORDS: usize = 200;
    let words = (0..document.words.len()).step_by(document.words.len().div_ceil(SAMPLED_WORDS).max(1));
    letters::runs_right_to_left(words.map(|word| document.form(word)))
}

fn running_text(document: &Document, words: Range<usize>) -> String {
    words.flat_map(|word| [document.form(word), if document.words[word].space_after { " " } else { "" }]).collect()
}

fn passage(document: &Document, word: usize, window: usize) -> Passage {
    let sentence = &document.sentence_of(word).words;
    let (start, end) = (word.saturating_sub(window), (word + 1 + window).min(document.words.len()));
    let (inner_start, inner_end) = (start.max(sentence.start), end.min(sentence.end));
    let cut = |is_cut: bool| if is_cut { "… " } else { "" };
    let space = if document.words[word].space_after { " " } else { "" };
    // Other sentences are only a reminder, so they get half the room.
    // The rows around a word in a list have nothing to do with it.
    let window = if document.sentences.len() == document.words.len() { 0 } else { window };
    let (start, end) = (start.max(inner_start.saturating_sub(window / 2)), end.min(inner_end + window / 2));
    Passage {
        earlier: running_text(document, start..inner_start),
        before: cut(inner_start > sentence.start).to_owned() + &running_text(document, inner_start..word),
        word: document.form(word).to_owned(),
        after: [space, &running_text(document, word + 1..inner_end), cut(inner_end < sentence.end)].concat(),
        later: running_text(document, inner_end..end),
        right_to_left: runs_right_to_left(document),
    }
}

impl Project {
    pub fn status(&self) -> Status {
        let judgements = self.session.judgements();
        let count = |source| {
            let given = |judgement: &&Judgement| judgement.source == source && judgement.verdict != Verdict::Skipped;
            judgements.iter().flatten().filter(given).count()
        };
        let mut examples = vec![Vec::<String>::new(); self.session.tags().len()];
        for &word in self.judged.iter().rev().take(RECENT) {
            if let Some(&[tag]) = judgements[word].as_ref().map(Judgement::tags) {
                let (examples, form) = (&mut examples[tag as usize], self.tokens.form(word));
                if examples.len() < EXAMPLES && examples.iter().all(|example| example != form) {
                    examples.push(form.to_owned());
                }
            }
        }
        let (answered, imported) = (count(Source::Answered), count(Source::Imported));
        let is_answer =
            |judgement: &&LemmaJudgement| judgement.source == Source::Answered && !judgement.lemmas.is_empty();
        Status {
            lemmas_answered: self.lemmas.iter().flatten().filter(is_answer).count(),
            is_word_list: self.tokens.is_word_list(),
            special_letters: self.special_letters.clone(),
            words: judgements.len(),
            answered,
            imported,
            has_guesses: !self.session.guesses().is_empty(),
            examples,
        }
    }

    /// A question with no guess yet.
    pub fn present(&self, position: usize, layer: Layer) -> Question {
        let type_of = &self.tokens.type_of;
        let others: Vec<usize> =
            (0..type_of.len()).filter(|&word| word != position && type_of[word] == type_of[position]).collect();
        let passage_at = |word: usize, window: usize| {
            let (text, word) = self.corpus.locate(word);
            passage(&text.document, word, window)
        };
        let spread = others.iter().step_by(others.len().div_ceil(OCCURRENCES).max(1));
        let (text, word) = self.corpus.locate(position);
        Question {
            word: self.corpus.id(position),
            position,
            passage: passage_at(position, QUESTION_WINDOW),
            translation: text
                .document
                .sentence_of(word)
                .translation
                .map(|span| text.document.source[span.range()].to_owned()),
            layer,
            proposals: Vec::new(),
            guess: None,
            second_look: false,
            occurrences: others.len(),
            others: spread.map(|&word| passage_at(word, OCCURRENCE_WINDOW)).collect(),
        }
    }

    /// Pages hold whole sentences of one text. Past the last page, the last is given.
    pub fn page(&mut self, page: usize, lemmas: bool) -> TextPage {
        let tokens = self.tokens.clone();
        let mut pages: Vec<Vec<&Range<usize>>> = Vec::new();
        let text_of = |word: usize| self.corpus.locate(word).0;
        for sentence in &tokens.sentences {
            let fits = |start: usize| {
                sentence.start - start < WORDS_PER_PAGE && std::ptr::eq(text_of(start), text_of(sentence.start))
            };
            match pages.last_mut() {
                Some(page) if fits(page[0].start) => page.push(sentence),
                _ => pages.push(vec![sentence]),
            }
        }
        let sentences = &pages[page.min(pages.len() - 1)];
        let words = sentences[0].start..sentences[sentences.len() - 1].end;
        let guesses = self.lemma_guesses(words.clone(), lemmas);
        let (text, _) = self.corpus.locate(words.start);
        let shown = |word: usize| self.shown(word, lemmas, guesses.get(word - words.start));
        TextPage {
            pages: pages.len(),
            text: text.definition.name.clone(),
            right_to_left: runs_right_to_left(&text.document),
            sentences: sentences.iter().map(|&words| words.clone().map(shown).collect()).collect(),
        }
    }

    fn shown(&self, position: usize, with_lemma: bool, guess: Option<&LemmaGuess>) -> Shown {
        let (text, word) = self.corpus.locate(position);
        let tag = match &self.session.judgements()[position] {
            Some(Judgement { verdict: Verdict::Tags(tags), source, .. }) => ShownTag::Human(tags.clone(), *source),
            Some(Judgement { verdict: Verdict::NotAWord, .. }) => ShownTag::NotAWord,
            _ => self.session.guesses().get(position).map_or(ShownTag::Untagged, |&guess| ShownTag::Machine(guess)),
        };
        let lemma = with_lemma.then(|| match self.lemmas[position].as_ref().filter(|given| !given.lemmas.is_empty()) {
            Some(given) => ShownLemma { text: given.lemmas.join(" / "), source: Some(given.source) },
            None => ShownLemma { text: guess.map(|guess| guess.lemma.clone()).unwrap_or_default(), source: None },
        });
        Shown { lemma, id: self.corpus.id(position), form: text.document.form(word).to_owned(), tag }
    }
}
