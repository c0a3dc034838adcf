//! The quick recipe as the loop runs it: a learner refit on the spot, joined in time by a trained network.

use crate::job::Round;
use crate::model::blend;
use crate::plans::network_share;
use crate::strategy::{self, Beliefs, Pool, Reach};
use fieldtag_corpus::{Strategy, TagIndex, Tokens};
use fieldtag_tagger::network::{Progress, Weights};
use fieldtag_tagger::quick::{ClueWeights, Clues, Features, Learner, Side, Space};
use fieldtag_tagger::simd::argmax;
use fieldtag_tagger::{Device, Matrix, Rng};
use std::rc::Rc;

pub struct Quick {
    pub encoder: Rc<Weights>,
    pub space: Rc<Space>,
    pub features: Rc<Features>,
    /// The learner, then the one-sided members of its committee if the strategy needs them.
    learners: Vec<Learner>,
    /// The learner's probabilities blended with a trained network's, once there is one.
    blended: Option<Matrix>,
    reach: Option<Reach>,
}

impl Quick {
    pub fn new(encoder: Rc<Weights>, space: Rc<Space>, features: Rc<Features>) -> Self {
        Self { encoder, space, features, learners: Vec::new(), blended: None, reach: None }
    }

    pub async fn encode(encoder: Rc<Weights>, tokens: &Tokens, progress: Progress<'_>) -> Self {
        let (space, features) = Space::new(&encoder.load(&Device::flex()), tokens, progress).await;
        Self::new(encoder, space.into(), features.into())
    }

    /// Puts a few new sentences in place of some words. Call [`Quick::restart`] next.
    pub async fn splice(&mut self, old: std::ops::Range<usize>, new: &Tokens) {
        self.learners.clear();
        let features = self.space.features(&self.encoder.load(&Device::flex()), &self.features.types, new).await;
        Rc::make_mut(&mut self.features).splice(old, &features);
    }

    /// Forgets every answer and starts on a tag set.
    pub fn restart(&mut self, tags: &[String], strategy: Strategy, clues: &Clues) {
        // With the learners gone, the features are not copied.
        (self.learners, self.blended, self.reach) = (Vec::new(), None, None);
        let weights = ClueWeights::new(clues, tags.len());
        Rc::make_mut(&mut self.features).set_clues(clues, &weights);
        let sides = if strategy == Strategy::Qbc { &[Side::Both, Side::Left, Side::Right][..] } else { &[Side::Both] };
        self.learners = sides
            .iter()
            .map(|&side| Learner::new(&self.space, self.features.clone(), tags, side, weights.clone()))
            .collect();
    }

    pub fn learner(&self) -> &Learner {
        &self.learners[0]
    }

    pub fn teach(&mut self, word: usize, allowed: &[TagIndex], weight: f32) {
        self.learners.iter_mut().for_each(|learner| learner.teach(word, allowed, weight));
    }

    pub fn fit(&mut self, round: Option<&Round>) {
        self.learners.iter_mut().for_each(Learner::fit);
        self.blended = round.map(|round| {
            blend(self.learner().probabilities(), &round.predictions.probabilities, network_share(round.tagged))
        });
    }

    /// Up to `count` questions. `waiting` lists words that were asked about but not yet learned.
    pub async fn choose(
        &mut self,
        strategy: Strategy,
        pool: Pool<'_>,
        waiting: &[usize],
        count: usize,
        rng: &mut Rng,
    ) -> Vec<usize> {
        if strategy != Strategy::CralReach {
            return strategy::rank(strategy, self, pool, count, rng).await;
        }
        let mut reach = self.reach.take();
        let mut word = reach.as_mut().and_then(|reach| reach.pick(self.probabilities(), pool.open));
        if word.is_none() {
            let fresh = reach.insert(Reach::new(self.learner(), self, pool, waiting, rng).await);
            word = fresh.pick(self.probabilities(), pool.open);
        }
        self.reach = reach;
        word.into_iter().collect()
    }
}

impl Beliefs for Quick {
    fn probabilities(&self) -> &Matrix {
        self.blended.as_ref().unwrap_or(self.learner().probabilities())
    }

    async fn states(&self, words: &[usize]) -> Matrix {
        self.features.states(words)
    }

    async fn one_sided_tags(&self) -> [Vec<TagIndex>; 2] {
        [1, 2].map(|member| self.learners[member].probabilities().rows().map(|row| argmax(row) as TagIndex).collect())
    }

    fn device(&self) -> Device {
        Device::flex()
    }
}
