//! The tagged text, a page at a time.

use crate::messages::t;
use crate::project::Project;
use crate::route::{Route, Screen};
use crate::widgets::direction;
use fieldtag_corpus::{Layer, Source, TagSet};
use fieldtag_protocol::{Show, Shown, ShownTag, TextPage};
use leptos::prelude::*;

#[component]
pub fn TextScreen(page: usize) -> impl IntoView {
    let project = expect_context::<Project>();
    let shown = RwSignal::new(None);
    Effect::new(move || {
        project.status.track();
        project.query(Show { page, lemmas: untrack(|| project.has_lemmas()) }, move |reply| {
            drop(shown.try_set(Some(reply)))
        });
    });
    move || shown.get().map(|shown| view! { <Page number=page shown /> })
}

#[component]
fn Page(number: usize, shown: TextPage) -> impl IntoView {
    let project = expect_context::<Project>();
    let (number, tags) = (number.min(shown.pages - 1), project.tags.get_untracked());
    let link = move |page: Option<usize>, label: String| {
        let href = page
            .filter(|&page| page < shown.pages)
            .map(|page| Route::Project(project.id(), Screen::Text { page }).href());
        view! { <a href=href>{label}</a> }
    };
    let sentence = |words: Vec<Shown>| view! { <li>{words.into_iter().map(|word| tagged_word(project, word, &tags)).collect_view()}</li> };
    let key =
        |class: &'static str| view! { <span class=format!("tag {class}")>{t!(&format!("legend-{class}"))}</span> };
    view! {
        <div class="text-head">
            <h1><bdi>{shown.text}</bdi></h1>
            <p class="legend">{["answered", "imported", "machine"].map(key)} <span class="note">{t!("text-about")}</span></p>
        </div>
        <ol class="interlinear" dir=direction(shown.right_to_left)>{shown.sentences.into_iter().map(sentence).collect_view()}</ol>
        <nav class="pager" aria-label=t!("pages")>
            {link(number.checked_sub(1), t!("previous"))}
            <span>{t!("page-of", page = number + 1, pages = shown.pages)}</span>
            {link(Some(number + 1), t!("next"))}
        </nav>
    }
}

fn tagged_word(project: Project, word: Shown, tags: &TagSet) -> impl IntoView + use<> {
    let (class, label) = match &word.tag {
        ShownTag::Untagged => ("untagged", t!("no-tag")),
        ShownTag::Machine(guess) => ("machine", tags[guess.tag].name.clone()),
        ShownTag::NotAWord => ("answered", t!("not-a-word-short")),
        ShownTag::Human(given, source) => {
            let names: Vec<&str> = given.iter().map(|&tag| tags[tag].name.as_str()).collect();
            (source_class(*source), names.join(" / "))
        }
    };
    let correct = move |layer: Layer| {
        project.ask_about(word.id, layer);
        Route::Project(project.id(), Screen::Ask).go();
    };
    let lemma = word.lemma.map(|lemma| {
        let class = lemma.source.map_or("machine", source_class);
        let text = if lemma.text.is_empty() { t!("no-tag") } else { lemma.text };
        view! {
            <button class="word" title=t!("lemma-of", word = &word.form) on:click=move |_| correct(Layer::lemma())>
                <bdi class=format!("tag lemma {class}")>{text}</bdi>
            </button>
        }
    });
    view! {
        <span class="stack">
            <button class="word" on:click=move |_| correct(Layer::pos())>
                <bdi class="language">{word.form}</bdi>
                <bdi class=format!("tag {class}") title=t!(&format!("legend-{class}"))>{label}</bdi>
            </button>
            {lemma}
        </span>
    }
}

fn source_class(source: Source) -> &'static str {
    if source == Source::Answered { "answered" } else { "imported" }
}
