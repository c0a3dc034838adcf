//! A project's name, texts, tags, font, lock and method.

mod lock;
mod method;
mod tags;

pub use lock::NewPassphrase;
pub use method::MethodChoices;

use crate::browser;
use crate::failure::Failure;
use crate::import::{Drafts, DropZone, Import, RelatedButton};
use crate::messages::t;
use crate::project::{Phase, Project};
use crate::widgets::{Alert, Attempt, Field, FileButton};
use fieldtag_corpus::{Attachment, Cause, Change, Problem, Purpose, Role, TextDefinition, TextId};
use leptos::prelude::*;
use tags::TagEditor;

#[derive(Clone, Copy)]
struct Editor {
    project: Project,
    attempt: Attempt,
}

impl Editor {
    fn restructure(self, change: Change) {
        self.attempt.run(self.project.restructure(vec![change], &[]));
    }

    fn refuse(self, problem: Problem) {
        self.attempt.failure.set(Some(problem.into()));
    }

    fn remove_text(self, text: TextDefinition) {
        if self.project.texts.read_untracked().iter().all(|other| other.role != Role::Corpus || other.id == text.id) {
            self.refuse(Cause::LastText.into());
        } else if browser::confirm(&t!("remove-text-confirm", name = &text.name)) {
            self.restructure(Change::Text(TextDefinition { role: Role::Removed, ..text }));
        }
    }

    fn set_font(self, mut files: Vec<web_sys::File>) {
        self.attempt.run(async move {
            let Some(file) = files.pop() else { return Ok(()) };
            let font = browser::read_file(&file).await?;
            browser::load_font(&font.bytes).await.ok_or_else(|| Failure::NotAFont(font.name.clone()))?;
            let id = TextId::of(&font.bytes);
            self.project
                .restructure(
                    vec![Change::Attach(Attachment { purpose: Purpose::Font, file: Some(id), name: font.name })],
                    &[(id, &font.bytes)],
                )
                .await
        });
    }

    /// An attached file's name, with a button that takes it away.
    fn attached(self, purpose: Purpose, badge: &'static str) -> impl IntoView {
        move || {
            let name = self.project.log.read().attachment(purpose)?.1.to_owned();
            let detach =
                move || self.restructure(Change::Attach(Attachment { purpose, file: None, name: String::new() }));
            Some(file_row(name, t!(badge), detach))
        }
    }
}

fn file_row(name: String, badge: String, remove: impl Fn() + 'static) -> impl IntoView {
    view! {
        <li>
            <bdi>{name.clone()}</bdi> <span class="badge">{badge}</span>
            <button class="quiet" aria-label=t!("remove-file", name = name) on:click=move |_| remove()>{t!("remove-short")}</button>
        </li>
    }
}

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (project, import) = (expect_context::<Project>(), expect_context::<Import>());
    let editor = Editor { project, attempt: Attempt::default() };
    let rename = move |name: String| {
        crate::widgets::tidied(&name).into_iter().for_each(|name| editor.attempt.run(project.rename(name)))
    };
    let text_row = move |text: TextDefinition| {
        let badge = match text.role {
            Role::Related => t!("related"),
            Role::Dictionary => t!("dictionary"),
            _ => text.reading.format.name().into(),
        };
        file_row(text.name.clone(), badge, move || editor.remove_text(text.clone()))
    };
    view! {
        <div class="column" aria-busy=move || (project.phase.get() == Phase::Opening).to_string()>
            <h1>{t!("settings")}</h1>
            <div class="floating"><Alert failure=editor.attempt.failure /></div>
            <Field label=t!("project-name") value=Signal::derive(move || project.listing.get().name) on_change=rename />

            <h2>{t!("texts")}</h2>
            <ul class="files" id="texts">{move || project.texts.get().into_iter().map(text_row).collect_view()} {editor.attached(Purpose::Model, "model")}</ul>
            <Drafts />
            <Alert failure=import.attempt.failure />
            <Show when=move || !import.is_empty()>
                <p class="actions">
                    <button class="primary" disabled=move || !import.is_ready(|_| true) on:click=move |_| import.add_to_project()>{t!("add-to-project")}</button>
                    <button on:click=move |_| import.clear()>{t!("cancel")}</button>
                </p>
            </Show>
            <DropZone />
            <RelatedButton />

            <h2>{t!("tags")}</h2>
            <TagEditor editor />

            <h2>{t!("font")}</h2>
            <p class="note">{t!("font-about")}</p>
            <ul class="files">{editor.attached(Purpose::Font, "font")}</ul>
            <FileButton label=t!("choose-font") on_files=move |files| editor.set_font(files) />

            <lock::Locking />
            <details>
                <summary>{t!("advanced")}</summary>
                <MethodChoices settings=Signal::derive(move || project.log.read().settings()) on_change=move |settings| editor.restructure(Change::Settings(settings)) />
            </details>
            <lock::Removal />
        </div>
    }
}
