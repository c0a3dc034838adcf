//! Hearing a question's utterance. The recording is picked from the disk for this sitting, and is not stored.

use super::Sitting;
use crate::messages::t;
use crate::project::Project;
use crate::widgets::{FileButton, keep_focus};
use leptos::prelude::*;
use std::time::Duration;
use web_sys::Url;

/// Some time on either side, since boundaries are often set tightly.
const MARGIN_MS: u32 = 100;
/// In seconds.
const LAST_STRETCH: f64 = 0.3;

impl Sitting {
    /// The address of the question's recording, and where its utterance starts and ends.
    pub fn utterance(self) -> Option<(String, [u32; 2])> {
        let question = self.question.read();
        Some((self.project.recordings.read().get(&question.as_ref()?.word.text)?.clone(), question.as_ref()?.time?))
    }

    pub fn play(self) {
        let (Some((address, [start, end])), Some(player)) = (untrack(|| self.utterance()), self.player.get_untracked())
        else {
            return;
        };
        if player.src() != address {
            player.set_src(&address);
        }
        self.playing_until.set_value(f64::from(end.saturating_add(MARGIN_MS)) / 1000.0);
        player.set_current_time(f64::from(start.saturating_sub(MARGIN_MS)) / 1000.0);
        // A recording that cannot be played says so by its error event.
        if let Ok(playing) = player.play() {
            leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(playing).await });
        }
    }
}

#[component]
pub fn Recording(sitting: Sitting) -> impl IntoView {
    let (project, has_failed) = (expect_context::<Project>(), RwSignal::new(false));
    let text = move || {
        sitting.question.read().as_ref().filter(|question| question.time.is_some()).map(|question| question.word.text)
    };
    let pick = move |mut files: Vec<web_sys::File>| {
        if let (Some(text), Some(Ok(address))) =
            (untrack(text), files.pop().map(|file| Url::create_object_url_with_blob(&file)))
        {
            has_failed.set(false);
            project.recordings.write().insert(text, address);
            sitting.play();
            crate::widgets::drop_focus();
        }
    };
    let fail = move |_| {
        has_failed.set(true);
        untrack(text).inspect(|text| drop(project.recordings.write().remove(text)));
    };
    // The player's time event comes only a few times a second, so the last stretch is timed.
    let left =
        move || Some(sitting.playing_until.try_get_value()? - sitting.player.try_get_untracked()??.current_time());
    let stop = move || {
        if left().is_some_and(|left| left < LAST_STRETCH / 4.0) {
            let _ = sitting.player.get_untracked().map(|player| player.pause());
        }
    };
    let watch = move |_| {
        if let Some(left) = left().filter(|left| *left < LAST_STRETCH) {
            set_timeout(stop, Duration::from_secs_f64(left.max(0.0)));
        }
    };
    view! {
        <audio node_ref=sitting.player on:error=fail on:timeupdate=watch />
        <Show when=move || text().is_some()>
            <Show when=move || sitting.utterance().is_some() fallback=move || view! { <FileButton label=t!(if has_failed.get() { "recording-failed" } else { "choose-recording" }) on_files=pick /> }>
                <button on:mousedown=keep_focus on:click=move |_| sitting.play()>{t!("listen")} " " <kbd>{t!("key-home")}</kbd></button>
            </Show>
        </Show>
    }
}
