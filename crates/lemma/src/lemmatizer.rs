//! From a word in its text to the best few lemmas.

use crate::EditClass;
use crate::casing::Casing;
use crate::memory::{Class, Letters, Memory, letters};
use crate::ranker::Ranker;
use fieldtag_corpus::letters::{composed, key};
use fieldtag_corpus::{Algorithm, LemmaGuess};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// A word as a lemmatizer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Occurrence<'a> {
    /// Composed.
    pub form: &'a str,
    pub key: &'a str,
    /// Stands for its part of speech.
    pub class: u64,
    /// Whether the corpus capitalises its type even inside sentences, and never writes it small.
    pub is_always_capitalised: bool,
}

/// The lemmas that people gave, as they spelled them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Answers {
    /// For each key: a class, a lemma, and how often they were given together.
    by_key: FxHashMap<String, Vec<(u64, String, u32)>>,
    casing: Casing,
}

impl Answers {
    /// Returns whether the answer is the first of its kind.
    pub fn add(&mut self, word: &Occurrence, lemma: &str) -> bool {
        let (lemma, given) = (composed(lemma), self.by_key.entry(word.key.to_owned()).or_default());
        self.casing.count(word, &lemma);
        let same = given.iter_mut().find(|(class, other, _)| *class == word.class && *other == lemma);
        let is_new = same.map(|(_, _, count)| *count += 1).is_none();
        if is_new {
            given.push((word.class, lemma, 1));
        }
        is_new
    }

    pub fn lemmas(&self) -> impl Iterator<Item = &str> {
        self.by_key.values().flatten().map(|(_, lemma, _)| lemma.as_str())
    }

    /// The lemmas given to this word's type, with votes. Those given under its own class outvote all others.
    pub fn recall(&self, word: &Occurrence) -> Vec<LemmaGuess> {
        const OTHER_CLASS: f32 = 0.2;
        let given = self.by_key.get(word.key).map_or(&[][..], Vec::as_slice);
        let elsewhere: u32 = given.iter().filter(|(class, ..)| *class != word.class).map(|(.., count)| count).sum();
        let mut recalled: Vec<LemmaGuess> = Vec::new();
        for (class, lemma, count) in given {
            let confidence = *count as f32 * if *class == word.class { 1.0 } else { OTHER_CLASS / elsewhere as f32 };
            match recalled.iter_mut().find(|other| other.lemma == *lemma) {
                Some(other) => other.confidence += confidence,
                None => recalled.push(LemmaGuess { lemma: lemma.clone(), confidence }),
            }
        }
        recalled
    }
}

/// The paper's learner: memory-based classification of a word's last letters into edit classes.
#[derive(Serialize, Deserialize)]
pub struct Classifier {
    algorithm: Algorithm,
    classes: Vec<EditClass>,
    instances: Vec<(Letters, Class)>,
    #[serde(skip)]
    memory: OnceCell<Memory>,
}

impl Classifier {
    /// From forms and their lemmas, in the order that they were given.
    pub fn new(algorithm: Algorithm, pairs: &[(String, String)]) -> Self {
        let (mut classes, mut numbers) = (Vec::new(), FxHashMap::default());
        let instance = |(form, lemma): &(String, String)| {
            let class = *numbers.entry(EditClass::between(form, lemma)).or_insert_with_key(|class| {
                classes.push(class.clone());
                classes.len() as Class - 1
            });
            (letters(form), class)
        };
        let instances = pairs.iter().map(instance).collect();
        Self { algorithm, classes, instances, memory: OnceCell::new() }
    }

    pub fn is_blank(&self) -> bool {
        self.instances.is_empty()
    }

    /// Built when first needed.
    pub fn memory(&self) -> &Memory {
        self.memory.get_or_init(|| Memory::new(self.algorithm, &self.instances))
    }

    /// As in the paper, the class need not be one that applies to the form.
    pub fn classify(&self, form: &str) -> Option<&EditClass> {
        self.memory().classify(&letters(form)).map(|class| &self.classes[class as usize])
    }

    fn propose(&self, form: &str) -> Vec<(String, f32)> {
        let lemma =
            |class: &EditClass| class.apply(form).filter(|lemma| !lemma.is_empty()).unwrap_or_else(|| form.to_owned());
        let mut votes = self.memory().neighbours(&letters(form));
        let (winner, total) =
            (self.memory().classify(&letters(form)), votes.iter().map(|(_, count)| count).sum::<u32>());
        votes.sort_by_key(|&(class, count)| (Some(class) != winner, std::cmp::Reverse(count)));
        let proposals =
            votes.iter().map(|&(class, count)| (lemma(&self.classes[class as usize]), count as f32 / total as f32));
        winner
            .filter(|&winner| votes[0].0 != winner)
            .map(|class| (lemma(&self.classes[class as usize]), 0.0))
            .into_iter()
            .chain(proposals)
            .collect()
    }
}

/// A learner together with the answers that it learned from.
#[derive(Clone, Copy)]
pub enum Lemmatizer<'a> {
    Paper(&'a Classifier, &'a Answers),
    Ranker(&'a Ranker, &'a Answers),
}

impl Lemmatizer<'_> {
    /// Whether a person gave a lemma to some word of this type.
    pub fn is_answered(&self, word: &Occurrence) -> bool {
        let (Self::Paper(_, answers) | Self::Ranker(_, answers)) = self;
        answers.by_key.contains_key(word.key)
    }

    /// The likeliest lemmas, the best first. There is always one.
    pub fn propose(&self, word: &Occurrence, count: usize) -> Vec<LemmaGuess> {
        // Beside people's votes for a type, what the learner thinks counts as this part of one.
        const LEARNER_VOTE: f32 = 0.04;
        let (answers, mut recalled, guessed) = match *self {
            Self::Paper(classifier, answers) => (answers, Vec::new(), classifier.propose(word.key)),
            Self::Ranker(ranker, answers) => {
                let mut recalled = answers.recall(word);
                recalled.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
                let guessed =
                    if recalled.len() < count { ranker.best(word.key, word.class, count) } else { Vec::new() };
                (answers, recalled, guessed)
            }
        };
        let votes: f32 = recalled.iter().map(|proposal| proposal.confidence).sum();
        let share = LEARNER_VOTE / (votes + LEARNER_VOTE);
        recalled.iter_mut().for_each(|proposal| proposal.confidence /= votes + LEARNER_VOTE);
        let mut proposals = recalled;
        for (lemma, confidence) in guessed.into_iter().chain([(word.key.to_owned(), 0.0)]) {
            if proposals.len() < count && proposals.iter().all(|other| key(&other.lemma) != lemma) {
                proposals
                    .push(LemmaGuess { lemma: answers.casing.spell(&lemma, word), confidence: share * confidence });
            }
        }
        proposals.truncate(count);
        proposals
    }
}
