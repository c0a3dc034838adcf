//! What was understood of each file.

use super::Import;
use super::choices::{EncodingChoice, PartChoices, SplittingChoices};
use super::plan::{self, Handling};
use crate::browser;
use crate::failure::Failure;
use crate::messages::t;
use crate::screens::Interlinear;
use crate::widgets::{Alert, Check, FileButton};
use fieldtag_corpus::{Cause, Format, Kind, Problem, Role};
use fieldtag_protocol::Preview;
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn RelatedButton() -> impl IntoView {
    let import = expect_context::<Import>();
    let take = move |files: Vec<web_sys::File>| {
        spawn_local(async move {
            for file in files {
                import.queue(browser::read_file(&file).await, Role::Related);
            }
        });
    };
    view! {
        <p class="note">{t!("related-about")}</p>
        <FileButton label=t!("add-related") on_files=take />
    }
}

#[component]
pub fn Drafts() -> impl IntoView {
    let import = expect_context::<Import>();
    let keys =
        move || import.drafts.read().iter().map(|draft| (draft.key, draft.file.name.clone())).collect::<Vec<_>>();
    let model = move || {
        let name = import.model.read().as_ref()?.0.name.clone();
        Some(view! {
            <section class="card draft" aria-label=name.clone()>
                <header>
                    <h3><bdi>{name.clone()}</bdi></h3> <span class="badge">{t!("model")}</span>
                    <button class="quiet" on:click=move |_| import.model.set(None)>{t!("leave-out")}</button>
                </header>
                <p class="note">{t!("from-model")}</p>
            </section>
        })
    };
    view! {
        {model}
        <For each=keys key=|(key, _)| *key let((key, name))>
            <DraftCard key name />
        </For>
    }
}

#[component]
fn DraftCard(key: u64, name: String) -> impl IntoView {
    let import = expect_context::<Import>();
    let result = Memo::new(move |_| import.draft(key).and_then(|draft| draft.preview));
    let role = Memo::new(move |_| import.draft(key).map_or(Role::Corpus, |draft| draft.role));
    // After a choice that fails, the choices stay on screen, so that it can be taken back.
    let preview =
        Memo::new(move |last: Option<&Option<Preview>>| result.get().and_then(Result::ok).or(last.cloned().flatten()));
    let is_empty =
        |preview: Preview| if preview.words == 0 { Err(Problem::from(Cause::NoWords).into()) } else { Ok(()) };
    let failure = Memo::new(move |_| result.get()?.and_then(is_empty).err());
    let encoding = Memo::new(move |_| import.draft(key).and_then(|draft| draft.choices.encoding));
    let needs_encoding = move || {
        encoding.read().is_some()
            || matches!(failure.get(), Some(Failure::Input(problem)) if problem.cause == Cause::WrongEncoding)
    };
    let splitting = Memo::new(move |_| {
        preview
            .get()?
            .reading
            .format
            .splitting()
            .cloned()
            .map(|read| import.draft(key).and_then(|draft| draft.choices.splitting).unwrap_or(read))
    });
    let badge = move || match (role.get(), import.draft(key)?.kinship) {
        (Role::Related, Some(score)) => Some(t!("kinship", score = format!("{score:.2}"))),
        (Role::Related, None) => Some(t!("related")),
        _ => Some(preview.get()?.reading.format.name().to_owned()),
    };
    let may_be_dictionary = move || {
        let kind = preview
            .get()
            .filter(|preview| preview.words == preview.sentences)
            .and_then(|preview| preview.reading.format.kind());
        role.get() != Role::Related && matches!(kind, Some(Kind::Lift | Kind::Mdf | Kind::Xlsx | Kind::Separated(_)))
    };
    let is_checked = Signal::derive(
        move || matches!(preview.get().map(|preview| preview.reading.format), Some(Format::Structured(_, layout)) if layout.is_checked),
    );
    view! {
        <section class="card draft" aria-label=name.clone()>
            <header>
                <h3><bdi>{name.clone()}</bdi></h3>
                {move || badge().map(|badge| view! { <span class="badge" class:related=role.get() == Role::Related>{badge}</span> })}
                <button class="quiet" on:click=move |_| import.drafts.write().retain(|draft| draft.key != key)>{t!("leave-out")}</button>
            </header>
            <progress hidden=move || result.read().is_some() aria-label=t!("reading") />
            <Alert failure />
            <Show when=needs_encoding>
                <EncodingChoice key encoding />
            </Show>
            {move || result.get().and_then(Result::ok).map(|preview| view! { <Understood preview role=role.get() /> })}
            <TwinChoice key />
            <Show when=may_be_dictionary>
                <Check
                    label=t!("is-dictionary")
                    checked=Signal::derive(move || role.get() == Role::Dictionary)
                    on_change=move |is_on| import.change(key, |draft| draft.role = if is_on { Role::Dictionary } else { Role::Corpus })
                />
            </Show>
            <Show when=move || role.get() == Role::Corpus && preview.get().is_some_and(|preview| preview.has_values)>
                <Check label=t!("is-checked") checked=is_checked on_change=move |is_on| import.choose(key, |choices| choices.is_checked = Some(is_on)) />
            </Show>
            <PartChoices key preview />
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
    let (lines, right_to_left, derivations) =
        (preview.opening.clone(), preview.right_to_left, preview.derivations.clone());
    let tagged = move || {
        let count = plan::tagged_words(&preview, import.tags());
        (count > 0 && role == Role::Corpus).then(|| t!("already-tagged", count = count))
    };
    let derivation = |(from, to): (String, String)| view! { <li><code>{from}</code> " → " <code>{if to.is_empty() { t!("no-tag") } else { to }}</code></li> };
    view! {
        <p class="note">{size} " " {tagged}</p>
        {(role != Role::Related).then(|| view! { <Interlinear lines right_to_left /> })}
        {(!derivations.is_empty()).then(|| view! { <p class="note">{t!("derivations")}</p> <ul class="derivations" dir="ltr">{derivations.into_iter().map(derivation).collect_view()}</ul> })}
    }
}

/// For a file that holds much the same text as another.
#[component]
fn TwinChoice(key: u64) -> impl IntoView {
    let import = expect_context::<Import>();
    let twin = Memo::new(move |_| import.draft(key).filter(|draft| draft.role == Role::Corpus)?.twin);
    let other = Memo::new(move |_| twin.get().map(|twin| (twin.name, twin.text.is_some())));
    let option = move |(handling, id): (Handling, &str)| {
        let change =
            move |_| import.change(key, |draft| draft.twin.iter_mut().for_each(|twin| twin.handling = handling));
        view! { <Check group=format!("twin-{key}") label=t!(id) checked=Signal::derive(move || twin.get().is_some_and(|twin| twin.handling == handling)) on_change=change /> }
    };
    move || {
        let (name, is_in_project) = other.get()?;
        let options = [(Handling::Replace, "twin-replace"), (Handling::Skip, "twin-skip"), (Handling::Add, "twin-add")]
            .into_iter()
            .skip(usize::from(!is_in_project));
        Some(
            view! { <fieldset class="twin"><legend>{t!("twin", name = name)}</legend> {options.map(option).collect_view()}</fieldset> },
        )
    }
}
