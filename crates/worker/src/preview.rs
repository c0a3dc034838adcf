//! What the import screen shows of a file.

use crate::project::{Shower, runs_right_to_left};
use fieldtag_corpus::{
    Cause, Choices, Column, Document, Format, Problem, Reading, Role, Sketch, Text, TextId, UNIVERSAL_TAGS, Value,
};
use fieldtag_formats::Inspection;
use fieldtag_protocol::{File, Preview, ShownValue, Standing, TagSummary};

const OPENING_SENTENCES: usize = 4;
const OPENING_WORDS: usize = 24;

pub fn inspect(File { name, bytes }: &File, choices: &Choices) -> Result<Preview, Problem> {
    let Inspection { reading, document, offers, derivations, is_dictionary } =
        fieldtag_formats::inspect(name, bytes, choices)?;
    // With no words, there may still be another tier or column to choose.
    if document.words.is_empty() && offers.is_empty() {
        return Err(Problem::from(Cause::NoWords).in_file(name));
    }
    let summarise =
        |document: &Document| TagSummary { names: document.tag_names.clone(), words: document.tagged_words() };
    let is_universal = document.tag_names.iter().all(|name| UNIVERSAL_TAGS.contains(&name.as_str()));
    let summary = |column| match reading.format {
        Format::Conllu(read) if read != column => {
            let reading = Reading { format: Format::Conllu(column), ..reading.clone() };
            fieldtag_formats::reread(name, bytes, &reading).map(|document| summarise(&document))
        }
        Format::Structured(..) if column == Column::Xpos && is_universal => Ok(TagSummary::default()),
        _ => Ok(summarise(&document)),
    };
    let (upos, xpos) = (summary(Column::Upos)?, summary(Column::Xpos)?);
    let text = Text::unlisted(name, bytes, reading.clone(), document);
    let document = &text.document;
    let values = |word: usize| {
        let value = |given: String, suggested: String| {
            let (text, standing) =
                if given.is_empty() { (suggested, Standing::Machine) } else { (given, Standing::Imported) };
            (!text.is_empty()).then(|| ShownValue { value: Value::Text(text.clone()), text, standing })
        };
        let joined = |names: &mut dyn Iterator<Item = &str>| names.collect::<Vec<_>>().join(" / ");
        let lemma = value(document.lemma(word).unwrap_or_default().into(), document.note(word).lemma.into());
        [value(joined(&mut document.tags(word)), joined(&mut document.suggested_tags(word))), lemma]
    };
    let shower = Shower { text: &text, first: 0, values: &values };
    let opening = document.sentences.iter().take(OPENING_SENTENCES).map(|sentence| &sentence.words);
    let has_value = |word: usize| document.words[word].lemma.is_some() || document.tags(word).next().is_some();
    Ok(Preview {
        id: TextId::of(bytes),
        words: document.words.len(),
        sentences: document.sentences.len(),
        opening: opening
            .flat_map(|words| shower.lines(words.start..words.end.min(words.start + OPENING_WORDS)))
            .collect(),
        right_to_left: runs_right_to_left(document),
        has_values: !document.format.marks_its_guesses()
            && matches!(&document.format, Format::Structured(_, layout) if !layout.is_checked || (0..document.words.len()).any(has_value)),
        sketch: Sketch::new(document),
        unfit_as_related: document.check_fit(Role::Related).err().map(|problem| problem.in_file(name)),
        upos,
        xpos,
        offers,
        derivations,
        is_dictionary,
        reading,
    })
}
