//! A word shown in its place.

use super::Sitting;
use super::recording::Recording;
use crate::messages::t;
use crate::screens::interlinear::marked;
use fieldtag_protocol::Question;
use leptos::{html, prelude::*};

/// Its height is fixed, so that nothing below it moves; a long sentence scrolls to its word.
#[component]
pub fn Sentence(sitting: Sitting) -> impl IntoView {
    let question = sitting.question;
    let (frame, mark) = (NodeRef::<html::Div>::new(), NodeRef::<html::Mark>::new());
    Effect::new(move || {
        question.track();
        request_animation_frame(move || {
            if let (Some(Some(frame)), Some(Some(mark))) = (frame.try_get_untracked(), mark.try_get_untracked()) {
                frame.set_scroll_top(mark.offset_top() - (frame.client_height() - mark.offset_height()) / 2);
            }
        });
    });
    let position = move || question.read().as_ref().map(|question| question.position);
    view! {
        <section class="sentence" aria-label=t!("sentence") data-position=position>
            <div class="frame" node_ref=frame tabindex="0">{move || question.get().map(|question| marked(question.passage, mark))}</div>
            <div class="aids">
                <p class="translation" tabindex="0">
                    <bdi class="language morphemes">{move || question.get().map(|question| question.morphemes)}</bdi>
                    <bdi class="gloss">{move || question.get().map(|question| question.gloss)}</bdi>
                    <bdi class="free">{move || question.get().map(|question| question.translation)}</bdi>
                </p>
                <Recording sitting />
            </div>
            <p class="unseen" aria-live="polite">{move || question.get().map(|question| t!("announce", word = question.passage.word))}</p>
        </section>
    }
}

#[component]
pub fn Occurrences(question: Question) -> impl IntoView {
    view! {
        <h2>{t!("occurrences", count = question.occurrences)}</h2>
        <ul class="occurrences">
            {question.others.into_iter().map(|passage| view! { <li>{marked(passage, NodeRef::new())}</li> }).collect_view()}
        </ul>
    }
}
