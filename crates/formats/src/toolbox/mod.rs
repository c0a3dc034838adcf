//! Toolbox and Shoebox files: lines that each start with a marker such as `\tx`.

mod align;
mod dictionary;
mod markers;
mod write;

pub use dictionary::read_dictionary;
pub use write::write;

use crate::chooser::Chooser;
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use crate::morphemes::Morpheme;
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Cause, Kind, Problem, Splitting};
use markers::Markers;

/// The markers of the lines that Fieldtag adds: each word's part of speech, and its lemma.
const OWN_MARKERS: [&str; 2] = ["wps", "wlm"];
/// Toolbox itself stars what it has not found in the lexicon.
const GUESS: char = '*';
const NOT_A_WORD: &str = "(none)";

/// A field: a marked line, and the unmarked ones that go on from it.
pub struct Line<'a> {
    /// Without a speaker, as in `tx@Ana`.
    marker: &'a str,
    speaker: &'a str,
    value: String,
    /// Counted from 0.
    numbers: std::ops::Range<usize>,
}

impl Line<'_> {
    /// The value, unless the file's encoding could not read it.
    fn text(&self) -> Result<&str, Problem> {
        let problem = || Cause::WrongEncoding.with("UTF-8").at_line(self.numbers.start + 1);
        if self.value.contains(char::REPLACEMENT_CHARACTER) { Err(problem()) } else { Ok(&self.value) }
    }
}

pub fn lines(source: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in source.split('\n').enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        match (line.trim_start_matches('\u{feff}').strip_prefix('\\'), lines.last_mut()) {
            (Some(marked), _) => {
                let (marker, value) = marked.split_once(char::is_whitespace).unwrap_or((marked, ""));
                let (marker, speaker) = marker.split_once('@').unwrap_or((marker, ""));
                lines.push(Line { marker, speaker, value: value.trim_end().to_owned(), numbers: number..number + 1 });
            }
            (None, Some(last)) => {
                last.value.extend([" ", line.trim()]);
                last.numbers.end = number + 1;
            }
            (None, None) => {}
        }
    }
    lines
}

pub fn recognise(source: &str) -> Option<Kind> {
    let opening: Vec<&str> = source.lines().filter(|line| !line.trim().is_empty()).take(60).collect();
    let is_marked = |line: &&&str| {
        line.strip_prefix('\\').is_some_and(|rest| {
            rest.starts_with(char::is_alphabetic) && !rest.split(' ').next().is_some_and(|marker| marker.contains('{'))
        })
    };
    let is_toolbox = opening.first()?.starts_with("\\_sh ")
        || opening[0].starts_with('\\') && 2 * opening.iter().filter(is_marked).count() > opening.len();
    let has = |marker: &str| source.lines().any(|line| line.starts_with(marker));
    is_toolbox.then(|| if has("\\lx ") && !has("\\tx ") && !has("\\t ") { Kind::Mdf } else { Kind::Toolbox })
}

/// A line of words and the lines after it, up to the next such line or record.
fn block<'a, 'b>(lines: &'a [Line<'b>], markers: &Markers) -> &'a [Line<'b>] {
    let is_next = |line: &Line| line.marker == lines[0].marker || markers.starts_record(line);
    &lines[..1 + lines[1..].iter().position(is_next).unwrap_or(lines.len() - 1)]
}

pub fn read(lines: &[Line], chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    Ok(read_marked(lines, chooser)?.0)
}

/// A token's anchor is the place of its line, and its place among that line's chunks follows from its order.
fn read_marked<'a>(lines: &[Line<'a>], chooser: &mut Chooser) -> Result<(Interlinear, Markers<'a>), Problem> {
    let markers = Markers::choose(lines, chooser)?;
    let splitting = chooser
        .splitting(lines.iter().filter(|line| Some(line.marker) == markers.words).map(|line| line.value.as_str()));
    let (mut interlinear, mut utterance) = (Interlinear::default(), Utterance::default());
    for (at, line) in lines.iter().enumerate() {
        let has_words = Some(line.marker) == markers.words;
        if markers.starts_record(line) || has_words && !utterance.translation.is_empty() {
            interlinear.end_sentence(std::mem::take(&mut utterance));
        }
        match line.marker {
            _ if has_words => {
                let tokens = words(block(&lines[at..], &markers), at, &markers)?
                    .into_iter()
                    .flat_map(|word| peel(word, &splitting));
                tokens
                    .into_iter()
                    .try_for_each(|token| interlinear.push(token))
                    .map_err(|problem| problem.at_line(line.numbers.start + 1))?;
                utterance.speaker.push_str(if utterance.speaker.is_empty() { line.speaker } else { "" });
            }
            marker if Some(marker) == markers.translations => {
                utterance.translation.extend([line.text()?, if line.value.is_empty() { "" } else { " " }])
            }
            "ELANBegin" => utterance.time = milliseconds(&line.value).map(|start| [start, start]),
            "ELANEnd" => {
                utterance.time = utterance.time.zip(milliseconds(&line.value)).map(|([start, _], end)| [start, end])
            }
            "ELANParticipant" => utterance.speaker = line.value.clone(),
            _ => {}
        }
    }
    interlinear.end_sentence(utterance);
    Ok((interlinear, markers))
}

/// From `264.990` or `00:04:24.990`.
fn milliseconds(time: &str) -> Option<u32> {
    let seconds = time.trim().split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))?;
    Some((1000.0 * seconds).round() as u32)
}

/// One token for each chunk of a block's first line.
fn words(block: &[Line], anchor: usize, markers: &Markers) -> Result<Vec<Token>, Problem> {
    let line = |marker: Option<&str>| block.iter().find(|line| Some(line.marker) == marker).map_or(Ok(""), Line::text);
    let (words, morphemes) = (block[0].text()?, line(markers.morphemes)?);
    let (tags, glosses) = (line(markers.tags)?, line(markers.glosses)?);
    let count = |line: &str| line.split_whitespace().count();
    let is_own = markers.tags == Some(OWN_MARKERS[0]);
    let is_of_morphemes =
        |line: &str| count(morphemes) > 0 && (count(line) != count(words) || count(line) == count(morphemes));
    let under = |head: &str, line: &str, is_wanted: bool| {
        align::under(head, if is_wanted { line } else { "" })
            .into_iter()
            .map(|values| values.join(" "))
            .collect::<Vec<_>>()
    };
    let (tags_morphemes, glosses_morphemes) = (!is_own && is_of_morphemes(tags), is_of_morphemes(glosses));
    let mut details =
        under(morphemes, glosses, glosses_morphemes).into_iter().zip(under(morphemes, tags, tags_morphemes));
    let (tags, glosses) = (under(words, tags, !tags_morphemes), under(words, glosses, !glosses_morphemes));
    let (lemmas, parts) = (under(words, line(markers.lemmas)?, true), align::under(words, morphemes));
    let token = |(at, form): (usize, &str)| Token {
        tag: if is_own { label(&tags[at], Label::tags) } else { Label::tags([&tags[at]], Mark::Unmarked) },
        lemma: label(&lemmas[at], Label::lemmas),
        gloss: glosses[at].clone(),
        morphemes: parts[at]
            .iter()
            .zip(details.by_ref())
            .map(|(form, (gloss, category))| Morpheme::new(form, &gloss, &category))
            .collect(),
        ..Token::new(form, anchor)
    };
    Ok(words.split_whitespace().enumerate().map(token).collect())
}

fn label<'a>(cell: &'a str, make: fn(Vec<&'a str>, Mark) -> Label) -> Label {
    match cell.strip_prefix(GUESS).filter(|value| !value.is_empty()) {
        Some(value) => make(value.split('|').collect(), Mark::Guess(None)),
        None if cell == NOT_A_WORD => make(Vec::new(), Mark::NotAWord),
        None => make(cell.split('|').collect(), Mark::Unmarked),
    }
}

/// Toolbox leaves punctuation on its word, and ignores it when it parses.
fn peel(word: Token, splitting: &Splitting) -> Vec<Token> {
    let pieces = Token::split(&word.form, splitting, 0);
    if pieces.iter().filter(|piece| !is_punctuation(&piece.form)).count() != 1 {
        return vec![Token { space_after: Some(true), ..word }];
    }
    let token = |Token { form, space_after, .. }| match is_punctuation(&form) {
        true => Token { space_after, ..Token::punctuation(&form) },
        false => Token { form, space_after, ..word.clone() },
    };
    pieces.into_iter().map(token).collect()
}
