//! The strategies as they would be if they knew the true tags: section 5.3 of Chaudhary et al. (2021).

use super::{Beliefs, Pool};
use fieldtag_corpus::TagIndex;
use fieldtag_tagger::Matrix;
use fieldtag_tagger::simd::{argmax, scale};

/// The true tag of a word that the tagger gets wrong.
pub(super) fn missed(probabilities: &Matrix, pool: Pool, word: usize) -> Option<TagIndex> {
    pool.gold[word].filter(|&tag| usize::from(tag) != argmax(&probabilities[word]))
}

pub(super) fn surprise(probabilities: &Matrix, pool: Pool, word: usize) -> f32 {
    pool.gold[word].map_or(0.0, |tag| -probabilities[word][usize::from(tag)].max(1e-12).ln())
}

/// The types that are wrong most often, each with the tag that is missed most and the open words that have it.
pub fn most_missed(probabilities: &Matrix, pool: Pool, count: usize) -> Vec<(Option<TagIndex>, Vec<usize>)> {
    let mut errors = vec![0.0; pool.tokens.types.len()];
    pool.open_words().for_each(|word| {
        errors[pool.tokens.type_of[word] as usize] += f32::from(missed(probabilities, pool, word).is_some())
    });
    let narrow = |mut words: Vec<usize>| {
        let mut misses = vec![0.0; probabilities.width()];
        words
            .iter()
            .filter_map(|&word| missed(probabilities, pool, word))
            .for_each(|tag| misses[usize::from(tag)] += 1.0);
        let tag =
            Some(argmax(&misses)).filter(|&tag| misses[tag] > 0.0).map(|tag| tag as TagIndex).or(pool.gold[words[0]]);
        words.retain(|&word| pool.gold[word] == tag);
        (tag, words)
    };
    pool.best_types(&errors, count).into_iter().map(narrow).collect()
}

pub(super) async fn cral(beliefs: &impl Beliefs, pool: Pool<'_>, count: usize) -> Vec<usize> {
    let types = most_missed(beliefs.probabilities(), pool, count);
    let states = beliefs.states(&types.iter().flat_map(|(_, words)| words).copied().collect::<Vec<_>>()).await;
    let mut start = 0;
    let nearest = |(tag, words): &(Option<TagIndex>, Vec<usize>)| {
        let mut weighted = states.select(start..start + words.len());
        start += words.len();
        for (state, &word) in weighted.rows_mut().zip(words) {
            scale(state, tag.map_or(1.0, |tag| beliefs.probabilities()[word][usize::from(tag)]));
        }
        let centroid = weighted.mean_row();
        let nearness =
            |state: &[f32]| -state.iter().zip(&centroid).map(|(own, mean)| (own - mean).powi(2)).sum::<f32>();
        words[argmax(&weighted.rows().map(nearness).collect::<Vec<_>>())]
    };
    types.iter().map(nearest).collect()
}
