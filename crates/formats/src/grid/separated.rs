//! CSV and TSV.

use super::Row;
use super::columns::{TITLE_ROWS, headings_in};
use fieldtag_corpus::{Cause, Problem};

const SEPARATORS: &[u8] = b"\t;,|";

/// The sign between a table's cells. None if the text is no table.
pub fn recognise(ending: &str, source: &str) -> Option<u8> {
    let end = source.match_indices('\n').nth(5 * TITLE_ROWS).map_or(source.len(), |(at, _)| at);
    let is_named = ["csv", "tsv"].contains(&ending);
    let fitness = |&separator: &u8| {
        let rows = parse(&source[..end], separator);
        let widths: Vec<usize> = rows.iter().filter(|row| !row.is_blank()).map(|row| row.cells.len()).collect();
        let headed = rows
            .iter()
            .take(TITLE_ROWS)
            .map(|row| (headings_in(row), row.cells.len()))
            .filter(|(known, _)| *known > 0)
            .max();
        let usual = headed.map(|(_, width)| width).or(widths.last().copied()).unwrap_or(0);
        let even = widths.iter().filter(|&&width| width == usual).count();
        // Rows of many widths are prose that happens to have commas.
        let is_table = usual > 1 && (separator == b'\t' || headed.is_some() || 10 * even >= 9 * widths.len());
        (headed.map_or(0, |(known, _)| known), is_table, even)
    };
    let (separator, (known, ..)) = SEPARATORS
        .iter()
        .rev()
        .map(|separator| (*separator, fitness(separator)))
        .max_by_key(|(_, fitness)| *fitness)?;
    (is_named || known > 1).then_some(separator)
}

/// Tab-separated lists hold quotation marks as words more often than as quoting.
fn is_quoted(source: &str, separator: u8) -> bool {
    let is_closed = |cell: &str| cell.len() > 1 && cell.ends_with('"');
    let is_sound = |line: &str| {
        let mut cells = line.split('\t');
        // The last cell may go on in the next line.
        let last = cells.next_back().filter(|cell| cell.len() < 2 || cell.matches('"').count() % 2 == 0);
        cells.chain(last).filter(|cell| cell.starts_with('"')).all(is_closed)
    };
    separator != b'\t' || source.lines().all(is_sound)
}

fn parse(source: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(is_quoted(source, separator));
    let mut rows = Vec::new();
    for record in builder.from_reader(source.as_bytes()).into_records().flatten() {
        let (line, byte) =
            record.position().map_or((0, 0), |position| (position.line() as usize, position.byte() as usize));
        // The reader passes over empty lines, which may be ends of sentences.
        let skipped = source.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        rows.extend((skipped > 0).then(|| Row { line, ..Row::default() }));
        rows.push(Row { line: line + skipped, cells: record.iter().map(String::from).collect(), markup: None });
    }
    rows
}

pub fn rows(source: &str, separator: u8) -> Result<Vec<Row>, Problem> {
    let rows = parse(source, separator);
    // An open quotation swallows the rest of the file, or all up to the next one.
    let swallows = |cell: &String| {
        cell.lines().filter(|line| line.contains(char::from(separator))).count() > 1 || cell.ends_with('\n')
    };
    let is_open = is_quoted(source, separator) && source.matches('"').count() % 2 == 1;
    match rows.iter().find(|row| is_open && row.cells.iter().any(swallows)) {
        Some(row) => Err(Problem::from(Cause::OpenQuote).at_line(row.line)),
        None => Ok(rows),
    }
}

pub fn encode(rows: &[Vec<String>], separator: u8) -> Vec<u8> {
    let quoting = if separator == b'\t' { csv::QuoteStyle::Never } else { csv::QuoteStyle::Necessary };
    // The byte-order mark makes spreadsheets read the file as UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(separator)
        .quote_style(quoting)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let guarded = |cell: &String| {
        let cell = if separator == b'\t' { cell.replace(['\t', '\n'], " ") } else { cell.clone() };
        if super::is_risky(&cell) { format!("'{cell}") } else { cell }
    };
    rows.iter().try_for_each(|row| writer.write_record(row.iter().map(guarded))).expect("memory can be written to");
    writer.into_inner().expect("memory can be written to")
}
