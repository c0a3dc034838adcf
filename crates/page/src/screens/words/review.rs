//! Answers that may be slips, and words that were skipped.

use super::Occurrence;
use crate::messages::{person_name, t};
use crate::project::Project;
use crate::route::Screen;
use fieldtag_corpus::{Change, Origin, Value};
use fieldtag_protocol::{Matter, Oddities, Oddity, Page, Survey, Wish};
use leptos::prelude::*;

#[component]
pub fn Review() -> impl IntoView {
    let project = expect_context::<Project>();
    let (oddities, team) = (project.watch(|| Oddities {}), project.watch(|| Survey {}));
    let row = move |Oddity { hit, layer, likelier, support }| {
        let (id, own) = (
            hit.word.id,
            if layer == fieldtag_corpus::Layer::pos() { hit.word.tag.clone() } else { hit.word.lemma.clone() },
        );
        let set = move |value: Value, label: String| {
            let layer = layer.clone();
            view! { <button on:click=move |_| project.annotate(Origin::SecondLook, [(id, layer.clone(), value.clone())], true)>{label}</button> }
        };
        view! {
            <li>
                <Occurrence hit />
                <p class="actions">
                    <span class="note">{t!("odd-because", value = &likelier.text, count = support)}</span>
                    {set(likelier.value, t!("change-to", value = &likelier.text))}
                    {own.map(|own| set(own.value, t!("keep-value", value = &own.text)))}
                </p>
            </li>
        }
    };
    view! {
        <h2>{t!("oddities")}</h2>
        {move || oddities.get().map(|all| match all.is_empty() {
            true => view! { <p class="note">{t!("no-oddities")}</p> }.into_any(),
            false => view! { <ul class="matters" id="oddities">{all.into_iter().map(row).collect_view()}</ul> }.into_any(),
        })}
        {move || team.get().map(|team| view! { <Skips skips=team.skips /> })}
    }
}

#[component]
pub fn Skips(skips: Page<Matter>) -> impl IntoView {
    let project = expect_context::<Project>();
    let row = move |Matter { hit, mut entries }| {
        let entry = entries.pop()?;
        let Change::Annotate { word, layer, value: Value::Skipped { note } } = entry.change else { return None };
        let answer = move |_| {
            project.ask_about(Wish::Word(word), layer.clone());
            project.go(Screen::Ask);
        };
        Some(view! {
            <li>
                {hit.map(|hit| view! { <Occurrence hit /> })}
                <p class="actions">
                    <span class="note">{t!("skipped-by", name = person_name(&entry.author))}</span>
                    {(!note.is_empty()).then(|| view! { <q dir="auto">{note}</q> })}
                    <button on:click=answer>{t!("answer-it")}</button>
                </p>
            </li>
        })
    };
    view! {
        <h2>{t!("skips", count = skips.total)}</h2>
        <ul class="matters" id="skips">{skips.rows.into_iter().map(row).collect_view()}</ul>
    }
}
