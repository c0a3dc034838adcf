//! What the lemma layer has learned.

use crate::LemmaHints;
use fieldtag_corpus::letters::{is_capitalised, is_punctuation};
use fieldtag_corpus::{LemmaGuess, TagIndex, Tokens};
use fieldtag_lemma::ranker::Ranker;
use fieldtag_lemma::{Answers, Classifier, Lemmatizer, Occurrence};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// For each type that shows it, whether the corpus always capitalises it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Names(FxHashMap<String, bool>);

/// Whether a capital at this word is the word's own, not its sentence's. In a word list every capital is.
fn shows_its_case(tokens: &Tokens, word: usize) -> bool {
    let sentence = &tokens.sentences[tokens.sentence_of(word)];
    sentence.len() == 1 || !(sentence.start..word).all(|earlier| is_punctuation(tokens.form(earlier)))
}

impl Names {
    pub fn new(tokens: &Tokens) -> Self {
        let mut seen = vec![None; tokens.types.len()];
        for word in 0..tokens.len() {
            let seen = &mut seen[tokens.type_of[word] as usize];
            if !is_capitalised(tokens.form(word)) {
                *seen = Some(false);
            } else if shows_its_case(tokens, word) {
                seen.get_or_insert(true);
            }
        }
        Self(tokens.types.iter().zip(seen).filter_map(|(key, seen)| Some((key.clone(), seen?))).collect())
    }

    /// `classes` holds each word's tag; it may be empty.
    pub fn occurrence<'a>(&self, tokens: &'a Tokens, classes: &[TagIndex], word: usize) -> Occurrence<'a> {
        let (form, key) = (tokens.form(word), tokens.key(word));
        let is_name = self.0.get(key).copied().unwrap_or_else(|| shows_its_case(tokens, word));
        let class = classes.get(word).map_or(0, |&tag| u64::from(tag));
        Occurrence { form, key, class, is_always_capitalised: is_name && is_capitalised(form) }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Learned {
    Paper(Rc<Classifier>),
    Ranker(Box<Ranker>),
}

#[derive(Serialize, Deserialize)]
pub struct LemmaModel {
    pub(super) learned: Learned,
    pub(super) answers: Answers,
    pub(super) names: Names,
}

/// The best lemma for each of the words. Words that look alike to the lemmatizer are worked out once.
pub(super) fn guess_all<'a>(
    lemmatizer: Lemmatizer,
    hints: &LemmaHints,
    words: impl Iterator<Item = Occurrence<'a>>,
) -> Vec<LemmaGuess> {
    let mut done = FxHashMap::default();
    words
        .map(|word| done.entry(word).or_insert_with(|| hints.propose(lemmatizer, &word, 1).swap_remove(0)).clone())
        .collect()
}

impl LemmaModel {
    /// A guess for each word, given its tag.
    pub fn lemmatize(&self, tokens: &Tokens, classes: &[TagIndex], hints: &LemmaHints) -> Vec<LemmaGuess> {
        let lemmatizer = match &self.learned {
            Learned::Paper(classifier) => Lemmatizer::Paper(classifier, &self.answers),
            Learned::Ranker(ranker) => Lemmatizer::Ranker(ranker, &self.answers),
        };
        guess_all(lemmatizer, hints, (0..tokens.len()).map(|word| self.names.occurrence(tokens, classes, word)))
    }
}
