//! Reading and writing files, with errors that name them.

use crate::arguments::{LearningOptions, ReadingOptions};
use anyhow::{Context, Result};
use fieldtag_active::Setup;
use fieldtag_corpus::{Choices, Document, Reading, Role, Settings, Splitting, TagSet, Text, Tokens, limits};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::stored::{self, Kind};
use std::io::{ErrorKind, Write};
use std::path::Path;

const STARTER: &[u8] = include_bytes!("../../../public/starter.bin");

/// A file that has been read.
pub struct Input {
    /// The path as the user gave it.
    pub name: String,
    id: fieldtag_corpus::TextId,
    reading: Reading,
    pub document: Document,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

impl Input {
    pub fn read(path: &Path, options: &ReadingOptions) -> Result<Self> {
        let name = path.display().to_string();
        let size = path.metadata().map_or(0, |file| file.len());
        limits::check_file_size(size).map_err(|problem| problem.in_file(&name))?;
        let bytes = read_bytes(path)?;
        let mut choices = Choices { encoding: options.encoding.clone(), column: options.column, splitting: None };
        let mut read = fieldtag_formats::read(&name, &bytes, &choices)?;
        if let fieldtag_corpus::Format::Text(proposed) = &read.0.format
            && (options.as_it_is || options.letters.is_some())
        {
            let anywhere = options.letters.clone().unwrap_or_else(|| proposed.anywhere.clone());
            choices.splitting = Some(Splitting { as_it_is: options.as_it_is, anywhere, ..proposed.clone() });
            read = fieldtag_formats::read(&name, &bytes, &choices)?;
        }
        Ok(Self { name, id: fieldtag_corpus::TextId::of(&bytes), reading: read.0, document: read.1 })
    }

    /// The file as a text of a corpus. Its tags join `tags`.
    pub fn into_text(self, tags: &mut TagSet) -> Result<Text> {
        let tags = tags.admit(&self.document.tag_names).map_err(|problem| problem.in_file(&self.name))?;
        let Self { name, id, reading, document } = self;
        let definition = fieldtag_corpus::TextDefinition { id, name, position: 0, role: Role::Corpus, reading, tags };
        Ok(Text { definition, document })
    }
}

pub fn read_treebank(path: &Path, options: &ReadingOptions) -> Result<Treebank> {
    let Input { name, document, .. } = Input::read(path, options)?;
    document.check_fit(Role::Related).map_err(|problem| problem.in_file(&name))?;
    Ok(Treebank::new(&document))
}

pub fn setup(
    tokens: std::rc::Rc<Tokens>,
    tags: TagSet,
    settings: Settings,
    options: &LearningOptions,
) -> Result<Setup> {
    limits::check_project(tokens.len(), tags.len())?;
    let starter = match &options.starter {
        Some(path) => {
            stored::from_bytes(Kind::Starter, &read_bytes(path)?).with_context(|| path.display().to_string())?
        }
        None => stored::from_bytes(Kind::Starter, STARTER)?,
    };
    let related = options.related.iter().map(|path| read_treebank(path, &ReadingOptions::default()));
    Ok(Setup { tokens, tags, settings, related: related.collect::<Result<_>>()?, starter, seed: options.seed })
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now, not after minutes of training, if a file could not be written. An existing file is left as it is.
pub fn check_writable(path: &Path) -> Result<()> {
    let existed = path.exists();
    let opened = std::fs::File::options().append(true).create(true).open(path);
    opened
        .and_then(|_| if existed { Ok(()) } else { std::fs::remove_file(path) })
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write the result"),
        _ => Ok(()),
    }
}
