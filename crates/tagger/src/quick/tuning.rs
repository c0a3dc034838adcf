//! The quick learner's constants. They were chosen on twelve languages that a trial starter had not seen, and none of
//! the benchmark's. Most are flat: changing one by a third moves accuracy by less than 0.1 point.
//!
//! Model files depend on those that shape features.

/// Principal axes of the network's sentence states and word vectors, and axes of the context embedding.
pub const STATE_AXES: usize = 64;
pub const SPELLING_AXES: usize = 32;
pub const CONTEXT_AXES: usize = 48;

/// Weak, because answers are few and mostly right.
pub const L2: f32 = 0.12;

/// The weight of the network's log-probabilities. It is overconfident in a language that it has not seen.
pub const TRUST: f32 = 0.45;
/// The part of those probabilities that is the mean over the word's type, which is steadier than one sentence's.
pub const TYPE_SHARE: f32 = 0.6;
/// No tag starts as less likely than this.
pub const LEAST_PROBABILITY: f32 = 1e-3;

/// How much each group of features counts. Each has about unit length before scaling.
pub mod scale {
    pub const STATE: f32 = 0.8;
    pub const FLAGS: f32 = 0.8;
    pub const CONTEXT: f32 = 1.0;
    pub const SPELLING: f32 = 0.8;
    pub const MEAN_STATE: f32 = 0.6;
    pub const NEIGHBOUR_CONTEXT: f32 = 0.5;
    pub const NEIGHBOUR: f32 = 0.3;
    pub const HINTS: f32 = 0.4;
    pub const TYPE_HINTS: f32 = 1.2;
    pub const WORD: f32 = 0.8;
    pub const AFFIX: f32 = 0.8;
    pub const SHAPE: f32 = 0.35;
    pub const PARTS: f32 = 1.6;
    pub const FAMILY: f32 = 1.2;
    /// The network's tags, for the word and its type. They map its tags onto a project's own, so they count only as
    /// far as the project's tags have no namesake among them.
    pub const NETWORK_TAGS: [f32; 2] = [2.0, 1.0];
}

/// The weight of the consensus on the left word's features, the word's own and the right word's.
/// It feeds on its own guesses: at half as much again, early mistakes start to entrench themselves.
pub const CONSENSUS: [f32; 3] = [0.22, 0.08, 0.22];
/// Imagined average words behind each feature's consensus, in the same order.
pub const CONSENSUS_DOUBT: [f32; 3] = [5.0, 1.0, 5.0];
/// The consensus fades as this power of the answers, counted in hundreds.
pub const CONSENSUS_FADING: f32 = -0.1;

/// In a corpus of fewer words most features have one word to agree with, so the consensus counts for less.
pub const CONSENSUS_WORDS: f32 = 5000.0;

/// After one answer each example is visited this often, within a bound that keeps the cost flat.
pub const VISITS_EACH: usize = 3;
pub const MOST_VISITS: usize = 1500;
/// The share of an example's pull on its own scores that the other examples would not make up for without it.
pub const OWN_PULL: f32 = 0.5;
