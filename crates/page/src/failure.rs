//! What can go wrong on the page.

use crate::messages::{MESSAGES, t};
use fieldtag_corpus::Problem;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Input(Problem),
    Storage(String),
    /// Stored data that this release cannot read, and leaves alone.
    NewerData,
    NoSuchProject,
    Worker(String),
    Download(String),
    Unreadable(String),
}

impl Failure {
    pub fn describe(&self) -> String {
        match self {
            Self::Input(problem) => problem.describe(&MESSAGES),
            Self::Storage(cause) => t!("failure-storage", cause = cause),
            Self::NewerData => t!("failure-newer-data"),
            Self::NoSuchProject => t!("failure-no-project"),
            Self::Worker(cause) => t!("failure-worker", cause = cause),
            Self::Download(file) => t!("failure-download", file = file),
            Self::Unreadable(file) => t!("failure-unreadable", file = file),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}
