//! The loop with gold annotation in place of a person, and what can be measured of it.

pub mod analyses;
mod lemmas;
mod material;
pub mod results;
mod tags;

pub use material::Material;

use fieldtag_active::estimate::Chances;
use fieldtag_corpus::experiment::{Analyses, Method, Point, Trial};
use fieldtag_corpus::{Guess, Judgement, LemmaGuess, LemmaJudgement, Problem, TagSet};
use std::collections::BTreeMap;

pub const ANSWERS_PER_POINT: usize = 50;

/// A text as it was finally tagged or lemmatized. What the task did not touch is empty.
#[derive(Default)]
pub struct Labelled {
    pub judgements: Vec<Option<Judgement>>,
    pub guesses: Vec<Guess>,
    pub lemmas: Vec<Option<LemmaJudgement>>,
    pub lemma_guesses: Vec<LemmaGuess>,
}

#[derive(Default)]
pub struct Report {
    pub curve: Vec<Point>,
    /// The words asked about, in order.
    pub questions: Vec<usize>,
    /// None if the task was lemmas.
    pub tags: Option<TagSet>,
    pub pool: Labelled,
    pub test: Labelled,
}

/// What a simulation is doing, for a progress display.
pub enum Stage<'a> {
    Training(f32),
    Answered(usize),
    Scored(&'a Point),
}

/// One layer's session, with the gold values that answer it and a text to score it on.
trait Exercise {
    type Question;

    async fn ask(&mut self) -> Option<Self::Question>;

    /// Answers and learns. Returns the word.
    fn answer(&mut self, question: Self::Question) -> usize;

    /// Runs the training that is due or, when no more answers will come, all that is left.
    async fn train(&mut self, asked: &[usize], is_last: bool, progress: &mut dyn FnMut(f32));

    async fn score(&mut self, asked: &[usize]) -> Point;

    fn finish(self, report: Report) -> Report;
}

pub async fn run(material: &Material, trial: &Trial, watch: &mut dyn FnMut(Stage)) -> Result<Report, Problem> {
    let mut progress = |share| watch(Stage::Training(share));
    Ok(match trial.method {
        Method::Pos(settings) => {
            simulate(tags::Exercise::new(material, trial, settings, &mut progress).await?, trial.answers, watch).await
        }
        Method::Lemma(settings) => {
            simulate(lemmas::Exercise::new(material, trial, settings, &mut progress).await?, trial.answers, watch).await
        }
    })
}

/// Gives up to `budget` answers. As on the page, each question is chosen before the one ahead of it is answered.
async fn simulate(mut exercise: impl Exercise, budget: usize, watch: &mut dyn FnMut(Stage)) -> Report {
    let mut report = Report::default();

    let mut current = exercise.ask().await;
    loop {
        let answers = report.questions.len();
        let question = current.filter(|_| answers < budget);
        exercise.train(&report.questions, question.is_none(), &mut |share| watch(Stage::Training(share))).await;
        if answers.is_multiple_of(ANSWERS_PER_POINT) || question.is_none() {
            let point = exercise.score(&report.questions).await;
            watch(Stage::Scored(&point));
            report.curve.push(point);
        }
        let Some(question) = question else { return exercise.finish(report) };
        current = exercise.ask().await;
        report.questions.push(exercise.answer(question));
        watch(Stage::Answered(answers + 1));
    }
}

/// For each word that has a gold value: whether it is right, and whether it is punctuation.
type Marks = Vec<Option<(bool, bool)>>;

fn point(answers: usize, test: &Marks, pool: &Marks, chances: &Chances, analyses: Option<Analyses>) -> Point {
    let accuracy = |marks: &Marks, counts_punctuation: bool| {
        let counted = marks.iter().flatten().filter(|(_, is_punctuation)| counts_punctuation || !is_punctuation);
        analyses::share(counted.map(|(is_right, _)| *is_right)).unwrap_or(0.0)
    };
    let with_guesses = |analyses| {
        let mut kinds = BTreeMap::<_, (u32, u32)>::new();
        for (kind, (is_right, _)) in chances.words.iter().filter_map(|&(word, kind)| Some((kind, pool[word]?))) {
            let (count, right) = kinds.entry(kind).or_default();
            (*count, *right) = (*count + 1, *right + u32::from(is_right));
        }
        let guesses =
            kinds.into_iter().map(|(kind, (count, right))| (chances.signals(kind).to_vec(), count, right)).collect();
        Analyses { guesses, ..analyses }
    };
    Point {
        answers,
        accuracy: accuracy(test, true),
        accuracy_without_punctuation: accuracy(test, false),
        pool_accuracy: accuracy(pool, false),
        estimate: chances.outlook(&[]).corpus,
        analyses: analyses.map(with_guesses),
    }
}
