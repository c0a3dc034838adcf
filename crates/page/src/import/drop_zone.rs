//! Where files are dropped or chosen, and text is pasted.

use super::Import;
use crate::browser;
use crate::messages::t;
use crate::widgets::FileButton;
use fieldtag_corpus::Role;
use leptos::{ev, prelude::*, task::spawn_local};

#[component]
pub fn DropZone() -> impl IntoView {
    let import = expect_context::<Import>();
    let (is_over, pasted) = (RwSignal::new(false), RwSignal::new(String::new()));
    // The whole window takes a drop, so a near miss still works.
    let listeners = [
        window_event_listener(ev::dragover, move |_| is_over.set(true)),
        window_event_listener(ev::dragleave, move |_| is_over.set(false)),
        window_event_listener(ev::drop, move |event| {
            is_over.set(false);
            import.add_files(browser::files(event.data_transfer().and_then(|dropped| dropped.files())), Role::Corpus);
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let take_pasted = move |_| {
        let text = std::mem::take(&mut *pasted.write());
        spawn_local(import.add(t!("pasted-name"), Ok(text.into_bytes()), Role::Corpus));
    };
    view! {
        <div class="drop-zone" class:over=is_over>
            <p>{t!("drop-here")}</p>
            <FileButton label=t!("choose-files") on_files=move |files| import.add_files(files, Role::Corpus) />
            <textarea rows="2" dir="auto" spellcheck="false" aria-label=t!("paste") placeholder=t!("paste") bind:value=pasted />
            <Show when=move || !pasted.read().trim().is_empty()>
                <button on:click=take_pasted>{t!("use-pasted")}</button>
            </Show>
        </div>
    }
}
