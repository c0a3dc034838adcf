//! Where files are dropped or chosen, and text is pasted.

use super::Import;
use crate::browser;
use crate::failure::Failure;
use crate::messages::t;
use crate::widgets::FileButton;
use fieldtag_corpus::Role;
use fieldtag_protocol::File;
use leptos::{ev, prelude::*, task::spawn_local};

#[component]
pub fn DropZone() -> impl IntoView {
    let import = expect_context::<Import>();
    view! { <TextBox label=t!("drop-here") action=t!("use-pasted") on_file=move |file| import.queue(file, Role::Corpus) /> }
}

#[component]
pub fn TextBox(
    label: String,
    action: String,
    on_file: impl Fn(Result<File, Failure>) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (is_over, pasted) = (RwSignal::new(false), RwSignal::new(String::new()));
    let take = move |files: Vec<web_sys::File>| {
        spawn_local(async move {
            for file in files {
                on_file(browser::read_file(&file).await);
            }
        });
    };
    // The whole window takes a drop, so a near miss still works.
    let listeners = [
        window_event_listener(ev::dragover, move |_| is_over.set(true)),
        window_event_listener(ev::dragleave, move |_| is_over.set(false)),
        window_event_listener(ev::drop, move |event| {
            is_over.set(false);
            take(browser::files(event.data_transfer().and_then(|dropped| dropped.files())));
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let take_pasted = move |_| {
        let text = std::mem::take(&mut *pasted.write());
        on_file(Ok(File { name: t!("pasted-name"), bytes: text.into_bytes().into() }));
    };
    view! {
        <div class="drop-zone" class:over=is_over>
            <p>{label}</p>
            <FileButton label=t!("choose-files") on_files=take />
            <textarea rows="2" dir="auto" spellcheck="false" aria-label=t!("paste") placeholder=t!("paste") bind:value=pasted />
            <button hidden=move || pasted.read().trim().is_empty() on:click=take_pasted>{action}</button>
        </div>
    }
}
