//! The first screen: the sample, new texts and this browser's projects.

mod invitation;
mod new_project;

pub use invitation::Invitation;

use crate::browser::{self, listing::Listing, offline, storage};
use crate::import::{DropZone, Import};
use crate::messages::t;
use crate::route::{Route, Screen};
use crate::widgets::Alert;
use fieldtag_corpus::{Role, Settings};
use fieldtag_protocol::File;
use leptos::{prelude::*, task::spawn_local};

const SAMPLE: &str = "sample.txt";

/// Whether this build is kept for use without a network.
#[derive(Clone, Copy)]
pub struct Offline(RwSignal<bool>);

impl Offline {
    pub fn install() -> Self {
        let is_ready = RwSignal::new(false);
        spawn_local(async move { is_ready.set(offline::install().await.is_some()) });
        Self(is_ready)
    }
}

#[component]
pub fn StartScreen() -> impl IntoView {
    let (import, Offline(is_offline_ready)) = (expect_context::<Import>(), expect_context::<Offline>());
    let has_files = Memo::new(move |_| !import.is_empty());
    let try_sample = move |_| {
        spawn_local(async move {
            let file =
                browser::fetch_asset(SAMPLE).await.map(|bytes| File { name: SAMPLE.into(), bytes: bytes.into() });
            import.add(SAMPLE.into(), file, Role::Corpus).await;
            if untrack(|| import.is_ready(|_| true)) {
                import.create_project(t!("sample-name"), Settings::default(), None);
            }
        });
    };
    let newer = LocalResource::new(offline::waiting);
    let update = move || {
        let waiting = newer.get().flatten()?;
        Some(
            view! { <p class="card actions" id="update">{t!("update-ready")} <button on:click=move |_| offline::take_over(&waiting)>{t!("update-now")}</button></p> },
        )
    };
    view! {
        <div class="column">
            <Show when=move || !has_files.get() fallback=new_project::NewProject>
                <h1 class="hero">{t!("pitch")}</h1>
                <p class="lead">{t!("privacy")}</p>
                <p class="actions">
                    <button class="primary" on:click=try_sample>{t!("try-sample")}</button>
                    <span class="note">{t!("sample-about")}</span>
                </p>
                <DropZone />
                <Alert failure=import.attempt.failure />
                <Projects />
                {update}
                <p class="note actions spread">
                    <a href=Route::Lab.href()>{t!("to-lab")}</a>
                    <span id="offline" role="status">{move || is_offline_ready.get().then(|| t!("offline-ready"))}</span>
                </p>
            </Show>
        </div>
    }
}

#[component]
fn Projects() -> impl IntoView {
    let listings = LocalResource::new(storage::list);
    let row = |listing: Listing| {
        let backup = listing
            .backup
            .map_or_else(|| t!("never-backed-up"), |(time, _)| t!("backed-up", date = browser::date(time)));
        view! {
            <li>
                <a href=Route::Project(listing.id, Screen::Ask).href()>
                    <span><bdi>{listing.name}</bdi> " " {listing.lock.map(|_| view! { <span class="badge">{t!("locked-badge")}</span> })}</span>
                    <span class="note">{t!("begun", date = browser::date(listing.created))} " · " {backup}</span>
                </a>
            </li>
        }
    };
    move || match listings.get() {
        Some(Ok(listings)) if !listings.is_empty() => view! {
            <h2>{t!("projects")}</h2>
            <ul class="projects">{listings.into_iter().map(row).collect_view()}</ul>
        }
        .into_any(),
        listings => view! { <Alert failure=listings.and_then(Result::err) /> }.into_any(),
    }
}
