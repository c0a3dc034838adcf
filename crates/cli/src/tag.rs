//! `fieldtag convert` and `fieldtag tag`.

use crate::arguments::{Convert, ReadingOptions, Tag, Writing};
use crate::files::{self, Input};
use anyhow::Result;
use fieldtag_corpus::{Column, Corpus, Format, Log, Loss, Messages, Output, PROBLEM_MESSAGES, TagIndex, TagSet};
use fieldtag_formats::{Annotated, Tagging, bundle, export};
use std::io::IsTerminal;

impl Writing {
    /// Says what the format cannot hold, then writes.
    pub fn write(&self, name: &str, texts: &[Annotated]) -> Result<()> {
        let file = bundle(name, export(name, texts, self.to.0)?);
        let messages = Messages::new("en", &[PROBLEM_MESSAGES]);
        // Whoever asks for another format on a command line knows that it is another.
        for caveat in file.caveats.iter().filter(|caveat| caveat.loss != Loss::OtherFormatDetails) {
            eprintln!("fieldtag: {}", caveat.describe(&messages));
        }
        match &self.output {
            Some(path) => files::write(path, file.bytes),
            None if file.bytes.starts_with(b"PK\x03\x04") && std::io::stdout().is_terminal() => {
                anyhow::bail!("This format is not text. Add --output FILE.")
            }
            None => files::print(file.bytes),
        }
    }
}

pub fn convert(arguments: &Convert) -> Result<()> {
    let bytes = files::read_bytes(&arguments.file)?;
    if fieldtag_archive::is_project_file(&bytes) {
        return crate::projects::convert(arguments, &bytes);
    }
    let input = Input::parse(&arguments.file, &bytes, &arguments.reading)?;
    let text = input.into_untagged_text();
    arguments.writing.write("fieldtag", &[Annotated { text: &text, bytes: &bytes, tagging: None }])
}

/// In CoNLL-U, people's tags are looked for in the column that the model's tags belong in.
fn read_for(arguments: &Tag, bytes: &[u8], tags: &TagSet) -> Result<Input> {
    let read = |column: Column| {
        let tags = vec![fieldtag_corpus::experiment::name_of(column)];
        Input::parse(&arguments.file, bytes, &ReadingOptions { tags, ..arguments.reading.clone() })
    };
    let input = Input::parse(&arguments.file, bytes, &arguments.reading)?;
    let (&Format::Conllu(proposed), true) = (&input.reading.format, arguments.reading.tags.is_empty()) else {
        return Ok(input);
    };
    let upos = if proposed == Column::Upos { input } else { read(Column::Upos)? };
    let is_own = |name: &String| tags.named(name).is_some_and(|tag| tags[tag].universal().is_none());
    if tags.is_universal() || upos.document.tag_names.iter().any(is_own) { Ok(upos) } else { read(Column::Xpos) }
}

pub async fn tag(arguments: &Tag) -> Result<()> {
    let (model, bytes) = (files::read_model(&arguments.model)?, files::read_bytes(&arguments.file)?);
    let mut tags = model.tags.clone();
    let corpus = Corpus::new(vec![read_for(arguments, &bytes, &tags)?.into_text(&mut tags)?]);
    let judgements = corpus.judgements(&Log::default(), &tags);
    let known = |tags: &[TagIndex]| tags.iter().copied().filter(|&tag| usize::from(tag) < model.tags.len()).collect();
    let allowed: Vec<_> =
        judgements.iter().map(|judgement| known(judgement.as_ref().map_or(&[], |given| given.tags()))).collect();
    let (tokens, lemmas) = (corpus.tokens(), corpus.lemmas(&Log::default()));
    let guesses = model.tag(&tokens, &allowed, corpus.notes()).await;
    let wants_lemmas = !arguments.no_lemmas && arguments.writing.to.0 != Some(Output::Slash);
    let lemma_guesses =
        if wants_lemmas { model.lemmatize(&tokens, &guesses, corpus.notes()).await } else { Vec::new() };
    let (text, _) = corpus.texts().next().expect("the corpus has one text");
    let tagging = Tagging {
        tags: Some(&tags),
        judgements: &judgements,
        guesses: &guesses,
        lemmas: &lemmas,
        lemma_guesses: &lemma_guesses,
    };
    arguments.writing.write("fieldtag", &[Annotated { text, bytes: &bytes, tagging: Some(tagging) }])
}
