//! Simulating the lemma layer.

use super::{Exercise, Point};
use crate::LemmaSession;
use fieldtag_corpus::letters::{is_punctuation, key};
use fieldtag_corpus::{LemmaGuess, LemmaJudgement, Source, TagIndex, Tokens};

pub struct LemmaExercise {
    pub session: LemmaSession,
    /// Each word's lemma, which reaches the session only as an answer. A word without one is skipped.
    pub gold: Vec<Option<String>>,
    pub test: Tokens,
    /// The test words' guessed tags.
    pub test_classes: Vec<TagIndex>,
    pub test_gold: Vec<Option<String>>,
    /// The last guesses at the test text; they and their score hold until more is learned.
    pub test_guesses: Vec<LemmaGuess>,
    pub scored: Option<(usize, Point)>,
}

impl Exercise for LemmaExercise {
    type Question = usize;

    async fn ask(&mut self) -> Option<usize> {
        self.session.choose()
    }

    fn answer(&mut self, word: usize) -> usize {
        let lemmas = self.gold[word].iter().cloned().collect();
        self.session.judge(word, Some(LemmaJudgement { lemmas, source: Source::Answered }));
        self.session.learn();
        word
    }

    async fn train(&mut self, is_last: bool, _: &mut dyn FnMut(f32)) {
        if is_last {
            self.session.learn_all();
        }
    }

    async fn score(&mut self, answers: usize) -> Point {
        if let Some((_, point)) = self.scored.filter(|(learned, _)| *learned == self.session.learned()) {
            return Point { answers, ..point };
        }
        self.test_guesses = self.session.lemmatize(&self.test, &self.test_classes);
        let mark = |(word, (gold, guess)): (usize, (&Option<String>, &LemmaGuess))| {
            Some((key(gold.as_ref()?) == key(&guess.lemma), is_punctuation(self.test.form(word))))
        };
        let marks: Vec<_> = self.test_gold.iter().zip(&self.test_guesses).enumerate().filter_map(mark).collect();
        self.scored.insert((self.session.learned(), Point::new(answers, marks.into_iter()))).1
    }
}
