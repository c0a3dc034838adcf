//! The open project's lemma layer.

use super::Project;
use fieldtag_active::LemmaSession;
use fieldtag_corpus::{LemmaGuess, LemmaSettings, Settings, Tokens};
use std::collections::BTreeMap;
use std::rc::Rc;

const LETTER_BUTTONS: usize = 36;

impl Project {
    /// The lemma session, told of the tags as they now stand.
    pub async fn lemma_session(&mut self) -> &mut LemmaSession {
        let classes = self.session.classes();
        if let Some(session) = &mut self.lemma_session {
            session.set_classes(classes);
        } else {
            let (Settings { recipe, batch, .. }, tokens) = (self.log.settings(), self.session.tokens().clone());
            let (hints, frequencies) =
                (self.session.advice().lemma_hints(&tokens, self.corpus.notes()).await, self.corpus.frequencies());
            let mut session = LemmaSession::new(
                tokens,
                &frequencies,
                LemmaSettings::of(recipe, batch),
                0,
                classes,
                self.lemmas.clone(),
                hints,
            );
            session.leave_to_others(self.others_share());
            self.lemma_session = Some(session);
        }
        self.lemma_session.as_mut().expect("it was just started")
    }

    /// Whether there is anything to guess lemmas from.
    pub(super) fn knows_lemmas(&self) -> bool {
        let advice = self.session.advice();
        self.lemmas.iter().flatten().any(|judgement| judgement.certain().is_some())
            || !advice.dictionary.is_empty()
            || advice.model.as_ref().is_some_and(|model| model.lemmas.is_some())
            || self.corpus.notes().any(|note| !note.lemma.is_empty())
    }

    /// Empty unless `wanted` and possible.
    pub(super) async fn lemma_guesses(&mut self, words: &[usize], wanted: bool) -> Vec<LemmaGuess> {
        match &self.all_lemmas {
            _ if !wanted || !self.knows_lemmas() => Vec::new(),
            Some(all) => words.iter().map(|&word| all[word].clone()).collect(),
            None => self.lemma_session().await.guesses(words.iter().copied()),
        }
    }

    pub(super) async fn all_lemma_guesses(&mut self, wanted: bool) -> Rc<[LemmaGuess]> {
        if wanted && self.all_lemmas.is_none() && self.knows_lemmas() {
            let words = 0..self.corpus.len();
            self.all_lemmas = Some(self.lemma_session().await.guesses(words).into());
        }
        self.all_lemmas.clone().filter(|_| wanted).unwrap_or_default()
    }
}

/// The corpus's commonest letters that a plain keyboard lacks.
pub fn special_letters(tokens: &Tokens) -> Vec<char> {
    let is_special =
        |&letter: &char| !letter.is_ascii() && !letter.is_whitespace() && !fieldtag_corpus::letters::is_sign(letter);
    let mut counts = BTreeMap::<char, usize>::new();
    for letter in tokens.types.iter().flat_map(|key| key.chars()).filter(is_special) {
        *counts.entry(letter).or_default() += 1;
    }
    let mut letters: Vec<char> = counts.keys().copied().collect();
    letters.sort_by_key(|letter| std::cmp::Reverse(counts[letter]));
    letters.truncate(LETTER_BUTTONS);
    letters.sort_unstable();
    letters
}
