//! Making entries, getting them onto the disk, and then to the worker.

use super::{Phase, Project};
use crate::browser::{self, storage};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Change, Entry, EntryId, Layer, Log, Origin, Slot, TextId};
use fieldtag_protocol::{Asking, Question, Record};
use futures::FutureExt;
use leptos::{prelude::*, task::spawn_local};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum SaveState {
    #[default]
    Saved,
    Saving,
    Failed(Failure),
}

/// One undo group of entries, each superseding what the log has on its slot.
pub fn new_entries(log: &Log, author: &str, origin: Origin, changes: impl IntoIterator<Item = Change>) -> Vec<Entry> {
    let (group, time) = (EntryId(browser::random_id()), browser::now());
    // Other people's answers to a shared question were hidden, so they stand beside this one.
    let is_seen = |entry: &&Entry| origin != Origin::Overlap || entry.author == author;
    let entry = |change: Change| Entry {
        id: EntryId(browser::random_id()),
        author: author.to_owned(),
        time,
        took_ms: None,
        supersedes: log
            .slot(&change)
            .iter()
            .flat_map(|slot| log.seen(slot))
            .filter(is_seen)
            .map(|entry| entry.id)
            .collect(),
        group,
        origin,
        change,
        guess: None,
    };
    changes.into_iter().map(entry).collect()
}

/// Whether the worker must load the project again to take an entry in.
fn needs_opening(entry: &Entry) -> bool {
    matches!(entry.change, Change::Text(_) | Change::Settings(_) | Change::Attach(_))
}

impl Project {
    pub(super) fn entries(self, origin: Origin, changes: impl IntoIterator<Item = Change>) -> Vec<Entry> {
        new_entries(&self.log.read_untracked(), &self.author.read_untracked(), origin, changes)
    }

    pub(super) fn unsaved_entries(self, id: &str) -> Vec<Entry> {
        let unsaved = self.unsaved.read_value();
        unsaved.iter().filter(|(project, _)| project == id).map(|(_, entry)| entry.clone()).collect()
    }

    /// Makes changes to words, tags or people as one step.
    pub fn commit(self, origin: Origin, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.record(self.entries(origin, changes));
        }
    }

    /// The entries count as unsaved until [`Project::flush`] has written them.
    pub(super) fn record(self, entries: Vec<Entry>) {
        self.done.write().extend(entries.first().map(|entry| entry.group));
        self.unsaved.write_value().extend(entries.iter().map(|entry| (self.id(), entry.clone())));
        if self.save_state.get_untracked() == SaveState::Saved {
            self.save_state.set(SaveState::Saving);
        }
        // Saving starts now, not when the worker is done with earlier answers.
        let saved = self.flush().shared();
        spawn_local(saved.clone());
        // The Ask screen moves on by itself.
        let keeps_question = entries.iter().any(|entry| entry.took_ms.is_some());
        self.learn(entries, saved, keeps_question);
    }

    fn learn(self, entries: Vec<Entry>, saved: impl Future<Output = ()> + 'static, keeps_question: bool) {
        let mut slots = BTreeSet::new();
        self.log.update(|log| slots.extend(entries.iter().flat_map(|entry| log.insert(entry.clone()))));
        // A question at hand may have been answered on another screen, or in another tab.
        let mut is_first = keeps_question;
        let is_open = |question: &Question| {
            question.asking == Asking::Shared || !slots.contains(&Slot::Word(question.word, question.layer.clone()))
        };
        self.change_questions(|questions| {
            questions.retain(|question| std::mem::take(&mut is_first) || is_open(question))
        });
        self.then(async move {
            saved.await;
            let is_tag = entries
                .iter()
                .any(|entry| matches!(&entry.change, Change::Annotate { layer, .. } if *layer == Layer::pos()));
            let update = self.call(Record { entries }).await?;
            self.changed.set(is_tag.then_some(update.changed));
            self.take(update, preferences::place(&self.id())).await?;
            self.refill().await?;
            self.train_if_due().await
        });
    }

    /// Takes in what another tab has saved.
    pub(super) fn catch_up(self, id: &str) {
        if id != self.id() {
            return;
        }
        let id = self.id();
        self.then(async move {
            let listing = storage::listing(&id).await?;
            let entries = storage::load_unknown(&id, |entry| self.log.read_untracked().contains(entry)).await;
            if self.id() != id {
                return Ok(());
            }
            self.listing.set(listing);
            match entries {
                Err(Failure::Locked) => self.lock_now(),
                Ok(entries) if entries.is_empty() => {}
                Ok(entries) if !entries.iter().any(needs_opening) => {
                    self.learn(entries, async {}, document().has_focus().unwrap_or(false))
                }
                other => other.map(|_| self.open(id))?,
            }
            Ok(())
        });
    }

    /// Writes every unsaved entry, also those that failed before.
    pub async fn flush(self) {
        let projects: BTreeSet<String> = self.unsaved.read_value().iter().map(|(project, _)| project.clone()).collect();
        for project in projects {
            let entries = self.unsaved_entries(&project);
            let mut result = storage::save(&project, None, &entries, &[]).await;
            if matches!(result, Err(Failure::Storage(_))) && storage::drop_caches().await.is_ok() {
                result = storage::save(&project, None, &entries, &[]).await;
            }
            let saved: BTreeSet<EntryId> = entries.iter().map(|entry| entry.id).collect();
            match result {
                Ok(()) => self.unsaved.write_value().retain(|(_, entry)| !saved.contains(&entry.id)),
                Err(failure) => self.save_state.set(SaveState::Failed(failure)),
            }
        }
        if self.unsaved.read_value().is_empty() {
            self.save_state.set(SaveState::Saved);
        }
    }

    /// Changes the texts or settings, and starts the learner afresh. On failure nothing changes.
    pub async fn restructure(self, changes: Vec<Change>, files: &[(TextId, &[u8])]) -> Result<(), Failure> {
        let (id, entries) = (self.id(), self.entries(Origin::Edited, changes));
        storage::save(&id, None, &entries, files).await?;
        if self.id() == id {
            self.open(id);
        }
        Ok(())
    }

    pub(super) fn set_listing(self, listing: browser::listing::Listing) {
        if self.id() == listing.id {
            self.listing.set(listing);
        }
    }

    pub async fn rename(self, name: String) -> Result<(), Failure> {
        storage::change_listing(&self.id(), |listing| listing.name = name)
            .await
            .map(|listing| self.set_listing(listing))
    }

    pub async fn remove(self) -> Result<(), Failure> {
        let id = self.id();
        storage::remove(&id).await?;
        preferences::forget(&id);
        self.unsaved.write_value().retain(|(project, _)| *project != id);
        self.clear_memory();
        self.phase.set(Phase::Failed(Failure::NoSuchProject));
        self.flush().await;
        Ok(())
    }
}
