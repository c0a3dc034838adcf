//! The first screen: the sample, new texts and this browser's projects.

use super::settings::MethodChoices;
use crate::browser::{self, storage};
use crate::import::{Drafts, DropZone, Import, RelatedButton, TagChoice};
use crate::messages::t;
use crate::route::{Route, Screen};
use crate::widgets::{Alert, Check, Field};
use fieldtag_corpus::{Role, Settings};
use leptos::{prelude::*, task::spawn_local};

const SAMPLE: &str = "sample.txt";

#[component]
pub fn StartScreen() -> impl IntoView {
    let import = expect_context::<Import>();
    let has_files = Memo::new(move |_| !import.is_empty());
    let try_sample = move |_| {
        spawn_local(async move {
            import.add(SAMPLE.into(), browser::fetch_asset(SAMPLE).await, Role::Corpus).await;
            if untrack(|| import.is_ready(|_| true)) {
                import.create_project(t!("sample-name"), Settings::default());
            }
        });
    };
    view! {
        <div class="column">
            <Show when=move || !has_files.get() fallback=NewProject>
                <h1 class="hero">{t!("pitch")}</h1>
                <p class="lead">{t!("privacy")}</p>
                <p class="actions">
                    <button class="primary" on:click=try_sample>{t!("try-sample")}</button>
                    <span class="note">{t!("sample-about")}</span>
                </p>
                <DropZone />
                <Projects />
            </Show>
        </div>
    }
}

#[component]
fn Projects() -> impl IntoView {
    let listings = LocalResource::new(storage::list);
    let row = |listing: storage::Listing| {
        let created = js_sys::Date::new(&(listing.created as f64).into());
        let date = String::from(created.to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED));
        view! {
            <li>
                <a href=Route::Project(listing.id, Screen::Ask).href()>
                    <bdi>{listing.name}</bdi>
                    <span class="note">{t!("begun", date = date)}</span>
                </a>
            </li>
        }
    };
    move || match listings.get() {
        Some(Ok(listings)) if !listings.is_empty() => view! {
            <h2>{t!("projects")}</h2>
            <ul class="projects">{listings.into_iter().map(row).collect_view()}</ul>
        }
        .into_any(),
        listings => view! { <Alert failure=listings.and_then(Result::err) /> }.into_any(),
    }
}

#[component]
fn NewProject() -> impl IntoView {
    let import = expect_context::<Import>();
    let (typed_name, settings) = (RwSignal::new(String::new()), RwSignal::new(Settings::default()));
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
            {choice(TagChoice::Typed, t!("tags-typed"))}
            <Show when=move || import.tags() == TagChoice::Typed>
                <label class="field">
                    <span>{t!("tags-typed-about")}</span>
                    <textarea rows="5" dir="auto" spellcheck="false" bind:value=import.typed_tags />
                </label>
            </Show>
        </fieldset>
        <details>
            <summary>{t!("more-texts")}</summary>
            <DropZone />
            <RelatedButton />
        </details>
        <details>
            <summary>{t!("advanced")}</summary>
            <MethodChoices settings on_change=move |changed| settings.set(changed) />
        </details>
        <Alert failure=import.failure />
        <p class="actions sticky">
            <button
                class="primary"
                disabled=move || !import.is_ready(|role| role == Role::Corpus)
                on:click=move |_| import.create_project(name.get_untracked(), settings.get_untracked())
            >
                {t!("start-tagging")}
            </button>
            <button on:click=move |_| import.clear()>{t!("cancel")}</button>
        </p>
    }
}
