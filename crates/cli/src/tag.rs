//! `fieldtag convert` and `fieldtag tag`.

use crate::arguments::{Convert, Tag, Writing};
use crate::files;
use anyhow::Result;
use fieldtag_corpus::{Loss, Messages, Output, PROBLEM_MESSAGES};
use fieldtag_formats::{Annotated, Tagging, bundle, export};
use std::io::IsTerminal;

impl Writing {
    /// Says what the format cannot hold, then writes.
    pub fn write(&self, name: &str, texts: &[Annotated]) -> Result<()> {
        let file = bundle(name, export(name, texts, self.to.0)?, self.to.0);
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
    let text = files::parse(&arguments.file, &bytes, &arguments.reading)?;
    arguments.writing.write("fieldtag", &[Annotated { text: &text, bytes: &bytes, tagging: None }])
}

pub async fn tag(arguments: &Tag) -> Result<()> {
    let (model, bytes) = (files::read_model(&arguments.model)?, files::read_bytes(&arguments.file)?);
    let mut text = files::parse(&arguments.file, &bytes, &arguments.reading)?;
    if arguments.reading.tags.is_empty() {
        text = fieldtag_formats::conllu::read_for(text, &model.tags)?;
    }
    let tagged = model.tag_text(text, !arguments.no_lemmas && arguments.writing.to.0 != Some(Output::Slash)).await?;
    arguments.writing.write("fieldtag", &Annotated::all(&tagged.corpus, |_| &bytes, Tagging::from(&tagged)))
}
