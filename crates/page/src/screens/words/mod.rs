//! The Words screen: a lexicon, a concordance, and what needs a second thought.

mod concordance;
mod lexicon;
mod review;

pub use concordance::Concordance;
pub use review::Skips;

use super::interlinear::{marked, value};
use crate::messages::t;
use crate::project::Project;
use crate::route::{Listing, Screen};
use fieldtag_protocol::{Hit, PAGE_ROWS};
use leptos::prelude::*;

#[component]
pub fn WordsScreen(listing: Listing) -> impl IntoView {
    let project = expect_context::<Project>();
    let tab = |target: Listing| view! { <a href=project.href(Screen::Words(target)) aria-current=(target == listing).then_some("page")>{t!(target.name())}</a> };
    view! {
        <div class="column wide">
            <h1 class="unseen">{t!("words")}</h1>
            <nav class="tabs" aria-label=t!("words")>{Listing::ALL.map(tab)}</nav>
            {match listing {
                Listing::Lexicon => view! { <lexicon::Lexicon /> }.into_any(),
                Listing::Concordance => view! { <concordance::Search /> }.into_any(),
                Listing::Review => view! { <review::Review /> }.into_any(),
            }}
        </div>
    }
}

/// An occurrence in its passage, with its values as a link to its place in the text.
#[component]
pub fn Occurrence(hit: Hit) -> impl IntoView {
    let project = expect_context::<Project>();
    view! {
        <div class="occurrence">
            {marked(hit.passage, NodeRef::new())}
            <a class="values" href=project.href(Screen::Text(Some(hit.word.position))) title=t!("see-in-text")>
                {value("tag", hit.word.tag.as_ref())}
                {hit.word.lemma.as_ref().map(|lemma| value("lemma", Some(lemma)))}
            </a>
        </div>
    }
}

#[component]
fn Pager(page: RwSignal<usize>, #[prop(into)] total: Signal<usize>) -> impl IntoView {
    let pages = Memo::new(move |_| total.get().div_ceil(PAGE_ROWS));
    Effect::new(move || {
        if page.get() >= pages.get().max(1) && pages.get() > 0 {
            page.set(pages.get() - 1);
        }
    });
    view! {
        <p class="pager" hidden={move || pages.get() < 2}>
            <button disabled=move || page.get() == 0 on:click=move |_| *page.write() -= 1>{t!("previous")}</button>
            <span>{move || t!("page-of", page = page.get() + 1, pages = pages.get())}</span>
            <button disabled={move || page.get() + 1 >= pages.get()} on:click=move |_| *page.write() += 1>{t!("next")}</button>
        </p>
    }
}
