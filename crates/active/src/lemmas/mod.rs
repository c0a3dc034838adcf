//! The loop's lemma layer.

mod model;
mod ordering;
mod reach;
mod session;

pub use model::LemmaModel;
pub use session::{LemmaQuestion, LemmaSession};
