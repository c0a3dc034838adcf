//! The sparse features of a word type: its affixes, its parts and its relatives in the corpus.

use super::sparse::{Name, name};
use super::tuning::scale;
use fieldtag_corpus::letters::{is_punctuation, prefix, suffix};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The longest ending that may set two forms of one stem apart, and the shortest such stem.
const LONGEST_ENDING: usize = 4;
const SHORTEST_STEM: usize = 3;
/// A stem with more forms than this is a chance likeness.
const LARGEST_FAMILY: usize = 24;
/// Parts are taken from this many of a word's first letters.
const LETTERS_IN_PARTS: usize = 40;

/// For each possible stem, the endings that the corpus gives it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Families(FxHashMap<Name, Vec<Name>>);

/// Each way to cut a word into a stem and an ending.
fn cuts(key: &str) -> impl Iterator<Item = (Name, Name)> {
    let letters = key.chars().count();
    (0..=LONGEST_ENDING).filter(move |ending| ending + SHORTEST_STEM <= letters).map(move |ending| {
        let (stem, ending) = key.split_at(key.len() - suffix(key, ending).len());
        (name(30, stem), name(31, ending))
    })
}

impl Families {
    pub fn new(types: &[String]) -> Self {
        let mut families = FxHashMap::<_, Vec<_>>::default();
        for (stem, ending) in types.iter().flat_map(|key| cuts(key)) {
            families.entry(stem).or_default().push(ending);
        }
        families.retain(|_, endings| endings.len() <= LARGEST_FAMILY);
        Self(families)
    }

    /// The endings of the other words that share a stem with this one.
    fn other_endings(&self, key: &str) -> impl Iterator<Item = Name> {
        cuts(key)
            .flat_map(|(stem, own)| self.0.get(&stem).into_iter().flatten().copied().filter(move |&other| other != own))
    }
}

/// Distinct features that together have a length just under `scale`; the fewer they are, the further under.
fn group(names: impl Iterator<Item = Name>, scale: f32, doubt: f32) -> impl Iterator<Item = (Name, f32)> {
    let mut names: Vec<Name> = names.collect();
    names.sort_unstable();
    names.dedup();
    let value = scale / (names.len() as f32 + doubt).sqrt();
    names.into_iter().map(move |name| (name, value))
}

/// Features of a type that the corpus has `count` times.
pub fn own_features(key: &str, count: usize, families: &Families) -> Vec<(Name, f32)> {
    let bounds: Vec<usize> = key.char_indices().map(|(at, _)| at).chain([key.len()]).take(LETTERS_IN_PARTS).collect();
    let mut features = vec![(name(0, key), scale::WORD)];
    features.extend([1, 2, 3, 4].map(|size| (name(size, suffix(key, size.into())), scale::AFFIX)));
    features.extend([2, 3, 5].map(|size| (name(4 + size, prefix(key, size.into())), scale::AFFIX)));
    let signs =
        u8::from(is_punctuation(key)) + 2 * u8::from(key.contains(char::is_numeric)) + 4 * u8::from(key.contains('-'));
    let (frequency, length) = (count.max(1).ilog2().min(9) as u8, (bounds.len() - 1).min(10) as u8);
    features.extend([100 + signs, 110 + frequency, 120 + length].map(|class| (name(class, ""), scale::SHAPE)));
    let parts = [3, 4]
        .into_iter()
        .flat_map(|size| bounds.windows(size + 1).map(move |ends| name(10, &key[ends[0]..ends[size]])));
    features.extend(group(parts, scale::PARTS, 2.0));
    features.extend(group(families.other_endings(key), scale::FAMILY, 1.0));
    features
}

/// Features that a type gives the word beside it. The edge of a sentence is the empty type.
pub fn neighbour_features(key: &str) -> [(Name, f32); 2] {
    [(name(0, key), 1.0), (name(1, suffix(key, 2)), 1.0)]
}
