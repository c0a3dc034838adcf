//! The loop with gold tags in place of a person.

use crate::model::Encoded;
use crate::{Job, Question, Session};
use fieldtag_corpus::{Guess, Judgement, Source, TagIndex, Tokens, Verdict};
use fieldtag_tagger::{Device, Rng};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

pub const ANSWERS_PER_POINT: usize = 50;
/// A mistaken answer is one of this many tags that the model finds likeliest.
const LIKELY_MISTAKES: usize = 3;

/// Answers from the gold tags, which reach the learner in no other way.
pub struct Annotator {
    pub gold: Vec<TagIndex>,
    /// The probability that an answer is wrong.
    pub noise: f64,
    /// The probability of accepting a guess that is wrong.
    pub credulity: f64,
    pub seed: u64,
}

/// A text that is only tagged and scored.
pub struct Test {
    pub tokens: Tokens,
    /// None where the gold tag is not in the project's tag set, which is always a miss.
    pub gold: Vec<Option<TagIndex>>,
    pub is_punctuation: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub answers: usize,
    pub accuracy: f64,
    pub accuracy_without_punctuation: f64,
}

pub struct Report {
    pub curve: Vec<Point>,
    /// The words asked about, in order.
    pub questions: Vec<usize>,
    /// The last guesses at the test text; empty if nothing was learned.
    pub test_guesses: Vec<Guess>,
}

/// What a simulation is doing, for a progress display.
pub enum Stage<'a> {
    Training(f32),
    Answered(usize),
    Scored(&'a Point),
}

impl Annotator {
    fn answer(&self, question: Question, session: &Session, rng: &mut Rng) -> Judgement {
        let (word, mut tag) = (question.word, self.gold[question.word]);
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

impl Test {
    fn score(&self, answers: usize, guesses: &[Guess]) -> Point {
        let share = |counts: &dyn Fn(usize) -> bool| {
            let words = || (0..self.gold.len()).filter(|&word| counts(word));
            let right =
                words().filter(|&word| guesses.get(word).is_some_and(|guess| Some(guess.tag) == self.gold[word]));
            right.count() as f64 / words().count().max(1) as f64
        };
        let accuracy_without_punctuation = share(&|word| !self.is_punctuation[word]);
        Point { answers, accuracy: share(&|_| true), accuracy_without_punctuation }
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

/// Gives up to `budget` answers. As on the page, each question is chosen before the one ahead of it is answered.
pub async fn simulate(
    session: &mut Session,
    annotator: &Annotator,
    test: &Test,
    budget: usize,
    watch: &mut dyn FnMut(Stage),
) -> Report {
    let mut report = Report { curve: Vec::new(), questions: Vec::new(), test_guesses: Vec::new() };
    let (mut rng, mut encoded) = (Rng::seed_from_u64(!annotator.seed), Encoded::default());
    run_jobs(session, Session::due_job, &mut |share| watch(Stage::Training(share))).await;
    let mut current = session.ask().await;
    loop {
        let answers = report.questions.len();
        let question = current.filter(|_| answers < budget);
        let next_job = if question.is_some() { Session::due_job } else { Session::last_job };
        if run_jobs(session, next_job, &mut |share| watch(Stage::Training(share))).await {
            encoded = Encoded::default();
        }
        if answers.is_multiple_of(ANSWERS_PER_POINT) || question.is_none() {
            if let Some(model) = session.model() {
                report.test_guesses = model.tag_again(&test.tokens, &[], &mut encoded).await;
            }
            report.curve.push(test.score(answers, &report.test_guesses));
            watch(Stage::Scored(&report.curve[report.curve.len() - 1]));
        }
        let Some(question) = question else { return report };
        current = session.ask().await;
        session.judge(question.word, Some(annotator.answer(question, session, &mut rng)));
        session.learn();
        report.questions.push(question.word);
        watch(Stage::Answered(answers + 1));
    }
}
