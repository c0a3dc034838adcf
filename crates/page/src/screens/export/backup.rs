//! Keeping a copy of the whole project outside the browser.

use crate::browser::{self, picked::Picked};
use crate::messages::t;
use crate::project::Project;
use crate::widgets::{Alert, Attempt};
use leptos::prelude::*;

#[component]
pub fn Backup() -> impl IntoView {
    let (project, attempt, is_kept) =
        (expect_context::<Project>(), Attempt::default(), LocalResource::new(browser::keep_storage));
    let last = move || match project.listing.read().backup {
        Some((time, _)) => t!("last-backup", date = browser::date(time), count = project.at_risk()),
        None => t!("no-backup"),
    };
    let choose = move |_| {
        attempt.run(async move {
            let Some(file) = Picked::new_file(&project.file_name()).await else { return Ok(()) };
            project.set_backup_file(Some(file)).await
        });
    };
    let automatic = move || match project.backup_file.get() {
        Some((file, works)) => view! {
            <span class="note">{t!(if works { "backs-up-to" } else { "backup-paused" }, name = file.name())}</span>
            <button on:click=move |_| attempt.run(project.set_backup_file(None))>{t!("stop-backups")}</button>
        }
        .into_any(),
        None => Picked::is_possible()
            .then(|| view! { <button on:click=choose>{t!("back-up-automatically")}</button> })
            .into_any(),
    };
    view! {
        <h2>{t!("backup")}</h2>
        <p class="note">{t!("backup-about")} " " {move || is_kept.get().map(|is_kept| t!(if is_kept { "storage-kept" } else { "storage-not-kept" }))}</p>
        <p id="last-backup" role="status">{last}</p>
        <p class="actions">
            <button disabled=attempt.is_running on:click=move |_| attempt.run(project.download_backup())>{t!("download-project")}</button>
            {automatic}
        </p>
        <Alert failure=attempt.failure />
    }
}
