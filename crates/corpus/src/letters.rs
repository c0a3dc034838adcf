//! How word forms are compared and classed. Forms themselves are never changed.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};

/// The form in NFC, so that a word typed composed and decomposed is one word.
pub fn composed(form: &str) -> String {
    if form.is_ascii() { form.to_owned() } else { form.nfc().collect() }
}

/// What the occurrences of one word type share.
///
/// ```
/// use fieldtag_corpus::letters::key;
/// assert_eq!(key("Cafe\u{301}"), key("café"));
/// ```
pub fn key(form: &str) -> String {
    composed(&form.to_lowercase())
}

/// Whether this is a punctuation mark or a symbol, as opposed to a letter, digit or accent.
pub fn is_sign(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_punctuation();
    }
    matches!(letter.general_category_group(), Group::Punctuation | Group::Symbol)
}

pub fn is_punctuation(form: &str) -> bool {
    form.chars().all(is_sign)
}

pub fn is_capitalised(form: &str) -> bool {
    form.starts_with(char::is_uppercase)
}

/// Whether most letters of these forms are of scripts that run right to left.
pub fn runs_right_to_left<'a>(forms: impl Iterator<Item = &'a str>) -> bool {
    // The blocks that Unicode reserves for such scripts.
    let is_reversed = |letter: char| matches!(letter as u32, 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfeff | 0x10800..=0x10fff | 0x1e800..=0x1efff);
    let letters = forms.flat_map(str::chars).filter(|letter| letter.is_alphabetic());
    letters.map(|letter| if is_reversed(letter) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The first `count` letters, or the whole of a shorter form.
pub fn prefix(form: &str, count: usize) -> &str {
    &form[..form.char_indices().nth(count).map_or(form.len(), |(at, _)| at)]
}

/// The last `count` letters, or the whole of a shorter form.
pub fn suffix(form: &str, count: usize) -> &str {
    &form[form.char_indices().rev().take(count).last().map_or(form.len(), |(at, _)| at)..]
}
