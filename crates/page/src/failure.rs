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
    Unwritable(String),
    NotAFont(String),
    Link(String),
    Locked,
    Damaged,
    /// The person cancelled or went elsewhere, so there is nothing to say.
    Left,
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
            Self::Unwritable(file) => t!("failure-unwritable", file = file),
            Self::NotAFont(file) => t!("failure-font", file = file),
            Self::Link(address) => t!("failure-link", address = address),
            Self::Locked => t!("failure-locked"),
            Self::Damaged => t!("failure-damaged"),
            Self::Left => String::new(),
            Self::Unreadable(file) => t!("failure-unreadable", file = file),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}
