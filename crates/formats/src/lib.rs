//! Files in and out: one module for each format.
//!
//! ```
//! use fieldtag_corpus::Choices;
//! use fieldtag_formats::read;
//! let (_, document) = read("story.txt", "Kó:wa ká: wá:s.".as_bytes(), &Choices::default())?;
//! assert_eq!((0..4).map(|word| document.form(word)).collect::<Vec<_>>(), ["Kó:wa", "ká:", "wá:s", "."]);
//! # Ok::<(), fieldtag_corpus::Problem>(())
//! ```
//!
//! Stored answers name words by their place among a document's forms. So a file and its stored `Reading` must give
//! the same forms in every release; only what is proposed for a new file may change.

pub mod chart;
mod chooser;
pub mod conllu;
mod decode;
mod docx;
mod elan;
mod export;
mod flex;
mod grid;
mod interlinear;
mod labels;
mod lexicon;
mod lift;
mod morphemes;
mod recognise;
mod slash;
mod stored_list;
mod text;
mod toolbox;
mod update;
mod xml;
mod zipped;

pub use export::{Annotated, Exported, bundle, export};
pub use grid::encode as encode_table;
pub use labels::Tagging;
pub use update::successor;

use chooser::Chooser;
use fieldtag_corpus::{
    Cause, Choices, Corpus, Document, Field, Format, Kind, Layout, Log, Offer, Problem, Reading, Role, Text,
    TextDefinition, TextId, limits,
};
use interlinear::Interlinear;

/// A file as it was understood, and the other ways that it could be.
pub struct Inspection {
    pub reading: Reading,
    pub document: Document,
    pub offers: Vec<Offer>,
    /// The commonest rows of morpheme categories, each with the tags that it gives its word.
    pub derivations: Vec<(String, String)>,
    /// Whether it lists lemmas, as opposed to words to be tagged.
    pub is_dictionary: bool,
}

/// Reads a file for the first time, recognising its format.
pub fn inspect(name: &str, bytes: &[u8], choices: &Choices) -> Result<Inspection, Problem> {
    let inspect = || {
        limits::check_file_size(bytes.len() as u64)?;
        let (reading, source) = recognise::recognise(name, bytes, choices)?;
        let inspection = parse(bytes, source, reading, Chooser::new(choices))?;
        let Inspection { reading, document, offers, .. } = &inspection;
        let is_column = |field: &Field| *field == Field::Tags && choices.column.is_some();
        if choices.fields.iter().any(|(field, parts)| {
            !parts.is_empty() && !is_column(field) && offers.iter().all(|offer| offer.field != *field)
        }) {
            return Err(Cause::NoChoices.with(reading.format.name()));
        }
        if choices.is_checked == Some(false) && reading.format.marks_its_guesses() {
            return Err(Cause::NoChoices.with(reading.format.name()));
        }
        if reading.format.splitting().is_some() {
            text::refuse_unspaced(document)?;
        }
        Ok(inspection)
    };
    inspect().map_err(|problem: Problem| problem.in_file(name))
}

pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Result<(Reading, Document), Problem> {
    inspect(name, bytes, choices).map(|inspection| (inspection.reading, inspection.document))
}

/// Reads a stored file exactly as it was read on import.
pub fn reread(name: &str, bytes: &[u8], reading: &Reading) -> Result<Document, Problem> {
    let chooser = Chooser::settled(&reading.format);
    let inspection = source(bytes, reading).and_then(|source| parse(bytes, source, reading.clone(), chooser));
    inspection.map(|inspection| inspection.document).map_err(|problem| problem.in_file(name))
}

/// A project's texts, with their corrections.
pub fn read_corpus<'a>(log: &Log, file: impl Fn(TextId) -> &'a [u8]) -> Result<Corpus, Problem> {
    let text = |text: &TextDefinition| Ok(Text::new(text.clone(), reread(&text.name, file(text.id), &text.reading)?));
    let texts = log.texts().into_iter().filter(|text| text.role == Role::Corpus).map(text);
    Ok(Corpus::new(texts.collect::<Result<_, Problem>>()?).revised(log))
}

/// The text in a file. A workbook has none.
fn source(bytes: &[u8], reading: &Reading) -> Result<String, Problem> {
    match reading.format {
        Format::Docx(_) => docx::text(bytes),
        Format::Structured(Kind::Xlsx, _) => Ok(String::new()),
        _ => decode::decode(bytes, &reading.encoding)?.checked(&reading.format),
    }
}

fn parse(bytes: &[u8], source: String, mut reading: Reading, mut chooser: Chooser) -> Result<Inspection, Problem> {
    let mut derivations = Vec::new();
    let document = match &mut reading.format {
        Format::Conllu(column) => conllu::parse(&source, *column)?,
        Format::Text(splitting) | Format::Docx(splitting) => text::split(source, splitting)?,
        Format::Table { separator, headings } => stored_list::parse(&source, *separator, *headings)?,
        Format::Structured(kind @ (Kind::ConllX | Kind::ConllPlus), layout) => {
            let document = conllu::parse_dialect(&source, *kind, &mut chooser)?;
            *layout = chooser.layout(true);
            document
        }
        Format::Structured(kind, layout) => {
            let interlinear = read_interlinear(*kind, bytes, &source, &mut chooser)?;
            *layout = chooser.layout(interlinear.looks_checked());
            derivations = morphemes::derivations(&interlinear);
            interlinear.document(*kind, layout)?
        }
    };
    let lists_lemmas =
        |layout: &Layout| layout.one(Field::Words).is_some() && layout.one(Field::Words) == layout.one(Field::Lemmas);
    let is_dictionary = match &reading.format {
        Format::Structured(Kind::Lift | Kind::Mdf, _) => true,
        Format::Structured(Kind::Separated(_) | Kind::Xlsx, layout) => lists_lemmas(layout),
        _ => false,
    };
    Ok(Inspection { reading, document, offers: chooser.offers, derivations, is_dictionary })
}

fn read_interlinear(kind: Kind, bytes: &[u8], source: &str, chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    match kind {
        Kind::Flex => flex::read(&xml::parse(source)?, chooser),
        Kind::Elan => elan::read(&elan::Tiers::new(&xml::parse(source)?), chooser),
        Kind::Lift => lift::read(&xml::parse(source)?, chooser),
        Kind::Toolbox => toolbox::read(&toolbox::lines(source), chooser),
        Kind::Mdf => toolbox::read_dictionary(&toolbox::lines(source), chooser),
        Kind::Slash => slash::read(source),
        _ => grid::Grid::load(kind, bytes, source, chooser)?.read(chooser),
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
    1 + source.as_bytes()[..offset.min(source.len())].iter().filter(|&&byte| byte == b'\n').count()
}

/// A value on one line, with single spaces.
fn tidy(value: &str) -> String {
    let is_space = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '\u{feff}';
    value.split(is_space).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
