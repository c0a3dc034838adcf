//! Project files from other people: opening them, merging them, and swapping work through them.

use super::locking::newcomer;
use super::{Project, new_entries};
use crate::browser::listing::{self, Listing};
use crate::browser::{self, picked::Picked, storage};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_archive::{Archive, Key, Lock};
use fieldtag_corpus::{Cause, Change, Deal, Origin};
use fieldtag_protocol::{Draw, File, Unpack};
use leptos::prelude::*;

/// A deal has enough shared words for everyone to answer this many questions before the next swap.
const QUESTIONS_PER_DEAL: usize = 1000;

impl Project {
    /// Asks for the passphrase of a locked file until it is right, or the person gives up.
    async fn unpack(self, file: File) -> Result<(Archive, Option<(Lock, Key)>), Failure> {
        let mut passphrase = None;
        loop {
            match self.worker().call(Unpack { file: file.clone(), keys: listing::keys(), passphrase }).await? {
                Err(problem) if matches!(problem.cause, Cause::NeedsPassphrase | Cause::WrongPassphrase) => {
                    let (sender, receiver) = futures::channel::oneshot::channel();
                    self.passphrase_wanted
                        .set(Some((sender, (problem.cause == Cause::WrongPassphrase).then(|| problem.clone().into()))));
                    passphrase = Some(receiver.await.map_err(|_| Failure::Left)?);
                }
                result => return Ok(result?),
            }
        }
    }

    /// Adds a file's project to this browser, or merges it with the copy that is here. Returns the project's id.
    ///
    /// `wanted` is the only project that is taken, and `annotator` the person who is about to work on it.
    pub async fn receive(self, file: File, wanted: Option<&str>, annotator: Option<&str>) -> Result<String, Failure> {
        let name = file.name.clone();
        let (Archive { identity, mut entries, files }, lock) = self.unpack(file).await?;
        if wanted.is_some_and(|id| id != identity.id) {
            return Err(Cause::OtherProject.with(identity.name).in_file(&name).into());
        }
        let (id, listing) = (identity.id.clone(), Listing::new(identity, lock.clone()));
        match storage::listing(&id).await {
            // What came locked is not stored unlocked.
            Ok(own) if own.lock.is_none() && lock.is_some() => self.set_listing(storage::relock(&id, lock).await?),
            Ok(_) | Err(Failure::NoSuchProject) => {}
            Err(failure) => return Err(failure),
        }
        let annotator = annotator.map(|typed| {
            let log = entries.iter().cloned().collect();
            let (name, new) = newcomer(&log, typed, false);
            entries.extend(new_entries(&log, &name, Origin::Edited, new));
            name
        });
        storage::save(
            &id,
            Some(&listing),
            &entries,
            &files.iter().map(|(id, bytes)| (*id, &bytes[..])).collect::<Vec<_>>(),
        )
        .await?;
        annotator.inspect(|name| preferences::set_author(&id, name));
        leptos::task::spawn_local(async { _ = browser::keep_storage().await });
        Ok(id)
    }

    /// Merges a copy of the open project into it. Returns how many entries were new.
    pub async fn merge(self, file: File) -> Result<usize, Failure> {
        let (id, before) = (self.id(), self.log.read_untracked().entries().len());
        self.receive(file, Some(&id), None).await?;
        self.catch_up(&id);
        // Catching up may open the project again, which voids the first wait.
        let _ = self.reply(Draw { count: 0, seed: 0 }).await;
        self.reply(Draw { count: 0, seed: 0 }).await?;
        Ok(self.log.read_untracked().entries().len().saturating_sub(before))
    }

    /// Shares the questions out anew among some people.
    pub async fn deal(self, people: Vec<String>, overlap: u8) -> Result<(), Failure> {
        let seed = browser::random_id();
        let drawn = self.reply(Draw { count: QUESTIONS_PER_DEAL * usize::from(overlap) / 100, seed }).await?;
        // A shared word that only some have answered is still wanted from the others.
        let shared = self.log.with_untracked(|log| {
            let has_answered = |word, person: &String| {
                log.seen(&fieldtag_corpus::Slot::Word(word, fieldtag_corpus::Layer::pos()))
                    .any(|entry| entry.author == *person)
            };
            let is_begun = |word: &_| {
                (1..people.len())
                    .contains(&people.iter().filter(|person| has_answered(log.current(*word), person)).count())
            };
            log.deal().iter().flat_map(|deal| deal.shared.iter().copied()).filter(is_begun).chain(drawn).collect()
        });
        self.commit(Origin::Edited, vec![Change::Deal(Deal { people, seed: seed as u32, overlap, shared })]);
        self.set_drill(None);
        Ok(())
    }

    /// Merges another computer's file, deals new questions, and writes all of it back: over that file if it was picked.
    pub async fn swap(self, file: File, picked: Option<Picked>) -> Result<usize, Failure> {
        let (id, name) = (self.id(), file.name.clone());
        let new = self.merge(file).await?;
        let (people, overlap) = self.log.with_untracked(|log| {
            // Whoever was left out of the last deal stays out, unless they have joined since or are answering.
            let takes_part = |person: &&fieldtag_corpus::Person| {
                !person.is_set_aside
                    && log.deal().is_none_or(|deal| deal.people.contains(&person.name) || !person.is_lead)
            };
            (
                log.people().filter(takes_part).map(|person| person.name.clone()).collect::<Vec<_>>(),
                log.deal().map_or(10, |deal| deal.overlap),
            )
        });
        if people.len() > 1 {
            self.deal(people, overlap).await?;
        }
        self.flush().await;
        let (bytes, entries) = self.pack(&id).await?;
        match picked {
            Some(picked) => picked.replace(&bytes).await?,
            None => browser::download(&name, &bytes),
        }
        self.note_backup(&id, entries).await;
        Ok(new)
    }
}
