//! The preview of a project that is about to be made.

use crate::import::{Drafts, DropZone, Import, RelatedButton, TagChoice};
use crate::messages::t;
use crate::screens::settings::{MethodChoices, NewPassphrase};
use crate::widgets::{Alert, Check, Field};
use fieldtag_corpus::{Role, Settings};
use leptos::prelude::*;

#[component]
pub fn NewProject() -> impl IntoView {
    let import = expect_context::<Import>();
    let (typed_name, settings, passphrase) =
        (RwSignal::new(String::new()), RwSignal::new(Settings::default()), NewPassphrase::default());
    let name = Signal::derive(move || {
        Some(typed_name.get()).filter(|name| !name.is_empty()).unwrap_or_else(|| import.suggested_name())
    });
    let own_tags = Memo::new(move |_| import.own_tags());
    let choice = move |choice: TagChoice, label: String| {
        let checked = Signal::derive(move || import.tags() == choice);
        view! { <Check group="tags" label checked on_change=move |_| import.tag_choice.set(Some(choice)) /> }
    };
    let own_choice = move || {
        let tags = own_tags.get();
        let label = t!("tags-own", count = tags.len(), some = tags[..tags.len().min(6)].join(" "));
        (!tags.is_empty()).then(|| choice(TagChoice::Own, label))
    };
    view! {
        <h1>{t!("new-project")}</h1>
        <h2 class="unseen">{t!("texts")}</h2>
        <Drafts />
        <Field label=t!("project-name") value=name on_change=move |name| typed_name.set(name.trim().to_owned()) />
        <fieldset>
            <legend>{t!("tags")}</legend>
            {choice(TagChoice::Universal, t!("tags-universal"))}
            {own_choice}
            {move || import.model.read().as_ref().map(|(_, tags)| choice(TagChoice::Model, t!("tags-model", count = tags.len())))}
            {choice(TagChoice::Typed, t!("tags-typed"))}
            <Show when=move || import.tags() == TagChoice::Typed>
                <label class="field">
                    <span>{t!("tags-typed-about")}</span>
                    <textarea rows="5" dir="auto" spellcheck="false" bind:value=import.typed_tags />
                </label>
            </Show>
        </fieldset>
        <details open=move || !import.has_corpus()>
            <summary>{t!("more-texts")}</summary>
            <DropZone />
            <RelatedButton />
        </details>
        <details>
            <summary>{t!("lock")}</summary>
            {passphrase.fields()}
        </details>
        <details>
            <summary>{t!("advanced")}</summary>
            <MethodChoices settings on_change=move |changed| settings.set(changed) />
        </details>
        <Alert failure=import.attempt.failure />
        <p class="actions sticky">
            <button
                class="primary"
                disabled=move || !import.is_ready(|role| role == Role::Corpus) || passphrase.typed().is_err()
                on:click=move |_| import.create_project(name.get_untracked(), settings.get_untracked(), untrack(|| passphrase.typed()).unwrap_or_default())
            >
                {t!("start-tagging")}
            </button>
            <button on:click=move |_| import.clear()>{t!("cancel")}</button>
        </p>
    }
}
