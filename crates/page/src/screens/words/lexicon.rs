//! Every form or lemma, the commonest first.

use super::{Concordance, Pager};
use crate::messages::t;
use crate::project::Project;
use crate::route::{Listing, Screen};
use crate::widgets::{Check, LiveField};
use fieldtag_protocol::{Headword, Query};
use leptos::prelude::*;

#[component]
pub fn Lexicon() -> impl IntoView {
    let (project, concordance) = (expect_context::<Project>(), expect_context::<Concordance>());
    let (by_lemma, start, page) = (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(0));
    let found = project.watch(move || fieldtag_protocol::Lexicon {
        by_lemma: by_lemma.get(),
        start: start.get(),
        lemmas: project.has_lemmas(),
        page: page.get(),
    });
    let total = Signal::derive(move || found.read().as_ref().map_or(0, |found| found.total));
    let choice = move |lemmas: bool, label: String| view! { <Check group="by" label checked=Signal::derive(move || by_lemma.get() == lemmas) on_change=move |_| by_lemma.set(lemmas) /> };
    let row = move |Headword { text, count, given, tags, relatives }| {
        let query = if by_lemma.get_untracked() {
            Query { lemma: text.clone(), ..Query::default() }
        } else {
            Query { form: text.clone(), ..Query::default() }
        };
        view! {
            <tr>
                <th scope="row">
                    <a href=project.href(Screen::Words(Listing::Concordance)) on:click=move |_| concordance.0.set(query.clone())><bdi class="language">{text}</bdi></a>
                </th>
                <td class="figure">{count}</td>
                <td class="figure">{given}</td>
                <td>{tags.into_iter().map(|(name, count)| view! { <span class="count"><bdi>{name}</bdi> " " <small>{count}</small></span> " " }).collect_view()}</td>
                <td class="language">{relatives.into_iter().map(|text| view! { <bdi class="count">{text}</bdi> " " }).collect_view()}</td>
            </tr>
        }
    };
    view! {
        <div class="row">
            <LiveField label=t!("starts-with") value=start on_input=move |typed| { start.set(typed); page.set(0) } />
            {choice(false, t!("forms"))}
            {choice(true, t!("task-lemmas"))}
        </div>
        <p class="note" role="status">{move || t!("entries-found", count = total.get())}</p>
        <table class="lexicon">
            <thead>
                <tr>
                    <th>{move || t!(if by_lemma.get() { "lemma" } else { "form" })}</th>
                    <th class="figure">{t!("count")}</th>
                    <th class="figure">{t!("checked")}</th>
                    <th>{t!("tags")}</th>
                    <th>{move || t!(if by_lemma.get() { "forms" } else { "task-lemmas" })}</th>
                </tr>
            </thead>
            <tbody>{move || found.get().map(|found| found.rows.into_iter().map(row).collect_view())}</tbody>
        </table>
        <Pager page total />
    }
}
