//! The panel under the text, for the chosen word.

use super::Cursor;
use crate::messages::{t, tag_hint, tag_label, value_text};
use crate::screens::interlinear::standing_name;
use crate::widgets::keep_focus;
use fieldtag_corpus::{Correction, Tag, TagIndex, Value};
use leptos::{ev, html, prelude::*};

#[component]
pub fn Editor(cursor: Cursor, tag_keys: Memo<Vec<Option<char>>>) -> impl IntoView {
    let (project, word) = (cursor.project, cursor.word);
    let tag_button = move |((index, tag), key): ((TagIndex, &Tag), Option<char>)| {
        let id = tag.id.clone();
        let is_given = move || {
            word.read()
                .as_ref()
                .and_then(|word| word.tag.as_ref())
                .is_some_and(|tag| matches!(&tag.value, Value::Tags(ids) if ids.contains(&id)))
        };
        view! {
            <button aria-pressed=move || is_given().to_string() title=format!("{} {}", tag.name, tag_hint(tag)) on:mousedown=keep_focus on:click=move |_| cursor.set_tag(Some(index))>
                <bdi>{tag_label(tag)}</bdi>
                {key.map(|key| view! { <kbd>{key}</kbd> })}
            </button>
        }
    };
    let command = |label: Signal<String>, key: Option<String>, is_possible: Signal<bool>, run: Box<dyn Fn()>| {
        view! { <button disabled=move || !is_possible.get() on:mousedown=keep_focus on:click=move |_| run()>{label} {key.map(|key| view! { <kbd>{key}</kbd> })}</button> }
    };
    let (always, text) = (Signal::stored(true), |id: &str| Signal::stored(t!(id)));
    let place = move || {
        cursor
            .line
            .read()
            .as_ref()
            .map(|line| (cursor.position.get() - line.words[0].position, line.words.len(), line.opens_sentence))
    };
    let opens = move || place().is_some_and(|(at, _, opens)| at == 0 && opens);
    let can_break =
        Signal::derive(move || cursor.text.get().is_some_and(|text| text.words.start < cursor.position.get()));
    let announcement = move || {
        let word = word.get()?;
        let (tag, standing) =
            word.tag.map_or((t!("no-tag"), "untagged"), |tag| (value_text(&tag), standing_name(tag.standing)));
        Some(format!("{}: {tag}, {}", word.form, t!(&format!("legend-{standing}"))))
    };
    let lemma =
        Memo::new(move |_| word.get().map(|word| (word.id, word.lemma.map(|lemma| lemma.text).unwrap_or_default())));
    let form = Memo::new(move |_| word.get().map(|word| (word.id, word.form)));
    view! {
        <section class="editor" aria-label=t!("chosen-word")>
            <p class="unseen" aria-live="polite">{announcement}</p>
            <div class="chips" role="group" aria-label=t!("tags")>
                {move || (0..).zip(project.tags.read().tags()).zip(tag_keys.get()).map(tag_button).collect_view()}
                {command(text("not-a-word-short"), Some(t!("key-delete")), always, Box::new(move || cursor.set_tag(None)))}
            </div>
            <div class="edits">
                <Line label=t!("lemma") value=lemma on_submit=move |typed| cursor.set_lemma(&typed) />
                <Line label=t!("spelling") value=form on_submit=move |typed| cursor.correct(Correction::Retype(typed)) />
            </div>
            <div class="chips">
                {command(text("confirm-sentence"), Some(t!("key-enter")), always, Box::new(move || cursor.confirm_sentence()))}
                {command(text("next-doubt"), Some(t!("key-space")), always, Box::new(move || cursor.next_doubt()))}
                {command(text("undo"), Some(t!("key-backspace")), Memo::new(move |_| project.last_answer().is_some()).into(), Box::new(move || project.undo(false)))}
                {command(text("join-words"), None, Signal::derive(move || place().is_some_and(|(at, words, _)| at + 1 < words)), Box::new(move || cursor.correct(Correction::JoinToNext)))}
                {command(Signal::derive(move || t!(if opens() { "join-sentences" } else { "start-sentence" })), None, can_break, Box::new(move || cursor.correct(Correction::ToggleBreak)))}
            </div>
        </section>
    }
}

/// A value of the chosen word. What is typed is never touched until the word changes, and counts only when submitted.
#[component]
fn Line(
    label: String,
    value: Memo<Option<(fieldtag_corpus::WordId, String)>>,
    on_submit: impl Fn(String) + 'static,
) -> impl IntoView {
    let (input, typed) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    Effect::new(move |last: Option<Option<_>>| {
        let (id, text) = value.get().unzip();
        let is_typing = input.get_untracked().is_some_and(|input| input.matches(":focus").unwrap_or(false));
        if last != Some(id) || !is_typing {
            typed.set(text.unwrap_or_default());
        }
        id
    });
    let leave = move || drop(input.get_untracked().map(|input| input.blur()));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        on_submit(typed.get_untracked());
        leave();
    };
    let escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            typed.set(value.get_untracked().map(|(_, text)| text).unwrap_or_default());
            leave();
        }
    };
    view! {
        <form on:submit=submit>
            <label><span class="note">{label.clone()}</span>
                <input class="language" type="text" dir="auto" autocapitalize="off" autocomplete="off" spellcheck="false" node_ref=input bind:value=typed on:keydown=escape />
            </label>
            <button aria-label=t!("save-value", name = label)>"✓"</button>
        </form>
    }
}
