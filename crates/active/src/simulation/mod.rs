//! The loop with gold annotation in place of a person.

mod lemmas;
mod tags;

pub use lemmas::LemmaExercise;
pub use tags::{Annotator, Scored, TagExercise, TagTest, run_jobs};

use serde::Serialize;

pub const ANSWERS_PER_POINT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub answers: usize,
    pub accuracy: f64,
    pub accuracy_without_punctuation: f64,
}

impl Point {
    /// From whether each scored word is right, and whether it is punctuation.
    fn new(answers: usize, words: impl Iterator<Item = (bool, bool)> + Clone) -> Self {
        let share = |counts_punctuation: bool| {
            let counted = words.clone().filter(|&(_, is_punctuation)| counts_punctuation || !is_punctuation);
            counted.clone().filter(|&(is_right, _)| is_right).count() as f64 / counted.count().max(1) as f64
        };
        Self { answers, accuracy: share(true), accuracy_without_punctuation: share(false) }
    }
}

pub struct Report {
    pub curve: Vec<Point>,
    /// The words asked about, in order.
    pub questions: Vec<usize>,
}

/// What a simulation is doing, for a progress display.
pub enum Stage<'a> {
    Training(f32),
    Answered(usize),
    Scored(&'a Point),
}

/// One layer's session, with the gold values that answer it and a text to score it on.
#[expect(async_fn_in_trait, reason = "nothing here crosses threads")]
pub trait Exercise {
    type Question;

    async fn ask(&mut self) -> Option<Self::Question>;

    /// Answers and learns. Returns the word.
    fn answer(&mut self, question: Self::Question) -> usize;

    /// Runs the training that is due or, when no more answers will come, all that is left.
    async fn train(&mut self, is_last: bool, progress: &mut dyn FnMut(f32));

    async fn score(&mut self, answers: usize) -> Point;
}

/// Gives up to `budget` answers. As on the page, each question is chosen before the one ahead of it is answered.
pub async fn simulate(exercise: &mut impl Exercise, budget: usize, watch: &mut dyn FnMut(Stage)) -> Report {
    let mut report = Report { curve: Vec::new(), questions: Vec::new() };
    exercise.train(false, &mut |share| watch(Stage::Training(share))).await;
    let mut current = exercise.ask().await;
    loop {
        let answers = report.questions.len();
        let question = current.filter(|_| answers < budget);
        exercise.train(question.is_none(), &mut |share| watch(Stage::Training(share))).await;
        if answers.is_multiple_of(ANSWERS_PER_POINT) || question.is_none() {
            let point = exercise.score(answers).await;
            watch(Stage::Scored(&point));
            report.curve.push(point);
        }
        let Some(question) = question else { return report };
        current = exercise.ask().await;
        report.questions.push(exercise.answer(question));
        watch(Stage::Answered(answers + 1));
    }
}
