//! Questions and answers. The next question is always at hand, so an answer never waits for the learner.

use super::{Project, new_entries};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Change, Entry, EntryId, Layer, Origin, Value, WordId};
use fieldtag_protocol::{Ask, Question, Record, Withdraw};
use futures::FutureExt;
use leptos::{prelude::*, task::spawn_local};

/// The question on screen and one more.
const QUESTIONS_AT_HAND: usize = 2;

/// What the person is working on.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Task {
    Tags,
    Lemmas,
    Both,
}

impl Project {
    /// Changes what is asked about, at once.
    pub fn set_task(self, task: Task) {
        self.task.set(task);
        preferences::set_task(&self.id(), task);
        self.then(async move {
            let dropped = std::mem::take(&mut *self.questions.write());
            self.is_finished.set(false);
            self.changed.set(None);
            let questions = dropped.into_iter().map(|question| (question.word, question.layer)).collect();
            self.worker().call(Withdraw { questions }).await?;
            self.resume(None).await
        });
    }

    /// Whether the machine's lemmas are shown and exported. A project that only tags should not gain any.
    pub fn has_lemmas(self) -> bool {
        self.task.get() != Task::Tags || self.status.read().lemmas_answered > 0
    }

    fn change_questions(self, change: impl FnOnce(&mut std::collections::VecDeque<Question>)) {
        self.questions.update(change);
        if let Some(shown) = self.questions.read_untracked().front() {
            preferences::set_place(&self.id(), (shown.word, shown.layer.clone(), shown.second_look));
        }
    }

    /// Goes back to the word that was on screen, unless it has been answered since.
    pub(super) async fn resume(self, place: Option<preferences::Place>) -> Result<(), Failure> {
        if let Some((word, layer, second_look)) = place {
            let slot = fieldtag_corpus::Slot::Word(word, layer.clone());
            if self.log.read_untracked().history(&slot).count() <= usize::from(second_look) {
                let question = self.worker().call(Ask { layer, word: Some(word) }).await?;
                self.change_questions(|questions| questions.extend(question));
            }
        }
        while self.questions.read_untracked().len() < QUESTIONS_AT_HAND && self.fetch_question().await? {}
        Ok(())
    }

    /// Returns whether there was one.
    async fn fetch_question(self) -> Result<bool, Failure> {
        let last = self.questions.read_untracked().back().map(|question| question.layer.clone());
        let layers = match self.task.get_untracked() {
            Task::Tags => vec![Layer::pos()],
            Task::Lemmas => vec![Layer::lemma()],
            // The two take turns for as long as both have questions.
            Task::Both
                if last.or_else(|| untrack(|| self.last_answer()).map(|(.., layer)| layer)) == Some(Layer::pos()) =>
            {
                vec![Layer::lemma(), Layer::pos()]
            }
            Task::Both => vec![Layer::pos(), Layer::lemma()],
        };
        let mut question = None;
        for layer in layers {
            if question.is_none() {
                question = self.worker().call(Ask { layer, word: None }).await?;
            }
        }
        let found = question.is_some();
        self.is_finished.set(!found);
        self.change_questions(|questions| questions.extend(question));
        Ok(found)
    }

    /// Saves entries, then lets the worker learn from them.
    fn record(self, entries: Vec<Entry>) {
        self.append(&entries);
        // Saving starts now, not when the worker is done with earlier answers.
        let saved = self.flush().shared();
        spawn_local(saved.clone());
        self.then(async move {
            saved.await;
            let is_tag =
                |entry: &Entry| matches!(&entry.change, Change::Annotate { layer, .. } if *layer == Layer::pos());
            let is_about_tags = entries.iter().any(is_tag);
            let (status, changed) = self.worker().call(Record { entries }).await?;
            self.status.set(status);
            self.changed.set(is_about_tags.then_some(changed));
            Ok(())
        });
    }

    /// Answers a question, if it is still the one on screen.
    pub fn answer(self, Question { word, layer, .. }: Question, value: Value, origin: Origin, took_ms: u32) {
        let is_shown =
            self.questions.read_untracked().front().is_some_and(|shown| (shown.word, &shown.layer) == (word, &layer));
        if self.rewinds.get_value() > 0 || !is_shown {
            return;
        }
        let mut entries = new_entries(&self.log.read_untracked(), origin, [Change::Annotate { word, layer, value }]);
        entries[0].took_ms = Some(took_ms);
        self.record(entries);
        self.change_questions(|questions| drop(questions.pop_front()));
        self.then(async move {
            if self.questions.read_untracked().len() < QUESTIONS_AT_HAND {
                self.fetch_question().await?;
            }
            self.train_if_due().await
        });
    }

    /// The group, word and layer of the latest answer that stands.
    pub fn last_answer(self) -> Option<(EntryId, WordId, Layer)> {
        let log = self.log.read();
        let answers = log.entries().filter(|entry| !log.is_undone(entry)).filter_map(|entry| match &entry.change {
            Change::Annotate { word, layer, .. } => Some((entry.time, entry.group, *word, layer)),
            _ => None,
        });
        answers.max().map(|(_, group, word, layer)| (group, word, layer.clone()))
    }

    pub fn undo(self) {
        if let Some((group, word, layer)) = untrack(|| self.last_answer()) {
            let entries = new_entries(&self.log.read_untracked(), Origin::Edited, [Change::Undo { group }]);
            self.record(entries);
            self.ask_about(word, layer);
        }
    }

    /// Puts a question about one word before the others.
    pub fn ask_about(self, word: WordId, layer: Layer) {
        self.rewinds.update_value(|rewinds| *rewinds += 1);
        self.query(Ask { layer: layer.clone(), word: Some(word) }, move |question| {
            self.rewinds.update_value(|rewinds| *rewinds = rewinds.saturating_sub(1));
            self.changed.set(None);
            self.change_questions(|questions| {
                questions.retain(|other| (other.word, &other.layer) != (word, &layer));
                question.into_iter().for_each(|question| questions.push_front(question));
            });
        });
    }
}
