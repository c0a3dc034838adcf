//! Text that would be split into nonsense.

use fieldtag_corpus::{Cause, Document, Problem};
use unicode_segmentation::UnicodeSegmentation;

/// Words of the unspaced scripts average two to four letters, and their clauses about ten or more.
const LONGEST_MEAN_WORD: usize = 6;

pub fn refuse_other_formats(source: &str) -> Result<(), Problem> {
    let starts = [("<?xml", "XML"), ("<!DOCTYPE", "HTML"), ("{\\rtf", "RTF"), ("<html", "HTML")];
    match starts.iter().find(|(start, _)| source.trim_start().starts_with(start)) {
        Some((_, format)) => Err(Cause::OtherFormat.with(format)),
        None => Ok(()),
    }
}

pub fn refuse_unspaced(document: &Document) -> Result<(), Problem> {
    // Thai, Lao, Burmese, Khmer, kana and Han.
    let is_unspaced = |letter: char| matches!(letter as u32, 0xe00..=0xeff | 0x1000..=0x109f | 0x1780..=0x17ff | 0x3040..=0x30ff | 0x3400..=0x9fff);
    let forms = (0..document.words.len()).map(|word| document.form(word)).filter(|form| form.contains(is_unspaced));
    let (words, letters, bytes) = forms.fold((0, 0, 0), |(words, letters, bytes), form| {
        (words + 1, letters + form.graphemes(true).count(), bytes + form.len())
    });
    let all = document.words.last().map_or(0, |word| word.span.end as usize);
    if bytes * 2 > all && letters > words * LONGEST_MEAN_WORD {
        return Err(Cause::Unspaced.into());
    }
    Ok(())
}
