//! Reading and writing files, with errors that name them.

use crate::arguments::{LearningOptions, ReadingOptions};
use anyhow::{Context, Result};
use fieldtag_active::{Advice, Dictionary, Model};
use fieldtag_corpus::{Choices, Field, Role, Splitting, Text, limits};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::network::Weights;
use fieldtag_tagger::stored::{self, Kind};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::rc::Rc;

const STARTER: &[u8] = include_bytes!("../starter.bin");

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let size = path.metadata().map_or(0, |file| file.len());
    limits::check_file_size(size).map_err(|problem| problem.in_file(&path.display().to_string()))?;
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_model(path: &Path) -> Result<Model> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Model::from_bytes(&bytes).with_context(|| path.display().to_string())
}

impl ReadingOptions {
    fn choices(&self) -> Choices {
        let given = [
            (Field::Sheet, &self.sheet),
            (Field::Words, &self.words),
            (Field::Tags, &self.tags),
            (Field::Lemmas, &self.lemmas),
            (Field::Morphemes, &self.morphemes),
            (Field::Glosses, &self.glosses),
            (Field::Translations, &self.translations),
            (Field::Frequencies, &self.frequencies),
            (Field::Sentences, &self.sentences),
        ];
        let parts = |(field, names): (Field, &Vec<String>)| {
            (field, names.iter().filter(|name| !name.is_empty()).cloned().collect())
        };
        Choices {
            encoding: self.encoding.clone(),
            column: self.tags.first().and_then(|name| crate::arguments::named(name).ok()),
            splitting: None,
            fields: given.into_iter().filter(|(_, names)| !names.is_empty()).map(parts).collect(),
            is_checked: (self.checked || self.unchecked).then_some(self.checked),
        }
    }
}

pub fn read_text(path: &Path, options: &ReadingOptions) -> Result<Text> {
    parse(path, &read_bytes(path)?, options)
}

pub fn parse(path: &Path, bytes: &[u8], options: &ReadingOptions) -> Result<Text> {
    let (name, mut choices) = (path.display().to_string(), options.choices());
    let mut read = fieldtag_formats::read(&name, bytes, &choices)?;
    if let Some(proposed) = read.0.format.splitting().filter(|_| options.as_it_is || options.letters.is_some()) {
        let anywhere = options.letters.clone().unwrap_or_else(|| proposed.anywhere.clone());
        choices.splitting = Some(Splitting { as_it_is: options.as_it_is, anywhere, ..proposed.clone() });
        read = fieldtag_formats::read(&name, bytes, &choices)?;
    }
    Ok(Text::unlisted(&name, bytes, read.0, read.1))
}

pub fn read_treebank(path: &Path, options: &ReadingOptions) -> Result<Treebank> {
    let Text { definition, document, .. } = read_text(path, options)?;
    document.check_fit(Role::Related).map_err(|problem| problem.in_file(&definition.name))?;
    Ok(Treebank::new(&document))
}

impl LearningOptions {
    pub fn starter(&self) -> Result<Rc<Weights>> {
        let Some(path) = &self.starter else { return Ok(stored::from_bytes(Kind::Starter, STARTER)?) };
        stored::from_bytes(Kind::Starter, &read_bytes(path)?).with_context(|| path.display().to_string())
    }

    pub fn related(&self) -> Result<Rc<[Treebank]>> {
        self.related.iter().map(|path| read_treebank(path, &ReadingOptions::default())).collect()
    }

    pub fn advice(&self) -> Result<Advice> {
        let mut dictionary = Dictionary::default();
        for path in &self.dictionary {
            dictionary.add(&read_text(path, &ReadingOptions::default())?.document);
        }
        Ok(Advice { dictionary: dictionary.into(), model: self.from_model.as_deref().map(read_model).transpose()? })
    }
}

/// An existing file is replaced only once the new one is whole, since it may be one of the inputs.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let replace = || {
        let (path, mut draft) = (path.canonicalize()?, path.canonicalize()?.into_os_string());
        draft.push(".new");
        let mut file = std::fs::File::create(&draft)?;
        file.set_permissions(path.metadata()?.permissions())?;
        file.write_all(contents.as_ref())?;
        file.sync_all()?;
        std::fs::rename(draft, path)
    };
    let is_filled = path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
    if is_filled { replace() } else { std::fs::write(path, &contents) }
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now, not after minutes of training, if a file could not be written. An existing file is left as it is.
pub fn check_writable(path: &Path) -> Result<()> {
    let existed = path.exists();
    let opened = std::fs::File::options().append(true).create(true).open(path);
    opened
        .and_then(|_| if existed { Ok(()) } else { std::fs::remove_file(path) })
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn print(contents: impl AsRef<[u8]>) -> Result<()> {
    match std::io::stdout().write_all(contents.as_ref()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write the result"),
        _ => Ok(()),
    }
}
