//! Simulating the part-of-speech layer.

use crate::material::{Material, notes};
use crate::{ANSWERS_PER_POINT, Labelled, Marks, Report, analyses};
use fieldtag_active::strategy::{Pool, oracle};
use fieldtag_active::{Encoded, Question, Session};
use fieldtag_corpus::experiment::{Analyses, Point, Trial};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{
    Cause, Document, Guess, Judgement, Problem, Settings, Source, TagIndex, TagSet, Tokens, Verdict,
};
use fieldtag_tagger::Rng;
use fieldtag_tagger::network::{Predictions, Progress};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A mistaken answer is one of this many tags that the model finds likeliest.
const LIKELY_MISTAKES: usize = 3;

/// A text's true tags. They reach the learner only as answers.
struct Gold {
    /// None for a word that has none, or one that is not in the project's tag set.
    tags: Vec<Option<TagIndex>>,
    /// For each word that has one: whether it is punctuation.
    scored: Vec<Option<bool>>,
}

impl Gold {
    fn new((name, document): &(String, Document), tags: &TagSet) -> Result<Self, Problem> {
        let indices: Vec<_> = document.tag_names.iter().map(|name| tags.named(name)).collect();
        let is_mark = |word: usize, name: TagIndex| match tags.named("PUNCT") {
            Some(_) => document.tag_names[usize::from(name)] == "PUNCT",
            None => is_punctuation(document.form(word)),
        };
        let scored: Vec<_> =
            document.certain_tags().enumerate().map(|(word, name)| Some(is_mark(word, name?))).collect();
        if scored.iter().all(Option::is_none) {
            return Err(Problem::from(Cause::NoTags).in_file(name));
        }
        Ok(Self { tags: document.certain_tags().map(|name| indices[usize::from(name?)]).collect(), scored })
    }

    fn marks(&self, guesses: &[Guess]) -> Marks {
        let is_right = |word: usize| guesses.get(word).is_some_and(|guess| Some(guess.tag) == self.tags[word]);
        self.scored
            .iter()
            .enumerate()
            .map(|(word, is_punctuation)| Some((is_right(word), (*is_punctuation)?)))
            .collect()
    }
}

/// How things stood at the last point, when the questions since were chosen.
#[derive(Default)]
struct Round {
    answers: usize,
    marks: Marks,
    /// The type and tag of each question that the oracle would have asked.
    oracle: Vec<(u32, Option<TagIndex>)>,
    purity: Option<f64>,
}

pub struct Exercise<'a> {
    material: &'a Material,
    trial: &'a Trial,
    session: Session,
    gold: Gold,
    test: Tokens,
    test_gold: Gold,
    /// Empty while nothing is learned.
    predictions: Predictions,
    encoded: Encoded,
    round: Round,
    rng: Rng,
}

impl<'a> Exercise<'a> {
    pub async fn new(
        material: &'a Material,
        trial: &'a Trial,
        settings: Settings,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        // Sorted, since the order of first use would tell the learner the first word's tag.
        let (mut names, mut tags) = (material.pool.1.tag_names.clone(), TagSet::default());
        names.sort_unstable();
        tags.admit(&names).map_err(|problem| problem.in_file(&material.pool.0))?;
        let (gold, test_gold) = (Gold::new(&material.pool, &tags)?, Gold::new(&material.test, &tags)?);
        let session = material.session(trial, tags, settings, &gold.tags, progress).await?;
        let (test, (predictions, encoded, round)) = (Tokens::new(material.test.1.sentence_forms()), Default::default());
        Ok(Self {
            material,
            trial,
            session,
            gold,
            test,
            test_gold,
            predictions,
            encoded,
            round,
            rng: Rng::seed_from_u64(!trial.seed),
        })
    }

    fn judge(&mut self, Question { word, guess, .. }: Question) -> Judgement {
        let (session, rng) = (&self.session, &mut self.rng);
        let Some(mut tag) = self.gold.tags[word] else {
            return Judgement { verdict: Verdict::Skipped, source: Source::Answered, earlier: None };
        };
        if rng.random_bool(self.trial.noise) {
            let likelihood = |tag: &TagIndex| session.probabilities().map_or(0.0, |all| all[word][*tag as usize]);
            let mut wrong: Vec<TagIndex> =
                (0..session.tags().len() as TagIndex).filter(|&other| other != tag).collect();
            wrong.sort_by(|one, other| likelihood(other).total_cmp(&likelihood(one)));
            wrong.truncate(LIKELY_MISTAKES);
            tag = wrong.choose(rng).copied().unwrap_or(tag);
        }
        if let Some(guess) = guess.filter(|_| rng.random_bool(self.trial.credulity)) {
            tag = guess.tag;
        }
        let earlier = session.judgements()[word].as_ref().map(|judgement| judgement.verdict.clone());
        Judgement { verdict: Verdict::Tags(vec![tag]), source: Source::Answered, earlier }
    }

    /// The mean purity of a round's questions, in the states that they were chosen by.
    async fn purity(&self, asked: &[usize]) -> Option<f64> {
        let (tokens, occurrences) = (self.session.tokens(), self.session.tokens().occurrences());
        let of_type = |word: &usize| occurrences[tokens.type_of[*word] as usize].iter().map(|&word| word as usize);
        let states = self.session.states(&asked.iter().flat_map(of_type).collect::<Vec<_>>()).await?;
        let mut start = 0;
        let purity = |word: &usize| {
            let is_wrong: Vec<bool> =
                of_type(word).map(|other| self.round.marks[other].is_some_and(|(is_right, _)| !is_right)).collect();
            start += is_wrong.len();
            Some(analyses::purity(
                &states.select(start - is_wrong.len()..start),
                of_type(word).position(|other| other == *word)?,
                &is_wrong,
            ))
        };
        analyses::mean(asked.iter().filter_map(purity))
    }

    fn analyse(&mut self, asked: &[usize], marks: &Marks) -> Analyses {
        let (tokens, gold) = (self.session.tokens(), &self.gold.tags[..]);
        let pair = |&word: &usize| (tokens.type_of[word], gold[word]);
        let latest = &asked[self.round.answers..];
        let analyses = Analyses {
            syncretic: analyses::syncretic(tokens, gold, latest),
            distance: analyses::distance(tokens, gold, asked),
            confusion: analyses::confusion(&self.round.marks, marks),
            purity: self.round.purity,
            oracle_overlap: analyses::overlap(&latest.iter().map(pair).collect::<Vec<_>>(), &self.round.oracle),
            coverage: analyses::coverage(tokens, asked, &self.test),
            calibration_error: analyses::calibration_error(&self.predictions.probabilities, &self.test_gold.tags),
            reliability: analyses::reliability(
                self.predictions.guesses.iter().map(|guess| guess.confidence),
                &self.test_gold.marks(&self.predictions.guesses),
            ),
            guesses: Vec::new(),
        };
        let open: Vec<bool> = self.session.judgements().iter().map(Option::is_none).collect();
        let missed = self
            .session
            .probabilities()
            .map(|all| oracle::most_missed(all, Pool { tokens, open: &open, gold }, ANSWERS_PER_POINT));
        let oracle = missed.into_iter().flatten().map(|(_, words)| pair(&words[0])).collect();
        self.round = Round { answers: asked.len(), marks: marks.clone(), oracle, purity: None };
        analyses
    }
}

impl crate::Exercise for Exercise<'_> {
    type Question = Question;

    async fn ask(&mut self) -> Option<Question> {
        self.session.ask().await
    }

    fn answer(&mut self, question: Question) -> usize {
        let judgement = self.judge(question);
        self.session.judge(question.word, Some(judgement));
        self.session.learn();
        question.word
    }

    async fn train(&mut self, asked: &[usize], is_last: bool, progress: &mut dyn FnMut(f32)) {
        if self.trial.is_analysed
            && asked.len() > self.round.answers
            && (is_last || asked.len().is_multiple_of(ANSWERS_PER_POINT))
        {
            self.round.purity = self.purity(&asked[self.round.answers..]).await;
        }
        if self.session.run_jobs(if is_last { Session::last_job } else { Session::due_job }, progress).await {
            self.encoded = Encoded::default();
        }
    }

    async fn score(&mut self, asked: &[usize]) -> Point {
        if let Some(model) = self.session.model() {
            self.predictions =
                model.predict(&self.test, &[], notes(&self.material.test.1, self.trial), &mut self.encoded).await;
        }
        let mut marks = self.gold.marks(self.session.guesses());
        // An answer is exported even when there are no guesses.
        for &word in asked {
            let given =
                self.session.judgements()[word].as_ref().and_then(|judgement| judgement.tags().first().copied());
            marks[word].iter_mut().for_each(|(is_right, _)| *is_right = given == self.gold.tags[word]);
        }
        let analyses = self.trial.is_analysed.then(|| self.analyse(asked, &marks));
        crate::point(
            asked.len(),
            &self.test_gold.marks(&self.predictions.guesses),
            &marks,
            &self.session.chances(),
            analyses,
        )
    }

    fn finish(self, report: Report) -> Report {
        let pool = Labelled {
            judgements: self.session.judgements().to_vec(),
            guesses: self.session.guesses().to_vec(),
            ..Labelled::default()
        };
        let test = Labelled {
            judgements: vec![None; self.test.len()],
            guesses: self.predictions.guesses,
            ..Labelled::default()
        };
        Report { tags: Some(self.session.tags().clone()), pool, test, ..report }
    }
}
