//! The estimate's constants, as `scripts/benchmark calibration` prints them. It fits them on languages that are
//! neither in its starter nor among those that the estimate is judged on.

use super::SIGNALS;

pub struct Calibration {
    /// For each of [`Chances::signals`](super::Chances::signals).
    pub weights: [f32; SIGNALS],
    /// The scale of a language's own shift: what always remains, and what the first answers take away.
    pub spread: [f32; 2],
    /// Errors fall as this power of the answers.
    pub learning: f32,
}

pub const QUICK: Calibration = Calibration {
    weights: [-1.493, 0.804, 0.089, -0.372, 0.053, -0.645, 0.124],
    spread: [0.230, 0.118],
    learning: 0.41,
};
pub const RANKER: Calibration = Calibration {
    weights: [-1.031, 0.568, 1.698, -0.165, 0.159, -0.310, 0.000],
    spread: [0.288, 0.076],
    learning: 0.38,
};
pub const MEMORY: Calibration = Calibration {
    weights: [1.436, -0.007, 2.909, 0.280, -0.019, 0.461, 0.000],
    spread: [0.312, 0.008],
    learning: 0.08,
};
pub const PAPER: Calibration = Calibration {
    weights: [-1.013, 0.280, 1.091, -0.136, -0.033, -0.648, 1.013],
    spread: [1.147, 0.018],
    learning: 0.19,
};
