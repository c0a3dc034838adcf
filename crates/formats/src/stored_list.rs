//! Word lists as database version 1 stored them. Their words' ids depend on this reading, so it must not change.

use crate::admit_word;
use crate::grid::is_risky;
use fieldtag_corpus::{Cause, Document, FileTag, Format, Problem, Sentence, Word};

const FORM_HEADINGS: [&str; 4] = ["form", "word", "wordform", "token"];
const MACHINE: &str = "machine";

fn cells(line: &str, separator: u8) -> impl Iterator<Item = String> {
    line.split(char::from(separator))
        .map(|cell| cell.trim().trim_matches('"').to_lowercase().replace([' ', '_', '-'], ""))
}

fn fields(reader: &mut csv_core::Reader, line: &str) -> Vec<String> {
    reader.reset();
    let (mut rest, mut field, mut fields) = (line.as_bytes(), vec![0; line.len() + 1], Vec::new());
    while !rest.is_empty() {
        let (_, read, written) = reader.read_field(rest, &mut field);
        fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
        rest = &rest[read..];
    }
    fields
}

pub fn parse(source: &str, separator: u8, headings: Option<usize>) -> Result<Document, Problem> {
    let mut lines = (1..).zip(source.lines());
    let first = source.lines().nth(headings.unwrap_or(0)).unwrap_or_default();
    let names: Vec<String> =
        headings.and_then(|line| lines.nth(line)).map(|_| cells(first, separator).collect()).unwrap_or_default();
    let column = |wanted: &[&str]| names.iter().position(|name| wanted.contains(&name.as_str()));
    // Tab-separated lists hold quotation marks as words more often than as quoting.
    let is_quoted = separator != b'\t' || first.starts_with('"') && first.contains("\"\t");
    let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).quoting(is_quoted).build();
    let rows: Vec<(usize, Vec<String>)> = lines.map(|(number, line)| (number, fields(&mut reader, line))).collect();
    let is_numeric = |at: usize| {
        rows.iter().all(|(_, row)| row.get(at).is_none_or(|cell| cell.bytes().all(|byte| byte.is_ascii_digit())))
    };
    let (form, lemma, frequency) = match headings {
        Some(_) => (column(&FORM_HEADINGS).unwrap_or(0), column(&["lemma"]), column(&["frequency", "freq", "count"])),
        None if is_numeric(1) => (0, None, Some(1)),
        None => (0, Some(1), Some(2)),
    };
    let origin = column(&["source"]).filter(|_| column(&["confidence"]).is_some());

    let mut document = Document::new(Format::Table { separator, headings });
    for &(line, ref row) in &rows {
        let cell = |at: Option<usize>| {
            let cell = row.get(at?).map(|cell| cell.trim()).filter(|cell| !cell.is_empty())?;
            let cell = cell.strip_prefix('\'').filter(|rest| origin.is_some() && is_risky(rest)).unwrap_or(cell);
            Some(cell.split_whitespace().collect::<Vec<_>>().join(" "))
        };
        let Some(form) = cell(Some(form)) else { continue };
        admit_word(&form, document.words.len()).map_err(|problem| problem.at_line(line))?;
        if let Some(figure) = cell(frequency) {
            // Data frames write whole numbers with a point.
            let whole = figure.strip_suffix(".0").unwrap_or(&figure);
            let number = whole.parse::<u64>().map_err(|_| Cause::BadFrequency.with(&figure).at_line(line))?;
            document.frequencies.resize(document.words.len(), 1);
            document.frequencies.push(number.try_into().unwrap_or(u32::MAX));
        }
        let mut push = |text: &str| {
            let start = document.source.len();
            document.source.extend([text, "\n"]);
            (start..start + text.len()).into()
        };
        let span = push(&form);
        let lemma = cell(lemma)
            .filter(|lemma| lemma != "_" && cell(origin).as_deref() != Some(MACHINE))
            .map(|lemma| push(&lemma));
        document
            .sentences
            .push(Sentence { words: document.words.len()..document.words.len() + 1, ..Sentence::default() });
        document.words.push(Word { span, space_after: true, tag: FileTag::Untagged, lemma });
    }
    Ok(document)
}
