//! An embedding of each word type by the company that it keeps: a truncated SVD of its context counts.

use super::sparse::{Name, SparseRows, Vocabulary, name};

use crate::simd::{add_scaled, dot, scale};
use crate::{Matrix, Rng};
use fieldtag_corpus::Tokens;
use fieldtag_corpus::letters::suffix;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// Rounds of subspace iteration, and spare axes that speed it up.
const ROUNDS: usize = 4;
const SPARE_AXES: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contexts {
    vocabulary: Vocabulary,
    /// For each feature; common contexts count for less.
    weights: Vec<f32>,
    /// `[features, axes]`
    basis: Matrix,
    mean: Vec<f32>,
}

/// The contexts of some occurrences of one type, each with the root of its count.
fn count_contexts(tokens: &Tokens, words: &[u32]) -> Vec<(Name, f32)> {
    let mut names = Vec::new();
    for word in words.iter().map(|&word| word as usize) {
        let sentence = &tokens.sentences[tokens.sentence_of(word)];
        for (kind, neighbour) in [(0, word.wrapping_sub(1)), (2, word + 1)] {
            let key = if sentence.contains(&neighbour) { tokens.key(neighbour) } else { "" };
            names.extend([name(kind, key), name(kind + 1, suffix(key, 2))]);
        }
    }
    names.sort_unstable();
    names.chunk_by(Name::eq).map(|run| (run[0], (run.len() as f32).sqrt())).collect()
}

/// A rare word's few contexts say little, so its endings help to place it.
fn affixes(key: &str) -> [(Name, f32); 2] {
    [(name(4, suffix(key, 2)), 0.25), (name(5, suffix(key, 3)), 0.25)]
}

impl Contexts {
    pub fn new(tokens: &Tokens, occurrences: &[Vec<u32>], axes: usize) -> Self {
        let (mut vocabulary, mut sums) = (Vocabulary::default(), Vec::new());
        for (key, words) in tokens.types.iter().zip(occurrences) {
            for (name, count) in count_contexts(tokens, words).into_iter().chain(affixes(key)) {
                let feature = vocabulary.add(name) as usize;
                sums.resize(vocabulary.len(), 0.0);
                sums[feature] += count;
            }
        }
        let weights = sums.iter().map(|sum: &f32| (sum + 5.0).powf(-0.25)).collect();
        let mut contexts = Self { vocabulary, weights, basis: Matrix::default(), mean: vec![0.0; axes] };
        let rows = contexts.rows(tokens, occurrences.iter().map(Vec::as_slice));

        // Frequent types have surer contexts, so they shape the axes most.
        let weighted_product = |basis: &Matrix, power: i32| {
            let mut product = Matrix::zeros(occurrences.len(), basis.width());
            rows.add_product(&mut product, 1.0, basis);
            let weight = |words: &Vec<u32>| (words.len() as f32 + 1.5).ln().powi(power);
            product.rows_mut().zip(occurrences).for_each(|(row, words)| scale(row, weight(words)));
            product
        };
        let mut rng = Rng::seed_from_u64(0);
        let mut basis = Matrix::from_fn(sums.len(), axes + SPARE_AXES, |_, _| rng.random_range(-1.0..1.0));
        for _ in 0..ROUNDS {
            let product = weighted_product(&basis, 2);
            basis.values_mut().fill(0.0);
            rows.add_transposed_product(&mut basis, &product);
            basis = basis.orthonormal();
        }
        let product = weighted_product(&basis, 1);
        let (_, rotation) = Matrix::product(product.view().transpose(), product.view()).eigen();
        contexts.basis = Matrix::product(basis.view(), rotation.view().subcols(0, axes));
        let embedded = weighted_product(&contexts.basis, 0);
        for (row, words) in embedded.rows().zip(occurrences) {
            add_scaled(&mut contexts.mean, words.len() as f32 / tokens.len() as f32, row);
        }
        contexts
    }

    fn rows<'a>(&self, tokens: &Tokens, groups: impl Iterator<Item = &'a [u32]>) -> SparseRows {
        let mut rows = SparseRows::default();
        for words in groups {
            let known = |(name, value): (Name, f32)| Some((self.vocabulary.get(name)?, value));
            let weighted = |(feature, count): (u32, f32)| (feature, count * self.weights[feature as usize]);
            let row: Vec<_> = count_contexts(tokens, words).into_iter().filter_map(known).map(weighted).collect();
            let length = row.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
            let affixes = affixes(tokens.key(words[0] as usize)).into_iter().filter_map(known);
            rows.push(row.into_iter().map(|(feature, value)| (feature, value / length)).chain(affixes));
        }
        rows
    }

    /// A row of about unit length for each group of occurrences of one type.
    pub fn embed(&self, tokens: &Tokens, groups: &[&[u32]]) -> Matrix {
        let mut embedded = Matrix::zeros(groups.len(), self.basis.width());
        self.rows(tokens, groups.iter().copied()).add_product(&mut embedded, 1.0, &self.basis);
        for row in embedded.rows_mut() {
            add_scaled(row, -1.0, &self.mean);
            scale(row, 1.0 / (dot(row, row).sqrt() + 0.1));
        }
        embedded
    }
}
