//! Asking for lemmas and learning from the answers.

use super::model::{Learned, LemmaModel, Names, guess_all};
use super::ordering;
use super::reach::{Estimate, Reach};
use crate::LemmaHints;
use crate::estimate::{self, Chances};
use fieldtag_corpus::letters::{is_punctuation, key};
use fieldtag_corpus::{LemmaGuess, LemmaJudgement, LemmaSettings, Ordering, TagIndex, Tokens};
use fieldtag_lemma::ranker::{Pair, Trainer, Vocabulary};
use fieldtag_lemma::{Answers, Classifier, Lemmatizer, Occurrence};
use fieldtag_tagger::Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::collections::BTreeMap;
use std::rc::Rc;

const PROPOSALS: usize = 5;
const COMPLETIONS: usize = 8;
/// The ranker is never trusted more than this, so a very common word is always asked about in time.
const LEAST_DOUBT: f32 = 0.05;
const PUNCTUATION_DOUBT: f32 = 0.005;
/// The chance that an answered form has another lemma under another tag.
const SECOND_LEMMA: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct LemmaQuestion {
    pub word: usize,
    /// The best first.
    pub proposals: Vec<LemmaGuess>,
}

enum Learner {
    Paper(Rc<Classifier>),
    Ranker(Box<Trainer>),
}

pub struct LemmaSession {
    settings: LemmaSettings,
    tokens: Rc<Tokens>,
    occurrences: Vec<Vec<u32>>,
    /// For each type: how common it is, by a word list's own figures or else in the corpus.
    frequencies: Vec<u32>,
    names: Names,
    /// Each word's tag, given or guessed; empty where there are none.
    classes: Vec<TagIndex>,
    judgements: Vec<Option<LemmaJudgement>>,
    /// Whether each word is neither judged nor waiting for its answer.
    open: Vec<bool>,
    /// The words that have one lemma, in the order that they got it, and how many of them have been learned.
    given: Vec<usize>,
    learned: usize,
    answers: Answers,
    hints: LemmaHints,
    /// Word types that were dealt to other people. Empty if none were.
    others: Vec<bool>,
    learner: Learner,
    reach: Option<Reach>,
    /// Under a fixed ordering: the words still to ask about, the next one last, and whether that order is final.
    queue: Vec<usize>,
    is_ordered: bool,
    rng: Rng,
}

impl LemmaSession {
    /// `frequencies` holds a figure for each word of a word list that has them, and is otherwise empty.
    pub fn new(
        tokens: Rc<Tokens>,
        frequencies: &[u32],
        settings: LemmaSettings,
        seed: u64,
        classes: Vec<TagIndex>,
        judgements: Vec<Option<LemmaJudgement>>,
        hints: LemmaHints,
    ) -> Self {
        let occurrences = tokens.occurrences();
        let frequency = |word: &u32| frequencies.get(*word as usize).copied().unwrap_or(1);
        let counts = || occurrences.iter().map(Vec::len);
        let vocabulary =
            || Vocabulary::new(tokens.types.iter().map(String::as_str).zip(counts().map(|count| count as u32)));
        let mut session = Self {
            frequencies: occurrences
                .iter()
                .map(|words| words.iter().map(frequency).fold(0, u32::saturating_add))
                .collect(),
            names: Names::new(&tokens),
            judgements: vec![None; tokens.len()],
            open: vec![true; tokens.len()],
            given: Vec::new(),
            learned: 0,
            answers: Answers::default(),
            hints,
            others: Vec::new(),
            learner: match settings.algorithm {
                Some(algorithm) => Learner::Paper(Classifier::new(algorithm, &[]).into()),
                None => Learner::Ranker(Trainer::new(vocabulary()).into()),
            },
            reach: (settings.ordering == Ordering::Reach).then(|| Reach::new(&tokens.types, counts())),
            queue: Vec::new(),
            is_ordered: false,
            rng: Rng::seed_from_u64(seed),
            settings,
            tokens,
            occurrences,
            classes,
        };
        for (word, judgement) in judgements.into_iter().enumerate().filter(|(_, judgement)| judgement.is_some()) {
            session.judge(word, judgement);
        }
        session.learn_all();
        session
    }

    pub fn judgements(&self) -> &[Option<LemmaJudgement>] {
        &self.judgements
    }

    pub fn tokens(&self) -> &Rc<Tokens> {
        &self.tokens
    }

    /// Leaves until last the word types that are marked: they were dealt to other people.
    pub fn leave_to_others(&mut self, others: Vec<bool>) {
        self.others = others;
        self.reach.iter_mut().for_each(|reach| reach.forget_estimates(self.occurrences.iter().map(Vec::len)));
        self.is_ordered = false;
    }

    /// How likely each guess is to be right, over some of the words.
    pub fn chances(&self, words: &[usize]) -> Chances {
        estimate::of_lemmas(self, words, self.settings.algorithm.is_some())
    }

    /// Takes the words' tags as they now stand.
    pub fn set_classes(&mut self, classes: Vec<TagIndex>) {
        let moved = self.given[..self.learned].iter().any(|&word| classes.get(word) != self.classes.get(word));
        self.classes = classes;
        if moved {
            // The ranker's weights are little affected, and catch up when it next starts afresh.
            self.answers = Answers::default();
            self.remember(0..self.learned);
        }
    }

    fn occurrence(&self, word: usize) -> Occurrence<'_> {
        self.names.occurrence(&self.tokens, &self.classes, word)
    }

    fn lemma(&self, word: usize) -> Option<&str> {
        self.judgements[word].as_ref()?.certain()
    }

    fn set_open(&mut self, word: usize, is_open: bool) {
        if std::mem::replace(&mut self.open[word], is_open) != is_open {
            let word_type = self.tokens.type_of[word] as usize;
            if let Some(reach) = &mut self.reach {
                reach.note(word_type, if is_open { -1.0 } else { 1.0 }, self.occurrences[word_type].len());
            } else if is_open {
                self.queue.push(word);
            }
        }
    }

    /// Records what people now say of a word: an answer, a correction or an undo.
    pub fn judge(&mut self, word: usize, judgement: Option<LemmaJudgement>) {
        if self.lemma(word).is_some() {
            self.given.retain(|&other| other != word);
            self.learned = 0;
            self.answers = Answers::default();
        }
        self.set_open(word, judgement.is_none());
        self.judgements[word] = judgement;
        self.given.extend(self.lemma(word).map(|_| word));
    }

    /// Adds some of `given` to the answers, and returns those that were the first of their kind.
    fn remember(&mut self, given: std::ops::Range<usize>) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for &word in &self.given[given] {
            let occurrence = self.names.occurrence(&self.tokens, &self.classes, word);
            let lemma = self.judgements[word].as_ref().and_then(LemmaJudgement::certain).unwrap_or_default();
            if self.answers.add(&occurrence, lemma) {
                self.hints.weigh(occurrence.key, lemma);
                pairs.push(Pair {
                    form: occurrence.key.chars().collect(),
                    class: occurrence.class,
                    lemma: key(lemma).chars().collect(),
                });
            }
        }
        pairs
    }

    fn pairs(&self) -> Vec<(String, String)> {
        let pair = |&word: &usize| (self.tokens.key(word).to_owned(), key(self.lemma(word).unwrap_or_default()));
        self.given[..self.learned].iter().map(pair).collect()
    }

    /// Refits if a batch is complete, or if something learned has been taken back.
    pub fn learn(&mut self) {
        let has_forgotten = self.learned == 0 && !self.learner_is_blank();
        if has_forgotten || self.given.len() - self.learned >= self.settings.batch as usize {
            self.learn_all();
        }
    }

    fn learner_is_blank(&self) -> bool {
        match &self.learner {
            Learner::Paper(classifier) => classifier.is_blank(),
            Learner::Ranker(trainer) => trainer.is_blank(),
        }
    }

    /// Refits on every answer so far.
    pub fn learn_all(&mut self) {
        let (starts_afresh, new) = (self.learned == 0, self.remember(self.learned..self.given.len()));
        self.learned = self.given.len();
        match (&mut self.learner, self.settings.algorithm) {
            (Learner::Ranker(trainer), _) if starts_afresh => trainer.revise(new),
            (Learner::Ranker(trainer), _) => trainer.add(new),
            (_, algorithm) => {
                self.learner = Learner::Paper(
                    Classifier::new(algorithm.expect("the paper's learner has one"), &self.pairs()).into(),
                );
            }
        }
    }

    /// How many answers the learner knows.
    pub fn learned(&self) -> usize {
        self.learned
    }

    fn lemmatizer(&self) -> Lemmatizer<'_> {
        match &self.learner {
            Learner::Paper(classifier) => Lemmatizer::Paper(classifier, &self.answers),
            Learner::Ranker(trainer) => Lemmatizer::Ranker(&trainer.ranker, &self.answers),
        }
    }

    /// The machine's lemmas for some of the corpus's words.
    pub fn guesses(&self, words: impl Iterator<Item = usize>) -> Vec<LemmaGuess> {
        guess_all(self.lemmatizer(), &self.hints, words.map(|word| self.occurrence(word)))
    }

    /// The machine's lemmas for another text, given its tags.
    pub fn lemmatize(&self, tokens: &Tokens, classes: &[TagIndex]) -> Vec<LemmaGuess> {
        guess_all(
            self.lemmatizer(),
            &self.hints,
            (0..tokens.len()).map(|word| self.names.occurrence(tokens, classes, word)),
        )
    }

    /// Lemmas that people or a dictionary gave which start with these letters, in alphabetical order.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let start = key(start);
        let found: std::collections::BTreeSet<&str> = self
            .answers
            .lemmas()
            .filter(|lemma| key(lemma).starts_with(&start))
            .chain(self.hints.starting_with(&start).take(COMPLETIONS))
            .collect();
        found.into_iter().take(COMPLETIONS).map(String::from).collect()
    }

    /// None before anything is learned.
    pub fn model(&self) -> Option<LemmaModel> {
        let learned = match &self.learner {
            Learner::Paper(classifier) => Learned::Paper(classifier.clone()),
            Learner::Ranker(trainer) => Learned::Ranker(trainer.ranker.clone().into()),
        };
        (self.learned > 0).then(|| LemmaModel { learned, answers: self.answers.clone(), names: self.names.clone() })
    }

    /// The next word to ask about, or none when every word is judged or waiting. It may be called before the last
    /// is answered.
    pub fn choose(&mut self) -> Option<usize> {
        let word = match self.reach.take() {
            Some(mut reach) => {
                let word_type = reach.pick(|word_type| self.look_at(word_type).map(|(_, estimate)| estimate));
                self.reach = Some(reach);
                self.look_at(word_type?)?.0
            }
            None => self.next_in_order()?,
        };
        self.set_open(word, false);
        Some(word)
    }

    pub fn ask_about(&mut self, word: usize) -> LemmaQuestion {
        self.set_open(word, false);
        LemmaQuestion { word, proposals: self.hints.propose(self.lemmatizer(), &self.occurrence(word), PROPOSALS) }
    }

    /// Takes back a question, so that it may be chosen again.
    pub fn withdraw(&mut self, word: usize) {
        self.set_open(word, self.judgements[word].is_none());
    }

    /// A type's best word to ask about: one with the commonest tag that the type has not been asked about under.
    fn look_at(&self, word_type: usize) -> Option<(usize, Estimate)> {
        let mut by_class = BTreeMap::<_, (Option<usize>, usize, usize)>::new();
        for word in self.occurrences[word_type].iter().map(|&word| word as usize) {
            let (first, open, closed) = by_class.entry(self.classes.get(word)).or_default();
            *first = first.or(self.open[word].then_some(word));
            *if self.open[word] { open } else { closed } += 1;
        }
        let asked: usize = by_class.values().map(|(.., closed)| closed).sum();
        let (word, open, closed) = *by_class
            .values()
            .filter(|(first, ..)| first.is_some())
            .max_by_key(|(_, open, closed)| open / (1 + 8 * closed))?;
        let word = word?;
        let estimate = if asked == 0 {
            let LemmaGuess { lemma, confidence } =
                self.hints.propose(self.lemmatizer(), &self.occurrence(word), 1).swap_remove(0);
            // Nobody wants to be asked for the dictionary form of a full stop that is already its own.
            let is_plain = is_punctuation(&lemma) && lemma == self.tokens.form(word);
            let doubt = if is_plain { PUNCTUATION_DOUBT } else { (1.0 - confidence).max(LEAST_DOUBT) };
            Estimate { doubt, words: self.occurrences[word_type].len() as f32 }
        } else {
            // Few forms have a second lemma, and fewer under one tag. Nor does asking again teach about other words.
            Estimate { doubt: 1e-3, words: 1.0 + 1e3 * SECOND_LEMMA * open as f32 / (asked + 4 * closed) as f32 }
        };
        let is_others = self.others.get(word_type) == Some(&true);
        Some((word, if is_others { Estimate { doubt: 0.0, ..estimate } } else { estimate }))
    }

    /// As in the paper, a first batch is drawn at random if the ordering needs a committee, and the rest is then
    /// ordered once. Each type is asked about once before any is asked about twice.
    fn next_in_order(&mut self) -> Option<usize> {
        let has_seed = self.learned > 0 || !self.settings.needs_seed();
        if self.queue.is_empty() || has_seed && !self.is_ordered {
            let keys = self.tokens.types.iter().map(String::as_str);
            let ordering = if has_seed { self.settings.ordering } else { Ordering::Rand };
            let scores = ordering::scores(
                ordering,
                &keys.zip(self.frequencies.iter().copied()).collect::<Vec<_>>(),
                &self.pairs(),
            );
            let mut words: Vec<usize> = (0..self.open.len()).collect();
            words.shuffle(&mut self.rng);
            words.sort_by_key(|&word| self.open[word]);
            let mut turns = vec![0; scores.len()];
            let mut placed: Vec<(usize, f64, usize)> = Vec::new();
            for word in words {
                let word_type = self.tokens.type_of[word] as usize;
                let is_others = self.others.get(word_type) == Some(&true);
                placed.push((turns[word_type] + if is_others { self.open.len() } else { 0 }, scores[word_type], word));
                turns[word_type] += 1;
            }
            placed.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)));
            (self.queue, self.is_ordered) = (placed.into_iter().rev().map(|(.., word)| word).collect(), has_seed);
        }
        std::iter::from_fn(|| self.queue.pop()).find(|&word| self.open[word])
    }
}
