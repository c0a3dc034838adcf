//! Downloading the tagged corpus.

use crate::browser;
use crate::messages::t;
use crate::project::{Project, Training};
use crate::widgets::Check;
use fieldtag_corpus::Role;
use fieldtag_protocol::{Export, ExportLemmas};
use leptos::prelude::*;

/// All the texts as one file.
pub fn download_all(project: Project, human_only: bool) {
    let name = format!("{}.conllu", project.listing.read_untracked().name);
    project.query(Export { human_only, lemmas: untrack(|| project.has_lemmas()) }, move |texts| {
        browser::download(&name, &texts.into_iter().map(|(_, conllu)| conllu).collect::<String>());
    });
}

fn download_one(project: Project, human_only: bool, text: usize) {
    project.query(Export { human_only, lemmas: untrack(|| project.has_lemmas()) }, move |texts| {
        let (name, conllu) = &texts[text];
        browser::download(&format!("{}.conllu", name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem)), conllu);
    });
}

fn download_lemmas(project: Project, human_only: bool) {
    let name = format!("{}.tsv", project.listing.read_untracked().name);
    project.query(ExportLemmas { human_only }, move |table| browser::download(&name, &table));
}

#[component]
pub fn ExportScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let human_only = RwSignal::new(false);
    let choice = move |only: bool, label: String| {
        let checked = Signal::derive(move || human_only.get() == only);
        view! { <Check group="contents" label checked on_change=move |_| human_only.set(only) /> }
    };
    let summary = move || {
        let status = project.status.read();
        let human = status.answered + status.imported;
        t!(
            if status.has_guesses { "export-summary" } else { "export-no-guesses" },
            human = human,
            rest = status.words - human
        )
    };
    let names: Vec<String> = project
        .texts
        .get_untracked()
        .into_iter()
        .filter(|text| text.role == Role::Corpus)
        .map(|text| text.name)
        .collect();
    let each = (names.len() > 1).then(|| {
        let button = |(text, name): (usize, String)| {
            view! { <button on:click=move |_| download_one(project, human_only.get_untracked(), text)><bdi>{name}</bdi></button> }
        };
        view! {
            <h2>{t!("export-each")}</h2>
            <p class="actions">{names.into_iter().enumerate().map(button).collect_view()}</p>
        }
    });
    view! {
        <div class="column">
            <h1>{t!("export")}</h1>
            <p>{summary}</p>
            <Show when=move || project.has_lemmas()>
                <p>{move || t!("export-lemmas", count = project.status.read().lemmas_answered)}</p>
            </Show>
            <Show when=move || matches!(project.training.get(), Training::Running(_))>
                <p class="note">{t!("export-while-training")}</p>
            </Show>
            <fieldset>
                <legend>{t!("export-contents")}</legend>
                {choice(false, t!("export-all"))}
                {choice(true, t!("export-human"))}
            </fieldset>
            <p class="note">{t!("export-about")}</p>
            <p class="actions">
                <button class="primary" on:click=move |_| download_all(project, human_only.get_untracked())>{t!("download")}</button>
                <button on:click=move |_| download_lemmas(project, human_only.get_untracked())>{t!("download-lemmas")}</button>
            </p>
            {each}
        </div>
    }
}
