//! Part-of-speech learners: the network of the CRAL paper, and the quick learner on top of a trained one.

mod fused;
pub mod kinship;
mod matrix;
pub mod network;
mod panels;
mod profile;
pub mod quick;
pub mod simd;
pub mod starter;
pub mod stored;
mod treebank;

pub use burn::tensor::Device;
pub use matrix::{Matrix, add_product};
pub use profile::Profiler;
pub use treebank::Treebank;

/// Named, not `SmallRng`, so that a seed gives the same numbers on 32-bit wasm and on the host.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;
