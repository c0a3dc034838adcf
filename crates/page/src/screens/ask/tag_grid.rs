//! The tags, as buttons that keep their places.

use super::{Command, Sitting, keep_focus};
use crate::messages::{t, tag_hint, tag_label};
use crate::project::Project;
use fieldtag_corpus::{Tag, TagIndex, TagSet};
use leptos::{ev, prelude::*};

#[component]
pub fn TagGrid(sitting: Sitting) -> impl IntoView {
    let project = expect_context::<Project>();
    move || view! { <Grid sitting tags=project.tags.get() keys=sitting.keys.get() /> }
}

#[component]
fn Grid(sitting: Sitting, tags: TagSet, keys: Vec<Option<char>>) -> impl IntoView {
    let project = expect_context::<Project>();
    let sought = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        let (tags, sought) = (project.tags.read(), sought.read().trim().to_lowercase());
        let mut found: Vec<TagIndex> = (0..tags.len() as TagIndex).collect();
        found.retain(|&tag| {
            tags[tag].name.to_lowercase().contains(&sought) || tags[tag].hint.to_lowercase().contains(&sought)
        });
        found.sort_by_key(|&tag| {
            (tags[tag].name.to_lowercase() != sought, !tags[tag].name.to_lowercase().starts_with(&sought))
        });
        found
    });
    let take_found = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let first = found.read_untracked().first().copied();
        let command = if sought.read_untracked().is_empty() { Some(Command::Accept) } else { first.map(Command::Tag) };
        if let Some(command) = command {
            sitting.run(command);
            sought.set(String::new());
        }
    };
    let finder = keys.contains(&None).then(|| {
        view! {
            <form class="finder" on:submit=take_found>
                <input type="search" dir="auto" node_ref=sitting.finder aria-label=t!("find-tag") placeholder=t!("find-tag") bind:value=sought />
                <kbd>"←"</kbd>
            </form>
        }
    });
    let button = |((index, tag), key): ((TagIndex, &Tag), Option<char>)| {
        let is_hidden = Signal::derive(move || !found.read().contains(&index));
        view! { <TagButton sitting index tag=tag.clone() key is_hidden /> }
    };
    view! {
        {finder}
        <div class="tags" role="group" aria-label=t!("tags")>{(0..).zip(tags.tags()).zip(keys).map(button).collect_view()}</div>
    }
}

#[component]
fn TagButton(sitting: Sitting, index: TagIndex, tag: Tag, key: Option<char>, is_hidden: Signal<bool>) -> impl IntoView {
    let project = expect_context::<Project>();
    let examples = Memo::new(move |_| project.status.read().examples.get(index as usize).cloned().unwrap_or_default());
    let is_guess = Memo::new(move |_| sitting.guess() == Some(index));
    view! {
        <button
            class="tag-button"
            class:guess=is_guess
            hidden=is_hidden
            data-tag=tag.name.clone()
            title=format!("{} {}", tag.name, tag_hint(&tag))
            aria-keyshortcuts=key.map(String::from)
            aria-pressed=move || sitting.chosen.read().as_ref().map(|chosen| chosen.contains(&index).to_string())
            on:mousedown=keep_focus
            on:click=move |_| sitting.run(Command::Tag(index))
        >
            <span class="name">
                <bdi>{tag_label(&tag)}</bdi>
                {key.map(|key| view! { <kbd>{key}</kbd> })}
            </span>
            <span class="hint" dir="auto">{tag_hint(&tag)}</span>
            <span class="examples language">{move || examples.get().into_iter().map(|form| view! { <bdi>{form}</bdi> }).collect_view()}</span>
            <span class="guess-mark" hidden=move || !is_guess.get()>{t!("guess")}</span>
        </button>
    }
}
