//! Word lists as tables: a form a row, with an optional lemma and frequency.

use crate::admit_word;
use fieldtag_corpus::letters::{key, prefix, suffix};
use fieldtag_corpus::{Cause, Corpus, Document, FileTag, Format, LemmaGuess, LemmaJudgement, Problem, Sentence, Word};
use std::collections::BTreeMap;

const FORM_HEADINGS: [&str; 4] = ["form", "word", "wordform", "token"];
const MACHINE: &str = "machine";
/// Lines in which a heading row is looked for, since a title may stand above it.
const TITLE_LINES: usize = 8;

fn cells(line: &str, separator: u8) -> impl Iterator<Item = String> {
    line.split(char::from(separator))
        .map(|cell| cell.trim().trim_matches('"').to_lowercase().replace([' ', '_', '-'], ""))
}

/// The separator of a table and the line of its headings, counted from 0. None if the text is no table.
pub fn recognise(name: &str, source: &str) -> Option<Format> {
    let is_named = [".tsv", ".csv"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    let lines = || source.lines().take(TITLE_LINES);
    let headed = b"\t;,".iter().find_map(|&separator| {
        let has = |line, names: &[&str]| cells(line, separator).any(|cell| names.contains(&cell.as_str()));
        let is_heading = |line| has(line, &FORM_HEADINGS) && has(line, &["lemma", "frequency", "freq", "count"]);
        lines().position(is_heading).map(|line| Format::Table { separator, headings: Some(line) })
    });
    let first = source.lines().find(|line| !line.trim().is_empty())?;
    let separator = b"\t;,".iter().copied().find(|&separator| first.contains(char::from(separator))).unwrap_or(b'\t');
    let is_headed = lines()
        .next()
        .and_then(|line| cells(line, separator).next())
        .is_some_and(|cell| FORM_HEADINGS.contains(&cell.as_str()));
    headed.or(is_named.then_some(Format::Table { separator, headings: is_headed.then_some(0) }))
}

/// A spreadsheet would take a cell that starts like this for a formula or a quotation.
fn is_risky(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '"'])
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
        document.sentences.push(Sentence { words: document.words.len()..document.words.len() + 1, translation: None });
        document.words.push(Word { span, space_after: true, tag: FileTag::Untagged, lemma });
    }
    Ok(document)
}

/// Without headings, a table of sentences or of words and their tags could pass for a list of lemmas.
pub fn refuse_other_tables(document: &Document) -> Result<(), Problem> {
    let is_odd = |&word: &usize| {
        let form = key(document.form(word));
        let is_unlike = |lemma: String| !form.contains(prefix(&lemma, 2)) && !form.contains(suffix(&lemma, 2));
        form.split(' ').count() > 3 || document.lemma(word).map(key).is_some_and(is_unlike)
    };
    let odd = (0..document.words.len()).filter(is_odd).count();
    if odd * 2 > document.words.len() { Err(Cause::UnnamedColumns.into()) } else { Ok(()) }
}

/// A row for each form and lemma, in alphabetical order. It is a person's if a person gave it even once.
pub fn write(corpus: &Corpus, judgements: &[Option<LemmaJudgement>], guesses: &[LemmaGuess]) -> String {
    let mut rows = BTreeMap::<(&str, &str), (u64, Option<f32>)>::new();
    for (word, frequency) in corpus.frequencies().into_iter().enumerate() {
        let (text, in_text) = corpus.locate(word);
        let (form, judgement, guess) = (text.document.form(in_text), judgements[word].as_ref(), guesses.get(word));
        let (lemma, confidence) = match (judgement.and_then(LemmaJudgement::certain), guess) {
            (Some(lemma), _) => (lemma, None),
            (None, Some(guess)) => (guess.lemma.as_str(), Some(guess.confidence)),
            (None, None) => continue,
        };
        let row = rows.entry((form, lemma)).or_insert((0, confidence));
        *row = (row.0 + u64::from(frequency), row.1.zip(confidence).map(|(one, other)| one.min(other)));
    }
    let cell = |text: &str| if is_risky(text) { format!("'{text}") } else { text.to_owned() };
    let line = |((form, lemma), (frequency, confidence)): ((&str, &str), (u64, Option<f32>))| {
        let origin = confidence.map_or("human\t".into(), |confidence| format!("{MACHINE}\t{confidence:.2}"));
        format!("{}\t{}\t{frequency}\t{origin}\n", cell(form), cell(lemma))
    };
    // The byte-order mark makes spreadsheets read the file as UTF-8.
    std::iter::once("\u{feff}form\tlemma\tfrequency\tsource\tconfidence\n".to_owned())
        .chain(rows.into_iter().map(line))
        .collect()
}
