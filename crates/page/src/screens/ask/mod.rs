//! The Ask screen: one word, one key press.

mod guidance;
mod lemma;
mod passage;
mod recording;
mod sitting;
mod tag_grid;

use super::keys::{self, Command};
use crate::messages::{t, tag_label};
use crate::project::{Project, Task};
use crate::route::Screen;
use crate::widgets::{self, Check, keep_focus};
use fieldtag_protocol::Asking;
use lemma::LemmaChoices;
use leptos::{ev, prelude::*};
use passage::{Occurrences, Sentence};
use sitting::{Dialog, Sitting};
use tag_grid::TagGrid;

#[component]
pub fn AskScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let sitting = Sitting::new(project);
    let listener = window_event_listener(ev::keydown, move |event| {
        if !project.is_unattended.get_untracked()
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
        <guidance::DrillNote />
        <TaskChoice />
        <Show when=move || !is_over() fallback=move || view! { <Finished sitting /> }>
            <div class="ask">
                <Sentence sitting />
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
            request_animation_frame(widgets::drop_focus);
        }
    };
    view! {
        <div class="task" role="radiogroup" aria-label=t!("task") on:click=leave>
            <span aria-hidden="true">{t!("task")}</span>
            {[(Task::Tags, t!("task-tags")), (Task::Lemmas, t!("task-lemmas")), (Task::Both, t!("task-both"))].map(choice)}
        </div>
    }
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
    let asking = move || sitting.question.read().as_ref().map(|question| question.asking.clone());
    let heading = move || match (sitting.chosen.read().is_some(), asking()) {
        _ if sitting.is_lemma.get() => t!("prompt-lemma"),
        (true, _) => t!("prompt-one-of"),
        (_, Some(Asking::SecondLook)) => t!("prompt-second-look"),
        _ => t!("prompt"),
    };
    let accept = move || match (&*sitting.chosen.read(), sitting.guess()) {
        _ if sitting.is_lemma.get() => match (sitting.typed_lemma(), sitting.proposals().into_iter().next()) {
            (Some(lemma), _) => t!("accept-typed", lemma = lemma),
            (_, Some(guess)) if !sitting.is_blind() => t!("accept-guess", tag = guess),
            _ => t!("guess-hidden"),
        },
        (Some(chosen), _) => t!("accept-chosen", count = chosen.len()),
        (_, Some(tag)) => t!("accept-guess", tag = tag_label(&project.tags.read()[tag])),
        _ => t!(if sitting.is_blind() { "guess-hidden" } else { "no-guess" }),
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
    let (note, close) = (RwSignal::new(String::new()), move || sitting.dialog.set(None));
    let skip = move |event: ev::SubmitEvent| {
        event.prevent_default();
        sitting.skip_with_note(std::mem::take(&mut *note.write()));
    };
    let is = move |dialog| Signal::derive(move || sitting.dialog.get() == Some(dialog));
    view! {
        <widgets::Dialog label=t!("skip-with-note") is_open=is(Dialog::Note) on_close=close>
            // A form, since browsers know not to submit one on the Enter that ends a composition.
            <form on:submit=skip>
                <label class="field"><span>{t!("note-label")}</span> <input type="text" dir="auto" autocomplete="off" bind:value=note /></label>
                <p class="actions"><button class="primary">{t!("skip")}</button> <button type="button" on:click=move |_| close()>{t!("cancel")}</button></p>
            </form>
        </widgets::Dialog>
        <widgets::Dialog label=t!("other-places") is_open=is(Dialog::Others) on_close=close>
            {sitting.question.get_untracked().map(|question| view! { <Occurrences question /> })}
            <p class="actions"><button on:click=move |_| close()>{t!("close")}</button></p>
        </widgets::Dialog>
    }
}

#[component]
fn Finished(sitting: Sitting) -> impl IntoView {
    let project = expect_context::<Project>();
    view! {
        <div class="waiting">
            <h1>{t!("finished")}</h1>
            <p>{move || t!(if project.drill.read().is_some() { "drill-finished" } else { "finished-about" })}</p>
            <p class="actions">
                <a class="button primary" href=project.href(Screen::Export)>{t!("export")}</a>
                <CommandButton sitting command=Command::Undo label=t!("undo") key=t!("key-backspace") />
            </p>
        </div>
    }
}
