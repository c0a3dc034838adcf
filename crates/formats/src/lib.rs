//! Files in and out: one module for each format.
//!
//! ```
//! use fieldtag_corpus::Choices;
//! use fieldtag_formats::read;
//! let (_, document) = read("story.txt", "Kó:wa ká: wá:s.".as_bytes(), &Choices::default())?;
//! assert_eq!((0..4).map(|word| document.form(word)).collect::<Vec<_>>(), ["Kó:wa", "ká:", "wá:s", "."]);
//! # Ok::<(), fieldtag_corpus::Problem>(())
//! ```

pub mod conllu;
mod decode;
pub mod table;
mod text;

use fieldtag_corpus::{Cause, Choices, Document, Format, Problem, Reading, limits};

/// Reads a file for the first time, recognising its format.
pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Result<(Reading, Document), Problem> {
    let encoding = choices.encoding.clone().unwrap_or_else(|| "utf-8".into());
    let read = || {
        let source = decode::decode(bytes, &encoding)?;
        let format = if conllu::recognises(name, &source) {
            Format::Conllu(choices.column.unwrap_or_else(|| conllu::propose_column(&source)))
        } else if let Some(table) = table::recognise(name, &source) {
            table
        } else {
            text::refuse_other_formats(&source)?;
            Format::Text(choices.splitting.clone().unwrap_or_else(|| text::propose(&source)))
        };
        let document = parse(source, &format)?;
        match format {
            Format::Text(_) => text::refuse_unspaced(&document)?,
            Format::Table { headings: None, .. } => table::refuse_other_tables(&document)?,
            _ => {}
        }
        Ok((Reading { encoding: encoding.clone(), format }, document))
    };
    read().map_err(|problem: Problem| problem.in_file(name))
}

/// Reads a stored file exactly as it was read on import.
pub fn reread(name: &str, bytes: &[u8], reading: &Reading) -> Result<Document, Problem> {
    let document = decode::decode(bytes, &reading.encoding).and_then(|source| parse(source, &reading.format));
    document.map_err(|problem| problem.in_file(name))
}

fn parse(source: String, format: &Format) -> Result<Document, Problem> {
    match format {
        Format::Conllu(column) => conllu::parse(&source, *column),
        Format::Text(splitting) => text::split(source, splitting),
        Format::Table { separator, headings } => table::parse(&source, *separator, *headings),
    }
}

/// Checks the limits before a reader adds its next word.
fn admit_word(form: &str, words_so_far: usize) -> Result<(), Problem> {
    if words_so_far >= limits::PROJECT_WORDS {
        return Err(Cause::TooManyWords.with(limits::PROJECT_WORDS));
    }
    if form.len() > limits::WORD_LETTERS && form.chars().count() > limits::WORD_LETTERS {
        return Err(Cause::WordTooLong.with(limits::WORD_LETTERS));
    }
    Ok(())
}

/// The line, counted from 1, that holds the byte at `offset`.
fn line_at(source: &str, offset: usize) -> usize {
    1 + source.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}
