//! Known words, and the entry that an inflected form most likely belongs to.

use fieldtag_corpus::Document;
use fieldtag_corpus::letters::key;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A form and its entry share a stem of at least so many letters, and the entry has at most so many after it.
const SHORTEST_STEM: usize = 3;
const LONGEST_ENDING: usize = 3;
const LONGEST_PREFIX: usize = 4;
const ENTRIES_PER_STEM: usize = 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub tags: Vec<String>,
    pub lemmas: Vec<String>,
}

/// By the key of each lemma and listed form.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dictionary(BTreeMap<String, Entry>);

pub struct Match<'a> {
    pub entry: &'a Entry,
    /// What the form has before the shared stem, and what it and the entry have after it.
    pub affixes: [&'a str; 3],
    /// How many letters those come to.
    pub distance: usize,
}

impl Dictionary {
    /// Takes what people gave. A word without a lemma is its own.
    pub fn add(&mut self, document: &Document) {
        for word in (0..document.words.len()).filter(|&word| document.extra(word).lemma.value.range().is_empty()) {
            let (form, lemma) = (document.form(word), document.lemma(word).unwrap_or(document.form(word)));
            for headword in [form, lemma] {
                let Entry { tags, lemmas } = self.0.entry(key(headword)).or_default();
                for (known, new) in document.tags(word).map(|tag| (0, tag)).chain([(1, lemma)]) {
                    let known = if known == 0 { &mut *tags } else { &mut *lemmas };
                    if !known.iter().any(|old| old == new) && known.len() < ENTRIES_PER_STEM {
                        known.push(new.to_owned());
                    }
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_lemma(&self, lemma: &str) -> bool {
        let wanted = key(lemma);
        self.0.get(&wanted).is_some_and(|entry| entry.lemmas.iter().any(|known| key(known) == wanted))
    }

    pub fn starting_with<'a>(&'a self, start: &str) -> impl Iterator<Item = (&'a str, &'a Entry)> {
        let following = self.0.range::<str, _>((std::ops::Bound::Included(start), std::ops::Bound::Unbounded));
        following
            .map(|(headword, entry)| (headword.as_str(), entry))
            .take_while(move |(headword, _)| headword.starts_with(start))
    }

    /// The entry for a key, or else the one that differs least from it at its edges.
    pub fn nearest<'a>(&'a self, key: &'a str) -> Option<Match<'a>> {
        if let Some(entry) = self.0.get(key) {
            return Some(Match { entry, affixes: [""; 3], distance: 0 });
        }
        let bounds: Vec<usize> = key.char_indices().map(|(at, _)| at).chain([key.len()]).take(40).collect();
        let letters = bounds.len() - 1;
        let from = |start: usize| {
            // A stem inside the word must be longer, or short ones would be found everywhere.
            let ends = (start + SHORTEST_STEM + usize::from(start > 0)..=letters).rev();
            ends.filter(|end| 2 * (end - start) >= letters.min(10)).find_map(|end| {
                let stem = &key[bounds[start]..bounds[end]];
                let endings = self
                    .starting_with(stem)
                    .take(ENTRIES_PER_STEM)
                    .map(|(headword, entry)| (&headword[stem.len()..], entry));
                let (ending, entry) = endings.min_by_key(|(ending, _)| ending.chars().count())?;
                let (cut, affixes) = (ending.chars().count(), [&key[..bounds[start]], &key[bounds[end]..], ending]);
                (cut <= LONGEST_ENDING).then_some(Match { entry, affixes, distance: 2 * start + letters - end + cut })
            })
        };
        (0..=LONGEST_PREFIX.min(letters)).filter_map(from).min_by_key(|found| found.distance)
    }
}
