//! The default order of lemma questions: the word whose answer should put right the most running text.
//!
//! An answer settles its own type, and teaches about the types that end, begin or are spelled like it. Doubt alone
//! would chase oddities, so it only scales what a word could reach.

use fieldtag_corpus::letters::{prefix, suffix};

use rustc_hash::FxHashMap;

/// The types looked at afresh for one question; the others keep their last estimate.
const LOOKS_PER_QUESTION: usize = 24;
const GROUPS: usize = 5;
/// How much an answer tells of a type that shares its last 2, 3 or 4 letters, or its first 4 or 6.
const SHARES: [f32; GROUPS] = [0.05, 0.1, 0.1, 0.2, 0.2];
/// A word seen once or twice is rarer in other text than it is here.
const DISCOUNT: f32 = 0.7;
/// A word more doubtful than this is an oddity, and teaches no more of its neighbours for it.
const MOST_DOUBT: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Estimate {
    /// The probability that the type's lemma is wrong.
    pub doubt: f32,
    /// How many of its words an answer would settle.
    pub words: f32,
}

pub struct Reach {
    groups_of: Vec<[u32; GROUPS]>,
    /// For each group of like types: how many types it has, and how many of them were asked about.
    sizes: Vec<f32>,
    asked: Vec<f32>,
    /// None once a type has no open word.
    estimates: Vec<Option<Estimate>>,
}

impl Reach {
    pub fn new(types: &[String], counts: impl Iterator<Item = usize>) -> Self {
        let (mut numbers, mut sizes) = (FxHashMap::default(), Vec::new());
        let mut groups = |key: &str| {
            let parts = [suffix(key, 2), suffix(key, 3), suffix(key, 4), prefix(key, 4), prefix(key, 6)];
            std::array::from_fn(|kind| {
                let group = *numbers.entry((kind, parts[kind].to_owned())).or_insert(sizes.len() as u32);
                sizes.resize(sizes.len().max(group as usize + 1), 0.0);
                sizes[group as usize] += 1.0;
                group
            })
        };
        let groups_of = types.iter().map(|key| groups(key)).collect();
        let mut reach = Self { groups_of, asked: vec![0.0; sizes.len()], sizes, estimates: Vec::new() };
        reach.forget_estimates(counts);
        reach
    }

    pub fn forget_estimates(&mut self, counts: impl Iterator<Item = usize>) {
        self.estimates = counts.map(|count| Some(Estimate { doubt: 1.0, words: count as f32 })).collect();
    }

    /// Notes that a type was asked about or, with -1, that this was taken back.
    pub fn note(&mut self, word_type: usize, change: f32, count: usize) {
        self.groups_of[word_type].iter().for_each(|&group| self.asked[group as usize] += change);
        self.estimates[word_type] = Some(Estimate { doubt: 1.0, words: count as f32 });
    }

    /// The best type. `look` gives a fresh estimate, or none if the type has no open word.
    pub fn pick(&mut self, mut look: impl FnMut(usize) -> Option<Estimate>) -> Option<usize> {
        let untaught: Vec<f32> = self
            .sizes
            .iter()
            .zip(&self.asked)
            .map(|(size, asked)| (size - 1.0) / ((1.0 + asked) * (1.0 + asked)))
            .collect();
        let reach = |groups: &[u32; GROUPS]| {
            groups.iter().zip(SHARES).map(|(&group, weight)| weight * untaught[group as usize]).sum::<f32>()
        };

        let gain =
            |Estimate { doubt, words }, groups| doubt * (words - DISCOUNT) + doubt.min(MOST_DOUBT) * reach(groups);
        let known = self.estimates.iter().zip(&self.groups_of).enumerate();
        let mut ranked: Vec<(f32, usize)> =
            known.filter_map(|(at, (estimate, groups))| Some((gain((*estimate)?, groups), at))).collect();
        let mut best: Option<(f32, usize)> = None;
        while best.is_none() && !ranked.is_empty() {
            let looks = LOOKS_PER_QUESTION.min(ranked.len());
            let rest = ranked.len() - looks;
            ranked.select_nth_unstable_by(rest, |one, other| one.0.total_cmp(&other.0).then(other.1.cmp(&one.1)));
            for (_, word_type) in ranked.drain(rest..) {
                self.estimates[word_type] = look(word_type);
                let gain = self.estimates[word_type].map(|estimate| gain(estimate, &self.groups_of[word_type]));
                best = best
                    .into_iter()
                    .chain(gain.map(|gain| (gain, word_type)))
                    .max_by(|one, other| one.0.total_cmp(&other.0));
            }
        }
        best.map(|(_, word_type)| word_type)
    }
}
