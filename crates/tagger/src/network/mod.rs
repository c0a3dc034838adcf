//! The network of the CRAL paper, its training and its reading of a text.

mod input;
mod layers;
mod model;
mod reading;
mod training;
mod viterbi;
mod weights;

pub use input::Input;
pub use model::{Architecture, LANGUAGES, Network};
pub use reading::{Predictions, Reader, forbid_others};
pub use training::{Lesson, Plan, Progress};
pub use viterbi::viterbi;
pub use weights::Weights;

/// Added to the score of a tag that an answer rules out.
pub const FORBIDDEN: f32 = -1e4;

use burn::tensor::{Device, Int, Tensor, TensorData};

/// Row numbers as a tensor, for `select`.
pub fn indices(rows: impl IntoIterator<Item = usize>, device: &Device) -> Tensor<1, Int> {
    let rows: Vec<i32> = rows.into_iter().map(|row| row as i32).collect();
    let count = rows.len();
    Tensor::from_data(TensorData::new(rows, [count]), device)
}
