//! How many of the machine's guesses are right, without gold values.
//!
//! A guess's confidence is first turned into a probability by a logistic curve that was fitted on other languages.
//! Each language departs from that curve by a shift of its own, whose spread gives the interval. Blind checks on
//! random words measure the shift, and so narrow it.

mod fitted;

use crate::{LemmaSession, Session};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Check, Estimate, LemmaJudgement, Outlook, Tokens};
use fieldtag_tagger::quick::Learner;
use fitted::Calibration;
use std::collections::BTreeMap;

/// Confidences are told apart in steps of this much of their log-odds.
const STEP: f32 = 0.25;
const SUREST: f32 = 9.0;
/// The shifts that are considered: so many steps to each side, of so much.
const SHIFTS: (i32, f32) = (150, 0.02);
/// Mistakes come in clusters, since a word type is mostly right or mostly wrong. This over the number of guesses is
/// the variance of the shift that chance alone adds.
const CLUSTERING: f32 = 40.0;
/// Lemmas are worked out one by one, so the estimate goes by a sample of this many words.
pub const SAMPLED_LEMMAS: usize = 3000;
pub const SIGNALS: usize = 7;

/// What is known of a guess: its confidence in steps, and whether its word type has a person's value somewhere.
pub type Kind = (i8, bool);

/// The guesses of one layer, without punctuation.
pub struct Chances {
    calibration: &'static Calibration,
    /// The words that have a guess and no person's value, each with its kind.
    pub words: Vec<(usize, Kind)>,
    /// How many words of the corpus each of those stands for.
    weight: f32,
    /// Words with a person's value, and words with no value at all.
    given: usize,
    blank: usize,

    /// The mean of one less the confidence.
    doubt: f32,
    /// How well the other answers bear each answer out, as a mean log-probability.
    support: f32,
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn log_odds(probability: f32) -> f32 {
    (probability / (1.0 - probability).max(0.0)).ln().clamp(-SUREST, SUREST)
}

/// For each word type, whether some word of it passes a test.
fn types_with(tokens: &Tokens, test: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut found = vec![false; tokens.types.len()];
    (0..tokens.len()).filter(|&word| test(word)).for_each(|word| found[tokens.type_of[word] as usize] = true);
    found
}

pub(crate) fn of_tags(session: &Session, learner: Option<&Learner>) -> Chances {
    let is_given = |word: usize| {
        session.judgements()[word]
            .as_ref()
            .is_some_and(|judgement| judgement.verdict != fieldtag_corpus::Verdict::Skipped)
    };
    let confidences = session.guesses().iter().map(|guess| guess.confidence).enumerate();
    let examples = learner.map_or(&[][..], Learner::examples);
    // Imagined answers of the usual support steady the mean at the start.
    let support = (examples.iter().map(|example| (example.support + 0.02).ln()).sum::<f32>() - 20.0)
        / (examples.len() as f32 + 20.0);
    let calibration = if learner.is_some() { &fitted::QUICK } else { &fitted::PAPER };
    Chances { support, ..Chances::new(calibration, session.tokens(), is_given, confidences) }
}

pub(crate) fn of_lemmas(session: &LemmaSession, words: &[usize], is_paper: bool) -> Chances {
    let is_given = |word: usize| session.judgements()[word].as_ref().and_then(LemmaJudgement::certain).is_some();
    let confidences =
        words.iter().copied().zip(session.guesses(words.iter().copied())).map(|(word, guess)| (word, guess.confidence));
    Chances::new(if is_paper { &fitted::MEMORY } else { &fitted::RANKER }, session.tokens(), is_given, confidences)
}

/// Evenly spread words, enough for an estimate.
pub fn sample(words: usize) -> Vec<usize> {
    let count = words.min(SAMPLED_LEMMAS);
    (0..count).map(|at| (at as u64 * words as u64 / count as u64) as usize).collect()
}

impl Chances {
    /// `confidences` has all the words, a sample of them, or none if nothing is learned.
    fn new(
        calibration: &'static Calibration,
        tokens: &Tokens,
        is_given: impl Fn(usize) -> bool,
        confidences: impl Iterator<Item = (usize, f32)>,
    ) -> Self {
        let (punctuation, answered): (Vec<bool>, _) =
            (tokens.types.iter().map(|key| is_punctuation(key)).collect(), types_with(tokens, &is_given));
        let counts = |word: usize| !punctuation[tokens.type_of[word] as usize];
        let (mut words, mut doubt) = (Vec::new(), 0.0);
        for (word, confidence) in confidences.filter(|&(word, _)| counts(word) && !is_given(word)) {
            words.push((word, ((log_odds(confidence) / STEP).round() as i8, answered[tokens.type_of[word] as usize])));
            doubt += 1.0 - f64::from(confidence);
        }
        let all = (0..tokens.len()).filter(|&word| counts(word));
        let (given, open) =
            (all.clone().filter(|&word| is_given(word)).count(), all.filter(|&word| !is_given(word)).count());
        Self {
            calibration,
            weight: open as f32 / words.len().max(1) as f32,
            given,
            blank: if words.is_empty() { open } else { 0 },

            doubt: (doubt / words.len().max(1) as f64) as f32,
            support: 0.0,
            words,
        }
    }

    /// What the calibration weighs.
    pub fn signals(&self, (steps, is_answered): Kind) -> [f32; SIGNALS] {
        let (confidence, answered) = (f32::from(steps) * STEP, f32::from(is_answered));
        // Beyond the answers that were simulated, the curve is not extended.
        let answers = ((self.given.min(2000) as f32 + 25.0) / 500.0).ln();
        [1.0, confidence, answered, answers, confidence * answers, (self.doubt + 0.02).ln(), self.support]
    }

    fn log_odds(&self, kind: Kind) -> f32 {
        self.signals(kind).iter().zip(self.calibration.weights).map(|(signal, weight)| signal * weight).sum()
    }

    /// The probability that the guess at a word is right.
    pub fn at(&self, word: usize) -> Option<f32> {
        let place = self.words.binary_search_by_key(&word, |(word, _)| *word).ok()?;
        Some(sigmoid(self.log_odds(self.words[place].1)))
    }

    pub fn outlook(&self, checks: &[Check]) -> Outlook {
        let mut counts = BTreeMap::<Kind, f32>::new();
        self.words.iter().for_each(|(_, kind)| *counts.entry(*kind).or_default() += 1.0 / self.words.len() as f32);
        let accuracy =
            |shift: f32| counts.iter().map(|(kind, share)| share * sigmoid(self.log_odds(*kind) + shift)).sum::<f32>();
        let spread = self.calibration.spread[0] + self.calibration.spread[1] / (1.0 + self.given as f32 / 50.0);
        let [low, value, high] = shifts(spread, CLUSTERING / self.words.len().max(1) as f32, checks).map(accuracy);
        let guessed = self.weight * self.words.len() as f32;
        let all = (guessed + (self.given + self.blank) as f32).max(1.0);
        let overall = |machine: f32| (self.given as f32 + machine * guessed) / all;
        // Errors fall as a power of the answers, and each answer also settles its own word.
        let kept = ((self.given as f32 + 130.0) / (self.given as f32 + 30.0)).powf(-self.calibration.learning);
        Outlook {
            corpus: Estimate { value: overall(value), low: overall(low), high: overall(high) },
            machine: Estimate { value, low, high },
            guessed: guessed.round() as usize,
            given: self.given,
            next_hundred: (1.0 - overall(value)) * (1.0 - kept * (1.0 - 100.0 / guessed.max(100.0))),
        }
    }
}

/// The 5th, 50th and 95th percentile of the shift, given its spread between languages and the checks.
fn shifts(spread: f32, chance_variance: f32, checks: &[Check]) -> [f32; 3] {
    let grid = || (-SHIFTS.0..=SHIFTS.0).map(|step| step as f32 * SHIFTS.1);
    let log_likelihood = |shift: f32| {
        let each = checks
            .iter()
            .map(|check| sigmoid(if check.was_right { 1.0 } else { -1.0 } * (log_odds(check.chance) + shift)).ln());
        // Student's t with five degrees of freedom, so that a few checks can overrule a calibration that is far off.
        each.sum::<f32>() - 3.0 * (1.0 + (shift / spread).powi(2) / 5.0).ln()
    };
    let best = grid().map(log_likelihood).fold(f32::MIN, f32::max);
    let weights: Vec<f32> = grid().map(|shift| (log_likelihood(shift) - best).exp()).collect();
    let percentile = |share: f32| {
        let mut left = share * weights.iter().sum::<f32>();
        grid().zip(&weights).find(|(_, weight)| {
            left -= *weight;
            left <= 0.0
        })
    };
    let [low, middle, high] = [0.05, 0.5, 0.95].map(|share| percentile(share).map_or(0.0, |(shift, _)| shift));
    let widen = |half: f32| (half * half + 1.645 * 1.645 * chance_variance).sqrt();
    [middle - widen(middle - low), middle, middle + widen(high - middle)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checks_move_and_narrow_the_shift() {
        // The 95th percentile of Student's t with five degrees of freedom is 2.015.
        let [low, middle, high] = shifts(0.2, 0.0, &[]);
        assert!(middle == 0.0 && (high - 0.403).abs() < 0.02 && (low + 0.403).abs() < 0.02);
        // Guesses thought 90% right that prove 50% right: the shift is -ln 9, give or take 1.645 / sqrt(1000 / 4).
        let checks: Vec<Check> = (0..1000).map(|at| Check { chance: 0.9, was_right: at % 2 == 0 }).collect();
        let [low, middle, high] = shifts(0.2, 0.0, &checks);
        assert!((middle + 9f32.ln()).abs() < 0.03 && (high - low - 0.208).abs() < 0.03, "{low} {middle} {high}");
    }
}
