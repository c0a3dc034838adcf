//! Giving a lemma: pick one of the proposals, or type another.

use super::{Command, Sitting, keep_focus};
use crate::messages::t;
use crate::project::Project;
use fieldtag_protocol::Complete;
use leptos::{ev, prelude::*};

#[component]
pub fn LemmaChoices(sitting: Sitting) -> impl IntoView {
    let project = expect_context::<Project>();
    let completions = RwSignal::new(Vec::<String>::new());
    let complete = move |event: ev::Event| {
        let found = project.reply(Complete { start: event_target_value(&event) });
        leptos::task::spawn_local(async move { drop(completions.try_set(found.await.unwrap_or_default())) });
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        sitting.run(Command::Accept);
    };
    let leave = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            sitting.clear_field();
        }
    };
    let proposal = move |(place, lemma): (usize, String)| {
        let is_guess = place == 0 && !sitting.is_blind();
        view! {
            <button class="proposal" class:guess=is_guess on:mousedown=keep_focus on:click=move |_| sitting.run(Command::Pick(place))>
                <bdi class="language">{lemma}</bdi>
                <kbd>{place + 1}</kbd>
                {is_guess.then(|| view! { <span class="guess-mark">{t!("guess")}</span> })}
            </button>
        }
    };
    let letter = move |letter: char| {
        // Accents and joiners cannot be seen alone.
        let shown = if letter.is_alphanumeric() { letter.to_string() } else { format!("◌{letter}") };
        let code = format!("U+{:04X}", u32::from(letter));
        view! {
            <button type="button" class="language" title=code on:mousedown=keep_focus on:click=move |_| sitting.insert(letter)>
                {shown}
            </button>
        }
    };
    let letters = Memo::new(move |_| project.outline.read().special_letters.clone());
    view! {
        <div class="proposals" role="group" aria-label=t!("proposals")>
            {move || sitting.proposals().into_iter().enumerate().map(proposal).collect_view()}
        </div>
        <form class="finder" on:submit=submit>
            <input
                class="language"
                type="text"
                dir="auto"
                list="known-lemmas"
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                aria-label=t!("type-lemma")
                placeholder=t!("type-lemma")
                node_ref=sitting.finder
                bind:value=sitting.typed
                on:input=complete
                on:keydown=leave
            />
            <button type="button" on:mousedown=keep_focus on:click=move |_| sitting.run(Command::Find)>{t!("edit-guess")} " " <kbd>"←"</kbd></button>
            <datalist id="known-lemmas">{move || completions.get().into_iter().map(|lemma| view! { <option value=lemma /> }).collect_view()}</datalist>
        </form>
        <div class="letters" role="group" aria-label=t!("letters")>{move || letters.get().into_iter().map(letter).collect_view()}</div>
    }
}
