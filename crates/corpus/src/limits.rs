//! What Fieldtag refuses, set above what users bring.

use crate::{Cause, Problem};

pub const FILE_BYTES: u64 = 200_000_000;
pub const PROJECT_WORDS: usize = 2_000_000;
pub const WORD_LETTERS: usize = 2_000;
pub const TAGS: usize = 200;

pub fn check_file_size(bytes: u64) -> Result<(), Problem> {
    if bytes > FILE_BYTES { Err(Cause::FileTooLarge.with(FILE_BYTES / 1_000_000)) } else { Ok(()) }
}
