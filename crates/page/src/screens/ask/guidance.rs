//! What stands above the question: the tour for a newcomer, or the drill that is under way.

use crate::messages::{t, value_text};
use crate::preferences;
use crate::project::{Drill, Project};
use crate::widgets::keep_focus;
use leptos::prelude::*;

const TOUR_STEPS: usize = 3;
const ANSWERS_FOR_TOUR: usize = 10;

/// It takes no keys and hides nothing, so a person can start answering at once.
#[component]
pub fn Tour() -> impl IntoView {
    let step = RwSignal::new(if preferences::has_toured() { TOUR_STEPS } else { 0 });
    // Whoever has answered for a while needs no tour next time. It stays for now, so that nothing moves under their hand.
    let project = expect_context::<Project>();
    let before = project.status.read_untracked().answered;
    Effect::new(move || {
        if project.status.read().answered >= before + ANSWERS_FOR_TOUR {
            preferences::set_toured();
        }
    });
    let go = move |next: usize| {
        step.set(next);
        if next == TOUR_STEPS {
            preferences::set_toured();
        }
    };
    view! {
        <Show when={move || step.get() < TOUR_STEPS}>
            <div class="guidance" id="tour" role="note" aria-label=t!("tour")>
                <p aria-live="polite"><span class="badge">{move || format!("{}/{TOUR_STEPS}", step.get() + 1)}</span> " " {move || t!(&format!("tour-{}", step.get() + 1))}</p>
                <button on:mousedown=keep_focus on:click=move |_| go(step.get_untracked() + 1)>{move || t!(if step.get() + 1 < TOUR_STEPS { "next" } else { "close" })}</button>
                <button class="quiet" hidden={move || step.get() + 1 >= TOUR_STEPS} on:mousedown=keep_focus on:click=move |_| go(TOUR_STEPS)>{t!("skip-tour")}</button>
            </div>
        </Show>
    }
}

#[component]
pub fn DrillNote() -> impl IntoView {
    let project = expect_context::<Project>();
    let note = move || match project.drill.get()? {
        Drill::Checks { left, .. } => Some(t!("checks-left", count = left)),
        Drill::Practice { last: None, .. } => Some(t!("practice-start")),
        Drill::Practice { right, given, last: Some((word, answer, is_right)) } => Some(t!(
            if is_right { "practice-right" } else { "practice-wrong" },
            word = word,
            value = value_text(&answer),
            right = right,
            given = given
        )),
    };
    view! {
        <Show when=move || project.drill.read().is_some() fallback=Tour>
            <div class="guidance" id="drill">
                <p role="status">{note}</p>
                <button on:mousedown=keep_focus on:click=move |_| project.set_drill(None)>{t!("back-to-questions")}</button>
            </div>
        </Show>
    }
}
