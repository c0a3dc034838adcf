//! Plain text.

mod propose;
mod refuse;
mod split;

pub use propose::propose;
pub use refuse::{refuse_other_formats, refuse_unspaced};
pub use split::{split, words};

/// Marks that end a sentence, in Latin, Ethiopic, Indic, Arabic, Armenian, Burmese, Khmer, syllabic and CJK writing.
const SENTENCE_ENDS: &str = ".!?…።፧।॥؟۔։။។᙮。！？";
/// The Ethiopic word space. It separates words but, unlike a space, is kept.
const WORD_SPACE: char = '፡';

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}')
}

pub fn ends_sentence(form: &str) -> bool {
    form.chars().all(|letter| SENTENCE_ENDS.contains(letter))
}
