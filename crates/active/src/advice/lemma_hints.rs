//! Steering a lemmatizer's proposals by a dictionary, and by the stems or unchecked lemmas of a file.

use super::Dictionary;
use fieldtag_corpus::letters::key;
use fieldtag_corpus::{LemmaGuess, Tokens};
use fieldtag_lemma::{Lemmatizer, Occurrence};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Proposals looked at for one that the dictionary has, and how much likelier that makes it.
const CONSIDERED: usize = 8;
const KNOWN: f32 = 12.0;
/// What the lemma of a near entry counts beside the learner's proposals, halved for each letter of distance.
const NEAR: f32 = 0.1;

#[derive(Clone, Default)]
pub struct LemmaHints {
    dictionary: Rc<Dictionary>,
    /// By a word's key.
    suggested: FxHashMap<String, String>,
    /// Answers that a suggestion matched, and those that it did not.
    record: [f32; 2],
}

impl LemmaHints {
    pub(super) fn new(dictionary: Rc<Dictionary>) -> Self {
        Self { dictionary, ..Self::default() }
    }

    /// Takes a lemma, or nothing, for each word. A type keeps the first that it gets.
    pub(super) fn suggest<'a>(&mut self, tokens: &Tokens, lemmas: impl Iterator<Item = &'a str>) {
        for (word, lemma) in lemmas.enumerate().filter(|(_, lemma)| !lemma.is_empty()) {
            if !self.suggested.contains_key(tokens.key(word)) {
                self.suggested.insert(tokens.key(word).to_owned(), lemma.to_owned());
            }
        }
    }

    /// Notes an answer, since a project may cite words in another form than their stems.
    pub(crate) fn weigh(&mut self, form: &str, lemma: &str) {
        if let Some(suggested) = self.suggested.get(form) {
            self.record[usize::from(key(suggested) != key(lemma))] += 1.0;
        }
    }

    pub(crate) fn starting_with(&self, start: &str) -> impl Iterator<Item = &str> {
        self.dictionary
            .starting_with(start)
            .flat_map(|(_, entry)| &entry.lemmas)
            .map(String::as_str)
            .filter(move |lemma| key(lemma).starts_with(start))
    }

    pub(crate) fn propose(&self, lemmatizer: Lemmatizer, word: &Occurrence, count: usize) -> Vec<LemmaGuess> {
        let suggested = self.suggested.get(word.key);
        if suggested.is_none() && self.dictionary.is_empty() || lemmatizer.is_answered(word) {
            return lemmatizer.propose(word, count);
        }
        let mut proposals = lemmatizer.propose(word, CONSIDERED.max(count));
        // What the proposals leave to all other lemmas.
        let rest = (1.0 - proposals.iter().map(|proposal| proposal.confidence).sum::<f32>()).max(0.02);
        let mut add =
            |lemma: &String, share: f32| match proposals.iter_mut().find(|other| key(&other.lemma) == key(lemma)) {
                Some(other) => other.confidence += share,
                None => proposals.push(LemmaGuess { lemma: lemma.clone(), confidence: share }),
            };
        suggested
            .into_iter()
            .for_each(|lemma| add(lemma, ((self.record[0] + 2.0) / (self.record[1] + 1.0)).powi(2).min(20.0)));
        if let Some(found) = self.dictionary.nearest(word.key) {
            let share = if found.distance == 0 { 1.0 } else { NEAR / 2f32.powi(found.distance as i32) };
            found.entry.lemmas.iter().for_each(|lemma| add(lemma, share));
        }
        proposals
            .iter_mut()
            .filter(|proposal| self.dictionary.has_lemma(&proposal.lemma))
            .for_each(|proposal| proposal.confidence *= KNOWN);
        let total = rest + proposals.iter().map(|proposal| proposal.confidence).sum::<f32>();
        proposals.iter_mut().for_each(|proposal| proposal.confidence /= total);
        proposals.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
        proposals.truncate(count);
        proposals
    }
}
