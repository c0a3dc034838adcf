//! What goes on behind every screen of a project: saving and training.

use super::export::download_all;
use crate::messages::t;
use crate::project::{Phase, Project, SaveState, Training};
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
    view! {
        <footer class="status">
            <span id="answers">{move || t!("answers", count = project.status.with(|status| status.answered + status.lemmas_answered))}</span>
            <span id="saved">{saved}</span>
            <span id="training">{training}</span>
            <span id="processor">{move || processor_name(project.processor.get().unwrap_or(Processor::Cpu))}</span>
        </footer>
    }
}

#[component]
pub fn SaveFailure() -> impl IntoView {
    let project = expect_context::<Project>();
    move || {
        let SaveState::Failed(failure) = project.save_state.get() else { return None };
        Some(view! {
            <aside class="alert" role="alert">
                <p><strong>{t!("save-failed")}</strong> " " {failure.describe()}</p>
                <p class="actions">
                    <button on:click=move |_| spawn_local(project.flush())>{t!("try-again")}</button>
                    <button disabled=move || project.phase.get() != Phase::Ready on:click=move |_| download_all(project, false)>
                        {t!("download-work")}
                    </button>
                </p>
            </aside>
        })
    }
}
