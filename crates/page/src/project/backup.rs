//! The project file as a backup: by hand, or by itself to a file that was picked once.

use super::{Phase, Project};
use crate::browser::storage::{self, Cache};
use crate::browser::{self, picked::Picked};
use crate::failure::Failure;
use fieldtag_protocol::{Bytes, Pack};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;

/// A backup is urged after so many new entries, or after a few once a day has passed.
const ENTRIES_AT_RISK: (usize, usize) = (200, 10);
const DAY_MS: u64 = 86_400_000;

impl Project {
    pub fn file_name(self) -> String {
        format!("{}.fieldtag", self.name())
    }

    /// How many entries no backup has.
    pub fn at_risk(self) -> usize {
        let log = self.log.read();
        self.listing
            .read()
            .backup
            .map_or_else(|| log.timeline().count(), |(_, entries)| log.entries().len().saturating_sub(entries))
    }

    pub fn needs_backup(self) -> bool {
        let since = self.listing.with(|listing| listing.backup.map_or(listing.created, |(time, _)| time));
        self.at_risk() >= if browser::now().abs_diff(since) > DAY_MS { ENTRIES_AT_RISK.1 } else { ENTRIES_AT_RISK.0 }
    }

    /// The project file, with answers that could not be saved too, and how many entries it has.
    pub(super) async fn pack(self, id: &str) -> Result<(Bytes, usize), Failure> {
        let unsaved = self.unsaved_entries(id);
        let (mut archive, lock) = (storage::load(id).await?, storage::listing(id).await?.unlocked()?);
        let entries = archive.entries.len();
        archive.entries.extend(unsaved);
        Ok((
            self.worker().call(Pack { archive, lock: lock.map(|(lock, key)| (lock, key, browser::random())) }).await?,
            entries,
        ))
    }

    /// On a full disk the note cannot be saved, and the backup is made all the same.
    pub(super) async fn note_backup(self, id: &str, entries: usize) {
        if let Ok(listing) =
            storage::change_listing(id, |listing| listing.backup = Some((browser::now(), entries))).await
        {
            self.set_listing(listing);
        }
    }

    pub async fn download_backup(self) -> Result<(), Failure> {
        let (id, name) = (self.id(), self.file_name());
        let (bytes, entries) = self.pack(&id).await?;
        browser::download(&name, &bytes);
        self.note_backup(&id, entries).await;
        Ok(())
    }

    pub(super) fn recall_backup_file(self) {
        let id = self.id();
        self.backup_file.set(None);
        spawn_local(async move {
            if let Some((_, file)) =
                storage::cached_value(&id, Cache::BackupFile).await.filter(|(_, file)| file.is_object())
            {
                let file: Picked = file.unchecked_into();
                let is_writable = file.is_writable(false).await;
                self.backup_file.set(Some((file, is_writable)).filter(|_| self.id() == id));
            }
        });
    }

    /// With none, automatic backups stop.
    pub async fn set_backup_file(self, file: Option<Picked>) -> Result<(), Failure> {
        let is_writable = futures::future::OptionFuture::from(file.as_ref().map(|file| file.is_writable(true))).await;
        storage::keep_value(&self.id(), Cache::BackupFile, |_| Ok(file.clone().into())).await?;
        self.backup_file.set(file.zip(is_writable));
        self.back_up_to_file().await;
        Ok(())
    }

    pub(super) fn back_up_if_due(self) {
        if self.phase.get_untracked() == Phase::Ready
            && self.backup_file.read_untracked().is_some()
            && untrack(|| self.at_risk()) > 0
        {
            spawn_local(self.back_up_to_file());
        }
    }

    /// If it fails, the page asks for the file again.
    pub(super) async fn back_up_to_file(self) {
        let (Some((file, true)), id) = (self.backup_file.get_untracked(), self.id()) else { return };
        let write = async {
            let (bytes, entries) = self.pack(&id).await?;
            file.replace(&bytes).await.map(|()| entries)
        };
        match write.await {
            Ok(entries) => self.note_backup(&id, entries).await,
            Err(_) => self
                .backup_file
                .update(|known| known.iter_mut().filter(|_| self.id() == id).for_each(|(_, works)| *works = false)),
        }
    }
}
