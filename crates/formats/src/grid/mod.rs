//! Rows and columns: CSV, TSV, xlsx and vertical text, with a word or a sentence a row.

mod columns;
mod separated;
mod vertical;
mod write;
mod xlsx;

pub use vertical::write as write_vertical;
pub use write::{encode, words_table};

use crate::chooser::Chooser;
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use crate::morphemes::Morpheme;
use columns::Columns;
use fieldtag_corpus::{Cause, Kind, Problem};
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, Default)]
struct Row {
    /// Counted from 1.
    line: usize,
    cells: Vec<String>,
    /// A line of vertical text such as `<s>`. It has no cells.
    markup: Option<String>,
}

impl Row {
    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim())
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }
}

pub struct Grid {
    kind: Kind,
    rows: Vec<Row>,
}

pub fn recognise(ending: &str, source: &str) -> Option<Kind> {
    separated::recognise(ending, source)
        .map(Kind::Separated)
        .or_else(|| vertical::recognises(ending, source).then_some(Kind::Vertical))
}

/// A spreadsheet would take a cell that starts like this for a formula or a quotation.
pub fn is_risky(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '"'])
}

impl Grid {
    pub fn load(kind: Kind, bytes: &[u8], source: &str, chooser: &mut Chooser) -> Result<Self, Problem> {
        let mut rows = match kind {
            Kind::Separated(separator) => separated::rows(source, separator)?,
            Kind::Xlsx => xlsx::rows(bytes, chooser)?,
            _ => vertical::rows(source),
        };
        // Only in Fieldtag's own tables is an apostrophe known to be a guard, and not a letter.
        let is_own =
            rows.iter().take(columns::TITLE_ROWS).any(|row| row.cells.iter().any(|cell| cell.ends_with("confidence")));
        for cell in
            rows.iter_mut().flat_map(|row| &mut row.cells).filter(|_| is_own && matches!(kind, Kind::Separated(_)))
        {
            if cell.strip_prefix('\'').is_some_and(is_risky) {
                cell.remove(0);
            }
        }
        Ok(Self { kind, rows })
    }

    pub fn read(&self, chooser: &mut Chooser) -> Result<Interlinear, Problem> {
        self.read_columns(chooser).map(|(interlinear, _)| interlinear)
    }

    /// A token's anchor is its row.
    fn read_columns(&self, chooser: &mut Chooser) -> Result<(Interlinear, Columns), Problem> {
        let columns = Columns::choose(self, chooser)?;
        let body = || self.rows.iter().enumerate().skip(columns.first_row);
        let splitting =
            columns.has_sentences.then(|| chooser.splitting(body().map(|(_, row)| row.cell(columns.words))));
        let (breaks, mut interlinear) = (self.breaks(&columns), Interlinear::default());
        let (mut utterance, mut number) = (Utterance::default(), "");
        for (at, row) in body() {
            let (form, next_number) = (row.cell(columns.words), row.cell(columns.sentences));
            let is_new = !next_number.is_empty() && std::mem::replace(&mut number, next_number) != next_number;
            if is_new || breaks == Breaks::Gaps && vertical::is_gap(row) {
                interlinear.end_sentence(std::mem::take(&mut utterance));
            }
            if form.is_empty() {
                continue;
            }
            let tokens = match &splitting {
                Some(splitting) => Ok(sentence(row, &columns, Token::split(form, splitting, at))),
                None => word(row, &columns, at).map(|token| vec![token]),
            };
            let push = |tokens: Vec<Token>| tokens.into_iter().try_for_each(|token| interlinear.push(token));
            tokens.and_then(push).map_err(|problem| problem.at_line(row.line))?;
            for (value, column) in
                [(&mut utterance.translation, columns.translations), (&mut utterance.speaker, columns.speakers)]
            {
                value.push_str(if value.is_empty() { row.cell(column) } else { "" });
            }
            if breaks == Breaks::Rows || breaks == Breaks::Stops && crate::text::ends_sentence(form) {
                interlinear.end_sentence(std::mem::take(&mut utterance));
            }
        }
        interlinear.end_sentence(utterance);
        Ok((interlinear, columns))
    }

    fn breaks(&self, columns: &Columns) -> Breaks {
        let body = &self.rows[columns.first_row..];
        let forms: Vec<&str> = body.iter().map(|row| row.cell(columns.words)).filter(|form| !form.is_empty()).collect();
        let runs: Vec<&Row> =
            body.split(vertical::is_gap).filter_map(|run| run.iter().rfind(|row| !row.is_blank())).collect();
        let closed = runs.iter().filter(|last| crate::text::ends_sentence(last.cell(columns.words))).count();
        let stops = forms.iter().filter(|form| crate::text::ends_sentence(form)).count();
        let repeats = forms.len() - forms.iter().collect::<FxHashSet<_>>().len();
        let is_text =
            stops > 2 || forms.last().is_some_and(|form| crate::text::ends_sentence(form)) || 5 * repeats > forms.len();
        match () {
            () if columns.sentences.is_some() => Breaks::Numbers,
            () if body.iter().any(|row| row.markup.as_deref().is_some_and(|markup| markup.trim() == "</s>")) => {
                Breaks::Gaps
            }
            () if columns.has_sentences || columns.frequencies.is_some() || columns.words == columns.lemmas => {
                Breaks::Rows
            }
            // A stray empty row is not a way of marking sentences.
            () if (4 * closed > 3 * stops || runs.len() > 2 * stops)
                && (is_text || self.kind == Kind::Vertical && runs.len() > 1) =>
            {
                Breaks::Gaps
            }
            () if is_text => Breaks::Stops,
            () => Breaks::Rows,
        }
    }
}

fn word(row: &Row, columns: &Columns, at: usize) -> Result<Token, Problem> {
    if row.cell(columns.words).starts_with(xlsx::NOT_TEXT) {
        return Err(Cause::DateForWord.into());
    }
    let figure = Some(row.cell(columns.frequencies)).filter(|figure| !figure.is_empty());
    // Data frames write whole numbers with a point.
    let number = |figure: &str| {
        figure.strip_suffix(".0").unwrap_or(figure).parse::<u64>().map_err(|_| Cause::BadFrequency.with(figure))
    };
    let label = |column, [source, confidence]: [Option<usize>; 2], make| {
        let source = [row.cell(source), row.cell(confidence)].join(":");
        Label::sourced(std::iter::once(row.cell(column)), source.trim_end_matches(':'), make)
    };
    let unless_blank = |column| Some(row.cell(column)).filter(|cell| *cell != "_").unwrap_or_default();
    Ok(Token {
        tag: label(columns.tags, columns.tag_source, Label::tags),
        lemma: label(columns.lemmas, columns.lemma_source, Label::lemmas),
        gloss: unless_blank(columns.glosses).into(),
        morphemes: unless_blank(columns.morphemes).split_whitespace().map(|form| Morpheme::new(form, "", "")).collect(),
        frequency: figure.map(number).transpose()?.map(|number| number.try_into().unwrap_or(u32::MAX)),
        ..Token::new(row.cell(columns.words), at)
    })
}

/// What ends a sentence.
#[derive(Clone, Copy, PartialEq)]
enum Breaks {
    Rows,
    Numbers,
    Gaps,
    Stops,
}

fn sentence(row: &Row, columns: &Columns, mut tokens: Vec<Token>) -> Vec<Token> {
    Token::deal(&mut tokens, row.cell(columns.tags), |token, tag| token.tag = Label::tags([tag], Mark::Unmarked));
    Token::deal(&mut tokens, row.cell(columns.lemmas), |token, lemma| {
        token.lemma = Label::lemmas([lemma], Mark::Unmarked)
    });
    Token::deal(&mut tokens, row.cell(columns.glosses), |token, gloss| token.gloss = gloss.into());
    Token::deal(&mut tokens, row.cell(columns.morphemes), |token, parts| {
        token.morphemes = vec![Morpheme { form: parts.into(), ..Morpheme::default() }]
    });
    tokens
}
