//! What goes on behind every screen of a project: saving and training.

use crate::messages::t;
use crate::project::{Project, SaveState, Training};
use crate::widgets::{Alert, Attempt, keep_focus};
use fieldtag_protocol::Processor;
use leptos::{prelude::*, task::spawn_local};

pub fn processor_name(processor: Processor) -> String {
    t!(if processor == Processor::Cpu { "on-cpu" } else { "on-webgpu" })
}

#[component]
pub fn StatusLine() -> impl IntoView {
    let project = expect_context::<Project>();
    let saved = move || match project.save_state.get() {
        SaveState::Saved => t!("saved"),
        SaveState::Saving => t!("saving"),
        SaveState::Failed(_) => t!("not-saved"),
    };
    let share = move || if let Training::Running(share) = project.training.get() { share } else { 0.0 };
    // The share is left out, so that the stop button is not made anew at every step.
    let state = Memo::new(move |_| match project.training.get() {
        Training::Running(_) => Training::Running(0.0),
        state => state,
    });
    let resume = move |note: String| {
        view! { {note} <button class="quiet" on:click=move |_| project.start_training()>{t!("resume")}</button> }
            .into_any()
    };
    let training = move || match state.get() {
        Training::Idle => ().into_any(),
        Training::Running(_) => view! {
            {t!("training")}
            <progress aria-label=t!("training") value=share />
            <button class="quiet" on:click=move |_| project.stop_training(Training::Stopped)>{t!("stop")}</button>
        }
        .into_any(),
        Training::Stopped => resume(t!("training-stopped")),
        Training::Failed(failure) => resume(failure.describe()),
    };
    let names = project.names();
    let person = move |name: String| {
        let (own, shown) = (name.clone(), name.clone());
        let is_there = move || (*project.author.read() == own).to_string();
        view! { <button aria-pressed=is_there on:mousedown=keep_focus on:click=move |_| project.sit_down(&name)><bdi>{shown}</bdi></button> }
    };
    let (attempt, is_urged) = (Attempt::default(), Memo::new(move |_| project.needs_backup()));
    let reminder = move || {
        match project.backup_file.get() {
        Some((file, false)) => {
            let resume = move |_| attempt.run(project.set_backup_file(Some(file.clone())));
            view! { <button class="urgent" on:mousedown=keep_focus on:click=resume>{t!("resume-backups")}</button> }.into_any()
        }
        None if is_urged.get() => {
            view! { <button class="urgent" on:mousedown=keep_focus on:click=move |_| attempt.run(project.download_backup())>{t!("back-up-now")}</button> }.into_any()
        }
        _ => ().into_any(),
    }
    };
    view! {
        <footer class="status">
            <span class="people" role="group" aria-label=t!("who-is-there")>{move || names.get().into_iter().map(person).collect_view()}</span>
            <span id="answers">{move || t!("answers", count = project.status.with(|status| status.answered + status.lemmas_answered))}</span>
            <span id="saved">{saved}</span>
            {reminder}
            <Alert failure=attempt.failure />
            <span id="training">{training}</span>
            <span id="processor">{move || processor_name(project.processor.get().unwrap_or(Processor::Cpu))}</span>
        </footer>
    }
}

#[component]
pub fn SaveFailure() -> impl IntoView {
    let (project, attempt) = (expect_context::<Project>(), Attempt::default());
    move || {
        let SaveState::Failed(failure) = project.save_state.get() else { return None };
        Some(view! {
            <aside class="alert" role="alert">
                <p><strong>{t!("save-failed")}</strong> " " {failure.describe()}</p>
                <p class="actions">
                    <button on:click=move |_| spawn_local(project.flush())>{t!("try-again")}</button>
                    <button on:click=move |_| attempt.run(project.download_backup())>
                        {t!("download-work")}
                    </button>
                </p>
                {move || attempt.failure.get().map(|failure| failure.describe())}
            </aside>
        })
    }
}
