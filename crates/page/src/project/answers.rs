//! Questions and answers. The next question is always at hand, so an answer never waits for the learner.

use super::Project;
use crate::failure::Failure;
use crate::preferences;
use fieldtag_corpus::{Change, EntryId, Layer, Origin, Slot, Value, WordId, letters};
use fieldtag_protocol::{Ask, Asking, Question, ShownValue, SitDown, Wish};
use leptos::prelude::*;
use std::collections::VecDeque;

/// The question on screen and one more.
const QUESTIONS_AT_HAND: usize = 2;

/// What the person is working on.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Task {
    #[default]
    Tags,
    Lemmas,
    Both,
}

/// A run of questions in place of the useful ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Drill {
    Checks {
        layer: Layer,
        left: usize,
    },
    /// Nothing of it is saved. `last` is the latest word, the lead's answer, and whether it was matched.
    Practice {
        right: usize,
        given: usize,
        last: Option<(String, ShownValue, bool)>,
    },
}

impl Project {
    /// Changes what is asked about, at once.
    pub fn set_task(self, task: Task) {
        self.task.set(task);
        preferences::set_task(&self.id(), task);
        self.set_drill(self.drill.get_untracked().filter(|drill| matches!(drill, Drill::Practice { .. })));
    }

    pub fn set_drill(self, drill: Option<Drill>) {
        self.drill.set(drill);
        self.questions.set(VecDeque::new());
        self.is_finished.set(false);
        self.then(self.start_asking(None));
    }

    /// Whether the machine's lemmas are shown and exported. A project that only tags should not gain any.
    pub fn has_lemmas(self) -> bool {
        self.task.get() != Task::Tags || self.status.read().lemmas_answered > 0
    }

    pub(super) fn change_questions(self, change: impl FnOnce(&mut VecDeque<Question>)) {
        self.questions.update(change);
        if let Some(shown) = self
            .questions
            .read_untracked()
            .front()
            .filter(|shown| matches!(shown.asking, Asking::Usual | Asking::SecondLook))
        {
            preferences::set_place(&self.id(), (shown.word, shown.layer.clone(), shown.asking == Asking::SecondLook));
        }
    }

    /// Drops the questions at hand, and goes back to the one at `place` unless it has been answered since.
    pub(super) async fn start_asking(self, place: Option<preferences::Place>) -> Result<(), Failure> {
        self.questions.set(VecDeque::new());
        self.is_finished.set(false);
        self.changed.set(None);
        self.call(SitDown { author: self.author.get_untracked() }).await?;
        if let Some((word, layer, second_look)) = place.filter(|_| self.drill.read_untracked().is_none())
            && self.log.read_untracked().history(&Slot::Word(word, layer.clone())).count() <= usize::from(second_look)
        {
            let question = self.call(Ask { layer, wish: Wish::Word(word) }).await?;
            self.change_questions(|questions| questions.extend(question));
        }
        self.refill().await
    }

    pub(super) async fn refill(self) -> Result<(), Failure> {
        while self.questions.read_untracked().len() < QUESTIONS_AT_HAND && self.fetch_question().await? {}
        Ok(())
    }

    /// Returns whether there was one.
    async fn fetch_question(self) -> Result<bool, Failure> {
        let (last, at_hand) = self
            .questions
            .with_untracked(|questions| (questions.back().map(|question| question.layer.clone()), questions.len()));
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
        let (wish, layers) = match self.drill.get_untracked() {
            Some(Drill::Checks { layer, left }) if left > at_hand => (Wish::Check, vec![layer]),
            Some(Drill::Practice { .. }) => (Wish::Practice, layers),
            _ => (Wish::Useful, layers),
        };
        let mut question = None;
        for layer in layers {
            if question.is_none() {
                question = self.call(Ask { layer, wish: wish.clone() }).await?;
            }
        }
        let found = question.is_some();
        self.is_finished.set(!found);
        self.change_questions(|questions| questions.extend(question));
        Ok(found)
    }

    /// Answers a question, if it is still the one on screen.
    pub fn answer(
        self,
        Question { word, layer, asking, passage, .. }: Question,
        value: Value,
        is_accepted: bool,
        took_ms: u32,
    ) {
        let is_shown =
            self.questions.read_untracked().front().is_some_and(|shown| (shown.word, &shown.layer) == (word, &layer));
        if self.rewinds.get_value() > 0 || !is_shown {
            return;
        }
        let origin = match &asking {
            Asking::Usual if is_accepted => Origin::AcceptedGuess,
            Asking::Usual | Asking::Practice(_) => Origin::Asked,
            Asking::SecondLook => Origin::SecondLook,
            Asking::Shared => Origin::Overlap,
            Asking::Check(_) => Origin::BlindCheck,
        };
        let mut entries = self.entries(origin, [Change::Annotate { word, layer, value: value.clone() }]);
        entries[0].took_ms = Some(took_ms);
        match asking {
            Asking::Practice(answer) => {
                self.mark_practice(passage.word, answer, &value);
                self.then(self.refill());
            }
            Asking::Check(guess) => {
                entries[0].guess = Some(guess);
                self.drill.update(|drill| {
                    if let Some(Drill::Checks { left, .. }) = drill {
                        *left = left.saturating_sub(1);
                    }
                    drill.take_if(|drill| matches!(drill, Drill::Checks { left: 0, .. }));
                });
                self.record(entries);
            }
            _ => self.record(entries),
        }
        self.change_questions(|questions| drop(questions.pop_front()));
    }

    fn mark_practice(self, word: String, answer: ShownValue, value: &Value) {
        let is_right = match (value, &answer.value) {
            (Value::Tags(own), Value::Tags(leads)) => own.iter().all(|tag| leads.contains(tag)),
            (Value::Text(own), Value::Text(leads)) => letters::key(own) == letters::key(leads),
            (own, leads) => own == leads,
        };
        if let Some(Drill::Practice { right, given, last }) = &mut *self.drill.write() {
            (*right, *given, *last) = (*right + usize::from(is_right), *given + 1, Some((word, answer, is_right)));
        }
    }

    /// The group, word and layer of the latest thing that this person said of a word, and that stands.
    pub fn last_answer(self) -> Option<(EntryId, WordId, Layer)> {
        let (log, author, done) = (self.log.read(), self.author.read(), self.done.read());
        let recent =
            done.iter().rev().filter_map(|&group| log.group(group).next()).filter(|entry| !log.is_undone(entry));
        recent.chain(log.timeline().rev()).filter(|entry| entry.author == *author).find_map(|entry| {
            match &entry.change {
                Change::Annotate { word, layer, .. } => Some((entry.group, *word, layer.clone())),
                _ => None,
            }
        })
    }

    /// With `asks_again`, a single answer's question comes back.
    pub fn undo(self, asks_again: bool) {
        let Some((group, word, layer)) = untrack(|| self.last_answer()) else { return };
        let origins: Vec<Origin> = self.log.read_untracked().group(group).take(2).map(|entry| entry.origin).collect();
        self.commit(Origin::Edited, vec![Change::Undo { group }]);
        if asks_again && origins.len() == 1 && !layer.revises() {
            self.ask_about(if origins == [Origin::Overlap] { Wish::Shared(word) } else { Wish::Word(word) }, layer);
        }
    }

    /// Puts a question about one word before the others.
    pub fn ask_about(self, wish: Wish, layer: Layer) {
        self.rewinds.update_value(|rewinds| *rewinds += 1);
        self.then(async move {
            let question = self.call(Ask { layer, wish }).await?;
            self.rewinds.update_value(|rewinds| *rewinds = rewinds.saturating_sub(1));
            self.changed.set(None);
            self.change_questions(|questions| {
                if let Some(question) = question {
                    questions.retain(|other| (other.word, &other.layer) != (question.word, &question.layer));
                    questions.push_front(question);
                }
            });
            Ok(())
        });
    }

    /// Gives words values as one step. Unless `overwrites`, those that have a person's value are left alone.
    pub fn annotate(self, origin: Origin, values: impl IntoIterator<Item = (WordId, Layer, Value)>, overwrites: bool) {
        let is_free = |word, layer: &Layer| {
            overwrites
                || self.log.read_untracked().history(&Slot::Word(word, layer.clone())).all(|entry| entry.is_skip())
        };
        let free = values.into_iter().filter(|(word, layer, _)| is_free(*word, layer));
        self.commit(origin, free.map(|(word, layer, value)| Change::Annotate { word, layer, value }).collect());
    }
}
