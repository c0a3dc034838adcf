//! Taking the work out: the corpus, the project, and the model.

mod backup;
mod model;

use crate::browser;
use crate::messages::{MESSAGES, t};
use crate::project::{Project, Training};
use crate::widgets::{Alert, Check, Select};
use fieldtag_corpus::experiment::name_of;
use fieldtag_corpus::{Output, Role, TextId};
use fieldtag_protocol::{Download, Export};
use leptos::prelude::*;

/// Those that any text can be written in.
const OUTPUTS: [Output; 6] = [Output::Conllu, Output::Xlsx, Output::Csv, Output::Tsv, Output::Vertical, Output::Slash];
const LEXICONS: [Output; 4] = [Output::LexiconXlsx, Output::LexiconCsv, Output::Lexicon, Output::Lift];

fn labelled(output: Output) -> (Option<Output>, String) {
    (Some(output), t!(&format!("output-{}", name_of(output))))
}

/// What a file leaves out, and the button that downloads it.
#[component]
fn Offered(#[prop(into)] download: Signal<Option<Download>>, label: String) -> impl IntoView {
    let caveats = move || {
        download
            .read()
            .iter()
            .flat_map(|download| &download.caveats)
            .map(|caveat| view! { <li>{caveat.describe(&MESSAGES)}</li> })
            .collect_view()
    };
    let save = move |_| {
        download
            .read_untracked()
            .iter()
            .for_each(|download| browser::download(&download.file.name, &download.file.bytes))
    };
    view! {
        <ul class="caveats" aria-live="polite">{caveats}</ul>
        <p class="actions">
            <button class="primary" disabled=move || download.read().is_none() on:click=save>{label}</button>
            <bdi class="note">{move || download.read().as_ref().map(|download| download.file.name.clone())}</bdi>
        </p>
    }
}

#[component]
pub fn ExportScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let texts: Vec<_> = project.texts.get_untracked().into_iter().filter(|text| text.role == Role::Corpus).collect();
    let (text, human_only) = (RwSignal::new(None::<TextId>), RwSignal::new(false));
    let originals = Memo::new({
        let texts = texts.clone();
        move |_| {
            texts
                .iter()
                .filter(|own| text.get().is_none_or(|id| id == own.id))
                .map(|text| Output::original(&text.reading.format))
                .collect::<Vec<_>>()
        }
    });
    // Each text's own format comes first.
    let options = Memo::new(move |_| {
        let shared =
            originals.read().first().copied().filter(|first| originals.read().iter().all(|other| other == first));
        let guessed = shared.filter(|output| *output == Output::Flextext).map(|_| Output::FlextextWithGuesses);
        let others =
            guessed.into_iter().chain(OUTPUTS.into_iter().chain(LEXICONS).filter(|other| Some(*other) != shared));
        [shared.map_or((None, t!("output-original")), labelled)]
            .into_iter()
            .chain(others.map(labelled))
            .collect::<Vec<_>>()
    });
    let wished = RwSignal::new(None::<Option<Output>>);
    let output = Memo::new(move |_| {
        wished
            .get()
            .filter(|wish| options.read().iter().any(|(output, _)| output == wish))
            .unwrap_or(options.read()[0].0)
    });
    let request = Memo::new(move |_| (text.get(), output.get(), human_only.get(), project.has_lemmas()));
    let reply = project.watch_afresh(move || {
        let (text, output, human_only, lemmas) = request.get();
        Export { name: project.name(), text, output, human_only, lemmas }
    });
    let choice = move |only: bool, label: String| view! { <Check group="contents" label checked=Signal::derive(move || human_only.get() == only) on_change=move |_| human_only.set(only) /> };
    let summary = move || {
        let (status, words) = (project.status.read(), project.outline.read().words);
        let human = status.answered + status.imported;
        t!(
            if status.has_guesses { "export-summary" } else { "export-no-guesses" },
            human = human,
            rest = words.saturating_sub(human)
        )
    };
    let names: Vec<_> =
        [(None, t!("all-texts"))].into_iter().chain(texts.into_iter().map(|text| (Some(text.id), text.name))).collect();
    view! {
        <div class="column">
            <h1>{t!("export")}</h1>
            <p>{summary} " " {move || project.has_lemmas().then(|| t!("export-lemmas", count = project.status.read().lemmas_answered))}</p>
            <Show when=move || matches!(project.training.get(), Training::Running(_))>
                <p class="note">{t!("export-while-training")}</p>
            </Show>
            {(names.len() > 2).then(|| view! { <Select<Option<TextId>, _> label=t!("texts") options=names value=text on_change=move |id| text.set(id) /> })}
            {move || view! { <Select<Option<Output>, _> label=t!("format") options=options.get() value=output on_change=move |output| wished.set(Some(output)) /> }}
            <fieldset>
                <legend>{t!("export-contents")}</legend>
                {choice(false, t!("export-all"))}
                {choice(true, t!("export-human"))}
            </fieldset>
            <Alert failure=Signal::derive(move || reply.read().as_ref()?.as_ref().err().cloned().map(Into::into)) />
            <Offered download=Signal::derive(move || reply.get()?.ok()) label=t!("download") />
            <backup::Backup />
            <model::UseIt />
        </div>
    }
}
