//! What the answers have shown: edits, stems and lemmas. From these come the candidates for a word's lemma.

use super::vocabulary::{Vocabulary, shared_start};
use crate::alignment::{Alignment, Swap};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

type Word = Vec<char>;

/// For the letters that an edit removes, what it puts in their place and how many answers did so.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table(FxHashMap<Word, Vec<(Word, u32)>>);

impl Table {
    fn add(&mut self, Swap { old, new }: Swap) {
        let options = self.0.entry(old.to_vec()).or_default();
        match options.iter_mut().find(|(other, _)| other == new) {
            Some((_, count)) => *count += 1,
            None => options.push((new.to_vec(), 1)),
        }
    }

    fn options<'a>(&'a self, old: &'a [char]) -> impl Iterator<Item = (Swap<'a>, u32)> {
        self.0.get(old).into_iter().flatten().map(move |(new, count)| (Swap { old, new }, *count))
    }

    pub fn count(&self, swap: Swap) -> u32 {
        self.options(swap.old).find(|(other, _)| *other == swap).map_or(0, |(_, count)| count)
    }

    /// The empty edit, then up to `most` of those that remove one of `parts`, the best attested first.
    fn best<'a>(&'a self, parts: impl Iterator<Item = &'a [char]>, most: usize) -> Vec<Swap<'a>> {
        let mut swaps: Vec<_> = parts.flat_map(|old| self.options(old)).filter(|(swap, _)| !swap.is_empty()).collect();
        // A longer match is rarer by chance, so it counts for more.
        swaps.sort_by_key(|(swap, count)| std::cmp::Reverse(u64::from(*count) << (2 * swap.old.len().min(8))));
        std::iter::once(Swap::default()).chain(swaps.into_iter().take(most).map(|(swap, _)| swap)).collect()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rules {
    /// Left, middle and right.
    pub edits: [Table; 3],
    /// What follows the letters that a form and its lemma start with.
    pub endings: Table,
    /// The lemma of each stem, a stem being what a form shares with its lemma.
    pub stems: Table,
    /// How many answered forms have each lemma.
    pub lemmas: FxHashMap<Word, u32>,
}

/// A longer stem or edit is not looked for.
const LONGEST_PART: usize = 12;
const SHORTEST_STEM: usize = 3;
/// The left, middle and right edits that are tried on one word.
const MOST_EDITS: [usize; 3] = [8, 8, 24];
/// Edits are combined without the corpus's support while the product of their ranks stays within these.
const MOST_PAIRS: usize = 12;
const MOST_TRIPLES: usize = 8;
/// A word of the corpus looks like another if they differ by at most this many letters at one end.
const LONGEST_DIFFERENCE: usize = 5;

impl Rules {
    pub fn add(&mut self, form: &[char], lemma: &[char]) {
        let alignment = Alignment::new(form, lemma);
        self.edits.iter_mut().zip(alignment.edits()).for_each(|(table, swap)| table.add(swap));
        let shared = shared_start(form, lemma);
        self.endings.add(Swap { old: &form[shared..], new: &lemma[shared..] });
        self.stems.add(Swap { old: alignment.core, new: lemma });
        if alignment.core.len() > 3 {
            // The stem's edges may have been shared by chance, or may change in other forms.
            self.stems.add(Swap { old: &alignment.core[1..], new: lemma });
            self.stems.add(Swap { old: &alignment.core[..alignment.core.len() - 1], new: lemma });
        }
        *self.lemmas.entry(lemma.to_vec()).or_default() += 1;
    }

    /// The form itself, what known edits make of it, known lemmas whose stem it holds, and words that look like it.
    /// With each, whether it is among the last.
    pub fn candidates(&self, form: &[char], vocabulary: &Vocabulary) -> Vec<(Word, bool)> {
        let (length, [left, middle, right]) = (form.len(), &self.edits);
        let sizes = || 0..=length.min(LONGEST_PART);
        let lefts = left.best(sizes().map(|size| &form[..size]), MOST_EDITS[0]);
        let rights = right.best(sizes().map(|size| &form[length - size..]), MOST_EDITS[2]);
        let parts = |sizes: std::ops::RangeInclusive<usize>| sizes.flat_map(|size| form.windows(size));
        let middles = middle.best(parts(1..=4), MOST_EDITS[1]);
        let is_attested = |word: &[char]| self.lemmas.contains_key(word) || vocabulary.look_up(word).0 > 0;

        let mut found = vec![(form.to_vec(), false)];
        for (left_rank, left) in lefts.iter().enumerate() {
            for (right_rank, right) in rights.iter().enumerate() {
                let Some(stem) = form.get(left.old.len()..length - right.old.len()) else { continue };
                // Two unlikely edits at once need the corpus's word for it.
                let edited = [left.new, stem, right.new].concat();
                if left_rank * right_rank <= MOST_PAIRS || is_attested(&edited) {
                    found.push((edited, false));
                }
                for (middle_rank, middle) in middles.iter().enumerate().skip(1).filter(|_| left_rank * right_rank <= 4)
                {
                    let Some(at) = stem.windows(middle.old.len()).rposition(|part| part == middle.old) else {
                        continue;
                    };
                    let edited =
                        [left.new, &stem[..at], middle.new, &stem[at + middle.old.len()..], right.new].concat();
                    if (left_rank + right_rank + 1) * middle_rank <= MOST_TRIPLES || is_attested(&edited) {
                        found.push((edited, false));
                    }
                }
            }
        }
        let by_stem = self.stems.best(parts(SHORTEST_STEM..=LONGEST_PART), 8);
        found.extend(by_stem.iter().map(|swap| (swap.new.to_vec(), false)));
        let is_close =
            |shared: usize, other: &[char]| shared >= 3.max(length.max(other.len()).saturating_sub(LONGEST_DIFFERENCE));
        let alike = vocabulary.look_up(form).1.filter(|other| is_close(shared_start(form, other), other));
        let shared_end =
            |other: &[char]| form.iter().rev().zip(other.iter().rev()).take_while(|(one, other)| one == other).count();
        let rhyming = vocabulary.rhymes(form).filter(|other| lefts.len() > 1 && is_close(shared_end(other), other));
        found.extend(alike.chain(rhyming).map(|other| (other.to_vec(), true)));
        found.retain(|(word, _)| !word.is_empty());
        found.sort_unstable_by(|one, other| one.0.cmp(&other.0).then(other.1.cmp(&one.1)));
        found.dedup_by(|later, earlier| later.0 == earlier.0);
        found
    }
}
