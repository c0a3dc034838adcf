//! Confusion-reducing active learning: Algorithm 1 of Chaudhary et al. (2021), on the tagger's device.

use super::{Beliefs, Pool};
use burn::tensor::{IndexingUpdateOp, Int, Tensor};
use fieldtag_tagger::Matrix;
use fieldtag_tagger::network::indices;
use fieldtag_tagger::simd::argmax;

/// A commoner type's centroid is taken over this many evenly spaced occurrences, which bounds memory.
const MOST_OCCURRENCES: usize = 400;
/// Rows sent to the device at once, well within WebGPU's limit on a buffer.
const ROWS_AT_ONCE: usize = 32_768;

/// Sums the rows of `values` into the rows that `groups` names.
fn sum_by(groups: Tensor<1, Int>, count: usize, values: Tensor<2>) -> Tensor<2> {
    Tensor::zeros([count, values.dims()[1]], &values.device()).select_assign(0, groups, values, IndexingUpdateOp::Add)
}

pub async fn rank(beliefs: &impl Beliefs, pool: Pool<'_>, count: usize) -> Vec<usize> {
    let mut types = pool.best_types(confusion(beliefs, pool).await.values(), count);
    for words in &mut types {
        *words = words.iter().copied().step_by(words.len().div_ceil(MOST_OCCURRENCES)).collect();
    }
    let states = beliefs.states(&types.concat()).await;
    let (mut chosen, mut start) = (Vec::new(), 0);
    for types in types.chunks(ROWS_AT_ONCE / MOST_OCCURRENCES) {
        let end = start + types.iter().map(Vec::len).sum::<usize>();
        chosen.extend(representatives(beliefs, types, states.select(start..end)).await);
        start = end;
    }
    chosen
}

/// `[types, 1]`: the probability that each type's open words give to tags other than their best.
async fn confusion(beliefs: &impl Beliefs, pool: Pool<'_>) -> Matrix {
    let (device, types) = (beliefs.device(), pool.tokens.types.len());
    let mut scores = Tensor::zeros([types, 1], &device);
    for words in pool.open_words().collect::<Vec<_>>().chunks(ROWS_AT_ONCE) {
        let probabilities = beliefs.probabilities().select(words.iter().copied()).into_tensor(&device);
        let type_of = indices(words.iter().map(|&word| pool.tokens.type_of[word] as usize), &device);
        scores = scores + sum_by(type_of, types, probabilities.max_dim(1).neg() + 1.0);
    }
    Matrix::read(scores).await
}

/// For each type, the word nearest the centroid once states are weighted by the type's most confusing tag.
async fn representatives(beliefs: &impl Beliefs, types: &[Vec<usize>], states: Matrix) -> Vec<usize> {
    let device = beliefs.device();
    let type_of = indices(types.iter().enumerate().flat_map(|(place, words)| vec![place; words.len()]), &device);
    let probabilities = beliefs.probabilities().select(types.concat()).into_tensor(&device);
    let [words, tags] = probabilities.dims();
    let all_tags = indices(0..tags, &device).reshape([1, tags]).expand([words, tags]);
    let mark_best = |values: Tensor<2>| values.argmax(1).expand([words, tags]).equal(all_tags.clone()).float();

    let runners_up = mark_best(probabilities.clone() - mark_best(probabilities.clone()) * 2.0);
    let most_confusing = mark_best(sum_by(type_of.clone(), types.len(), runners_up).select(0, type_of.clone()));
    let weighted = states.into_tensor(&device) * (probabilities * most_confusing).sum_dim(1);
    let sizes = Matrix::from_fn(types.len(), 1, |place, _| types[place].len() as f32).into_tensor(&device);
    let centroids = sum_by(type_of.clone(), types.len(), weighted.clone()) / sizes;
    let nearness = Matrix::read((weighted - centroids.select(0, type_of)).square().sum_dim(1).neg()).await;

    let mut nearness = nearness.values();
    let nearest = |words: &Vec<usize>| words[argmax(nearness.split_off(..words.len()).expect("a row for each word"))];
    types.iter().map(nearest).collect()
}
