//! Telling whether two files hold the same text, whatever their formats.

use crate::letters::{is_sign, key};
use crate::{Document, TextId};
use serde::{Deserialize, Serialize};

const KEPT_HASHES: usize = 128;

/// The least hashes of a text's runs of three words, without punctuation or capitals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch(Vec<u64>);

impl Sketch {
    pub fn new(document: &Document) -> Self {
        let forms = (0..document.words.len()).map(|word| document.form(word).trim_matches(is_sign));
        let mut known = rustc_hash::FxHashMap::default();
        let hash = |form| *known.entry(form).or_insert_with(|| TextId::of(key(form).as_bytes()).0);
        let hashes: Vec<u64> = forms.filter(|form| !form.is_empty()).map(hash).collect();
        let mix = |run: &[u64]| {
            run.iter().fold(0u64, |mixed, hash| (mixed.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        };
        let mut runs: Vec<u64> = hashes.windows(hashes.len().clamp(1, 3)).map(mix).collect();
        runs.sort_unstable();
        runs.dedup();
        runs.truncate(KEPT_HASHES);
        Self(runs)
    }

    /// An estimate of how much of the shorter text is in the longer.
    pub fn overlap(&self, other: &Self) -> f32 {
        // Below this bound both sketches are complete.
        let bound =
            [self, other].iter().filter_map(|sketch| sketch.0.get(KEPT_HASHES - 1)).min().copied().unwrap_or(u64::MAX);
        let [one, other] = [self, other].map(|sketch| &sketch.0[..sketch.0.partition_point(|&hash| hash <= bound)]);
        let shared = one.iter().filter(|hash| other.binary_search(hash).is_ok()).count();
        // A stock phrase that a long text shares with a very short one is no likeness.
        shared as f32 / one.len().min(other.len()).max(one.len().max(other.len()) / 8).max(1) as f32
    }
}
