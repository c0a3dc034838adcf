//! Words with their values under them. Human, imported and machine values differ in shape, not only in colour.

use crate::messages::{t, value_text};
use crate::widgets::direction;
use fieldtag_protocol::{Line, Passage, Shown, ShownValue, Standing};
use leptos::{html, prelude::*};

pub fn standing_name(standing: Standing) -> &'static str {
    ["answered", "imported", "machine", "doubtful"][standing as usize]
}

/// `kind` is `tag` or `lemma`.
pub fn value(kind: &'static str, value: Option<&ShownValue>) -> impl IntoView + use<> {
    let (class, text) =
        value.map_or(("untagged", t!("no-tag")), |value| (standing_name(value.standing), value_text(value)));
    view! { <bdi class=format!("value {kind} {class}") title=t!(&format!("legend-{class}"))>{text}</bdi> }
}

/// The rows that a run of words needs: tags, lemmas and glosses.
pub fn rows(words: &[Shown]) -> [bool; 3] {
    [|word: &Shown| word.tag.is_some(), |word: &Shown| word.lemma.is_some(), |word: &Shown| !word.gloss.is_empty()]
        .map(|has| words.iter().any(has))
}

pub fn stack(word: &Shown, [tags, lemmas, glosses]: [bool; 3]) -> impl IntoView + use<> {
    view! {
        <bdi class="language form">{word.form.clone()}</bdi>
        {tags.then(|| value("tag", word.tag.as_ref()))}
        {lemmas.then(|| value("lemma", word.lemma.as_ref()))}
        {glosses.then(|| view! { <bdi class="gloss">{word.gloss.clone()}</bdi> })}
    }
}

/// A sentence, given the views of its words.
pub fn sentence<V: IntoView>(line: &Line, words: V) -> impl IntoView + use<V> {
    let filled = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    view! {
        <div class="line" class:continued=!line.opens_sentence>
            {filled(&line.speaker).map(|speaker| view! { <bdi class="speaker">{speaker}</bdi> })}
            {words}
            {filled(&line.translation).map(|translation| view! { <p class="free" dir="auto">{translation}</p> })}
        </div>
    }
}

/// For reading only.
#[component]
pub fn Interlinear(lines: Vec<Line>, right_to_left: bool) -> impl IntoView {
    let show = |line: &Line| {
        let rows = rows(&line.words);
        sentence(
            line,
            line.words.iter().map(|word| view! { <span class="word">{stack(word, rows)}</span> }).collect_view(),
        )
    };
    view! { <div class="interlinear opening" dir=direction(right_to_left)>{lines.iter().map(show).collect_view()}</div> }
}

pub fn marked(passage: Passage, mark: NodeRef<html::Mark>) -> impl IntoView {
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
