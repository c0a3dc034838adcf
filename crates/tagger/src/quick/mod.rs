//! The quick learner: softmax regression over a fixed network's view of each word, its spelling and its contexts.

mod axes;
mod clues;
mod coarse;
mod consensus;
mod contexts;
mod example;
mod features;
mod hints;
mod learner;
mod regression;
mod sparse;
mod spelling;
mod tuning;

pub use clues::{ClueWeights, Clues};
pub use example::Example;
pub use features::{Features, Space};
pub use learner::Learner;
pub use regression::{Regression, Side};
