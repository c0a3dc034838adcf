//! Cutting plain text into words and sentences.
//!
//! Stored answers name words by their bytes, so the same text and [`Splitting`] must give the same words in every
//! release. New behaviour needs a new field of `Splitting`.

use super::{WORD_SPACE, ends_sentence, is_space};
use crate::{admit_word, line_at};
use fieldtag_corpus::letters::{is_capitalised, is_punctuation, is_sign};
use fieldtag_corpus::{Document, FileTag, Format, Problem, Sentence, Splitting, Word};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Signs that join digits into one number or time.
const NUMBER_SIGNS: &str = ".,:/-";
const CLOSING_SIGNS: &str = "\"'’”»›)]}」";

/// Each word of a text, and whether a space follows it.
pub fn words<'a>(source: &'a str, splitting: &'a Splitting) -> impl Iterator<Item = (&'a str, bool)> {
    source.split(is_space).filter(|chunk| !chunk.is_empty()).flat_map(|chunk| {
        let whole = splitting.as_it_is && !chunk.contains(WORD_SPACE) || !chunk.contains(is_sign);
        let pieces = if whole { Vec::new() } else { split_chunk(chunk, splitting) };
        pieces
            .into_iter()
            .chain(whole.then_some(0..chunk.len()))
            .map(|piece| (&chunk[piece.clone()], piece.end == chunk.len()))
    })
}

pub fn split(source: String, splitting: &Splitting) -> Result<Document, Problem> {
    let mut words: Vec<Word> = Vec::new();
    for (form, space_after) in self::words(&source, splitting) {
        let start = form.as_ptr().addr() - source.as_ptr().addr();
        admit_word(form, words.len()).map_err(|problem| problem.at_line(line_at(&source, start)))?;
        words.push(Word { span: (start..start + form.len()).into(), space_after, tag: FileTag::Untagged, lemma: None });
    }
    let sentences = sentences(&source, &words, splitting);
    Ok(Document { source, words, sentences, ..Document::new(Format::Text(splitting.clone())) })
}

/// Cuts the signs out of a run of text without spaces.
fn split_chunk(chunk: &str, splitting: &Splitting) -> Vec<Range<usize>> {
    let graphemes: Vec<(usize, char)> =
        chunk.grapheme_indices(true).filter_map(|(at, grapheme)| Some((at, grapheme.chars().next()?))).collect();
    let letter_at = |index: usize| graphemes.get(index).map(|&(_, letter)| letter);
    let is_letter = |letter: char| match splitting.as_it_is {
        true => letter != WORD_SPACE,
        false => !is_sign(letter) || splitting.anywhere.contains(letter),
    };
    let mut pieces: Vec<Range<usize>> = Vec::new();
    let mut was_in_word = false;
    for (index, &(start, letter)) in graphemes.iter().enumerate() {
        let (before, after) = (letter_at(index.wrapping_sub(1)), letter_at(index + 1));
        let between = |test: &dyn Fn(char) -> bool| before.is_some_and(test) && after.is_some_and(test);
        let in_word = is_letter(letter)
            || splitting.inside.contains(letter) && between(&is_letter)
            || NUMBER_SIGNS.contains(letter) && between(&char::is_numeric);
        let end = graphemes.get(index + 1).map_or(chunk.len(), |&(at, _)| at);
        match pieces.last_mut() {
            // A repeated sign, as in an ellipsis, is one mark.
            Some(piece) if in_word == was_in_word && (in_word || before == Some(letter)) => piece.end = end,
            _ => pieces.push(start..end),
        }
        was_in_word = in_word;
    }
    pieces
}

fn sentences(source: &str, words: &[Word], splitting: &Splitting) -> Vec<Sentence> {
    let form = |word: &Word| &source[word.span.range()];
    let is_end = |word: &Word| ends_sentence(form(word));
    // Where sentences start with capitals, a small letter shows that a full stop ended an abbreviation.
    let after_ends = || words.windows(2).filter(|pair| is_end(&pair[0])).map(|pair| form(&pair[1]));
    let is_small = |form: &str| form.starts_with(char::is_lowercase);
    let capitals = after_ends().filter(|form| is_capitalised(form)).count();
    let starts_with_capitals = capitals > 0 && capitals >= after_ends().filter(|form| is_small(form)).count();

    let (mut sentences, mut start, mut ended) = (Vec::new(), 0, false);
    for (index, word) in words.iter().enumerate() {
        ended = is_end(word) || ended && is_punctuation(form(word));
        let breaks = words.get(index + 1).is_none_or(|next| {
            let line_breaks = source[word.span.end as usize..next.span.start as usize].matches('\n').count();
            if splitting.as_it_is {
                return line_breaks > 0;
            }
            let trails = is_end(next)
                || !word.space_after && form(next).starts_with(|sign| CLOSING_SIGNS.contains(sign) || sign == ',')
                || form(next) == "»" && next.space_after;
            let abbreviates = is_small(form(next)) && (starts_with_capitals || !word.space_after && form(word) == ".");
            line_breaks > usize::from(!splitting.line_ends_sentence) || ended && !trails && !abbreviates
        });
        if breaks {
            sentences.push(Sentence { words: start..index + 1, ..Sentence::default() });
            (start, ended) = (index + 1, false);
        }
    }
    sentences
}
