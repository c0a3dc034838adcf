//! Which words to ask about.

mod cral;
pub mod oracle;
mod reach;
#[cfg(test)]
mod tests;

pub(crate) use reach::Reach;

use fieldtag_corpus::{Strategy, TagIndex, Tokens};
use fieldtag_tagger::simd::argmax;
use fieldtag_tagger::{Device, Matrix, Rng};
use rand::seq::IteratorRandom;

/// What a strategy may know of a learner. Gold tags are not part of it.
#[expect(async_fn_in_trait, reason = "nothing here crosses threads")]
pub trait Beliefs {
    /// `[words, tags]`
    fn probabilities(&self) -> &Matrix;

    /// The encoder's states at the given words, a row each.
    async fn states(&self, words: &[usize]) -> Matrix;

    /// Each word's tag according to the two one-sided members of the committee.
    async fn one_sided_tags(&self) -> [Vec<TagIndex>; 2];

    fn device(&self) -> Device;
}

/// The words of the corpus, and which of them may be asked about.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub tokens: &'a Tokens,
    pub open: &'a [bool],
    /// Each word's true tag. Empty but for an oracle.
    pub gold: &'a [Option<TagIndex>],
}

impl Pool<'_> {
    fn open_words(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.open.len()).filter(|&word| self.open[word])
    }

    /// The open words of the `count` types that score highest, best type first.
    fn best_types(&self, scores: &[f32], count: usize) -> Vec<Vec<usize>> {
        let mut has_open = vec![false; scores.len()];
        self.open_words().for_each(|word| has_open[self.tokens.type_of[word] as usize] = true);
        let mut types: Vec<usize> = (0..scores.len()).filter(|&word_type| has_open[word_type]).collect();
        types.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        types.truncate(count);
        let mut places = vec![usize::MAX; scores.len()];
        types.iter().enumerate().for_each(|(place, &word_type)| places[word_type] = place);
        let mut words = vec![Vec::new(); types.len()];
        for word in self.open_words() {
            if let Some(words) = words.get_mut(places[self.tokens.type_of[word] as usize]) {
                words.push(word);
            }
        }
        words
    }

    /// The types whose words' scores sum highest, each by its highest-scoring word.
    fn rank_by(&self, score: impl Fn(usize) -> f32, count: usize) -> Vec<usize> {
        let mut sums = vec![0.0; self.tokens.types.len()];
        self.open_words().for_each(|word| sums[self.tokens.type_of[word] as usize] += score(word));
        let best = |words: Vec<usize>| words[argmax(&words.iter().map(|&word| score(word)).collect::<Vec<_>>())];
        self.best_types(&sums, count).into_iter().map(best).collect()
    }
}

/// Up to `count` open words, the most useful first. Reach keeps state, so here it stands for the CRAL that it refines.
pub async fn rank(
    strategy: Strategy,
    beliefs: &impl Beliefs,
    pool: Pool<'_>,
    count: usize,
    rng: &mut Rng,
) -> Vec<usize> {
    let probabilities = beliefs.probabilities();
    match strategy {
        Strategy::Cral | Strategy::CralReach => cral::rank(beliefs, pool, count).await,
        Strategy::Uns => {
            let entropy = |word: usize| probabilities[word].iter().map(|&share| -share * share.max(1e-12).ln()).sum();
            pool.rank_by(entropy, count)
        }
        Strategy::Qbc => {
            let [forward, backward] = beliefs.one_sided_tags().await;
            let dissent = |word: usize| {
                let votes = [forward[word], backward[word], argmax(&probabilities[word]) as TagIndex];
                let support = |tag| votes.iter().filter(|&vote| vote == tag).count();
                (votes.len() - votes.iter().map(support).max().unwrap_or(0)) as f32
            };
            pool.rank_by(dissent, count)
        }
        Strategy::Rand => random(pool, count, rng),
        Strategy::CralOracle => oracle::cral(beliefs, pool, count).await,
        Strategy::UnsOracle => pool.rank_by(|word| oracle::surprise(probabilities, pool, word), count),
        Strategy::QbcOracle => {
            pool.rank_by(|word| f32::from(oracle::missed(probabilities, pool, word).is_some()), count)
        }
    }
}

pub fn random(pool: Pool, count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut words = pool.open_words().sample(rng, count);
    rand::seq::SliceRandom::shuffle(&mut words[..], rng);
    words
}

/// The question when no learner has an opinion: the commonest of the least answered types, punctuation last.
pub fn by_frequency(pool: Pool) -> Option<usize> {
    let occurrences = pool.tokens.occurrences();
    let open = |words: &[u32]| words.iter().filter(|&&word| pool.open[word as usize]).count();
    let types = occurrences.iter().zip(&pool.tokens.types).filter(|(words, _)| open(words) > 0);
    let (words, _) = types.min_by_key(|(words, key)| {
        (words.len() - open(words), fieldtag_corpus::letters::is_punctuation(key), std::cmp::Reverse(words.len()))
    })?;
    words.iter().map(|&word| word as usize).find(|&word| pool.open[word])
}
