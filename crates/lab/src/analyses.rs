//! The measures of sections 5.1 to 5.4 of Chaudhary et al. (2021). Each is None where there is nothing to measure.

use crate::Marks;
use fieldtag_corpus::{TagIndex, Tokens};
use fieldtag_tagger::Matrix;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

const NEIGHBOURS: usize = 100;
const BINS: usize = 10;

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

pub fn share(tests: impl Iterator<Item = bool>) -> Option<f64> {
    mean(tests.map(f64::from))
}

/// For each type of some words, the share of them that has each tag.
fn distributions(
    tokens: &Tokens,
    gold: &[Option<TagIndex>],
    words: impl Iterator<Item = usize>,
) -> BTreeMap<u32, BTreeMap<TagIndex, f64>> {
    let mut types = BTreeMap::<_, BTreeMap<_, f64>>::new();
    for (word, tag) in words.filter_map(|word| Some((word, gold[word]?))) {
        *types.entry(tokens.type_of[word]).or_default().entry(tag).or_default() += 1.0;
    }
    for counts in types.values_mut() {
        let total: f64 = counts.values().sum();
        counts.values_mut().for_each(|count| *count /= total);
    }
    types
}

/// The share of the types asked about that have more than one tag in the pool.
pub fn syncretic(tokens: &Tokens, gold: &[Option<TagIndex>], asked: &[usize]) -> Option<f64> {
    let truth = distributions(tokens, gold, 0..gold.len());
    share(distributions(tokens, gold, asked.iter().copied()).keys().map(|word_type| truth[word_type].len() > 1))
}

/// Over the tags that a type was given, how far their shares among its answers are from their true ones; a mean over types.
pub fn distance(tokens: &Tokens, gold: &[Option<TagIndex>], asked: &[usize]) -> Option<f64> {
    let (truth, chosen) =
        (distributions(tokens, gold, 0..gold.len()), distributions(tokens, gold, asked.iter().copied()));
    mean(
        chosen
            .iter()
            .map(|(word_type, shares)| shares.iter().map(|(tag, share)| (share - truth[word_type][tag]).abs()).sum()),
    )
}

/// The share of the words that were right and now are wrong.
pub fn confusion(before: &Marks, after: &Marks) -> Option<f64> {
    share(before.iter().zip(after).filter_map(|(before, after)| (*before)?.0.then_some(!(*after)?.0)))
}

/// The share of wrongly tagged words among those of a type whose states are nearest the chosen one's.
pub fn purity(states: &Matrix, chosen: usize, is_wrong: &[bool]) -> f64 {
    let distance =
        |state: &[f32]| state.iter().zip(&states[chosen]).map(|(one, other)| (one - other).powi(2)).sum::<f32>();
    let mut nearest: Vec<(f32, bool)> = states.rows().map(distance).zip(is_wrong.iter().copied()).collect();
    nearest.sort_by(|one, other| one.0.total_cmp(&other.0));
    share(nearest.into_iter().take(NEIGHBOURS).map(|(_, is_wrong)| is_wrong)).unwrap_or(0.0)
}

/// The share of a round's pairs of type and tag that the oracle would have chosen too.
pub fn overlap<T: PartialEq>(chosen: &[T], oracle: &[T]) -> Option<f64> {
    share(chosen.iter().map(|pair| oracle.contains(pair))).filter(|_| !oracle.is_empty())
}

/// The share of the test text whose type has been asked about.
pub fn coverage(tokens: &Tokens, asked: &[usize], test: &Tokens) -> Option<f64> {
    let keys: FxHashSet<&str> = asked.iter().map(|&word| tokens.key(word)).collect();
    share((0..test.len()).map(|word| keys.contains(test.key(word))))
}

/// For each tenth of some predictions by their probability: the mean probability, and the share that came true.
fn bins(mut predictions: Vec<(f32, bool)>) -> Vec<[f64; 2]> {
    predictions.sort_by(|one, other| one.0.total_cmp(&other.0));
    let bin = |bin: usize| {
        let part = &predictions[bin * predictions.len() / BINS..(bin + 1) * predictions.len() / BINS];
        Some([
            mean(part.iter().map(|(probability, _)| f64::from(*probability)))?,
            share(part.iter().map(|(_, is_true)| *is_true))?,
        ])
    };
    (0..BINS).filter_map(bin).collect()
}

/// Static calibration error: the mean gap between probability and frequency, over each tag's bins.
pub fn calibration_error(probabilities: &Matrix, gold: &[Option<TagIndex>]) -> Option<f64> {
    let of_tag = |tag: usize| {
        bins(
            probabilities
                .rows()
                .zip(gold)
                .filter_map(|(row, gold)| Some((row[tag], usize::from((*gold)?) == tag)))
                .collect(),
        )
    };
    mean((0..probabilities.width()).flat_map(of_tag).map(|[probability, frequency]| (probability - frequency).abs()))
}

pub fn reliability(confidences: impl Iterator<Item = f32>, marks: &Marks) -> Vec<[f64; 2]> {
    bins(confidences.zip(marks).filter_map(|(confidence, mark)| Some((confidence, (*mark)?.0))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// "a" has the tags 0, 0, 0, 1 and "b" has 1, 1.
    fn case() -> (Tokens, Vec<Option<TagIndex>>) {
        (
            Tokens::new([["a", "a", "a", "a", "b", "b", "c"]]),
            vec![Some(0), Some(0), Some(0), Some(1), Some(1), Some(1), None],
        )
    }

    fn marks(rights: &[u8]) -> Marks {
        rights.iter().map(|&right| Some((right == 1, false))).collect()
    }

    #[test]
    fn one_of_the_two_types_is_syncretic() {
        let (tokens, gold) = case();
        assert_eq!(
            [&[0, 1, 4][..], &[4], &[6]].map(|asked| syncretic(&tokens, &gold, asked)),
            [Some(0.5), Some(0.0), None]
        );
    }

    /// Asked once, "a" is all 1 against a true quarter: 0.75. Asked twice, it is a quarter off on each tag. "b" is exact.
    #[test]
    fn the_distance_is_a_mean_over_types() {
        let (tokens, gold) = case();
        assert_eq!(
            [&[3][..], &[0, 3], &[3, 4]].map(|asked| distance(&tokens, &gold, asked)),
            [Some(0.75), Some(0.5), Some(0.375)]
        );
    }

    #[test]
    fn one_of_four_right_words_turns_wrong() {
        assert_eq!(confusion(&marks(&[1, 1, 1, 1, 0, 0]), &marks(&[1, 0, 1, 1, 1, 0])), Some(0.25));
    }

    /// Of the 100 points nearest the first on a line, the last 30 are wrong; from the far end, all are.
    #[test]
    fn purity_counts_the_hundred_nearest() {
        let (states, is_wrong) =
            (Matrix::from_fn(200, 1, |row, _| row as f32), (0..200).map(|at| at >= 70).collect::<Vec<_>>());
        assert_eq!([0, 199].map(|chosen| purity(&states, chosen, &is_wrong)), [0.3, 1.0]);
    }

    #[test]
    fn overlap_needs_the_same_type_and_tag() {
        assert_eq!(overlap(&[("a", 0), ("b", 1)], &[("a", 1), ("b", 1), ("c", 0)]), Some(0.5));
    }

    #[test]
    fn coverage_counts_running_words_whatever_their_case() {
        assert_eq!(coverage(&case().0, &[0], &Tokens::new([["A", "a", "b", "d"]])), Some(0.5));
    }

    /// Twenty words get (.75, .25), and in each pair one has each tag: every bin is a quarter off.
    #[test]
    fn calibration_compares_probability_with_frequency() {
        let gold: Vec<_> = (0..20).map(|word| Some(word % 2)).collect();
        assert_eq!(calibration_error(&Matrix::from_fn(20, 2, |_, tag| [0.75, 0.25][tag]), &gold), Some(0.25));
        assert_eq!(reliability([1.0, 0.5].into_iter(), &marks(&[1, 0])), [[0.5, 0.0], [1.0, 1.0]]);
    }
}
