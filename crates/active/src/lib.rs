//! The ask-answer-learn loop that the page and the command line share, and the strategies that choose its questions.

mod advice;
pub mod estimate;
mod job;
mod lemmas;
mod model;
mod plans;
mod quick;
mod second_look;
mod session;

pub mod strategy;
pub mod trial;

pub use advice::{Advice, Dictionary, LemmaHints};
pub use job::{Job, Outcome};
pub use lemmas::{LemmaModel, LemmaQuestion, LemmaSession};
pub use model::{Encoded, Model};
pub use session::{Question, Session, Setup};
