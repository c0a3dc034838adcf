//! The open project's lemma layer. It is started when first needed, so projects without lemmas pay nothing for it.

use crate::project::Project;
use fieldtag_active::LemmaSession;
use fieldtag_corpus::{LemmaGuess, LemmaSettings, Settings, Tokens};
use std::collections::BTreeMap;
use std::ops::Range;

const LETTER_BUTTONS: usize = 36;

impl Project {
    /// The lemma session, told of the tags as they now stand.
    pub fn lemma_session(&mut self) -> &mut LemmaSession {
        let classes = self.session.classes();
        match &mut self.lemma_session {
            Some(session) => {
                session.set_classes(classes);
                session
            }
            empty => {
                let Settings { recipe, batch, .. } = self.log.settings();
                let (frequencies, settings) = (self.corpus.frequencies(), LemmaSettings::of(recipe, batch));
                empty.insert(LemmaSession::new(
                    self.tokens.clone(),
                    &frequencies,
                    settings,
                    0,
                    classes,
                    self.lemmas.clone(),
                ))
            }
        }
    }

    /// Empty unless `wanted`, and until some word has a lemma to learn from.
    pub fn lemma_guesses(&mut self, words: Range<usize>, wanted: bool) -> Vec<LemmaGuess> {
        let has_learned = self.lemmas.iter().flatten().any(|judgement| judgement.certain().is_some());
        if wanted && has_learned { self.lemma_session().guesses(words) } else { Vec::new() }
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
