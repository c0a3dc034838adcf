//! Making entries and getting them onto the disk.

use super::Project;
use crate::browser::{self, storage};
use crate::failure::Failure;
use fieldtag_corpus::{Change, Entry, EntryId, Log, Origin, TextId};
use leptos::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum SaveState {
    #[default]
    Saved,
    Saving,
    Failed(Failure),
}

/// One undo group of entries, each superseding what the log has on its slot.
pub fn new_entries(log: &Log, origin: Origin, changes: impl IntoIterator<Item = Change>) -> Vec<Entry> {
    let group = EntryId(browser::random_id());
    let entry = |change: Change| Entry {
        id: EntryId(browser::random_id()),
        author: String::new(),
        time: browser::now(),
        took_ms: None,
        supersedes: change.slot().iter().flat_map(|slot| log.history(slot)).map(|entry| entry.id).collect(),
        group,
        origin,
        change,
    };
    changes.into_iter().map(entry).collect()
}

impl Project {
    pub(super) fn unsaved_entries(self, id: &str) -> Vec<Entry> {
        let unsaved = self.unsaved.read_value();
        unsaved.iter().filter(|(project, _)| project == id).map(|(_, entry)| entry.clone()).collect()
    }

    /// Adds entries to the page's log. They count as unsaved until [`Project::flush`] has written them.
    pub(super) fn append(self, entries: &[Entry]) {
        self.log.update(|log| entries.iter().for_each(|entry| drop(log.insert(entry.clone()))));
        self.unsaved.write_value().extend(entries.iter().map(|entry| (self.id(), entry.clone())));
        if self.save_state.get_untracked() == SaveState::Saved {
            self.save_state.set(SaveState::Saving);
        }
    }

    /// Writes every unsaved entry, also those that failed before.
    pub async fn flush(self) {
        let mut projects: Vec<String> = self.unsaved.read_value().iter().map(|(project, _)| project.clone()).collect();
        projects.dedup();
        for project in projects {
            let entries = self.unsaved_entries(&project);
            match storage::save(&project, None, &entries, &[]).await {
                Ok(()) => {
                    self.unsaved.write_value().retain(|(_, entry)| entries.iter().all(|saved| saved.id != entry.id))
                }
                Err(failure) => self.save_state.set(SaveState::Failed(failure)),
            }
        }
        if self.unsaved.read_value().is_empty() {
            self.save_state.set(SaveState::Saved);
        }
    }

    /// Changes the texts, tags or settings, and starts the learner afresh. On failure nothing changes.
    pub async fn restructure(self, changes: Vec<Change>, files: &[(TextId, &[u8])]) -> Result<(), Failure> {
        let (id, entries) = (self.id(), new_entries(&self.log.read_untracked(), Origin::Edited, changes));
        storage::save(&id, None, &entries, files).await?;
        if self.id() == id {
            self.open(id);
        }
        Ok(())
    }

    pub async fn rename(self, name: String) -> Result<(), Failure> {
        let listing = storage::Listing { name, ..self.listing.get_untracked() };
        storage::save(&listing.id, Some(&listing), &[], &[]).await?;
        if self.id() == listing.id {
            self.listing.set(listing);
        }
        Ok(())
    }

    pub async fn remove(self) -> Result<(), Failure> {
        let id = self.id();
        storage::remove(&id).await?;
        crate::preferences::forget(&id);
        self.unsaved.write_value().retain(|(project, _)| *project != id);
        self.flush().await;
        Ok(())
    }
}
