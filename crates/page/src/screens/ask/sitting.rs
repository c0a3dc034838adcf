//! What the Ask screen's commands do.

use crate::browser;
use crate::project::{Project, Task};
use crate::screens::keys::{self, Command};
use fieldtag_corpus::{Layer, TagIndex, Value};
use fieldtag_protocol::{Asking, Question};
use leptos::{html, prelude::*};

/// The same command again within this time is a bounce: nobody has read a new word by then.
const DOUBLE_TAP_MS: u64 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Note,
    Others,
}

#[derive(Clone, Copy)]
pub struct Sitting {
    pub(super) project: Project,
    pub question: Memo<Option<Question>>,
    pub keys: Memo<Vec<Option<char>>>,
    /// The tags picked so far, while the person gives "one of these".
    pub chosen: RwSignal<Option<Vec<TagIndex>>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub is_lemma: Memo<bool>,
    /// The lemma being typed.
    pub typed: RwSignal<String>,
    /// The field for that, or the one that finds a tag in a large set.
    pub finder: NodeRef<html::Input>,
    pub player: NodeRef<html::Audio>,
    /// Where the utterance ends, in seconds.
    pub playing_until: StoredValue<f64>,
    can_undo: Memo<bool>,
    shown_at: StoredValue<u64>,
    last_answer: StoredValue<Option<(Command, u64)>>,
}

impl Sitting {
    pub fn new(project: Project) -> Self {
        let sitting = Self {
            project,
            question: Memo::new(move |_| project.questions.read().front().cloned()),
            keys: Memo::new(move |_| keys::assign(&project.tags.read())),
            chosen: RwSignal::default(),
            dialog: RwSignal::default(),
            is_lemma: Memo::new(move |_| {
                project
                    .questions
                    .read()
                    .front()
                    .map_or(project.task.get() == Task::Lemmas, |shown| shown.layer == Layer::lemma())
            }),
            typed: RwSignal::default(),
            finder: NodeRef::new(),
            player: NodeRef::new(),
            playing_until: StoredValue::default(),
            can_undo: Memo::new(move |_| project.drill.read().is_none() && project.last_answer().is_some()),
            shown_at: StoredValue::new(browser::now()),
            last_answer: StoredValue::default(),
        };
        Effect::new(move || {
            sitting.question.track();
            sitting.shown_at.set_value(browser::now());
            sitting.chosen.set(None);
            if sitting.is_lemma.get_untracked() || !sitting.typed.read_untracked().is_empty() {
                sitting.clear_field();
            }
        });
        sitting
    }

    pub fn guess(self) -> Option<TagIndex> {
        self.project.tags.read().index_of(self.question.read().as_ref()?.guess.as_ref()?)
    }

    /// Whether the guess is hidden, so as not to lead the person.
    pub fn is_blind(self) -> bool {
        self.question.read().as_ref().is_some_and(|question| question.asking != Asking::Usual)
    }

    pub fn proposals(self) -> Vec<String> {
        self.question.read().as_ref().map(|question| question.proposals.clone()).unwrap_or_default()
    }

    /// What is typed, with its spaces tidied.
    pub fn typed_lemma(self) -> Option<String> {
        crate::widgets::tidied(&self.typed.read())
    }

    /// Empties the field and leaves it, so that keys are commands again.
    pub fn clear_field(self) {
        self.typed.set(String::new());
        let _ = self.finder.get_untracked().map(|field| field.blur());
    }

    /// Types a letter at the caret.
    pub fn insert(self, letter: char) {
        if let Some(field) = self.finder.get_untracked() {
            let _ = field.focus();
            let _ = field.set_range_text(&letter.to_string());
            let caret = field.selection_start().ok().flatten().unwrap_or(0) + letter.len_utf16() as u32;
            let _ = field.set_selection_range(caret, caret);
            self.typed.set(field.value());
        }
    }

    pub fn can(self, command: Command) -> bool {
        match command {
            Command::OneOf | Command::NotAWord if self.is_lemma.get() => false,
            Command::Accept if self.is_lemma.get() => {
                self.question.read().is_some() && (!self.is_blind() || self.typed_lemma().is_some())
            }
            Command::Listen => self.utterance().is_some(),
            Command::Pick(place) => place < self.proposals().len(),
            Command::Undo => self.can_undo.get(),
            Command::Accept => self.chosen.read().as_ref().map_or(self.guess().is_some(), |chosen| !chosen.is_empty()),
            Command::Others => self.question.read().as_ref().is_some_and(|question| question.occurrences > 0),
            _ => self.question.read().is_some(),
        }
    }

    pub fn run(self, command: Command) {
        if !untrack(|| self.can(command)) {
            return;
        }
        match (command, self.chosen.get_untracked()) {
            (Command::Tag(tag), Some(mut chosen)) => {
                if chosen.contains(&tag) {
                    chosen.retain(|&other| other != tag)
                } else {
                    chosen.push(tag)
                }
                self.chosen.set(Some(chosen));
            }
            (Command::Tag(tag), None) => self.answer(command, self.tags(&[tag])),
            (Command::Pick(place), _) => {
                self.answer(command, Value::Text(untrack(|| self.proposals()).swap_remove(place)))
            }
            (Command::Accept, _) if self.is_lemma.get_untracked() => {
                let lemma = untrack(|| self.typed_lemma().unwrap_or_else(|| self.proposals().swap_remove(0)));
                self.answer(command, Value::Text(lemma));
            }
            (Command::Accept, chosen) => {
                let tags = chosen.unwrap_or_else(|| untrack(|| self.guess()).into_iter().collect());
                self.answer(command, self.tags(&tags));
            }
            (Command::OneOf, chosen) => self.chosen.set(chosen.is_none().then(Vec::new)),
            (Command::NotAWord, _) => self.answer(command, Value::NotAWord),
            (Command::Skip, _) => self.answer(command, Value::Skipped { note: String::new() }),
            (Command::Note, _) => self.dialog.set(Some(Dialog::Note)),
            (Command::Others, _) => self.dialog.set(Some(Dialog::Others)),
            (Command::Undo, _) => {
                self.last_answer.set_value(None);
                self.project.undo(true);
            }
            (Command::Listen, _) => self.play(),
            (Command::Find | Command::Type, _) => {
                if let Some(guess) = untrack(|| self.proposals())
                    .into_iter()
                    .next()
                    .filter(|_| command == Command::Find && !untrack(|| self.is_blind()))
                {
                    self.typed.set(guess);
                }
                let _ = self.finder.get_untracked().map(|field| field.focus());
            }
        }
    }

    pub fn skip_with_note(self, note: String) {
        self.dialog.set(None);
        self.answer(Command::Note, Value::Skipped { note });
    }

    fn tags(self, indices: &[TagIndex]) -> Value {
        let tags = self.project.tags.read_untracked();
        Value::Tags(indices.iter().map(|&tag| tags[tag].id.clone()).collect())
    }

    fn answer(self, command: Command, value: Value) {
        let now = browser::now();
        let bounces = |(last, then): (Command, u64)| last == command && now.abs_diff(then) < DOUBLE_TAP_MS;
        let Some(question) =
            self.question.get_untracked().filter(|_| !self.last_answer.get_value().is_some_and(bounces))
        else {
            return;
        };
        // Choosing the guessed value by its own key is accepting it too.
        let is_accepted = match &value {
            Value::Tags(tags) => question.guess.as_slice() == tags,
            Value::Text(lemma) => question.proposals.first() == Some(lemma) && untrack(|| self.typed_lemma()).is_none(),
            _ => false,
        };
        self.last_answer.set_value(Some((command, now)));
        self.project.answer(question, value, is_accepted, now.saturating_sub(self.shown_at.get_value()) as u32);
    }
}
