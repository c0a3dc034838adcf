//! A language-neutral description of each word type, from untagged text alone.
//!
//! It lets the starter tell a conjunction from a noun in a language whose spelling it has never seen.

use crate::simd::add_scaled;
use fieldtag_corpus::Tokens;
use fieldtag_corpus::letters::{is_capitalised, is_punctuation, key, prefix, suffix};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

/// The type's own figures, its traits, those of its ending and its beginning, and the sizes of its families.
pub const PROFILE_WIDTH: usize = 9 + 3 * TRAITS + PARTS;
const TRAITS: usize = 16;
const PARTS: usize = 7;
/// Types up to this frequent stand for the open classes when an ending or beginning is described.
const RARE: u32 = 5;
/// A word that comes again within this share of its average gap is bursty, as words for the topic are.
const BURST: f32 = 0.15;

/// Sums, over some occurrences, of what surrounded them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Surroundings {
    count: u32,
    sums: [f32; TRAITS],
}

impl Surroundings {
    fn add(&mut self, other: &Self) {
        self.count += other.count;
        add_scaled(&mut self.sums, 1.0, &other.sums);
    }

    /// How these differ from a mean, shrunk as if `doubt` average occurrences had been seen too.
    fn contrast(&self, all: &Self, doubt: f32) -> [f32; TRAITS] {
        let (count, words) = (self.count as f32, all.count.max(1) as f32);
        std::array::from_fn(|at| 3.0 * (self.sums[at] - count * all.sums[at] / words) / (count + doubt))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Repeated {
    surroundings: Surroundings,
    rank: u32,
    /// Distinct words to the left and to the right.
    neighbours: [u32; 2],
    bursts: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profiler {
    all: Surroundings,
    /// Types seen once are left out, so that they look just like the unseen words of a new text.
    repeated: FxHashMap<String, Repeated>,
    /// By ending, then by beginning.
    rare: [FxHashMap<String, Surroundings>; 2],
    /// How many types have each ending, then each beginning.
    families: [FxHashMap<u64, u32>; 2],
}

fn log_frequency(count: u32, words: usize) -> f32 {
    2.0 * (count as f32).ln() / (words.max(2) as f32).ln()
}

fn edges(key: &str) -> [&str; 2] {
    [suffix(key, 2), prefix(key, 2)]
}

fn hash(part: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(part.as_bytes())
}

impl Profiler {
    pub fn new(tokens: &Tokens) -> Self {
        let mut counts = vec![0; tokens.types.len()];
        tokens.type_of.iter().for_each(|&word_type| counts[word_type as usize] += 1);
        let punctuation: Vec<bool> = tokens.types.iter().map(|key| is_punctuation(key)).collect();
        let lengths: Vec<f32> = tokens.types.iter().map(|key| key.chars().count().min(24) as f32 / 8.0).collect();
        let frequencies: Vec<f32> = counts.iter().map(|&count| log_frequency(count, tokens.len())).collect();
        let type_of = |word: usize| tokens.type_of[word] as usize;
        let lexical = |word: Option<usize>| word.map(type_of).filter(|&at| !punctuation[at]);
        let is_name = |word: Option<usize>| word.is_some_and(|word| is_capitalised(tokens.form(word)));
        let rhymes = |one: Option<usize>, other: Option<usize>| {
            let ending = |at: usize| suffix(&tokens.types[at], 2);
            f32::from(lexical(one).zip(lexical(other)).is_some_and(|(one, other)| ending(one) == ending(other)))
        };

        let mut profiler = Self::default();
        let (mut types, mut last_seen) = (vec![Repeated::default(); counts.len()], vec![None; counts.len()]);
        let mut pairs = FxHashSet::default();
        for (left, word, right) in tokens.windows() {
            let sides = |value: &dyn Fn(usize) -> f32| [left, right].map(|word| lexical(word).map_or(0.0, value));
            let [frequency, length, rarity] =
                [sides(&|at| frequencies[at]), sides(&|at| lengths[at]), sides(&|at| f32::from(counts[at] <= 2))];
            let sums = [
                f32::from(left.is_none()),
                f32::from(left.is_some() && lexical(left).is_none()),
                f32::from(lexical(right).is_none()),
                f32::from(right.is_some_and(|right| tokens.key(right).starts_with(char::is_numeric))),
                f32::from(left.is_some() && is_name(Some(word))),
                f32::from(is_name(left)),
                f32::from(is_name(right)),
                frequency[0],
                frequency[1],
                length[0],
                length[1],
                rarity[0],
                rarity[1],
                2.0 * rhymes(left, right),
                2.0 * rhymes(left, Some(word)),
                2.0 * rhymes(Some(word), right),
            ];
            let (own, here) = (type_of(word), Surroundings { count: 1, sums });
            profiler.all.add(&here);
            types[own].surroundings.add(&here);
            let near = BURST * tokens.len() as f32 / counts[own] as f32;
            types[own].bursts +=
                u32::from(last_seen[own].replace(word).is_some_and(|last| ((word - last) as f32) < near));
            for (side, neighbour) in [left, right].into_iter().enumerate() {
                let pair = (own as u32, side as u8, neighbour.map_or(u32::MAX, |word| tokens.type_of[word]));
                types[own].neighbours[side] += u32::from(pairs.insert(pair));
            }
        }

        let mut by_frequency: Vec<_> = tokens.types.iter().zip(types).collect();
        by_frequency.sort_by_key(|(_, seen)| std::cmp::Reverse(seen.surroundings.count));
        for (rank, (key, seen)) in (1..).zip(by_frequency) {
            for (at, letter) in key.char_indices() {
                *profiler.families[0].entry(hash(&key[at..])).or_default() += 1;
                *profiler.families[1].entry(hash(&key[..at + letter.len_utf8()])).or_default() += 1;
            }
            for (rare, edge) in profiler.rare.iter_mut().zip(edges(key)).filter(|_| seen.surroundings.count <= RARE) {
                rare.entry(edge.into()).or_default().add(&seen.surroundings);
            }
            if seen.surroundings.count > 1 {
                profiler.repeated.insert(key.clone(), Repeated { rank, ..seen });
            }
        }
        profiler.families.iter_mut().for_each(|sizes| sizes.retain(|_, size| *size > 1));
        profiler
    }

    pub fn profile(&self, form: &str) -> Vec<f32> {
        let key = key(form);
        let seen = self.repeated.get(&key);
        let count = seen.map_or(1, |seen| seen.surroundings.count);
        let variety = |side: usize| seen.map_or(1.0, |seen| seen.neighbours[side] as f32 / count as f32);
        let mut profile = vec![
            log_frequency(count, self.all.count as usize),
            seen.map_or(0.0, |seen| 1.0 / (seen.rank as f32).sqrt()),
            f32::from(seen.is_none()),
            f32::from(is_punctuation(form)),
            f32::from(form.contains(char::is_numeric)),
            f32::from(is_capitalised(form)),
            variety(0),
            variety(1),
            seen.map_or(0.0, |seen| 2.0 * seen.bursts as f32 / count as f32),
        ];
        profile.extend(seen.map(|seen| seen.surroundings).unwrap_or_default().contrast(&self.all, 2.0));
        for (rare, edge) in self.rare.iter().zip(edges(&key)) {
            profile.extend(rare.get(edge).copied().unwrap_or_default().contrast(&self.all, 5.0));
        }
        // Verbs and nouns share a stem with many other types; particles and names with few.
        let stem = |cut: usize| key.chars().count().saturating_sub(cut).max(3);
        let parts: [_; PARTS] = [
            (0, suffix(&key, 3)),
            (0, &key),
            (0, suffix(&key, stem(2))),
            (1, prefix(&key, 4)),
            (1, &key),
            (1, prefix(&key, stem(1))),
            (1, prefix(&key, stem(3))),
        ];
        profile
            .extend(parts.map(|(side, part)| (*self.families[side].get(&hash(part)).unwrap_or(&1) as f32).ln() / 3.0));
        profile
    }
}
