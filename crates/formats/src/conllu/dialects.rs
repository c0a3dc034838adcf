//! CoNLL-X and CoNLL-U Plus. Both are read by rewriting them as CoNLL-U, with their other columns in MISC.

use super::row::{self, COLUMN_NAMES, EMPTY, FORM, ID, MISC};
use crate::chooser::Chooser;
use fieldtag_corpus::{Cause, Column, Document, Field, Kind, Problem, UNIVERSAL_TAGS};

const DECLARATION: &str = "# global.columns =";
const X_COLUMNS: [&str; 10] =
    ["ID", "FORM", "LEMMA", "CPOSTAG", "POSTAG", "FEATS", "HEAD", "DEPREL", "PHEAD", "PDEPREL"];
const SAMPLED_LINES: usize = 200;

fn declared(source: &str) -> Option<Vec<&str>> {
    Some(source.trim_start().lines().next()?.strip_prefix(DECLARATION)?.split_whitespace().collect())
}

pub fn recognise_dialect(ending: &str, source: &str) -> Option<Kind> {
    if let Some(names) = declared(source) {
        return (names != COLUMN_NAMES).then_some(Kind::ConllPlus);
    }
    let rows = source.lines().take(SAMPLED_LINES).filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let mut coarse = rows.filter_map(|line| line.split('\t').nth(3).filter(|_| line.split('\t').count() >= 8));
    let is_named = ["conll", "conllx", "conll06", "conll07"].contains(&ending);
    (is_named && !source.contains("# sent_id") && coarse.any(|tag| tag != EMPTY && !UNIVERSAL_TAGS.contains(&tag)))
        .then_some(Kind::ConllX)
}

pub fn parse_dialect(source: &str, kind: Kind, chooser: &mut Chooser) -> Result<Document, Problem> {
    let mut names = declared(source).filter(|_| kind == Kind::ConllPlus).unwrap_or(X_COLUMNS.to_vec());
    if !names.contains(&"FORM") {
        return Err(Problem::from(Cause::StandOff).at_line(1));
    }
    let options: Vec<&str> = names.iter().copied().filter(|name| name.contains("POS")).collect();
    let tags = chooser.one(Field::Tags, &options, options.first().map(|_| 0))?.map(|place| options[place]);
    // UPOS is for the universal tags alone.
    let column = if tags.is_none_or(|name| name == "UPOS") { Column::Upos } else { Column::Xpos };
    for name in names.iter_mut().filter(|_| column == Column::Xpos && tags != Some("XPOS")) {
        *name = if Some(*name) == tags {
            "XPOS"
        } else if *name == "XPOS" {
            "OriginalXPOS"
        } else {
            name
        };
    }

    let (mut out, mut id) = (String::new(), 0);
    // Every line stays a line, so that a problem's line number is the file's.
    for (number, line) in (1..).zip(source.lines()) {
        let cells: Vec<&str> = line.trim_end().split('\t').collect();
        let is_comment =
            line.starts_with('#') && (names[0] == "ID" || cells.len() < names.len() || id == 0 && names.len() == 1);
        if line.trim().is_empty() || is_comment {
            out.extend([if line.starts_with(DECLARATION) { "" } else { line }, "\n"]);
            id = 0;
            continue;
        }
        if cells.len() != names.len() && (kind, cells.len()) != (Kind::ConllX, 8) {
            return Err(Cause::RaggedRow.with(names.len()).at_line(number));
        }
        id += 1;
        let (mut columns, mut misc) = ([EMPTY; 10].map(String::from), Vec::new());
        columns[ID] = id.to_string();
        for (name, cell) in
            names.iter().zip(cells).filter(|(name, cell)| *cell != EMPTY || **name == COLUMN_NAMES[FORM])
        {
            match COLUMN_NAMES.iter().position(|other| other == name) {
                Some(MISC) => misc.push(cell.to_owned()),
                Some(at) => columns[at] = cell.to_owned(),
                None => misc.push(format!("{name}={}", row::escape(cell))),
            }
        }
        columns[MISC] = if misc.is_empty() { EMPTY.into() } else { misc.join("|") };
        out.extend([columns.join("\t").as_str(), "\n"]);
    }
    super::parse(&out, column)
}
