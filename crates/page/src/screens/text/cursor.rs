//! The chosen word of the Text screen, and what can be done there.

use crate::browser;
use crate::project::Project;
use fieldtag_corpus::{Correction, Layer, Origin, TagIndex, Value};
use fieldtag_protocol::{Correct, Line, NextDoubt, Show, Shown, TextOutline};
use leptos::{prelude::*, task::spawn_local};
use std::collections::BTreeMap;

/// Enter again within this time is a bounce: nobody has read a sentence by then.
const DOUBLE_TAP_MS: u64 = 250;

/// Where the person was in each project's text, so that they can look something up and come back.
#[derive(Clone, Copy, Default)]
pub struct Reading(StoredValue<BTreeMap<String, usize>>);

#[derive(Clone, Copy)]
pub struct Cursor {
    pub project: Project,
    /// The word's number in the corpus.
    pub position: RwSignal<usize>,
    pub text: Memo<Option<TextOutline>>,
    /// The sentences on screen, by the first word of their block.
    pub loaded: RwSignal<BTreeMap<usize, Vec<Line>>>,
    pub line: Memo<Option<Line>>,
    pub word: Memo<Option<Shown>>,
    pub has_lemmas: Memo<bool>,
    confirmed_at: StoredValue<u64>,
}

impl Cursor {
    pub fn new(project: Project, reading: Reading, at: Option<usize>) -> Self {
        let id = project.id();
        let position = RwSignal::new(at.or(reading.0.read_value().get(&id).copied()).unwrap_or(0));
        let (loaded, last) =
            (RwSignal::<BTreeMap<usize, Vec<Line>>>::default(), move || project.outline.read().words.saturating_sub(1));
        Effect::new(move || {
            // Joining words makes the corpus shorter.
            if position.get() > last() {
                position.set(last());
            }
            reading.0.write_value().insert(id.clone(), position.get());
        });
        let holds = move |word: &Shown| word.position == position.get();
        let line = Memo::new(move |_| {
            loaded
                .read()
                .range(..=position.get())
                .next_back()?
                .1
                .iter()
                .find(|line| line.words.iter().any(holds))
                .cloned()
        });
        Self {
            project,
            position,
            text: Memo::new(move |_| {
                project
                    .outline
                    .read()
                    .texts
                    .iter()
                    .find(|text| text.words.contains(&position.get().min(last())))
                    .cloned()
            }),
            loaded,
            line,
            word: Memo::new(move |_| line.get()?.words.into_iter().find(holds)),
            has_lemmas: Memo::new(move |_| project.has_lemmas()),
            confirmed_at: StoredValue::default(),
        }
    }

    pub fn go(self, position: usize) {
        self.position.try_set(position);
    }

    pub fn step(self, is_forward: bool) {
        let last = self.project.outline.read_untracked().words.saturating_sub(1);
        self.go(self.position.get_untracked().saturating_add_signed(if is_forward { 1 } else { -1 }).min(last));
    }

    /// To the start of the next sentence, or of this or the last.
    pub fn leave_sentence(self, is_forward: bool) {
        let Some(words) = self.line.get_untracked().map(|line| line.words) else { return };
        let (start, here) = (words[0].position, self.position.get_untracked());
        if is_forward {
            self.go((start + words.len()).min(self.project.outline.read_untracked().words - 1));
        } else {
            let loaded = self.loaded.read_untracked();
            let earlier = loaded.values().flatten().map(|line| line.words[0].position).rfind(|&other| other < here);
            self.go(earlier.unwrap_or(here.saturating_sub(1)));
        }
    }

    pub fn next_doubt(self) {
        let after = self.position.get_untracked();
        spawn_local(async move {
            self.project.reply(NextDoubt { after }).await.into_iter().flatten().for_each(|word| self.go(word))
        });
    }

    /// Makes the sentence's guesses the person's answers. Only what was on screen is confirmed.
    pub fn confirm_sentence(self) {
        let (now, Some(line)) = (browser::now(), self.line.get_untracked()) else { return };
        if now.abs_diff(std::mem::replace(&mut *self.confirmed_at.write_value(), now)) < DOUBLE_TAP_MS {
            return;
        }
        let values = line
            .words
            .into_iter()
            .flat_map(|word| [(word.id, Layer::pos(), word.tag), (word.id, Layer::lemma(), word.lemma)]);
        let guesses = values
            .filter_map(|(id, layer, value)| Some((id, layer, value.filter(|value| value.standing.is_guess())?.value)));
        self.project.annotate(Origin::Confirmed, guesses, false);
        self.leave_sentence(true);
    }

    fn set(self, layer: Layer, value: Value) {
        self.project.annotate(Origin::Edited, self.word.get_untracked().map(|word| (word.id, layer, value)), true);
    }

    /// With none, says that it is not a word.
    pub fn set_tag(self, tag: Option<TagIndex>) {
        self.set(
            Layer::pos(),
            tag.map_or(Value::NotAWord, |tag| Value::Tags(vec![self.project.tags.read_untracked()[tag].id.clone()])),
        );
    }

    pub fn set_lemma(self, typed: &str) {
        crate::widgets::tidied(typed).into_iter().for_each(|lemma| self.set(Layer::lemma(), Value::Text(lemma)));
    }

    pub fn correct(self, correction: Correction) {
        let (project, Some(word)) = (self.project, self.word.get_untracked()) else { return };
        spawn_local(async move {
            project
                .commit(Origin::Edited, project.reply(Correct { word: word.id, correction }).await.unwrap_or_default())
        });
    }

    /// Keeps a block's sentences loaded for as long as the caller is on screen.
    pub fn load(self, words: std::ops::Range<usize>) -> Memo<Vec<Line>> {
        let start = words.start;
        let lines = self.project.watch(move || Show { words: words.clone(), lemmas: self.has_lemmas.get() });
        let lines = Memo::new(move |_| lines.get().unwrap_or_default());
        Effect::new(move || drop(self.loaded.write().insert(start, lines.get())));
        on_cleanup(move || drop(self.loaded.try_update(|loaded| loaded.remove(&start))));
        lines
    }
}
