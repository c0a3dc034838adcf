//! What the linguist already has, put to use: a dictionary, glosses, stems, unchecked tags, another project's model.

mod clues;
mod dictionary;
mod lemma_hints;

pub use dictionary::Dictionary;
pub use lemma_hints::LemmaHints;

use crate::Model;
use fieldtag_corpus::{Guess, Note, TagSet, Tokens};
use fieldtag_tagger::quick::Clues;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What holds for any text of the language. A model file has it.
#[derive(Default, Serialize, Deserialize)]
pub struct Advice {
    pub dictionary: Rc<Dictionary>,
    pub model: Option<Model>,
}

impl Advice {
    /// Boxed, since that model may have been advised in its turn.
    async fn guesses(&self, tokens: &Tokens) -> Vec<Guess> {
        let Some(model) = &self.model else { return Vec::new() };
        Box::pin(model.tag(tokens, &[], std::iter::empty())).await
    }

    /// `notes` may end before the words do.
    pub async fn clues<'a>(
        &self,
        tokens: &Tokens,
        notes: impl Iterator<Item = Note<'a>> + Clone,
        tags: &TagSet,
    ) -> Clues {
        let guesses = self.guesses(tokens).await;
        let named = |guess: &Guess| Some((self.model.as_ref()?.tags[guess.tag].name.as_str(), guess.confidence));
        clues::gather(tokens, notes, &self.dictionary, |word| named(guesses.get(word)?), tags)
    }

    pub async fn lemma_hints<'a>(&self, tokens: &Tokens, notes: impl Iterator<Item = Note<'a>>) -> LemmaHints {
        let mut hints = LemmaHints::new(self.dictionary.clone());
        hints.suggest(tokens, notes.map(|note| note.lemma));
        if let Some(model) = self.model.as_ref().filter(|model| model.lemmas.is_some()) {
            let guesses = Box::pin(model.lemmatize(tokens, &self.guesses(tokens).await, std::iter::empty())).await;
            hints.suggest(tokens, guesses.iter().map(|guess| guess.lemma.as_str()));
        }
        hints
    }
}
