//! CRAL with reach: an answer is worth the confusion that it removes from all similar words, not just its own type.
//!
//! Similarity is the quick learner's kernel, conditioned on the answers so far as in a Gaussian process.

use super::{Beliefs, Pool, cral};
use fieldtag_tagger::quick::Learner;

use fieldtag_tagger::simd::{add_scaled, argmax, dot, largest, scale};
use fieldtag_tagger::{Matrix, Rng, add_product, vectorised};
use rand::distr::{Distribution, weighted::WeightedIndex};

/// Candidates are CRAL's best and words drawn by their squared doubt; targets are drawn by their doubt.
const FROM_CRAL: usize = 150;
const DRAWN_CANDIDATES: usize = 450;
const DRAWN_TARGETS: usize = 1500;
/// The kernel is conditioned on this many of the latest answers. Older ones still act through the probabilities.
const CONDITIONING_ANSWERS: usize = 600;
/// A sample serves one question for each eight answers so far, within these bounds: early answers change most.
const QUESTIONS_PER_SAMPLE: (usize, usize) = (3, 25);

/// A sample of candidate questions and of the target words that answers should help. It serves several questions.
pub struct Reach {
    candidates: Vec<usize>,
    targets: Vec<usize>,
    /// Undoes the bias of drawing targets by their uncertainty at the time.
    target_weights: Vec<f32>,
    /// `[candidates, candidates + targets]`
    kernel: Matrix,
    questions_left: usize,
}

fn draw(words: &[usize], weight: impl Fn(usize) -> f32, count: usize, rng: &mut Rng) -> Vec<usize> {
    let weights = WeightedIndex::new(words.iter().map(|&word| f64::from(weight(word)) + 1e-9));
    weights.map_or(Vec::new(), |weights| weights.sample_iter(rng).take(count).map(|at| words[at]).collect())
}

/// The length of the confusion matrix `diag(p) - p p^T`.
fn confusion_size(probabilities: &[f32]) -> f32 {
    let (squares, cubes) = (dot(probabilities, probabilities), probabilities.iter().map(|p| p * p * p).sum::<f32>());
    (squares - 2.0 * cubes + squares * squares).max(0.0).sqrt()
}

impl Reach {
    /// `waiting` lists words that were asked about but are not yet among the learner's examples.
    pub async fn new(
        learner: &Learner,
        beliefs: &impl Beliefs,
        pool: Pool<'_>,
        waiting: &[usize],
        rng: &mut Rng,
    ) -> Self {
        let probabilities = beliefs.probabilities();
        let doubt = |word: usize| (1.0 - largest(&probabilities[word])).max(0.0);
        let open: Vec<usize> = pool.open_words().collect();
        let mut candidates = cral::rank(beliefs, pool, FROM_CRAL).await;
        candidates.extend(draw(&open, |word| doubt(word).powi(2), DRAWN_CANDIDATES, rng));
        candidates.sort_unstable();
        candidates.dedup();
        let mut drawn = draw(&open, doubt, DRAWN_TARGETS, rng);
        drawn.sort_unstable();
        let repeats = || drawn.chunk_by(usize::eq);
        let targets: Vec<usize> = repeats().map(|run| run[0]).collect();
        let target_weights =
            repeats().map(|run| run.len() as f32 / (confusion_size(&probabilities[run[0]]) + 1e-3)).collect();

        let examples = learner.examples();
        let recent = examples[examples.len().saturating_sub(CONDITIONING_ANSWERS)..].iter().map(|example| example.word);
        let known: Vec<usize> = recent.chain(waiting.iter().copied()).collect();
        let both = [&candidates[..], &targets].concat();
        let mut kernel = learner.kernel(&candidates, &both);
        if !known.is_empty() {
            let (mut among_known, to_both) = (learner.kernel(&known, &known), learner.kernel(&known, &both));
            (0..known.len()).for_each(|at| among_known[at][at] += noise(&probabilities[known[at]]));
            let explained =
                among_known.solve(Matrix::from_fn(known.len(), candidates.len(), |row, at| -to_both[row][at]));
            add_product(kernel.view_mut(), explained.view().transpose(), to_both.view());
        }

        let questions_left = (examples.len() / 8).clamp(QUESTIONS_PER_SAMPLE.0, QUESTIONS_PER_SAMPLE.1);
        Self { candidates, targets, target_weights, kernel, questions_left }
    }

    /// The best open candidate, or nothing once the sample is stale or spent.
    pub fn pick(&mut self, probabilities: &Matrix, open: &[bool]) -> Option<usize> {
        self.questions_left = self.questions_left.checked_sub(1)?;
        let gains = self.gains(probabilities, open);
        let best = argmax(&gains);
        if *gains.get(best)? < 0.0 {
            return None;
        }
        let mut row = self.kernel[best].to_vec();
        let variance = row[best] + noise(&probabilities[self.candidates[best]]);
        scale(&mut row, 1.0 / variance.sqrt());
        vectorised!(for (out, &own) in self.kernel.rows_mut().zip(&row) {
            add_scaled(out, -own, &row);
        });
        Some(self.candidates[best])
    }

    /// For each candidate, the variance that its answer would remove from targets that share its confusion.
    fn gains(&self, probabilities: &Matrix, open: &[bool]) -> Vec<f32> {
        // The inner product of diag(p) - p p^T and diag(q) - q q^T is p.(q - q^2) - p^2.q + (p.q)^2.
        let [own, other] = [&self.candidates, &self.targets].map(|words| probabilities.select(words.iter().copied()));
        let tags = own.width();
        let powers =
            Matrix::from_fn(
                own.height(),
                2 * tags,
                |row, at| if at < tags { own[row][at] } else { own[row][at - tags].powi(2) },
            );
        let spreads = Matrix::from_fn(other.height(), 2 * tags, |row, at| {
            if at < tags { other[row][at] * (1.0 - other[row][at]) } else { -other[row][at - tags] }
        });
        let agreement = Matrix::product(own.view(), other.view().transpose());
        let mut overlap = Matrix::product(powers.view(), spreads.view().transpose());
        let mut gains = vec![-1.0; self.candidates.len()];
        vectorised!(for (at, gain) in gains.iter_mut().enumerate().filter(|(at, _)| open[self.candidates[*at]]) {
            let reach = &self.kernel[at][self.candidates.len()..];
            for ((overlap, agreement), reach) in overlap[at].iter_mut().zip(&agreement[at]).zip(reach) {
                *overlap = (*overlap + agreement * agreement) * reach * reach;
            }
            *gain = (dot(&overlap[at], &self.target_weights) / (self.kernel[at][at] + noise(&own[at]))).max(0.0);
        });
        gains
    }
}

/// How little one answer tells of the scores at its word: least where the learner was sure, as in a Laplace approximation.
fn noise(probabilities: &[f32]) -> f32 {
    1.0 + 1.0 / (confusion_size(probabilities) + 0.02)
}
