//! Excel workbooks.

use super::Row;
use super::columns::{TITLE_ROWS, headings_in};
use crate::chooser::Chooser;
use crate::zipped::{self, damaged, too_large};
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use fieldtag_corpus::{Cause, Field, Problem, limits};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use std::io::Cursor;

/// Starts a cell that the spreadsheet took for a date or a faulty formula. No word starts with a control character.
pub const NOT_TEXT: char = '\u{1}';
const MOST_ROWS: usize = 1_048_576;

pub fn rows(bytes: &[u8], chooser: &mut Chooser) -> Result<Vec<Row>, Problem> {
    zipped::open(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    let mut room = limits::EXPANDED_BYTES;
    let mut sheets = names.iter().map(|name| sheet(&mut workbook, name, &mut room)).collect::<Result<Vec<_>, _>>()?;
    let fitness =
        |&sheet: &usize| (sheets[sheet].iter().take(TITLE_ROWS).any(|row| headings_in(row) > 0), sheets[sheet].len());
    let chosen = chooser.one(Field::Sheet, &names, (0..names.len()).rev().max_by_key(fitness))?;
    Ok(chosen.map(|sheet| sheets.swap_remove(sheet)).unwrap_or_default())
}

/// Cell by cell, since one stray cell in a far corner would make a whole range enormous.
fn sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: &mut u64) -> Result<Vec<Row>, Problem> {
    let (mut cells, mut rows) = (workbook.worksheet_cells_reader(name).map_err(damaged)?, Vec::<Row>::new());
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let value = match Data::from(cell.get_value().clone()) {
            Data::Empty => continue,
            Data::DateTime(date) => {
                let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
                format!("{NOT_TEXT}{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
            value @ Data::Error(_) => format!("{NOT_TEXT}{value}"),
            value => value.to_string(),
        };
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let last = rows.last().map_or(line - 1, |row| row.line);
        rows.extend(
            [last + 1]
                .into_iter()
                .filter(|&gap| gap < line)
                .chain((line != last).then_some(line))
                .map(|line| Row { line, ..Row::default() }),
        );
        let row = &mut rows.last_mut().expect("the cell's row was just added").cells;
        let cost = value.len() as u64 + (size_of::<String>() as u64) * (column.saturating_sub(row.len()) as u64 + 1);
        *room = room.checked_sub(cost).ok_or_else(too_large)?;
        row.resize(row.len().max(column + 1), String::new());
        row[column] = value;
    }
    Ok(rows)
}

/// Every cell is text, never a formula, except for figures under a heading that ends as one of `figures` does.
pub fn encode(rows: &[Vec<String>], figures: &[&str]) -> Result<Vec<u8>, Problem> {
    let write = || -> Result<_, XlsxError> {
        let mut workbook = Workbook::new();
        // The libraries read no clock, and the same project gives the same bytes.
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        // As text, a cell stays what it is when someone edits it.
        let (sheet, text) = (workbook.add_worksheet(), Format::new().set_num_format("@"));
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..=u16::MAX).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
                let is_figure = rows[0]
                    .get(usize::from(column))
                    .is_some_and(|heading| figures.iter().any(|name| heading.ends_with(name)));
                match cell.parse::<f64>().ok().filter(|figure| is_figure && figure.is_finite()) {
                    Some(figure) => sheet.write_number(row, column, figure)?,
                    None => sheet.write_string_with_format(row, column, cell, &text)?,
                };
            }
        }
        workbook.save_to_buffer()
    };
    write().map_err(|_| Cause::TooManyRows.with(MOST_ROWS))
}
