//! Which column holds what: by its heading or, without headings, by its cells.

use super::{Grid, Row};
use crate::chooser::Chooser;
use crate::labels::Mark;
use fieldtag_corpus::letters::{key, prefix, suffix};
use fieldtag_corpus::{Cause, Field, Kind, Problem, UNIVERSAL_TAGS, limits};
use rustc_hash::FxHashSet;

/// Rows in which the headings are looked for, since a title may stand above them.
pub const TITLE_ROWS: usize = 12;
const SAMPLED_ROWS: usize = 2000;
const MOST_COLUMNS: usize = 200;

const FORMS: &[&str] =
    &["form", "word", "wordform", "token", "forms", "words", "forma", "palabra", "forme", "mot", "wort", "слово"];
const TEXTS: &[&str] = &[
    "sentence",
    "text",
    "transcription",
    "utterance",
    "vernacular",
    "phrase",
    "frase",
    "oración",
    "texto",
    "texte",
    "satz",
    "tx",
];
const LEMMAS: &[&str] = &["lemma", "headword", "lexeme", "lemmas", "lema", "lemme", "citationform", "lx"];
const TAGS: &[&str] = &[
    "tag",
    "pos",
    "upos",
    "partofspeech",
    "postag",
    "tags",
    "category",
    "wordclass",
    "xpos",
    "ps",
    "categoría",
    "catégorie",
];
const GLOSSES: &[&str] = &["gloss", "glosses", "glosa", "glose", "meaning", "ge"];
const MORPHEMES: &[&str] = &["morphemes", "segmentation", "mb"];
const TRANSLATIONS: &[&str] = &["translation", "freetranslation", "english", "traducción", "traduction", "ft"];
const FREQUENCIES: &[&str] = &["frequency", "freq", "count"];
const NUMBERS: &[&str] = &["sentenceid", "sentid", "sentenceno", "sentencenumber", "sent", "sentence"];

pub struct Columns {
    pub names: Vec<String>,
    /// The row after the headings; 0 if there are none.
    pub first_row: usize,
    pub words: Option<usize>,
    /// Whether `words` holds whole sentences.
    pub has_sentences: bool,
    pub tags: Option<usize>,
    pub lemmas: Option<usize>,
    pub morphemes: Option<usize>,
    pub glosses: Option<usize>,
    pub translations: Option<usize>,
    pub frequencies: Option<usize>,
    pub sentences: Option<usize>,
    pub speakers: Option<usize>,
    /// The columns of a source and of a confidence.
    pub tag_source: [Option<usize>; 2],
    pub lemma_source: [Option<usize>; 2],
}

fn plain(heading: &str) -> String {
    key(heading).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// How many of a row's cells are usual headings; 0 unless one of them could hold the words.
pub fn headings_in(row: &Row) -> usize {
    let cells: FxHashSet<String> = row.cells.iter().take(MOST_COLUMNS).map(|cell| plain(cell)).collect();
    let count = |kinds: &[&[&str]]| kinds.iter().filter(|names| names.iter().any(|name| cells.contains(*name))).count();
    let main = count(&[FORMS, TEXTS, LEMMAS]);
    if main == 0 { 0 } else { main + count(&[TAGS, GLOSSES, MORPHEMES, TRANSLATIONS, FREQUENCIES, &["speaker"]]) }
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|sign| sign.is_ascii_digit() || ".,:".contains(sign))
}

/// The row of headings. Naming a column by one of the first cells makes its row that.
fn heading_row(grid: &Grid, wish: Option<&str>) -> Option<usize> {
    let top = &grid.rows[..grid.rows.len().min(TITLE_ROWS)];
    if let Some(wish) = wish.filter(|wish| wish.parse::<usize>().is_err() && grid.kind != Kind::Vertical) {
        return top
            .iter()
            .position(|row| row.cells.iter().any(|cell| cell.trim().eq_ignore_ascii_case(wish)))
            .or_else(|| heading_row(grid, None));
    }
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let widest = top.iter().map(filled).max().filter(|_| grid.kind != Kind::Vertical)?;
    let first = top.iter().position(|row| filled(row) >= widest.min(2))?;
    // Words stand above figures only as their heading.
    let is_above_figures = |column: usize| {
        let mut cells = top[first..].iter().map(|row| row.cell(Some(column))).filter(|cell| !cell.is_empty());
        cells.next().is_some_and(|cell| cell.starts_with(char::is_alphabetic))
            && cells.clone().count() > 1
            && cells.all(is_number)
    };
    let is_headed = headings_in(&top[first]) > 0 || (0..top[first].cells.len()).any(is_above_figures);
    top.iter().position(|row| headings_in(row) > 1).or(is_headed.then_some(first))
}

impl Columns {
    pub fn choose(grid: &Grid, chooser: &mut Chooser) -> Result<Self, Problem> {
        let headings = chooser.headings(|wish| heading_row(grid, wish)).filter(|&row| row < grid.rows.len());
        let first_row = headings.map_or(0, |row| row + 1);
        let body = &grid.rows[first_row..];
        let width = grid
            .rows
            .iter()
            .skip(headings.unwrap_or(0))
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        // In a CSV file, more cells than headings mean that a comma was not quoted, and the cells have shifted.
        if let (Some(headings), Kind::Separated(b',' | b';')) =
            (headings.map(|row| grid.rows[row].cells.len()), grid.kind)
            && let Some(row) =
                body.iter().find(|row| row.cells.iter().skip(headings).any(|cell| !cell.trim().is_empty()))
        {
            return Err(Cause::RaggedRow.with(headings).at_line(row.line));
        }
        let mut names: Vec<String> = Vec::new();
        for column in 0..width {
            let heading = headings.map_or("", |row| grid.rows[row].cell(Some(column)));
            names.push(if heading.is_empty() || names.iter().any(|name| name == heading) {
                (column + 1).to_string()
            } else {
                heading.into()
            });
        }
        let named =
            |wanted: &[&str]| wanted.iter().find_map(|wanted| names.iter().position(|name| plain(name) == *wanted));
        let sample: Vec<&Row> = body.iter().filter(|row| !row.is_blank()).take(SAMPLED_ROWS).collect();
        let cells = |column: usize| {
            sample.iter().map(move |row| row.cell(Some(column))).filter(|cell| !["", "_"].contains(cell))
        };
        let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
            2 * cells(column).filter(|cell| test(cell)).count() > cells(column).count()
        };
        let is_prose =
            |column: usize| grid.kind != Kind::Vertical && mostly(column, &|cell| cell.split_whitespace().count() > 2);
        let is_figures = |column: usize| cells(column).next().is_some() && mostly(column, &is_number);
        let is_source =
            |column: &usize| cells(*column).next().is_some() && cells(*column).all(|cell| Mark::parse(cell).is_some());
        // Without known headings, the cells must tell.
        let is_unnamed = [FORMS, TEXTS, LEMMAS].iter().all(|names| named(names).is_none());
        let find = |test: &dyn Fn(usize) -> bool| {
            (0..width).filter(|column| is_unnamed && !is_source(column)).find(|&column| test(column))
        };

        let first_text = || {
            find(&|column| cells(column).next().is_some() && !is_figures(column))
                .or((grid.kind == Kind::Vertical).then_some(0))
        };
        let texts = named(TEXTS).filter(|&column| !is_figures(column));
        let mut options = names.clone();
        // Choosing a cell of the first row makes that row the headings.
        options.extend(
            sample
                .first()
                .filter(|_| headings.is_none() && grid.kind != Kind::Vertical)
                .into_iter()
                .flat_map(|row| &row.cells)
                .map(|cell| cell.trim().to_owned())
                .filter(|cell| !cell.is_empty() && !is_number(cell))
                .take(MOST_COLUMNS),
        );
        let words = chooser.one(
            Field::Words,
            &options,
            named(FORMS).or(texts).or(named(LEMMAS)).or_else(|| find(&is_prose)).or_else(first_text),
        )?;
        let Some(own) = words.filter(|&words| words < width).or(sample.is_empty().then_some(0)) else {
            return Err(Cause::UnnamedColumns.into());
        };
        let has_sentences = is_prose(own) || words == texts && cells(own).any(|cell| cell.contains(' '));

        let spells_words = |column: usize| {
            let is_like = |row: &&&Row| {
                let [form, lemma] = [own, column].map(|column| key(row.cell(Some(column))));
                !lemma.is_empty() && (form.contains(prefix(&lemma, 2)) || form.contains(suffix(&lemma, 2)))
            };
            column != own && !has_sentences && 2 * sample.iter().filter(is_like).count() > cells(column).count()
        };
        let is_other_text = |column: usize| {
            column != own && !spells_words(column) && mostly(column, &|cell| cell.contains(char::is_alphabetic))
        };
        let is_universal =
            |column: usize| is_other_text(column) && cells(column).all(|cell| UNIVERSAL_TAGS.contains(&cell));
        let holds_tags = |column: usize| {
            let distinct = cells(column).collect::<FxHashSet<_>>().len();
            let is_code = |cell: &str| cell.len() <= 4 || cell.starts_with(char::is_uppercase);
            let is_few =
                distinct <= 5 * limits::TAGS && (2 * distinct <= cells(column).count() || mostly(column, &is_code));
            !has_sentences && is_other_text(column) && is_few && mostly(column, &|cell| cell.len() <= 24)
        };
        // Vertical text has no headings, so Fieldtag's last two columns are known by their values.
        let is_own = |column: usize| cells(column).all(|cell| Mark::parse(cell).is_some());
        let last = width.checked_sub(2).filter(|&last| {
            grid.kind == Kind::Vertical
                && last > 2
                && (last..width).all(is_own)
                && (last..width).any(|column| is_source(&column))
        });
        let mut choose = |field, proposal: Option<usize>| chooser.one(field, &names, proposal);
        let tags = choose(
            Field::Tags,
            named(TAGS).or_else(|| find(&is_universal)).or_else(|| find(&holds_tags)).or(last.map(|last| last - 2)),
        )?;
        let lemmas =
            choose(Field::Lemmas, named(LEMMAS).or_else(|| find(&spells_words)).or(last.map(|last| last - 1)))?;
        let morphemes = choose(Field::Morphemes, named(MORPHEMES))?;
        let glosses = choose(Field::Glosses, named(GLOSSES))?;
        let translations = choose(
            Field::Translations,
            named(TRANSLATIONS).or_else(|| find(&|column| column != own && is_prose(column))),
        )?;
        let is_list = !has_sentences && tags.is_none();
        let frequencies = choose(
            Field::Frequencies,
            named(FREQUENCIES).or_else(|| find(&|column| is_list && column > own && is_figures(column))),
        )?;
        let sentences = choose(Field::Sentences, named(NUMBERS).filter(|&column| column != own && !has_sentences))?;

        let tag_source = [named(&["tagsource"]).or(last), named(&["tagconfidence"])];
        let lemma_confidence = named(&["lemmaconfidence", "confidence"]);
        let lemma_source = [
            named(&["lemmasource"]).or(lemma_confidence.and(named(&["source"]))).or(last.map(|column| column + 1)),
            lemma_confidence,
        ];
        let speakers = named(&["speaker", "participant"]);
        Ok(Self {
            names,
            first_row,
            words,
            has_sentences,
            tags,
            lemmas,
            morphemes,
            glosses,
            translations,
            frequencies,
            sentences,
            speakers,
            tag_source,
            lemma_source,
        })
    }
}
