//! How good a layer is thought to be.

use serde::{Deserialize, Serialize};

/// An accuracy, from 0 to 1, with its 90% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

/// A blind check: the probability that the machine gave its guess, and whether the person agreed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    pub chance: f32,
    pub was_right: bool,
}

/// Punctuation is left out of every figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// Of the corpus as it would be exported, if people's values are right.
    pub corpus: Estimate,
    /// Of the guesses alone.
    pub machine: Estimate,
    pub guessed: usize,
    pub given: usize,
    /// What a hundred more answers are likely to add to `corpus`.
    pub next_hundred: f32,
}

impl Estimate {
    /// Wilson's interval for a share that was counted.
    pub fn counted(right: usize, all: usize) -> Self {
        const Z: f32 = 1.645;
        let (count, value) = (all.max(1) as f32, right as f32 / all.max(1) as f32);
        let (middle, scale) = (value + Z * Z / (2.0 * count), 1.0 + Z * Z / count);
        let half = Z * (value * (1.0 - value) / count + Z * Z / (4.0 * count * count)).sqrt();
        Self { value, low: ((middle - half) / scale).max(0.0), high: ((middle + half) / scale).min(1.0) }
    }
}
