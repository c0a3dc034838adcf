//! What Fieldtag refuses, set above what users bring.

use crate::{Cause, Problem};

pub const FILE_BYTES: u64 = 200_000_000;
/// What the contents of a zip file, such as an xlsx or docx, may come to.
pub const EXPANDED_BYTES: u64 = 400_000_000;
/// What the files and log of a project file may come to.
pub const PROJECT_BYTES: u64 = 1_000_000_000;
pub const PROJECT_WORDS: usize = 2_000_000;
pub const WORD_LETTERS: usize = 2_000;
pub const TAGS: usize = 200;

/// The learner holds a few numbers for each word and tag, and a browser gives a worker at most 4 GB.
const WORDS_TIMES_TAGS: usize = 60_000_000;

pub fn check_project(words: usize, tags: usize) -> Result<(), Problem> {
    let most = PROJECT_WORDS.min(WORDS_TIMES_TAGS / tags.max(1));
    if words > most { Err(Cause::TooManyWords.with(most)) } else { Ok(()) }
}

pub fn check_file_size(bytes: u64) -> Result<(), Problem> {
    if bytes > FILE_BYTES { Err(Cause::FileTooLarge.with(FILE_BYTES / 1_000_000)) } else { Ok(()) }
}
