//! Dictionaries: the entries that are read from one, and a corpus's own.

use crate::export::Annotated;
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use crate::morphemes::JOINERS;
use fieldtag_corpus::Problem;
use std::collections::BTreeMap;

/// An entry of a dictionary. Each `bool` says whether its value is a guess.
pub struct Headword {
    pub lexeme: String,
    /// Empty if it is cited as the lexeme.
    pub citation: String,
    pub forms: Vec<(String, bool)>,
    pub tags: Vec<(String, bool)>,
    pub gloss: String,
    pub is_guess: bool,
}

impl Headword {
    /// Lists each of its forms as a word. An affix is no word.
    pub fn add_to(self, interlinear: &mut Interlinear) -> Result<(), Problem> {
        let mark = |is_guess: bool| if is_guess { Mark::Guess(None) } else { Mark::Unmarked };
        let lexeme = self.lexeme.trim();
        if lexeme.len() > 1 && (lexeme.starts_with(JOINERS) || lexeme.ends_with(JOINERS)) && self.citation.is_empty() {
            return Ok(());
        }
        let lemma = if self.citation.trim().is_empty() { lexeme } else { self.citation.trim() };
        let is_guessed = self.tags.iter().all(|(_, is_guess)| *is_guess);
        let tag = Label::tags(
            self.tags.iter().filter(|(_, is_guess)| *is_guess == is_guessed).map(|(name, _)| name),
            mark(is_guessed),
        );
        let mut forms = vec![(lexeme, self.is_guess), (lemma, self.is_guess)];
        forms.dedup();
        for (form, is_guess) in
            forms.into_iter().chain(self.forms.iter().map(|(form, is_guess)| (form.as_str(), *is_guess)))
        {
            let lemma = Label::lemmas([lemma], mark(is_guess));
            interlinear.push(Token { tag: tag.clone(), lemma, gloss: self.gloss.clone(), ..Token::new(form, 0) })?;
            interlinear.end_sentence(Utterance::default());
        }
        Ok(())
    }
}

pub struct Row<'a> {
    pub form: &'a str,
    pub lemma: Label,
    pub tag: Label,
    pub frequency: u64,
}

/// A row for each form, lemma and tag, in alphabetical order. A value is a person's if a person gave it even once.
pub fn rows<'a>(texts: &[Annotated<'a>]) -> Vec<Row<'a>> {
    let mut rows = BTreeMap::<_, Row>::new();
    for labels in texts.iter().map(Annotated::labels) {
        for word in 0..labels.document.words.len() {
            let (form, lemma, tag) = (labels.document.form(word), labels.lemma(word), labels.tag(word));
            if lemma.values.is_empty() && tag.values.is_empty() {
                continue;
            }
            let marks = [lemma.mark, tag.mark];
            let row = rows.entry((form, lemma.cell(), tag.cell())).or_insert(Row { form, lemma, tag, frequency: 0 });
            row.frequency += u64::from(labels.document.frequencies.get(word).copied().unwrap_or(1));
            for (old, new) in [&mut row.lemma.mark, &mut row.tag.mark].into_iter().zip(marks) {
                *old = match (*old, new) {
                    (Mark::Guess(one), Mark::Guess(other)) => Mark::Guess(one.min(other)),
                    (Mark::Guess(_), mark) | (mark, _) => mark,
                };
            }
        }
    }
    rows.into_values().collect()
}

pub fn table(rows: &[Row]) -> Vec<Vec<String>> {
    let headings = ["form", "lemma", "frequency", "source", "confidence", "tag", "tag_source", "tag_confidence"];
    let cells = |Row { form, lemma, tag, frequency }: &Row| {
        let [lemma_confidence, tag_confidence] = [lemma, tag].map(|label| label.mark.confidence().unwrap_or_default());
        let (form, frequency) = ((*form).to_owned(), frequency.to_string());
        vec![
            form,
            lemma.cell(),
            frequency,
            lemma.source().into(),
            lemma_confidence,
            tag.cell(),
            tag.source().into(),
            tag_confidence,
        ]
    };
    std::iter::once(headings.map(String::from).to_vec()).chain(rows.iter().map(cells)).collect()
}
