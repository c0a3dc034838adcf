//! Simulating the part-of-speech layer.

use super::{Exercise, Point};
use crate::model::Encoded;
use crate::{Job, Question, Session};
use fieldtag_corpus::{Guess, Judgement, Source, TagIndex, Tokens, Verdict};
use fieldtag_tagger::{Device, Rng};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A mistaken answer is one of this many tags that the model finds likeliest.
const LIKELY_MISTAKES: usize = 3;

/// Answers from the gold tags, which reach the learner in no other way.
pub struct Annotator {
    /// A word without one is skipped.
    pub gold: Vec<Option<TagIndex>>,
    /// The probability that an answer is wrong.
    pub noise: f64,
    /// The probability of accepting a guess that is wrong.
    pub credulity: f64,
}

/// A text that is only tagged and scored.
pub struct TagTest {
    pub tokens: Tokens,
    pub gold: Vec<Scored>,
}

/// A test word that has a gold tag.
pub struct Scored {
    pub word: usize,
    /// None if it is not in the project's tag set, which is always a miss.
    pub tag: Option<TagIndex>,
    pub is_punctuation: bool,
}

impl Annotator {
    fn answer(&self, question: Question, session: &Session, rng: &mut Rng) -> Judgement {
        let word = question.word;
        let Some(mut tag) = self.gold[word] else {
            return Judgement { verdict: Verdict::Skipped, source: Source::Answered, earlier: None };
        };
        if rng.random_bool(self.noise) {
            let likelihood = |tag: &TagIndex| session.probabilities().map_or(0.0, |all| all[word][*tag as usize]);
            let mut wrong: Vec<TagIndex> =
                (0..session.tags().len() as TagIndex).filter(|&other| other != tag).collect();
            wrong.sort_by(|one, other| likelihood(other).total_cmp(&likelihood(one)));
            wrong.truncate(LIKELY_MISTAKES);
            tag = wrong.choose(rng).copied().unwrap_or(tag);
        }
        if let Some(guess) = question.guess.filter(|_| rng.random_bool(self.credulity)) {
            tag = guess.tag;
        }
        let earlier = session.judgements()[word].as_ref().map(|judgement| judgement.verdict.clone());
        Judgement { verdict: Verdict::Tags(vec![tag]), source: Source::Answered, earlier }
    }
}

/// Runs the jobs that `next` gives until there are none. Returns whether there were any.
pub async fn run_jobs(
    session: &mut Session,
    next: fn(&mut Session) -> Option<Job>,
    progress: &mut dyn FnMut(f32),
) -> bool {
    let mut any = false;
    while let Some(job) = next(session) {
        session.adopt(job.run(&Device::flex(), progress).await).await;
        any = true;
    }
    any
}

pub struct TagExercise {
    pub session: Session,
    annotator: Annotator,
    test: TagTest,
    /// The last guesses at the test text; empty if nothing was learned.
    pub test_guesses: Vec<Guess>,
    encoded: Encoded,
    rng: Rng,
}

impl TagExercise {
    pub fn new(session: Session, annotator: Annotator, test: TagTest, seed: u64) -> Self {
        Self {
            session,
            annotator,
            test,
            test_guesses: Vec::new(),
            encoded: Encoded::default(),
            rng: Rng::seed_from_u64(!seed),
        }
    }
}

impl Exercise for TagExercise {
    type Question = Question;

    async fn ask(&mut self) -> Option<Question> {
        self.session.ask().await
    }

    fn answer(&mut self, question: Question) -> usize {
        let judgement = self.annotator.answer(question, &self.session, &mut self.rng);
        self.session.judge(question.word, Some(judgement));
        self.session.learn();
        question.word
    }

    async fn train(&mut self, is_last: bool, progress: &mut dyn FnMut(f32)) {
        if run_jobs(&mut self.session, if is_last { Session::last_job } else { Session::due_job }, progress).await {
            self.encoded = Encoded::default();
        }
    }

    async fn score(&mut self, answers: usize) -> Point {
        if let Some(model) = self.session.model() {
            self.test_guesses = model.tag_again(&self.test.tokens, &[], &mut self.encoded).await;
        }
        let is_right =
            |gold: &Scored| self.test_guesses.get(gold.word).is_some_and(|guess| Some(guess.tag) == gold.tag);
        Point::new(answers, self.test.gold.iter().map(|gold| (is_right(gold), gold.is_punctuation)))
    }
}
