//! `word/TAG` text, a sentence a line.

use crate::export::{Annotated, Losses};
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use fieldtag_corpus::{Loss, Problem};

const SAMPLED_CHUNKS: usize = 500;

/// The last slash separates, as in `1/2/NUM`.
fn split(chunk: &str) -> Option<(&str, &str)> {
    chunk.rsplit_once('/').filter(|(form, tag)| !form.is_empty() && !tag.is_empty())
}

pub fn recognises(source: &str) -> bool {
    let chunks: Vec<&str> = source.split_whitespace().take(SAMPLED_CHUNKS).collect();
    // Dates, fractions and markup have slashes too.
    let is_tag = |tag: &str| !tag.starts_with(char::is_numeric) && !tag.ends_with('>');
    let tagged = chunks.iter().filter_map(|chunk| split(chunk)).filter(|(_, tag)| is_tag(tag)).count();
    tagged > 1 && 2 * tagged > chunks.len()
}

pub fn read(source: &str) -> Result<Interlinear, Problem> {
    let mut interlinear = Interlinear::default();
    for (number, line) in (1..).zip(source.lines()) {
        for chunk in line.split_whitespace() {
            let (form, tag) = split(chunk).unwrap_or((chunk, ""));
            let token =
                Token { tag: Label::tags([tag], Mark::Unmarked), space_after: Some(true), ..Token::new(form, 0) };
            interlinear.push(token).map_err(|problem| problem.at_line(number))?;
        }
        interlinear.end_sentence(Utterance::default());
    }
    Ok(interlinear)
}

pub fn write(annotated: &Annotated, losses: &mut Losses) -> Vec<u8> {
    let (labels, mut out) = (annotated.labels(), String::new());
    for sentence in &labels.document.sentences {
        for word in sentence.words.clone() {
            let (form, mut tag, lemma) = (labels.document.form(word), labels.tag(word), labels.lemma(word));
            losses.count(Loss::SetsLeftOut, tag.values.len() > 1);
            losses.count(Loss::NotAWordLeftOut, tag.mark == Mark::NotAWord);
            losses.count(Loss::LemmasLeftOut, lemma.mark == Mark::Human && !lemma.is_blank());
            let name = tag.values.pop().filter(|_| tag.values.is_empty());
            losses.count(Loss::GuessesUnmarked, name.is_some() && tag.mark.is_guess());
            let name = name.unwrap_or_else(|| "_".into());
            losses.count(Loss::SpacesReplaced, form.contains(' ') || name.contains([' ', '/']));
            out.extend([
                form.replace(' ', "_").as_str(),
                "/",
                &name.replace([' ', '/'], "_"),
                if word + 1 < sentence.words.end { " " } else { "\n" },
            ]);
        }
    }
    out.into_bytes()
}
