//! `fieldtag convert` and `fieldtag tag`.

use crate::arguments::{Convert, OutputFormat, ReadingOptions, Tag};
use crate::files::{self, Input};
use anyhow::{Context, Result};
use fieldtag_active::Model;
use fieldtag_corpus::{Column, Corpus, Guess, Log, TagIndex, TagSet};
use fieldtag_formats::conllu::{self, Tagging};
use fieldtag_formats::table;

pub fn convert(arguments: &Convert) -> Result<()> {
    let input = Input::read(&arguments.file, &arguments.reading)?;
    match arguments.to {
        OutputFormat::Conllu => files::print(&conllu::write(&input.name, &input.document, None)),
        OutputFormat::Tsv => {
            let mut input = input;
            input.document.tag_names.clear();
            let corpus = Corpus::new(vec![input.into_text(&mut TagSet::default())?]);
            files::print(&table::write(&corpus, &corpus.lemmas(&Log::default()), &[]))
        }
    }
}

pub async fn tag(arguments: &Tag) -> Result<()> {
    let model = Model::from_bytes(&files::read_bytes(&arguments.model)?);
    let model = model.with_context(|| arguments.model.display().to_string())?;
    let mut tags = model.tags.clone();
    let read = |column| Input::read(&arguments.file, &ReadingOptions { column, ..arguments.reading.clone() });
    // People's tags are looked for in the column that the model's tags belong in.
    let column = if tags.is_universal() { Column::Upos } else { Column::Xpos };
    let mut input = read(arguments.reading.column.or(Some(column)))?;
    if column == Column::Xpos && arguments.reading.column.is_none() {
        let other = read(Some(Column::Upos))?;
        let is_own = |name: &String| tags.named(name).is_some_and(|tag| tags[tag].universal().is_none());
        if other.document.tag_names.iter().any(is_own) {
            input = other;
        }
    }
    let corpus = Corpus::new(vec![input.into_text(&mut tags)?]);
    let judgements = corpus.judgements(&Log::default(), &tags);
    let known = |tags: &[TagIndex]| tags.iter().copied().filter(|&tag| usize::from(tag) < model.tags.len()).collect();
    let allowed: Vec<_> =
        judgements.iter().map(|judgement| known(judgement.as_ref().map_or(&[], |given| given.tags()))).collect();
    let (tokens, lemmas) = (corpus.tokens(), corpus.lemmas(&Log::default()));
    let guesses = model.tag(&tokens, &allowed).await;
    let lemma_guesses = model
        .lemmas
        .as_ref()
        .map(|model| model.lemmatize(&tokens, &Guess::classes(&guesses, &tokens)))
        .unwrap_or_default();
    let (text, _) = corpus.texts().next().expect("the corpus has one text");
    let tagging = Tagging {
        tags: Some(&tags),
        judgements: &judgements,
        guesses: &guesses,
        lemmas: &lemmas,
        lemma_guesses: &lemma_guesses,
    };
    files::print(&match arguments.to {
        OutputFormat::Conllu => conllu::write(&text.definition.name, &text.document, Some(tagging)),
        OutputFormat::Tsv => table::write(&corpus, &lemmas, &lemma_guesses),
    })
}
