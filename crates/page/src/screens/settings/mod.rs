//! A project's name, texts, tags and method.

mod method;
mod tags;

pub use method::MethodChoices;

use crate::failure::Failure;
use crate::import::{Drafts, DropZone, Import, RelatedButton};
use crate::messages::t;
use crate::project::{Phase, Project};
use crate::route::Route;
use crate::widgets::{Alert, Field};
use fieldtag_corpus::{Change, Role, TextDefinition};
use leptos::{prelude::*, task::spawn_local};
use tags::TagEditor;

/// Runs changes to the project, and keeps the last one's failure for showing.
#[derive(Clone, Copy)]
struct Editor {
    project: Project,
    failure: RwSignal<Option<Failure>>,
}

impl Editor {
    fn attempt(self, change: impl Future<Output = Result<(), Failure>> + 'static) {
        spawn_local(async move { drop(self.failure.try_set(change.await.err())) });
    }

    fn change(self, changes: Vec<Change>) {
        self.attempt(self.project.restructure(changes, &[]));
    }
}

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (project, import) = (expect_context::<Project>(), expect_context::<Import>());
    let editor = Editor { project, failure: RwSignal::default() };
    let rename = move |name: String| {
        if !name.trim().is_empty() {
            editor.attempt(project.rename(name.trim().to_owned()));
        }
    };
    let remove = move |_| {
        let question = t!("remove-confirm", project = project.listing.get_untracked().name);
        if window().confirm_with_message(&question).unwrap_or(false) {
            editor.attempt(async move { project.remove().await.map(|()| Route::Start.go()) });
        }
    };
    let text_row = |text: TextDefinition| {
        view! { <li><bdi>{text.name}</bdi> " " {(text.role == Role::Related).then(|| view! { <span class="badge">{t!("related")}</span> })}</li> }
    };
    view! {
        <div class="column" aria-busy=move || (project.phase.get() == Phase::Opening).to_string()>
            <h1>{t!("settings")}</h1>
            <div class="floating"><Alert failure=editor.failure /></div>
            <Field label=t!("project-name") value=Signal::derive(move || project.listing.get().name) on_change=rename />

            <h2>{t!("texts")}</h2>
            <ul id="texts">{move || project.texts.get().into_iter().map(text_row).collect_view()}</ul>
            <Drafts />
            <Alert failure=import.failure />
            <Show when=move || !import.is_empty()>
                <p class="actions">
                    <button class="primary" disabled=move || !import.is_ready(|_| true) on:click=move |_| import.add_to_project()>
                        {t!("add-to-project")}
                    </button>
                    <button on:click=move |_| import.clear()>{t!("cancel")}</button>
                </p>
            </Show>
            <DropZone />
            <RelatedButton />

            <h2>{t!("tags")}</h2>
            <TagEditor editor />

            <details>
                <summary>{t!("advanced")}</summary>
                <MethodChoices
                    settings=Signal::derive(move || project.log.read().settings())
                    on_change=move |settings| editor.change(vec![Change::Settings(settings)])
                />
            </details>

            <h2>{t!("remove")}</h2>
            <p class="note">{t!("remove-about")}</p>
            <p class="actions"><button class="danger" on:click=remove>{t!("remove")}</button></p>
        </div>
    }
}
