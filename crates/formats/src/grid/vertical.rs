//! Vertical text, as TreeTagger, CWB and Sketch Engine have it: a word a line, between lines of markup.

use super::write::{set, set_labels};
use super::{Grid, Row};
use crate::decode::encode_like;
use crate::export::{Annotated, Losses};
use crate::labels::Label;
use crate::xml::escape;
use fieldtag_corpus::{Kind, Loss, Problem};

const SAMPLED_LINES: usize = 200;

fn is_markup(line: &str) -> bool {
    line.starts_with('<') && line.ends_with('>') && line.len() > 2 && !line.contains('\t')
}

pub fn recognises(ending: &str, source: &str) -> bool {
    let lines = || source.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLED_LINES);
    let words: Vec<&str> = lines().filter(|line| !is_markup(line)).collect();
    let has_sentences = lines().any(|line| line == "<s>" || line.starts_with("<s "));
    let is_short = |cell: &str| !cell.trim().contains(' ');
    let is_row = |line: &&&str| match line.split_once('\t') {
        Some((form, rest)) => is_short(form) && (has_sentences || rest.split('\t').next().is_some_and(is_short)),
        None => has_sentences && is_short(line),
    };
    ["vrt", "vert"].contains(&ending) || words.len() > 1 && 10 * words.iter().filter(is_row).count() >= 9 * words.len()
}

pub fn rows(source: &str) -> Vec<Row> {
    let row = |(line, text): (usize, &str)| match is_markup(text.trim()) {
        true => Row { line, cells: Vec::new(), markup: Some(text.to_owned()) },
        false => Row { line, cells: text.split('\t').map(String::from).collect(), markup: None },
    };
    (1..).zip(source.lines()).map(row).collect()
}

/// Whether a row is empty, or markup that ends a sentence.
pub fn is_gap(row: &Row) -> bool {
    let Some(markup) = &row.markup else { return row.is_blank() };
    let name = markup.trim().trim_start_matches(['<', '/']).split([' ', '>', '/']).next().unwrap_or_default();
    ["s", "p", "u", "sentence", "head", "doc", "text"].contains(&name)
}

/// Form, tag, lemma and the sources of the last two; or a vertical original, with those columns set or added.
pub fn write(annotated: &Annotated, source: &str, losses: &mut Losses) -> Result<Vec<u8>, Problem> {
    let filled = |cell: &str| if cell.is_empty() { "_".to_owned() } else { cell.to_owned() };
    if annotated.text.definition.reading.format.kind() != Some(Kind::Vertical) {
        let (labels, mut out) = (annotated.labels(), format!("<doc id=\"{}\">\n", escape(annotated.stem())));
        for sentence in &labels.document.sentences {
            out += "<s>\n";
            for word in sentence.words.clone() {
                let both = [labels.tag(word), labels.lemma(word)];
                let cells = both.iter().map(Label::cell).chain(both.iter().map(Label::source_and_confidence));
                out += labels.document.form(word);
                out.extend(cells.map(|cell| format!("\t{}", filled(&cell))).chain(["\n".into()]));
            }
            out += "</s>\n";
        }
        return Ok((out + "</doc>\n").into_bytes());
    }
    losses.add(Loss::EditsLeftOut, annotated.edits());
    let (mut grid, mut chooser) = (Grid { kind: Kind::Vertical, rows: rows(source) }, annotated.chooser());
    let (interlinear, columns) = grid.read_columns(&mut chooser)?;
    // The sources must stay last, so they move if a column is added.
    let mut free = columns.tag_source[0].unwrap_or(columns.names.len())..;
    let values = [columns.tags, columns.lemmas].map(|column| column.or_else(|| free.next()).unwrap_or_default());
    for (word, token) in interlinear.tokens.iter().enumerate() {
        let (cells, labels) =
            (&mut grid.rows[token.anchor.expect("it is a row")].cells, annotated.for_original(word, token));
        cells.truncate(columns.tag_source[0].unwrap_or(usize::MAX));
        set_labels(cells, values, &labels, token);
        free.clone().zip(&labels).for_each(|(column, label)| set(cells, column, label.source_and_confidence()));
        cells.iter_mut().for_each(|cell| *cell = filled(cell));
    }
    let lines: String =
        grid.rows.into_iter().map(|row| row.markup.unwrap_or_else(|| row.cells.join("\t")) + "\n").collect();
    Ok(encode_like(annotated.bytes, &lines))
}
