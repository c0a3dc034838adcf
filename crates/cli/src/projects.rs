//! `fieldtag merge`, and project files as the input of `convert`.

use crate::arguments::{Convert, Merge};
use crate::files;
use anyhow::{Context, Result};
use fieldtag_archive::{Archive, Key, Lock};
use fieldtag_corpus::{Cause, Layer, Log, Problem};
use fieldtag_formats::{Annotated, Tagging, read_corpus};
use std::path::Path;

/// Not an option, since other users of a machine can see those.
const PASSPHRASE: &str = "FIELDTAG_PASSPHRASE";

fn open(path: &Path, bytes: &[u8]) -> Result<(Archive, Option<(Lock, Key)>)> {
    let in_file = |problem: Problem| problem.in_file(&path.display().to_string());
    let unlock = |lock: Lock| -> Result<_> {
        let passphrase = std::env::var(PASSPHRASE)
            .map_err(|_| anyhow::anyhow!("{} Set {PASSPHRASE} to it.", in_file(Cause::NeedsPassphrase.into())))?;
        let key = lock.unlock(&passphrase).map_err(in_file)?;
        Ok((lock, key))
    };
    let lock = fieldtag_archive::lock_of(bytes).map_err(in_file)?.map(unlock).transpose()?;
    Ok((Archive::from_bytes(bytes, lock.as_ref().map(|(_, key)| key)).map_err(in_file)?, lock))
}

pub fn merge(arguments: &Merge) -> Result<()> {
    let (mut merged, mut lock) = (None::<Archive>, None);
    for path in &arguments.files {
        let (archive, own_lock) =
            open(path, &std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)?;
        lock = lock.or(own_lock);
        let both = merged.map_or(Ok(archive.clone()), |merged| merged.merge(archive));
        merged = Some(both.map_err(|problem| problem.in_file(&path.display().to_string()))?);
    }
    let (merged, mut nonce) = (merged.expect("there is at least one file"), [0; 24]);
    getrandom::fill(&mut nonce).map_err(|error| anyhow::anyhow!("no random numbers: {error}"))?;
    let bytes = merged.to_bytes(lock.as_ref().map(|(lock, key)| (lock, key, nonce)));
    let log: Log = merged.entries.into_iter().collect();
    eprintln!("{} entries, {} disagreements", log.entries().len(), log.disputes(&log.tag_set(&Layer::pos())).len());
    arguments.output.as_ref().map_or_else(|| files::print(&bytes), |path| files::write(path, &bytes))
}

/// Writes a project's texts with people's values.
pub fn convert(arguments: &Convert, bytes: &[u8]) -> Result<()> {
    let (Archive { identity, entries, files }, _) = open(&arguments.file, bytes)?;
    let log: Log = entries.into_iter().collect();
    let (corpus, tags) = (read_corpus(&log, |id| &files[&id])?, log.tag_set(&Layer::pos()));
    let (judgements, lemmas) = (corpus.judgements(&log, &tags), corpus.lemmas(&log));
    let tagging = Tagging { tags: Some(&tags), judgements: &judgements, lemmas: &lemmas, ..Tagging::default() };
    arguments.writing.write(&identity.name, &Annotated::all(&corpus, |id| &files[&id], tagging))
}
