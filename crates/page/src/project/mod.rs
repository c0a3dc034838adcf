//! The open project: the page's copy of its log, and the order in which storage and workers hear of changes.

mod answers;
mod saving;
mod training;

pub use answers::Task;
pub use saving::{SaveState, new_entries};
pub use training::Training;

use crate::browser::storage::{self, Listing};
use crate::browser::{self, worker::Worker};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Entry, Layer, Log, TagSet, TextDefinition};
use fieldtag_protocol::{Bytes, Call, Open, Processor, Question, Status};
use futures::channel::mpsc::{UnboundedSender, unbounded};
use futures::{FutureExt, StreamExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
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
    pub status: RwSignal<Status>,
    pub task: RwSignal<Task>,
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
    /// Requests for a particular word that are on their way. Answers wait for them.
    rewinds: StoredValue<usize>,
    unsaved: StoredValue<Vec<(String, Entry)>>,
    job: StoredValue<Option<Bytes>>,
    /// Counts openings, so that a job's outcome never reaches another session than its own.
    sitting: StoredValue<u32>,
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
            listing: RwSignal::default(),
            phase: RwSignal::new(Phase::Opening),
            progress: RwSignal::default(),
            log,
            tags: Memo::new(move |_| log.read().tag_set(&Layer::pos())),
            texts: Memo::new(move |_| log.read().texts().into_iter().cloned().collect()),
            status: RwSignal::default(),
            task: RwSignal::new(Task::Tags),
            questions: RwSignal::default(),
            is_finished: RwSignal::default(),
            changed: RwSignal::default(),
            save_state: RwSignal::default(),
            training: RwSignal::default(),
            processor: RwSignal::default(),
            rewinds: StoredValue::default(),
            unsaved: StoredValue::default(),
            job: StoredValue::default(),
            sitting: StoredValue::default(),
            worker: StoredValue::new_local(None),
            trainer: StoredValue::new_local(None),
            steps: StoredValue::new_local(steps),
        };
        // It loads while the person is still choosing a file.
        project.worker();
        project
    }

    pub fn id(self) -> String {
        self.listing.read_untracked().id.clone()
    }

    /// The worker that holds the corpus. A dead one is replaced.
    pub fn worker(self) -> Worker {
        self.worker.get_value().filter(|worker| !worker.has_ended()).unwrap_or_else(|| {
            let worker = Worker::start(move |share| self.progress.set(share));
            self.worker.set_value(Some(worker.clone()));
            worker
        })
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

    /// Calls the worker once it has heard of every answer so far.
    pub fn query<C: Call + 'static>(self, call: C, take: impl FnOnce(C::Reply) + 'static) {
        self.then(async move { self.worker().call(call).await.map(take) });
    }

    /// Leaves the project, ending any work on it.
    pub fn close(self) {
        self.sitting.update_value(|sitting| *sitting += 1);
        if let Some(worker) = self.worker.get_value().filter(|_| self.is_opening()) {
            worker.end("");
        }
        self.stop_training(Training::Idle);
        self.job.set_value(None);
        self.rewinds.set_value(0);
        self.listing.set(Listing::default());
        self.phase.set(Phase::Opening);
        self.progress.set(0.0);
    }

    fn is_opening(self) -> bool {
        self.phase.get_untracked() == Phase::Opening && !self.id().is_empty()
    }

    /// Loads a project from storage, or loads it again after its texts, tags or settings changed.
    pub fn open(self, id: String) {
        let listing = self.listing.get_untracked();
        self.close();
        self.listing.set(if listing.id == id { listing } else { Listing { id: id.clone(), ..Listing::default() } });
        let sitting = self.sitting.get_value();
        self.then(async move {
            let (stored, starter) = futures::join!(storage::load(&id), browser::fetch_asset("starter.bin"));
            if self.sitting.get_value() != sitting {
                return Ok(());
            }
            let storage::Stored { listing, mut entries, files, cache } = stored?;
            entries.extend(self.unsaved_entries(&id));
            self.listing.set(listing);
            self.log.set(entries.iter().cloned().collect());
            self.questions.set(VecDeque::new());
            self.changed.set(None);
            self.status.set(self.worker().call(Open { entries, files, starter: starter?.into(), cache }).await??);
            let usual = if self.status.read_untracked().is_word_list { Task::Lemmas } else { Task::Tags };
            self.task.set(preferences::task(&id).unwrap_or(usual));
            self.resume(preferences::place(&id)).await?;
            if self.sitting.get_value() == sitting {
                self.phase.set(Phase::Ready);
            }
            self.train_if_due().await
        });
    }
}
