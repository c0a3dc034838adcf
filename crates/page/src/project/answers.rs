//! Questions and answers. The next question is always at hand, so an answer never waits for the learner.

use super::{Project, new_entries};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Change, Entry, EntryId, Layer, Origin, Value, WordId};
use fieldtag_protocol::{Ask, Question, Record};
use futures::FutureExt;
use leptos::{prelude::*, task::spawn_local};

/// The question on screen and one more.
const QUESTIONS_AT_HAND: usize = 2;

impl Project {
    fn change_questions(self, change: impl FnOnce(&mut std::collections::VecDeque<Question>)) {
        self.questions.update(change);
        if let Some(shown) = self.questions.read_untracked().front() {
            preferences::set_place(&self.id(), Some((shown.word, shown.second_look)));
        }
    }

    /// Goes back to the word that was on screen, unless it has been answered since.
    pub(super) async fn resume(self, place: Option<(WordId, bool)>) -> Result<(), Failure> {
        if let Some((word, second_look)) = place {
            let slot = fieldtag_corpus::Slot::Word(word, Layer::pos());
            if self.log.read_untracked().history(&slot).count() <= usize::from(second_look) {
                let question = self.worker().call(Ask { word: Some(word) }).await?;
                self.change_questions(|questions| questions.extend(question));
            }
        }
        while self.questions.read_untracked().len() < QUESTIONS_AT_HAND && self.fetch_question().await? {}
        Ok(())
    }

    /// Returns whether there was one.
    async fn fetch_question(self) -> Result<bool, Failure> {
        let question = self.worker().call(Ask { word: None }).await?;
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
            let (status, changed) = self.worker().call(Record { entries }).await?;
            self.status.set(status);
            self.changed.set(Some(changed));
            Ok(())
        });
    }

    /// Answers the question about `word`, if that is still the one on screen.
    pub fn answer(self, word: WordId, value: Value, origin: Origin, took_ms: u32) {
        if self.rewinds.get_value() > 0
            || self.questions.read_untracked().front().is_none_or(|shown| shown.word != word)
        {
            return;
        }
        let mut entries =
            new_entries(&self.log.read_untracked(), origin, [Change::Annotate { word, layer: Layer::pos(), value }]);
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

    /// The group and word of the latest answer that stands.
    pub fn last_answer(self) -> Option<(EntryId, WordId)> {
        let log = self.log.read();
        let answers = log.entries().filter(|entry| !log.is_undone(entry)).filter_map(|entry| match entry.change {
            Change::Annotate { word, .. } => Some((entry.time, entry.group, word)),
            _ => None,
        });
        answers.max().map(|(_, group, word)| (group, word))
    }

    pub fn undo(self) {
        if let Some((group, word)) = untrack(|| self.last_answer()) {
            let entries = new_entries(&self.log.read_untracked(), Origin::Edited, [Change::Undo { group }]);
            self.record(entries);
            self.ask_about(word);
        }
    }

    /// Puts a question about one word before the others.
    pub fn ask_about(self, word: WordId) {
        self.rewinds.update_value(|rewinds| *rewinds += 1);
        self.query(Ask { word: Some(word) }, move |question| {
            self.rewinds.update_value(|rewinds| *rewinds = rewinds.saturating_sub(1));
            self.changed.set(None);
            self.change_questions(|questions| {
                questions.retain(|other| other.word != word);
                question.into_iter().for_each(|question| questions.push_front(question));
            });
        });
    }
}
