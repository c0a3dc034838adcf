//! What stands between a person and a project: its passphrase, and saying who they are.

use crate::messages::t;
use crate::project::Project;
use crate::widgets::{Alert, Attempt, Dialog, Prompt};
use leptos::prelude::*;

#[component]
pub fn UnlockScreen() -> impl IntoView {
    let (project, attempt) = (expect_context::<Project>(), Attempt::default());
    view! {
        <div class="column narrow">
            <h1>{t!("locked")}</h1>
            <Prompt label=t!("passphrase") action=t!("unlock") kind="password" attempt on_submit=move |typed| attempt.run(project.unlock(typed)) />
            <Alert failure=attempt.failure />
            <p class="note">{t!("passphrase-warning")}</p>
        </div>
    }
}

/// For a locked project file.
#[component]
pub fn PassphraseDialog() -> impl IntoView {
    let wanted = expect_context::<Project>().passphrase_wanted;
    let give = move |typed: String| drop(wanted.write().take().map(|(sender, _)| sender.send(typed)));
    let failure = Signal::derive(move || wanted.read().as_ref().and_then(|(_, failure)| failure.clone()));
    view! {
        <Dialog label=t!("locked") is_open=Signal::derive(move || wanted.read().is_some()) on_close=move || wanted.set(None)>
            <h2>{t!("locked")}</h2>
            <Prompt label=t!("passphrase") action=t!("unlock") kind="password" on_submit=give />
            <Alert failure />
            <p class="actions"><button on:click=move |_| wanted.set(None)>{t!("cancel")}</button></p>
        </Dialog>
    }
}

#[component]
pub fn WhoIsThere() -> impl IntoView {
    let project = expect_context::<Project>();
    let names = project.names();
    let button = move |name: String| view! { <button on:click={let name = name.clone(); move |_| project.sit_down(&name)}><bdi>{name.clone()}</bdi></button> };
    view! {
        <Dialog label=t!("who-is-there") is_open=project.is_unattended on_close=move || project.is_unattended.set(false)>
            // A key that was meant as an answer must not pick a name.
            <h2 tabindex="-1" autofocus>{t!("who-is-there")}</h2>
            <p class="actions">{move || names.get().into_iter().map(button).collect_view()}</p>
            <Prompt label=t!("someone-else") action=t!("join") on_submit=move |name| project.sit_down(&name) />
        </Dialog>
    }
}
