//! Simulating the lemma layer.

use crate::material::{Material, notes};
use crate::{Labelled, Marks, Report, analyses};
use fieldtag_active::{LemmaSession, estimate};
use fieldtag_corpus::experiment::{Analyses, Point, Trial};
use fieldtag_corpus::letters::{is_punctuation, key};
use fieldtag_corpus::{
    Cause, Document, Guess, LemmaGuess, LemmaJudgement, LemmaSettings, Problem, Settings, Source, TagIndex, TagSet,
    Tokens,
};
use fieldtag_tagger::network::Progress;
use std::rc::Rc;

/// A larger pool's accuracy is counted on this many evenly spread words, which are within half a point of all.
const SCORED_POOL_WORDS: usize = 20_000;

pub struct Exercise<'a> {
    /// Its lemmas reach the session only as answers. A word without one is skipped.
    material: &'a Material,
    trial: &'a Trial,
    session: LemmaSession,
    test: Tokens,
    /// The test words' guessed tags.
    test_classes: Vec<TagIndex>,
    /// The last guesses at the test text and at the pool, which hold until more is learned.
    test_guesses: Vec<LemmaGuess>,
    pool_marks: Marks,
    learned: Option<usize>,
}

fn mark(document: &Document, word: usize, guess: &str) -> Option<(bool, bool)> {
    Some((key(document.lemma(word)?) == key(guess), is_punctuation(document.form(word))))
}

impl<'a> Exercise<'a> {
    pub async fn new(
        material: &'a Material,
        trial: &'a Trial,
        settings: LemmaSettings,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        if let Some((name, _)) = [&material.pool, &material.test]
            .into_iter()
            .find(|(_, file)| file.words.iter().all(|word| word.lemma.is_none()))
        {
            return Err(Problem::from(Cause::NoLemmas).in_file(name));
        }
        let (pool, test) = (&material.pool.1, Tokens::new(material.test.1.sentence_forms()));
        let tokens = Rc::new(Tokens::new(pool.sentence_forms()));
        // The ranker uses the tags that the starter guesses with no answers; gold tags are never read.
        let (mut classes, mut test_classes) = (Vec::new(), Vec::new());
        if settings.algorithm.is_none() && !tokens.is_word_list() {
            let tagger = material.session(trial, TagSet::universal(), Settings::default(), &[], progress).await?;
            let model = tagger.model().expect("the quick recipe always has one");
            (classes, test_classes) =
                (tagger.classes(), Guess::classes(&model.tag(&test, &[], notes(&material.test.1, trial)).await, &test));
        }
        let hints = material.advice.lemma_hints(&tokens, std::iter::empty()).await;
        let session = LemmaSession::new(tokens, &pool.frequencies, settings, trial.seed, classes, Vec::new(), hints);
        Ok(Self {
            material,
            trial,
            session,
            test,
            test_classes,
            test_guesses: Vec::new(),
            pool_marks: Vec::new(),
            learned: None,
        })
    }
}

impl crate::Exercise for Exercise<'_> {
    type Question = usize;

    async fn ask(&mut self) -> Option<usize> {
        self.session.choose()
    }

    fn answer(&mut self, word: usize) -> usize {
        let lemmas = self.material.pool.1.lemma(word).map(String::from).into_iter().collect();
        self.session.judge(word, Some(LemmaJudgement { lemmas, source: Source::Answered }));
        self.session.learn();
        word
    }

    async fn train(&mut self, _: &[usize], is_last: bool, _: &mut dyn FnMut(f32)) {
        if is_last {
            self.session.learn_all();
        }
    }

    async fn score(&mut self, asked: &[usize]) -> Point {
        let (pool, test) = (&self.material.pool.1, &self.material.test.1);
        let (words, sample) = (pool.words.len(), estimate::sample(pool.words.len()));
        if self.learned.replace(self.session.learned()) != Some(self.session.learned()) {
            self.test_guesses = self.session.lemmatize(&self.test, &self.test_classes);
            let scored = || (0..words).step_by(words.div_ceil(SCORED_POOL_WORDS));
            self.pool_marks = vec![None; words];
            scored()
                .zip(self.session.guesses(scored()))
                .for_each(|(word, guess)| self.pool_marks[word] = mark(pool, word, &guess.lemma));
        }
        asked.iter().for_each(|&word| self.pool_marks[word].iter_mut().for_each(|(is_right, _)| *is_right = true));
        let marks: Marks =
            self.test_guesses.iter().enumerate().map(|(word, guess)| mark(test, word, &guess.lemma)).collect();
        let analyses = self.trial.is_analysed.then(|| Analyses {
            coverage: analyses::coverage(self.session.tokens(), asked, &self.test),
            reliability: analyses::reliability(self.test_guesses.iter().map(|guess| guess.confidence), &marks),
            ..Analyses::default()
        });
        crate::point(asked.len(), &marks, &self.pool_marks, &self.session.chances(&sample), analyses)
    }

    fn finish(self, report: Report) -> Report {
        let (lemmas, lemma_guesses) =
            (self.session.judgements().to_vec(), self.session.guesses(0..self.session.tokens().len()));
        let test = Labelled { lemma_guesses: self.test_guesses, ..Labelled::default() };
        Report { pool: Labelled { lemmas, lemma_guesses, ..Labelled::default() }, test, ..report }
    }
}
