//! Lemmatizers: the paper's memory-based learners over edit classes, and a ranker of possible lemmas.

mod alignment;
mod casing;
mod edit_class;
mod lemmatizer;
pub mod memory;
pub mod ranker;

pub use edit_class::EditClass;
pub use lemmatizer::{Answers, Classifier, Lemmatizer, Occurrence};
