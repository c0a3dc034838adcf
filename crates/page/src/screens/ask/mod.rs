//! The Ask screen: one word, one key press.

mod keys;
mod lemma;
mod passage;
mod sitting;
mod tag_grid;

use crate::messages::{t, tag_label};
use crate::project::{Project, Task};
use crate::route::{Route, Screen};
use crate::widgets::Check;
use keys::Command;
use lemma::LemmaChoices;
use leptos::{ev, html, prelude::*};
use passage::{Occurrences, Sentence};
use sitting::{Dialog, Sitting};
use tag_grid::TagGrid;

#[component]
pub fn AskScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let sitting = Sitting::new(project);
    let listener = window_event_listener(ev::keydown, move |event| {
        if sitting.dialog.get_untracked().is_none()
            && let Some(command) =
                keys::command(&event, (!sitting.is_lemma.get_untracked()).then_some(&sitting.keys.read_untracked()))
        {
            // The letter that starts a lemma goes on into the field.
            if command != Command::Type {
                event.prevent_default();
            }
            if !event.repeat() {
                sitting.run(command);
            }
        }
    });
    on_cleanup(move || listener.remove());
    let is_over = move || sitting.question.read().is_none() && project.is_finished.get();
    view! {
        <TaskChoice />
        <Show when=move || !is_over() fallback=move || view! { <Finished sitting /> }>
            <div class="ask">
                <Sentence question=sitting.question />
                <Prompt sitting />
                <Show when=move || sitting.is_lemma.get() fallback=move || view! { <TagGrid sitting /> }>
                    <LemmaChoices sitting />
                </Show>
                <div class="commands">
                    <Show when=move || !sitting.is_lemma.get()>
                        <CommandButton sitting command=Command::OneOf label=t!("one-of") key=t!("key-space") />
                        <CommandButton sitting command=Command::NotAWord label=t!("not-a-word") key=t!("key-delete") />
                    </Show>
                    <CommandButton sitting command=Command::Skip label=t!("skip") key="→".into() />
                    <CommandButton sitting command=Command::Note label=t!("skip-with-note") key="↑".into() />
                    <CommandButton sitting command=Command::Others label=t!("other-places") key="↓".into() />
                    <CommandButton sitting command=Command::Undo label=t!("undo") key=t!("key-backspace") />
                </div>
            </div>
            <Dialogs sitting />
        </Show>
    }
}

#[component]
fn TaskChoice() -> impl IntoView {
    let project = expect_context::<Project>();
    let choice = move |(task, label): (Task, String)| {
        let checked = Signal::derive(move || project.task.get() == task);
        view! { <Check group="task" label checked on_change=move |_| project.set_task(task) /> }
    };
    // After a click the keys should answer questions, not move among these.
    let leave = |event: ev::MouseEvent| {
        if event.detail() > 0 {
            request_animation_frame(|| {
                drop(
                    document()
                        .active_element()
                        .map(|focused| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(focused).blur()),
                )
            });
        }
    };
    view! {
        <div class="task" role="radiogroup" aria-label=t!("task") on:click=leave>
            <span aria-hidden="true">{t!("task")}</span>
            {[(Task::Tags, t!("task-tags")), (Task::Lemmas, t!("task-lemmas")), (Task::Both, t!("task-both"))].map(choice)}
        </div>
    }
}

/// Clicks leave the focus where it was, so that Enter still means "accept".
fn keep_focus(event: ev::MouseEvent) {
    event.prevent_default();
}

#[component]
fn CommandButton(sitting: Sitting, command: Command, label: String, key: String) -> impl IntoView {
    let is_pressed = move || (command == Command::OneOf).then(|| sitting.chosen.read().is_some().to_string());
    view! {
        <button aria-pressed=is_pressed disabled=move || !sitting.can(command) on:mousedown=keep_focus on:click=move |_| sitting.run(command)>
            {label} <kbd>{key}</kbd>
        </button>
    }
}

#[component]
fn Prompt(sitting: Sitting) -> impl IntoView {
    let project = expect_context::<Project>();
    let is_second_look = move || sitting.question.read().as_ref().is_some_and(|question| question.second_look);
    let heading = move || match (sitting.chosen.read().is_some(), is_second_look()) {
        _ if sitting.is_lemma.get() => t!("prompt-lemma"),
        (true, _) => t!("prompt-one-of"),
        (_, true) => t!("prompt-second-look"),
        _ => t!("prompt"),
    };
    let accept = move || match (&*sitting.chosen.read(), sitting.guess()) {
        _ if sitting.is_lemma.get() => match (sitting.typed_lemma(), sitting.proposals().into_iter().next()) {
            (Some(lemma), _) => t!("accept-typed", lemma = lemma),
            (_, guess) => t!("accept-guess", tag = guess.unwrap_or_default()),
        },
        (Some(chosen), _) => t!("accept-chosen", count = chosen.len()),
        (_, Some(tag)) => t!("accept-guess", tag = tag_label(&project.tags.read()[tag])),
        _ => t!("no-guess"),
    };
    let learned = move || {
        project
            .changed
            .get()
            .filter(|_| project.log.read().settings().batch == 1)
            .map(|count| t!("changed", count = count))
    };
    view! {
        <div class="prompt">
            <div>
                <h1>{heading}</h1>
                <p class="note" id="changed" role="status">{learned}</p>
            </div>
            <button id="accept" disabled=move || !sitting.can(Command::Accept) on:mousedown=keep_focus on:click=move |_| sitting.run(Command::Accept)>
                <span>{accept}</span> <kbd>{t!("key-enter")}</kbd>
            </button>
        </div>
    }
}

#[component]
fn Dialogs(sitting: Sitting) -> impl IntoView {
    let (element, note) = (NodeRef::<html::Dialog>::new(), RwSignal::new(String::new()));
    Effect::new(move || match (element.get(), sitting.dialog.get()) {
        (Some(element), Some(_)) => drop(element.show_modal()),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let skip = move |event: ev::SubmitEvent| {
        event.prevent_default();
        sitting.skip_with_note(std::mem::take(&mut *note.write()));
    };
    let is = move |dialog| sitting.dialog.get() == Some(dialog);
    let close = move |label: String| view! { <button type="button" on:click=move |_| sitting.dialog.set(None)>{label}</button> };
    view! {
        <dialog node_ref=element aria-label=move || t!(if is(Dialog::Note) { "skip-with-note" } else { "other-places" }) on:close=move |_| sitting.dialog.set(None)>
            // A form, since browsers know not to submit one on the Enter that ends a composition.
            <form hidden=move || !is(Dialog::Note) on:submit=skip>
                <label class="field"><span>{t!("note-label")}</span> <input type="text" dir="auto" bind:value=note /></label>
                <p class="actions"><button class="primary">{t!("skip")}</button> {close(t!("cancel"))}</p>
            </form>
            <div hidden=move || !is(Dialog::Others)>
                {move || sitting.question.get().filter(|_| is(Dialog::Others)).map(|question| view! { <Occurrences question /> })}
                <p class="actions">{close(t!("close"))}</p>
            </div>
        </dialog>
    }
}

#[component]
fn Finished(sitting: Sitting) -> impl IntoView {
    let project = expect_context::<Project>();
    view! {
        <div class="waiting">
            <h1>{t!("finished")}</h1>
            <p>{t!("finished-about")}</p>
            <p class="actions">
                <a class="button primary" href=Route::Project(project.id(), Screen::Export).href()>{t!("export")}</a>
                <CommandButton sitting command=Command::Undo label=t!("undo") key=t!("key-backspace") />
            </p>
        </div>
    }
}
