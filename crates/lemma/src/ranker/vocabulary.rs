//! The corpus's own words, which are the best hint of what a lemma may be.

use serde::{Deserialize, Serialize};

/// Words looked at on each side of a word in alphabetical order.
const WINDOW: usize = 12;

pub fn shared_start(one: &[char], other: &[char]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Vocabulary {
    /// Keys with their counts, in alphabetical order.
    words: Vec<(Vec<char>, u32)>,
    /// Places in `words`, in alphabetical order of the words spelled backwards.
    backwards: Vec<u32>,
}

impl Vocabulary {
    pub fn new<'a>(words: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        let mut words: Vec<(Vec<char>, u32)> =
            words.into_iter().map(|(key, count)| (key.chars().collect(), count)).collect();
        words.sort_unstable();
        let mut backwards: Vec<u32> = (0..words.len() as u32).collect();
        backwards.sort_by(|&one, &other| words[one as usize].0.iter().rev().cmp(words[other as usize].0.iter().rev()));
        Self { words, backwards }
    }

    /// How often the corpus has a word, and the words around it in alphabetical order.
    pub fn look_up(&self, word: &[char]) -> (u32, impl Iterator<Item = &[char]> + use<'_>) {
        let place = self.words.partition_point(|(other, _)| other[..] < *word);
        let count = self.words.get(place).filter(|(other, _)| other == word).map_or(0, |(_, count)| *count);
        let around = &self.words[place.saturating_sub(WINDOW)..(place + WINDOW + 1).min(self.words.len())];
        (count, around.iter().map(|(word, _)| &word[..]))
    }

    /// The words that end most like this one.
    pub fn rhymes(&self, word: &[char]) -> impl Iterator<Item = &[char]> + use<'_> {
        let spelled = |place: &u32| &self.words[*place as usize].0[..];
        let place = self.backwards.partition_point(|other| spelled(other).iter().rev().lt(word.iter().rev()));
        self.backwards[place.saturating_sub(WINDOW / 3)..(place + WINDOW / 3 + 1).min(self.words.len())]
            .iter()
            .map(spelled)
    }
}
