//! How a project capitalises its lemmas, learned by counting.

use crate::Occurrence;
use fieldtag_corpus::letters::is_capitalised;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
enum Style {
    Small,
    Capitalised,
    /// Each letter as the form has it.
    Copied,
}

const STYLES: [Style; 3] = [Style::Small, Style::Copied, Style::Capitalised];

impl Style {
    fn apply(self, key: &str, form: &str) -> String {
        let capitals = form.chars().map(char::is_uppercase).chain(std::iter::repeat(false));
        let is_capital = |(at, in_form)| match self {
            Self::Small => false,
            Self::Capitalised => at == 0,
            Self::Copied => in_form,
        };
        let letter = |(letter, is_capital): (char, bool)| {
            if is_capital { letter.to_uppercase().collect() } else { letter.to_string() }
        };
        match self {
            // Some capitals, such as Turkish İ, do not come back from their small letters.
            Self::Copied if fieldtag_corpus::letters::key(form) == key => form.to_owned(),
            _ => key.chars().zip(capitals.enumerate().map(is_capital)).map(letter).collect(),
        }
    }
}

/// For each situation, from the general to the particular, how many answers each style would have got right.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Casing(BTreeMap<(u8, Option<u64>), [f32; 3]>);

fn situations(word: &Occurrence) -> [(u8, Option<u64>); 2] {
    let shape = u8::from(is_capitalised(word.form)) + 2 * u8::from(word.is_always_capitalised);
    [(shape, None), (shape, Some(word.class))]
}

impl Casing {
    pub fn count(&mut self, word: &Occurrence, lemma: &str) {
        let key = fieldtag_corpus::letters::key(lemma);
        for situation in situations(word) {
            for (count, style) in self.0.entry(situation).or_default().iter_mut().zip(STYLES) {
                *count += f32::from(style.apply(&key, word.form) == lemma);
            }
        }
    }

    pub fn spell(&self, key: &str, word: &Occurrence) -> String {
        // Until answers say otherwise, a word that the corpus always capitalises is a name.
        let mut shares = if word.is_always_capitalised { [0.0, 0.6, 0.4] } else { [1.0, 0.0, 0.0] };
        for counts in situations(word).iter().filter_map(|situation| self.0.get(situation)) {
            let total = counts.iter().copied().fold(0.0, f32::max) + 1.0;
            shares = std::array::from_fn(|style| (shares[style] + counts[style]) / total);
        }
        let best = (0..STYLES.len()).rev().max_by(|&one, &other| shares[one].total_cmp(&shares[other]));
        STYLES[best.unwrap_or(0)].apply(key, word.form)
    }
}
