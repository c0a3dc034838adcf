//! A Toolbox dictionary, with the markers of the Multi-Dictionary Formatter.

use super::Line;
use super::markers::{choose, in_use};
use crate::chooser::Chooser;
use crate::interlinear::Interlinear;
use crate::lexicon::Headword;
use fieldtag_corpus::{Field, Problem};

pub fn read_dictionary(lines: &[Line], chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    let all = in_use(lines);
    let mut marker = |field, usual: &[&str]| choose(chooser, field, &all, usual, || None);
    let (words, lemmas) = (marker(Field::Words, &["lx"])?, marker(Field::Lemmas, &["lc"])?);
    let (tags, glosses) = (marker(Field::Tags, &["ps", "pn"])?, marker(Field::Glosses, &["ge", "gn", "de"])?);
    let opens = |line: &Line| Some(line.marker) == words || line.marker == "se";
    let mut interlinear = Interlinear::default();
    for entry in lines.chunk_by(|_, next| !opens(next)).filter(|entry| opens(&entry[0])) {
        let values = |wanted: &[Option<&str>]| -> Result<Vec<String>, Problem> {
            entry
                .iter()
                .filter(|line| wanted.contains(&Some(line.marker)))
                .map(|line| line.text().map(String::from))
                .collect()
        };
        let headword = Headword {
            lexeme: entry[0].text()?.into(),
            citation: values(&[lemmas])?.pop().unwrap_or_default(),
            // Variants, alternate forms and paradigms.
            forms: values(&["va", "a", "pl", "sg", "pdv"].map(Some))?.into_iter().map(|form| (form, false)).collect(),
            tags: values(&[tags])?.into_iter().map(|tag| (tag, false)).collect(),
            gloss: values(&[glosses])?.join("; "),
            is_guess: false,
        };
        headword.add_to(&mut interlinear).map_err(|problem| problem.at_line(entry[0].numbers.start + 1))?;
    }
    Ok(interlinear)
}
