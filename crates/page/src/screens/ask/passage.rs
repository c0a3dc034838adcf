//! A word shown in its place.

use crate::messages::t;
use crate::widgets::direction;
use fieldtag_protocol::{Passage, Question};
use leptos::{html, prelude::*};

fn marked(passage: Passage, mark: NodeRef<html::Mark>) -> impl IntoView {
    view! {
        <p class="language" dir=direction(passage.right_to_left)>
            <span class="neighbour">{passage.earlier}</span>
            {passage.before}
            <mark node_ref=mark>{passage.word}</mark>
            {passage.after}
            <span class="neighbour">{passage.later}</span>
        </p>
    }
}

/// Its height is fixed, so that nothing below it moves; a long sentence scrolls to its word.
#[component]
pub fn Sentence(question: Memo<Option<Question>>) -> impl IntoView {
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
            <p class="translation" dir="auto">{move || question.get().and_then(|question| question.translation)}</p>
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
