//! The open project: the page's copy of its log, and the order in which storage and workers hear of changes.

mod answers;
mod backup;
mod locking;
mod saving;
mod sharing;
mod training;

pub use answers::{Drill, Task};
pub use saving::{SaveState, new_entries};
pub use training::Training;

use crate::browser::storage::{self, Cache};
use crate::browser::worker::{Notice, Worker};
use crate::browser::{self, listing::Listing, picked::Picked};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Entry, EntryId, Layer, Log, Purpose, TagSet, TextDefinition, TextId};
use fieldtag_protocol::{
    Bytes, Call, GiveCache, Open, Outline, Processor, Progress, Question, Status, TakeCache, Update,
};
use futures::channel::mpsc::{UnboundedSender, unbounded};
use futures::channel::oneshot;
use futures::{FutureExt, StreamExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};
use std::collections::{BTreeMap, VecDeque};

/// A worker that dies is replaced without a word, unless that has happened this often within this time.
const MOST_RECOVERIES: (usize, u64) = (3, 120_000);

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Opening,
    Ready,
    Failed(Failure),
}

/// One of these lives as long as the page does, and holds whichever project is open.
#[derive(Clone, Copy)]
pub struct Project {
    pub listing: RwSignal<Listing>,
    pub phase: RwSignal<Phase>,
    /// The share of opening that is done.
    pub progress: RwSignal<f32>,
    pub log: RwSignal<Log>,
    pub tags: Memo<TagSet>,
    pub texts: Memo<Vec<TextDefinition>>,
    /// Set anew whenever the worker has learned something.
    pub status: RwSignal<Status>,
    pub outline: RwSignal<Outline>,
    /// Who is answering; empty if nobody gave a name.
    pub author: RwSignal<String>,
    /// Whether to ask who is at the keyboard.
    pub is_unattended: RwSignal<bool>,
    pub task: RwSignal<Task>,
    pub drill: RwSignal<Option<Drill>>,
    /// The question on screen, then those chosen in advance.
    pub questions: RwSignal<VecDeque<Question>>,
    /// Whether the worker has no question left.
    pub is_finished: RwSignal<bool>,
    /// How many other words the last answer changed.
    pub changed: RwSignal<Option<usize>>,
    pub save_state: RwSignal<SaveState>,
    pub training: RwSignal<Training>,
    /// Where the network trains, once that is known.
    pub processor: RwSignal<Option<Processor>>,
    /// The file that backups go to by themselves, and whether the browser lets them.
    pub backup_file: RwSignal<Option<(Picked, bool)>, LocalStorage>,
    /// The address of the recording that was picked for each text.
    pub recordings: RwSignal<BTreeMap<TextId, String>>,
    /// Set while a file's passphrase is asked for, with why the last one failed.
    pub passphrase_wanted: RwSignal<Option<(oneshot::Sender<String>, Option<Failure>)>>,
    /// The groups that this person has made in this sitting. Clocks may be wrong, so undo goes by these first.
    done: RwSignal<Vec<EntryId>>,
    /// Requests for a particular word that are on their way. Answers wait for them.
    rewinds: StoredValue<usize>,
    unsaved: StoredValue<Vec<(String, Entry)>>,
    job: StoredValue<Option<Bytes>>,
    /// Counts openings, so that a job's outcome never reaches another session than its own.
    sitting: StoredValue<u32>,
    recoveries: StoredValue<Vec<u64>>,
    last_input: StoredValue<u64>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
    trainer: StoredValue<Option<Worker>, LocalStorage>,
    steps: StoredValue<UnboundedSender<LocalBoxFuture<'static, ()>>, LocalStorage>,
}

impl Project {
    pub fn new() -> Self {
        let (steps, queued) = unbounded();
        spawn_local(queued.for_each(|step: LocalBoxFuture<'static, ()>| step));
        let log = RwSignal::new(Log::default());
        let project = Self {
            tags: Memo::new(move |_| log.read().tag_set(&Layer::pos())),
            texts: Memo::new(move |_| log.read().texts().into_iter().cloned().collect()),
            backup_file: RwSignal::new_local(None),
            last_input: StoredValue::new(browser::now()),
            worker: StoredValue::new_local(None),
            trainer: StoredValue::new_local(None),
            steps: StoredValue::new_local(steps),
            listing: RwSignal::default(),
            phase: RwSignal::default(),
            progress: RwSignal::default(),
            log,
            status: RwSignal::default(),
            outline: RwSignal::default(),
            author: RwSignal::default(),
            is_unattended: RwSignal::default(),
            task: RwSignal::default(),
            drill: RwSignal::default(),
            questions: RwSignal::default(),
            is_finished: RwSignal::default(),
            changed: RwSignal::default(),
            save_state: RwSignal::default(),
            training: RwSignal::default(),
            processor: RwSignal::default(),
            recordings: RwSignal::default(),
            passphrase_wanted: RwSignal::default(),
            done: RwSignal::default(),
            rewinds: StoredValue::default(),
            unsaved: StoredValue::default(),
            job: StoredValue::default(),
            sitting: StoredValue::default(),
            recoveries: StoredValue::default(),
        };
        // It loads while the person is still choosing a file.
        project.worker();
        browser::tabs::listen(move |id| project.catch_up(&id));
        project.watch_the_clock();
        project
    }

    pub fn id(self) -> String {
        self.listing.read_untracked().id.clone()
    }

    pub fn name(self) -> String {
        self.listing.read_untracked().name.clone()
    }

    /// The worker that holds the corpus. A dead one is replaced.
    pub fn worker(self) -> Worker {
        self.worker.get_value().filter(|worker| !worker.has_ended()).unwrap_or_else(|| {
            let worker = Worker::start(move |notice| match notice {
                Notice::Progress(Progress::Share(share)) => self.progress.set(share),
                Notice::Progress(_) => {}
                Notice::Died(failure) => self.recover(failure),
            });
            self.worker.set_value(Some(worker.clone()));
            worker
        })
    }

    fn recover(self, failure: Failure) {
        let (now, (most, within)) = (browser::now(), MOST_RECOVERIES);
        self.recoveries.update_value(|times| times.retain(|time| now.abs_diff(*time) < within));
        self.recoveries.write_value().push(now);
        if self.recoveries.read_value().len() > most {
            self.phase.set(Phase::Failed(failure));
        } else if !self.id().is_empty() {
            self.open(self.id());
        }
    }

    /// Runs a step after all earlier ones, unless the project has by then failed or been opened anew.
    fn then(self, step: impl Future<Output = Result<(), Failure>> + 'static) {
        let sitting = self.sitting.get_value();
        let step = async move {
            let is_current = || self.sitting.get_value() == sitting;
            if is_current()
                && !matches!(self.phase.get_untracked(), Phase::Failed(_))
                && let Err(failure) = step.await
                && is_current()
            {
                self.phase.set(Phase::Failed(failure));
            }
        };
        self.steps.read_value().unbounded_send(step.boxed_local()).expect("the queue lives as long as the page");
    }

    /// Calls the worker from within a step. If the project is left meanwhile, the step goes no further.
    async fn call<C: Call>(self, call: C) -> Result<C::Reply, Failure> {
        let sitting = self.sitting.get_value();
        let reply = self.worker().call(call).await;
        if self.sitting.get_value() == sitting { reply } else { Err(Failure::Left) }
    }

    /// Calls the worker once it has heard of every answer so far.
    pub async fn reply<C: Call + 'static>(self, call: C) -> Result<C::Reply, Failure> {
        let (sender, receiver) = oneshot::channel();
        self.then(async move { self.call(call).await.map(|reply| drop(sender.send(reply))) });
        receiver.await.map_err(|_| Failure::Left)
    }

    /// The reply to a call, kept up to date as the call changes and the worker learns.
    pub fn watch<C: Call<Reply: Send + Sync> + 'static>(
        self,
        call: impl Fn() -> C + 'static,
    ) -> ReadSignal<Option<C::Reply>> {
        self.follow(call, false)
    }

    /// The same, but none while a newer reply is on its way.
    pub fn watch_afresh<C: Call<Reply: Send + Sync> + 'static>(
        self,
        call: impl Fn() -> C + 'static,
    ) -> ReadSignal<Option<C::Reply>> {
        self.follow(call, true)
    }

    fn follow<C: Call<Reply: Send + Sync> + 'static>(
        self,
        call: impl Fn() -> C + 'static,
        hides_stale: bool,
    ) -> ReadSignal<Option<C::Reply>> {
        let ((reply, set_reply), latest) = (signal(None), StoredValue::new(0));
        Effect::new(move || {
            self.status.track();
            let (call, turn) = (call(), latest.get_value() + 1);
            let is_latest = move || latest.try_get_value() == Some(turn);
            latest.set_value(turn);
            if hides_stale {
                set_reply.set(None);
            }
            self.then(async move {
                let reply = if is_latest() { Some(self.call(call).await?) } else { None };
                if reply.is_some() && (is_latest() || !hides_stale) {
                    set_reply.try_set(reply);
                }
                Ok(())
            });
        });
        reply
    }

    /// Leaves the project, ending any work on it.
    pub fn close(self) {
        self.sitting.update_value(|sitting| *sitting += 1);
        if let Some(worker) =
            self.worker.get_value().filter(|_| self.phase.get_untracked() == Phase::Opening && !self.id().is_empty())
        {
            worker.end();
        }
        self.drop_job();
        self.rewinds.set_value(0);
        self.listing.set(Listing::default());
        self.phase.set(Phase::Opening);
        self.progress.set(0.0);
        self.is_unattended.set(false);
    }

    /// Loads a project from storage, or loads it again after its texts or settings changed.
    pub fn open(self, id: String) {
        let listing = Some(self.listing.get_untracked()).filter(|listing| listing.id == id);
        self.close();
        if listing.is_none() {
            self.log.set(Log::default());
            self.done.set(Vec::new());
            self.drill.set(None);
        }
        self.listing.set(listing.unwrap_or_else(|| Listing::unread(id.clone())));
        let sitting = self.sitting.get_value();
        self.then(async move {
            let stays = || if self.sitting.get_value() == sitting { Ok(()) } else { Err(Failure::Left) };
            let listing = storage::listing(&id).await?;
            stays().map(|()| self.listing.set(listing))?;
            // Before the load, so that an entry which is saved meanwhile is in the one or the other.
            let unsaved = self.unsaved_entries(&id);
            let (archive, starter) = futures::join!(storage::load(&id), browser::fetch_asset("starter.bin"));
            let mut archive = stays().and(archive)?;
            archive.entries.extend(unsaved);
            self.log.set(archive.entries.iter().cloned().collect());
            let font =
                self.log.read_untracked().attachment(Purpose::Font).and_then(|(id, _)| archive.files.remove(&id));
            browser::use_font(
                futures::future::OptionFuture::from(font.as_ref().map(|bytes| browser::load_font(bytes)))
                    .await
                    .flatten(),
            );
            for number in 0.. {
                let Some(part) = storage::cached(&id, Cache::Part(number)).await else { break };
                // Not waited for, so that the parts are decrypted while the worker loads.
                stays().map(|()| self.worker().tell(GiveCache { number, part: part.into() }))?;
            }
            let history =
                storage::cached(&id, Cache::History).await.and_then(|json| serde_json::from_slice(&json).ok());
            stays()?;
            let update =
                self.call(Open { archive, starter: starter?.into(), history: history.unwrap_or_default() }).await??;
            let usual = if update.outline.as_ref().is_some_and(|outline| outline.is_word_list) {
                Task::Lemmas
            } else {
                Task::Tags
            };
            self.task.set(preferences::task(&id).unwrap_or(usual));
            self.recall_author();
            self.take(update, preferences::place(&id)).await?;
            self.phase.set(Phase::Ready);
            self.recall_backup_file();
            self.store_cache(0);
            spawn_local(self.flush());
            Ok(())
        });
    }

    /// Takes what the worker has learned. If it has started over, goes on with the question at `place`.
    async fn take(
        self,
        Update { status, outline, history, .. }: Update,
        place: Option<preferences::Place>,
    ) -> Result<(), Failure> {
        let (id, starts_over) = (self.id(), outline.is_some());
        if let Some(outline) = outline {
            self.drop_job();
            self.outline.set(outline);
        }
        self.status.set(status);
        if let Some(json) = history.and_then(|history| serde_json::to_vec(&history).ok()) {
            spawn_local(async move { drop(storage::keep(&id, Cache::History, &json).await) });
        }
        if starts_over {
            self.start_asking(place).await?;
            self.train_if_due().await?;
        }
        Ok(())
    }

    /// A part at a time, so that answers can come between them. Without a cache, the next opening only takes longer.
    fn store_cache(self, number: usize) {
        let id = self.id();
        spawn_local(async move {
            if let Ok(Some(part)) = self.reply(TakeCache { number }).await
                && storage::keep(&id, Cache::Part(number), &part).await.is_ok()
                && self.id() == id
            {
                self.store_cache(number + 1);
            }
        });
    }
}
