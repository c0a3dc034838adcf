//! What the import screen shows of a file.

use crate::views::runs_right_to_left;
use fieldtag_corpus::{Cause, Column, Document, Format, Problem, Reading, Role, TextId};
use fieldtag_protocol::{Inspect, Preview, TagSummary};

const OPENING_SENTENCES: usize = 4;
const OPENING_WORDS: usize = 30;

pub fn inspect(Inspect { name, bytes, choices }: &Inspect) -> Result<Preview, Problem> {
    let (reading, document) = fieldtag_formats::read(name, bytes, choices)?;
    if document.words.is_empty() {
        return Err(Problem::from(Cause::NoWords).in_file(name));
    }
    let summarise =
        |document: &Document| TagSummary { names: document.tag_names.clone(), words: document.tagged_words() };
    let summary = |column| match reading.format {
        Format::Text(_) | Format::Table { .. } => Ok(TagSummary::default()),
        Format::Conllu(read) if read == column => Ok(summarise(&document)),
        Format::Conllu(_) => {
            let reading = Reading { format: Format::Conllu(column), ..reading.clone() };
            fieldtag_formats::reread(name, bytes, &reading).map(|document| summarise(&document))
        }
    };
    let opening = document.sentence_forms().take(OPENING_SENTENCES);
    Ok(Preview {
        id: TextId::of(bytes),
        words: document.words.len(),
        sentences: document.sentences.len(),
        opening: opening.map(|forms| forms.take(OPENING_WORDS).map(String::from).collect()).collect(),
        right_to_left: runs_right_to_left(&document),
        upos: summary(Column::Upos)?,
        xpos: summary(Column::Xpos)?,
        unfit_as_related: document.check_fit(Role::Related).err().map(|problem| problem.in_file(name)),
        reading,
    })
}
