//! Tables with a word a row.

use super::{Grid, separated, xlsx};
use crate::export::{Annotated, Losses};
use crate::interlinear::Token;
use crate::labels::Label;
use fieldtag_corpus::{Kind, Loss, Output, Problem};

const SOURCES: [[&str; 2]; 2] = [["tag_source", "tag_confidence"], ["lemma_source", "lemma_confidence"]];

pub fn encode(rows: &[Vec<String>], output: Output) -> Result<Vec<u8>, Problem> {
    match output {
        Output::Xlsx | Output::LexiconXlsx => xlsx::encode(rows, &["confidence", "frequency", "sentence"]),
        Output::Csv | Output::LexiconCsv => Ok(separated::encode(rows, b',')),
        _ => Ok(separated::encode(rows, b'\t')),
    }
}

pub fn set(cells: &mut Vec<String>, column: usize, value: String) {
    cells.resize(cells.len().max(column + 1), String::new());
    cells[column] = value;
}

/// Sets a row's tag and lemma, where they differ from what was read.
pub fn set_labels(cells: &mut Vec<String>, columns: [usize; 2], labels: &[Label; 2], token: &Token) {
    for ((column, label), old) in columns.into_iter().zip(labels).zip([&token.tag, &token.lemma]) {
        if label.values != old.values || label.values.len() > 1 {
            set(cells, column, label.cell());
        }
    }
}

/// Headings, then a row for each word. A table that was imported keeps its other columns.
pub fn words_table(annotated: &Annotated, source: &str, losses: &mut Losses) -> Result<Vec<Vec<String>>, Problem> {
    let Some(kind @ (Kind::Separated(_) | Kind::Xlsx)) = annotated.text.definition.reading.format.kind() else {
        return Ok(fresh(annotated, &[], |_| Vec::new()));
    };
    losses.count(Loss::SheetsLeftOut, kind == Kind::Xlsx);
    let mut chooser = annotated.chooser();
    let mut grid = Grid::load(kind, annotated.bytes, source, &mut chooser)?;
    let (interlinear, columns) = grid.read_columns(&mut chooser)?;
    grid.rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| cell.retain(|letter| letter != xlsx::NOT_TEXT));
    let row_of = |word: usize| interlinear.tokens[word].anchor.expect("it is a row");
    let mut names = columns.names.clone();
    if columns.has_sentences || annotated.text.is_revised() {
        let taken = [columns.tags, columns.lemmas].map(|column| column.filter(|_| !columns.has_sentences));
        let written = [columns.words, columns.translations, columns.speakers, columns.frequencies, columns.sentences];
        let written = [&written[..], &taken, &columns.tag_source, &columns.lemma_source].concat();
        let kept: Vec<usize> = (0..names.len()).filter(|column| !written.contains(&Some(*column))).collect();
        let cells = |word| {
            kept.iter()
                .map(|&column| grid.rows[row_of(annotated.text.origin(word).0)].cell(Some(column)).to_owned())
                .collect()
        };
        return Ok(fresh(
            annotated,
            &kept.iter().map(|&column| format!("original {}", names[column])).collect::<Vec<_>>(),
            cells,
        ));
    }

    let unnamed =
        [(columns.words, "form"), (columns.tags, "tag"), (columns.lemmas, "lemma"), (columns.frequencies, "frequency")];
    for (column, name) in
        unnamed.into_iter().rev().filter_map(|(column, name)| Some((column?, name))).filter(|_| columns.first_row == 0)
    {
        names[column] = name.into();
    }
    let mut place = |column: Option<usize>, name: &str| {
        column.unwrap_or_else(|| {
            // A column that was not read may still hold a person's work.
            let is_taken = names.iter().any(|other| other.eq_ignore_ascii_case(name));
            names.push(if is_taken { format!("fieldtag {name}") } else { name.into() });
            names.len() - 1
        })
    };
    let values =
        [place(columns.tags, "tag"), place(columns.lemmas.filter(|_| columns.lemmas != columns.words), "lemma")];
    let sources = [0, 1]
        .map(|layer| [0, 1].map(|at| place([columns.tag_source, columns.lemma_source][layer][at], SOURCES[layer][at])));
    for (word, token) in interlinear.tokens.iter().enumerate() {
        let (cells, labels) = (&mut grid.rows[row_of(word)].cells, annotated.for_original(word, token));
        set_labels(cells, values, &labels, token);
        for ([source, confidence], label) in sources.into_iter().zip(&labels) {
            set(cells, source, label.source().into());
            set(cells, confidence, label.mark.confidence().unwrap_or_default());
        }
    }
    let mut rows: Vec<Vec<String>> = grid.rows.into_iter().map(|row| row.cells).collect();
    rows.iter_mut().for_each(|cells| cells.resize(cells.len().max(names.len()), String::new()));
    rows.splice(columns.first_row.saturating_sub(1)..columns.first_row, [names]);
    Ok(rows)
}

fn fresh(annotated: &Annotated, more_headings: &[String], more: impl Fn(usize) -> Vec<String>) -> Vec<Vec<String>> {
    let labels = annotated.labels();
    let document = labels.document;
    let is_list = document.sentences.len() == document.words.len();
    let place = if is_list { "frequency" } else { "sentence" };
    let headings =
        [&["form", "lemma", "tag", place][..], &SOURCES.concat(), &["gloss", "morphemes", "translation", "speaker"]]
            .concat();
    let mut rows = vec![headings.into_iter().map(String::from).chain(more_headings.iter().cloned()).collect()];
    for (number, sentence) in (1..).zip(&document.sentences) {
        for word in sentence.words.clone() {
            let (tag, lemma, extra) = (labels.tag(word), labels.lemma(word), document.extra(word));
            let place = if is_list { document.frequencies.get(word).copied().unwrap_or(1) } else { number };
            let mut cells = vec![document.form(word).to_owned(), lemma.cell(), tag.cell(), place.to_string()];
            cells.extend(
                [tag, lemma]
                    .iter()
                    .flat_map(|label| [label.source().into(), label.mark.confidence().unwrap_or_default()]),
            );
            // Once a sentence, or a long one would make the table grow with its square.
            let translation = sentence.translation.filter(|_| word == sentence.words.start);
            let spans =
                [extra.gloss, extra.morphemes, translation.unwrap_or_default(), sentence.speaker.unwrap_or_default()];
            cells.extend(spans.map(|span| document.text(span).to_owned()).into_iter().chain(more(word)));
            rows.push(cells);
        }
    }
    rows
}
