//! Searching for occurrences, and setting many at once.

use super::{Occurrence, Pager};
use crate::messages::{t, tag_label};
use crate::project::Project;
use crate::widgets::{Check, LiveField, Prompt, Select};
use fieldtag_corpus::{Layer, Origin, TagId, Value, WordId};
use fieldtag_protocol::{Hit, Query, Shown, Unspoken};
use leptos::{prelude::*, task::spawn_local};
use std::collections::BTreeMap;

/// The search, which outlives the screen.
#[derive(Clone, Copy, Default)]
pub struct Concordance(pub RwSignal<Query>);

#[derive(Clone, Copy)]
struct Selection {
    project: Project,
    query: RwSignal<Query>,
    picked: RwSignal<BTreeMap<WordId, Shown>>,
    /// Whether it is every match that has only a guess, in place of those picked.
    is_all: RwSignal<bool>,
}

impl Selection {
    /// With no value, each word gets its guess. A person's value is replaced only on a word that was picked by hand.
    fn set(self, layer: Layer, value: Option<Value>) {
        let (project, query, picked) =
            (self.project, self.query.get_untracked(), std::mem::take(&mut *self.picked.write()));
        let is_all = std::mem::take(&mut *self.is_all.write());
        spawn_local(async move {
            let guess = |word: Shown| word.tag.filter(|tag| tag.standing.is_guess()).map(|tag| tag.value);
            let words: Vec<(WordId, Option<Value>)> = match is_all {
                true => project.reply(Unspoken { query, layer: layer.clone() }).await.unwrap_or_default(),
                false => picked.into_iter().map(|(id, word)| (id, guess(word))).collect(),
            };
            let values =
                words.into_iter().filter_map(|(id, guess)| Some((id, layer.clone(), value.clone().or(guess)?)));
            project.annotate(Origin::Bulk, values, !is_all && value.is_some());
        });
    }
}

#[component]
pub fn Search() -> impl IntoView {
    let (project, Concordance(query), page) =
        (expect_context::<Project>(), expect_context::<Concordance>(), RwSignal::new(0));
    let selection = Selection { project, query, picked: RwSignal::default(), is_all: RwSignal::default() };
    Effect::new(move || {
        query.track();
        page.set(0);
        selection.picked.write().clear();
        selection.is_all.set(false);
    });
    let found = project.watch(move || fieldtag_protocol::Search {
        query: query.get(),
        lemmas: project.has_lemmas(),
        page: page.get(),
    });
    let total = Signal::derive(move || found.read().as_ref().map_or(0, |found| found.total));
    let field = move |id: &str, part: fn(&mut Query) -> &mut String| {
        view! { <LiveField label=t!(id) value=Signal::derive(move || part(&mut query.get()).clone()) on_input=move |typed| *part(&mut query.write()) = typed /> }
    };
    let tags = move |none: String| {
        [(None, none)]
            .into_iter()
            .chain(project.tags.read().tags().iter().map(|tag| (Some(tag.id.clone()), tag_label(tag))))
            .collect::<Vec<_>>()
    };
    let tag_field = move |(at, id): (usize, &str)| {
        view! { <Select<Option<TagId>, _> label=t!(id) options=tags(t!("any")) value=Signal::derive(move || query.read().tags[at].clone()) on_change=move |tag| query.write().tags[at] = tag /> }
    };
    let row = move |hit: Hit| {
        let (word, id, is_guess) =
            (hit.word.clone(), hit.word.id, hit.word.tag.as_ref().is_none_or(|tag| tag.standing.is_guess()));
        let pick = move |event| {
            selection.is_all.set(false);
            drop(if event_target_checked(&event) {
                selection.picked.write().insert(id, word.clone())
            } else {
                selection.picked.write().remove(&id)
            });
        };
        let is_picked =
            move || if selection.is_all.get() { is_guess } else { selection.picked.read().contains_key(&id) };
        view! { <li><input type="checkbox" aria-label=t!("select-word", word = &hit.word.form) prop:checked=is_picked on:change=pick /> <Occurrence hit /></li> }
    };
    let (tag, is_empty) = (RwSignal::new(None), move || !selection.is_all.get() && selection.picked.read().is_empty());
    view! {
        <div class="filters">
            {field("form", |query| &mut query.form)}
            {field("lemma", |query| &mut query.lemma)}
            {field("starts-with", |query| &mut query.prefix)}
            {field("ends-with", |query| &mut query.suffix)}
            {move || ["tag-before", "tag", "tag-after"].into_iter().enumerate().map(tag_field).collect_view()}
        </div>
        <div class="row spread">
            <span class="note" id="found" role="status">{move || t!("occurrences-found", count = total.get())}</span>
            <Check label=t!("select-guesses") checked=selection.is_all on_change=move |is_on| selection.is_all.set(is_on) />
        </div>
        <ul class="hits">{move || found.get().map(|found| found.rows.into_iter().map(row).collect_view())}</ul>
        <Pager page total />
        <section class="editor bulk" aria-label=t!("selected")>
            <fieldset class="plain" hidden=is_empty>
                <div class="row">
                    {move || view! { <Select<Option<TagId>, _> label=t!("set-tag") options=tags(t!("each-guess")) value=tag on_change=move |id| tag.set(id) /> }}
                    <button on:click=move |_| selection.set(Layer::pos(), tag.get_untracked().map(|id| Value::Tags(vec![id])))>{t!("set-tags")}</button>
                </div>
                <Prompt label=t!("set-lemma") action=t!("set-lemmas") on_submit=move |lemma| selection.set(Layer::lemma(), Some(Value::Text(lemma))) />
            </fieldset>
            <span class="note" hidden=move || !is_empty()>{t!("select-about")}</span>
            <button disabled=move || project.last_answer().is_none() on:click=move |_| project.undo(false)>{t!("undo")}</button>
        </section>
    }
}
