//! A shared machine: who is at the keyboard, and what is locked when nobody is.

use super::{Phase, Project};
use crate::browser::{self, listing, storage};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_archive::{Key, Lock};
use fieldtag_corpus::{Change, Log, Origin, Person};
use fieldtag_protocol::{MakeLock, Unlock};
use leptos::{ev, prelude::*};
use std::time::Duration;

/// After this long without a key or a tap, the person may have left.
const IDLE_MS: u64 = 10 * 60_000;
const CLOCK_CHECK: Duration = Duration::from_secs(20);

impl Project {
    pub(super) fn watch_the_clock(self) {
        let is_idle = move || browser::now().abs_diff(self.last_input.get_value()) > IDLE_MS;
        let check = move || {
            if is_idle() && !listing::keys().is_empty() {
                self.lock_now();
            } else if is_idle() && self.phase.get_untracked() == Phase::Ready {
                self.is_unattended.set(self.log.read_untracked().people().count() > 1);
            }
        };
        set_interval(check, CLOCK_CHECK);
        set_interval(move || self.back_up_if_due(), CLOCK_CHECK);
        // Timers stand still while a laptop sleeps, so the first input after that checks too.
        let note_input = move || {
            check();
            self.last_input.set_value(browser::now());
        };
        window_event_listener(ev::keydown, move |_| note_input());
        window_event_listener(ev::pointerdown, move |_| note_input());
        window_event_listener(ev::wheel, move |_| note_input());
    }

    pub(super) fn recall_author(self) {
        let (known, log) = (preferences::author(&self.id()), self.log.read_untracked());
        let is_recent = known.as_ref().is_some_and(|(_, since)| {
            let latest = log.timeline().next_back().map_or(0, |entry| entry.time);
            [*since, latest].iter().any(|time| browser::now().abs_diff(*time) < IDLE_MS)
        });
        let author =
            known.and_then(|(hash, _)| log.people().find(|person| preferences::name_hash(&person.name) == hash));
        self.is_unattended
            .set(log.people().count() > usize::from(author.is_some()) && !(is_recent && author.is_some()));
        self.author.set(author.map(|person| person.name.clone()).unwrap_or_default());
    }

    /// Those who gave a name.
    pub fn names(self) -> Memo<Vec<String>> {
        Memo::new(move |_| {
            self.log.read().people().map(|person| person.name.clone()).filter(|name| !name.is_empty()).collect()
        })
    }

    /// Makes this the person who answers. A new name joins the project, and the first to join leads it.
    pub fn sit_down(self, typed: &str) {
        let (name, new) = newcomer(&self.log.read_untracked(), typed, true);
        preferences::set_author(&self.id(), &name);
        self.author.set(name);
        self.done.set(Vec::new());
        self.is_unattended.set(false);
        self.commit(Origin::Edited, new.into_iter().collect());
        self.set_drill(None);
    }

    pub fn add_person(self, typed: &str) {
        let (_, new) = newcomer(&self.log.read_untracked(), typed, false);
        self.commit(Origin::Edited, new.into_iter().collect());
    }

    pub async fn make_lock(self, passphrase: String) -> Result<(Lock, Key), Failure> {
        self.worker().call(MakeLock { passphrase, salt: browser::random(), nonce: browser::random() }).await
    }

    /// With no passphrase, takes the lock off.
    pub async fn set_passphrase(self, passphrase: Option<String>) -> Result<(), Failure> {
        let (id, lock) =
            (self.id(), futures::future::OptionFuture::from(passphrase.map(|typed| self.make_lock(typed))).await);
        storage::relock(&id, lock.transpose()?).await.map(|listing| self.set_listing(listing))?;
        // The backup that is kept up to date must not stay readable.
        self.back_up_to_file().await;
        Ok(())
    }

    pub async fn unlock(self, passphrase: String) -> Result<(), Failure> {
        let (id, lock) = self.listing.with_untracked(|listing| (listing.id.clone(), listing.lock.clone()));
        if let Some(lock) = lock {
            listing::remember_key(self.worker().call(Unlock { lock, passphrase }).await??);
        }
        if self.id() == id {
            self.open(id);
        }
        Ok(())
    }

    /// Forgets every passphrase. A project that needs one is closed, once its answers are saved.
    pub fn lock_now(self) {
        leptos::task::spawn_local(async move {
            self.flush().await;
            listing::forget_keys();
            if self.listing.read_untracked().lock.is_some() {
                self.clear_memory();
                self.phase.set(Phase::Failed(Failure::Locked));
            } else if self.id().is_empty() {
                // The worker still holds whichever project was open last.
                self.clear_memory();
            }
        });
    }

    pub(super) fn clear_memory(self) {
        let listing = self.listing.get_untracked();
        self.close();
        self.listing.set(listing);
        self.worker().end();
        self.log.set(Log::default());
        self.questions.set(Default::default());
        self.status.set(Default::default());
        self.outline.set(Default::default());
        self.recordings.set(Default::default());
        self.drill.set(None);
    }
}

/// A typed name as the project knows it, and the change that adds it if it is new.
pub fn newcomer(log: &Log, typed: &str, may_lead: bool) -> (String, Option<Change>) {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let same = |person: &&Person| fieldtag_corpus::letters::key(&person.name) == fieldtag_corpus::letters::key(&name);
    match log.people().find(same) {
        Some(known) => (known.name.clone(), None),
        None => (
            name.clone(),
            Some(Change::Person(Person {
                name,
                is_lead: may_lead && log.people().next().is_none(),
                is_set_aside: false,
            })),
        ),
    }
}
