//! What was understood of each file, with the choices that change it.

use super::{Import, plan};
use crate::failure::Failure;
use crate::messages::t;
use crate::widgets::{Alert, Check, Field, FileButton, Select, direction};
use fieldtag_corpus::{Cause, Format, Role, Splitting};
use fieldtag_protocol::Preview;
use leptos::prelude::*;

/// WHATWG labels, each also the end of a message id.
const ENCODINGS: [&str; 16] = [
    "utf-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-1258",
    "windows-874",
    "macintosh",
    "koi8-r",
    "gb18030",
    "shift_jis",
    "euc-kr",
];

#[component]
pub fn RelatedButton() -> impl IntoView {
    let import = expect_context::<Import>();
    view! {
        <p class="note">{t!("related-about")}</p>
        <FileButton label=t!("add-related") on_files=move |files| import.add_files(files, Role::Related) />
    }
}

#[component]
pub fn Drafts() -> impl IntoView {
    let import = expect_context::<Import>();
    let keys = move || {
        import.drafts.read().iter().map(|draft| (draft.key, draft.name.clone(), draft.role)).collect::<Vec<_>>()
    };
    view! {
        <For each=keys key=|(key, ..)| *key let((key, name, role))>
            <DraftCard key name role />
        </For>
    }
}

#[component]
fn DraftCard(key: u64, name: String, role: Role) -> impl IntoView {
    let import = expect_context::<Import>();
    let result = Memo::new(move |_| import.draft(key).and_then(|draft| draft.preview));
    let preview = Memo::new(move |_| result.get().and_then(Result::ok));
    let failure = Memo::new(move |_| result.get().and_then(Result::err));
    let encoding = Memo::new(move |_| import.draft(key).and_then(|draft| draft.choices.encoding));
    let needs_encoding = move || {
        let is_wrong = matches!(failure.get(), Some(Failure::Input(problem)) if problem.cause == Cause::WrongEncoding);
        is_wrong || encoding.read().is_some()
    };
    let splitting = Memo::new(move |_| match preview.get()?.reading.format {
        Format::Text(splitting) => import.draft(key)?.choices.splitting.or(Some(splitting)),
        Format::Conllu(_) | Format::Table { .. } => None,
    });
    let encodings = || ENCODINGS.map(|label| (label.to_owned(), t!(&format!("encoding-{label}")))).to_vec();
    view! {
        <section class="card draft" aria-label=name.clone()>
            <header>
                <h3><bdi>{name.clone()}</bdi></h3>
                {(role == Role::Related).then(|| view! { <span class="badge">{t!("related")}</span> })}
                <button class="quiet" on:click=move |_| import.drafts.write().retain(|draft| draft.key != key)>{t!("leave-out")}</button>
            </header>
            <Show when=move || result.read().is_none()>
                <progress aria-label=t!("reading") />
            </Show>
            <Alert failure />
            <Show when=needs_encoding>
                <Select
                    label=t!("encoding")
                    options=encodings()
                    value=Signal::derive(move || encoding.get().unwrap_or_else(|| ENCODINGS[0].into()))
                    on_change=move |label| import.choose(key, |choices| choices.encoding = Some(label))
                />
            </Show>
            {move || preview.get().map(|preview| view! { <Understood preview role /> })}
            <Show when=move || splitting.read().is_some()>
                <SplittingChoices key splitting=Signal::derive(move || splitting.get().unwrap_or_default()) />
            </Show>
        </section>
    }
}

#[component]
fn Understood(preview: Preview, role: Role) -> impl IntoView {
    let import = expect_context::<Import>();
    let size = t!(
        if preview.words == preview.sentences { "list-size" } else { "file-size" },
        words = preview.words,
        sentences = preview.sentences
    );
    let word = |form: &String| view! { <bdi>{form.clone()}</bdi> };
    let sentences =
        preview.opening.iter().map(|forms| view! { <li>{forms.iter().map(word).collect_view()}</li> }).collect_view();
    let dir = direction(preview.right_to_left);
    let tagged = move || {
        let count = plan::tagged_words(&preview, import.tags());
        (count > 0 && role == Role::Corpus).then(|| t!("already-tagged", count = count))
    };
    view! {
        <p class="note">{size} " " {tagged}</p>
        {(role == Role::Corpus).then(|| view! { <ol class="opening language" dir=dir>{sentences}</ol> })}
    }
}

#[component]
fn SplittingChoices(key: u64, splitting: Signal<Splitting>) -> impl IntoView {
    let import = expect_context::<Import>();
    let change = move |change: &dyn Fn(&mut Splitting)| {
        let mut changed = splitting.get_untracked();
        change(&mut changed);
        import.choose(key, |choices| choices.splitting = Some(changed));
    };
    let signs = |typed: &str| typed.split_whitespace().collect::<String>();
    view! {
        <details>
            <summary>{t!("splitting")}</summary>
            <Check
                label=t!("as-it-is")
                checked=Signal::derive(move || splitting.read().as_it_is)
                on_change=move |is_on| change(&|splitting| splitting.as_it_is = is_on)
            />
            <fieldset class="plain" disabled=move || splitting.read().as_it_is>
                <Check
                    label=t!("line-ends-sentence")
                    checked=Signal::derive(move || splitting.read().line_ends_sentence)
                    on_change=move |is_on| change(&|splitting| splitting.line_ends_sentence = is_on)
                />
                <Field
                    label=t!("signs-anywhere")
                    value=Signal::derive(move || splitting.get().anywhere)
                    on_change=move |typed| change(&|splitting| splitting.anywhere = signs(&typed))
                />
                <Field
                    label=t!("signs-inside")
                    value=Signal::derive(move || splitting.get().inside)
                    on_change=move |typed| change(&|splitting| splitting.inside = signs(&typed))
                />
            </fieldset>
        </details>
    }
}
