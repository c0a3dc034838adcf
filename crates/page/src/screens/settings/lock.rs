//! Giving a project a passphrase, and taking it off this computer.

use crate::messages::t;
use crate::project::Project;
use crate::route::Route;
use crate::widgets::{Alert, Attempt, Dialog};
use leptos::prelude::*;

const SHORTEST: usize = 8;

/// A passphrase, typed twice.
#[derive(Clone, Copy, Default)]
pub struct NewPassphrase([RwSignal<String>; 2]);

impl NewPassphrase {
    /// None if nothing is typed. The error is the id of a message.
    pub fn typed(self) -> Result<Option<String>, &'static str> {
        match self.0.map(|typed| typed.get()) {
            [first, second] if first.is_empty() && second.is_empty() => Ok(None),
            [first, _] if first.chars().count() < SHORTEST => Err("passphrase-short"),
            [first, second] if first != second => Err("passphrase-differs"),
            [first, _] => Ok(Some(first)),
        }
    }

    pub fn fields(self) -> impl IntoView {
        let field = |(typed, id): (RwSignal<String>, &str)| {
            view! { <label class="field"><span>{t!(id)}</span> <input type="password" autocomplete="new-password" bind:value=typed /></label> }
        };
        view! {
            <p class="note">{t!("lock-about")}</p>
            <p><strong>{t!("passphrase-warning")}</strong></p>
            <div class="row">{self.0.into_iter().zip(["new-passphrase", "passphrase-again"]).map(field).collect_view()}</div>
            <p class="note" role="status">{move || self.typed().err().map(|id| t!(id, count = SHORTEST))}</p>
        }
    }
}

#[component]
pub fn Locking() -> impl IntoView {
    let (project, attempt, passphrase) = (expect_context::<Project>(), Attempt::default(), NewPassphrase::default());
    let is_locked = move || project.listing.read().lock.is_some();
    let set = move |typed: Option<String>| {
        passphrase.0.into_iter().for_each(|typed| typed.set(String::new()));
        attempt.run(project.set_passphrase(typed));
    };
    view! {
        <h2>{t!("lock")}</h2>
        {passphrase.fields()}
        <fieldset class="plain actions" disabled=attempt.is_running>
            <button disabled=move || !matches!(passphrase.typed(), Ok(Some(_))) on:click=move |_| set(untrack(|| passphrase.typed()).unwrap_or_default())>
                {move || t!(if is_locked() { "change-passphrase" } else { "set-passphrase" })}
            </button>
            <Show when=is_locked>
                <button on:click=move |_| project.lock_now()>{t!("lock-now")}</button>
                <button on:click=move |_| set(None)>{t!("remove-passphrase")}</button>
            </Show>
        </fieldset>
        <Alert failure=attempt.failure />
    }
}

#[component]
pub fn Removal() -> impl IntoView {
    let (project, attempt, is_open) = (expect_context::<Project>(), Attempt::default(), RwSignal::new(false));
    let remove = move |_| attempt.run(async move { project.remove().await.map(|()| Route::Start.go()) });
    view! {
        <h2>{t!("remove")}</h2>
        <p class="actions"><button class="danger" on:click=move |_| is_open.set(true)>{t!("remove")}</button></p>
        <Dialog label=t!("remove") is_open on_close=move || is_open.set(false)>
            <p>{t!("remove-confirm", project = project.name())}</p>
            <p role="status">{move || t!("remove-at-risk", count = project.at_risk())}</p>
            <fieldset class="plain actions" disabled=attempt.is_running>
                <button class="primary" on:click=move |_| attempt.run(project.download_backup())>{t!("download-project")}</button>
                <button class="danger" on:click=remove>{t!("remove-now")}</button>
                <button on:click=move |_| is_open.set(false)>{t!("cancel")}</button>
            </fieldset>
            <Alert failure=attempt.failure />
        </Dialog>
    }
}
