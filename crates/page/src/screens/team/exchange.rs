//! Sharing work out, and bringing it together again.

use crate::browser::{self, picked::Picked};
use crate::messages::{percent, t};
use crate::project::Project;
use crate::route::Route;
use crate::widgets::{Alert, Attempt, Check, FileButton, LiveField, Select};
use leptos::prelude::*;

const OVERLAPS: [u8; 5] = [0, 5, 10, 20, 50];

#[component]
pub fn Exchange() -> impl IntoView {
    let (project, attempt, outcome) = (expect_context::<Project>(), Attempt::default(), RwSignal::new(String::new()));
    let take = move |files: Vec<web_sys::File>, swaps: bool| {
        outcome.set(String::new());
        attempt.run(async move {
            let mut new = 0;
            for (place, file) in (1..).zip(&files) {
                let file = browser::read_file(file).await?;
                new += if swaps && place == files.len() {
                    project.swap(file, None).await?
                } else {
                    project.merge(file).await?
                };
            }
            outcome.try_set(t!(if swaps { "swapped-download" } else { "merged" }, count = new));
            Ok(())
        });
    };
    let swap_in_place = move |_| {
        outcome.set(String::new());
        attempt.run(async move {
            let Some(picked) = Picked::existing_file().await else { return Ok(()) };
            // Asked for at once, while the click still counts.
            let (is_writable, file) = (picked.is_writable(true).await, picked.read().await?);
            let new = project.swap(file, is_writable.then_some(picked)).await?;
            outcome.try_set(t!(if is_writable { "swapped" } else { "swapped-download" }, count = new));
            Ok(())
        });
    };
    let address = RwSignal::new(String::new());
    let link = move || {
        let page = window().location().href().unwrap_or_default();
        crate::widgets::tidied(&address.get())
            .map(|address| [page.split('#').next().unwrap_or_default(), &Route::Open(address).href()].concat())
    };
    view! {
        <h2>{t!("exchange")}</h2>
        <p class="note">{t!("swap-about")}</p>
        <fieldset class="plain actions" disabled=attempt.is_running>
            {match Picked::is_possible() {
                true => view! { <button class="primary" on:click=swap_in_place>{t!("swap")}</button> }.into_any(),
                false => view! { <FileButton label=t!("swap") on_files=move |files| take(files, true) /> }.into_any(),
            }}
            <FileButton label=t!("merge-files") on_files=move |files| take(files, false) />
            <button on:click=move |_| attempt.run(project.download_backup())>{t!("download-project")}</button>
        </fieldset>
        <p id="exchanged" role="status">{outcome}</p>
        <Alert failure=attempt.failure />
        <details>
            <summary>{t!("invite")}</summary>
            <p class="note">{t!("invite-about")}</p>
            <LiveField label=t!("invite-address") value=address on_input=move |typed| address.set(typed) />
            <p id="invitation" class="address" dir="ltr">{link}</p>
        </details>
    }
}

#[component]
pub fn Dealing() -> impl IntoView {
    let (project, attempt) = (expect_context::<Project>(), Attempt::default());
    let names = project.names();
    let deal = Memo::new(move |_| project.log.read().deal().map(|deal| (deal.people.clone(), deal.overlap)));
    let (left_out, overlap) =
        (RwSignal::new(Vec::<String>::new()), RwSignal::new(deal.get_untracked().map_or(10, |(_, overlap)| overlap)));
    let chosen = move || names.get().into_iter().filter(|name| !left_out.read().contains(name)).collect::<Vec<_>>();
    let check = move |name: String| {
        let (label, own) = (name.clone(), name.clone());
        let change = move |is_in: bool| {
            left_out.write().retain(|other| *other != name);
            left_out.write().extend((!is_in).then(|| name.clone()));
        };
        view! { <Check label checked=Signal::derive(move || !left_out.read().contains(&own)) on_change=change /> }
    };
    view! {
        <h2>{t!("deal")}</h2>
        <p class="note">{t!("deal-about")}</p>
        <div class="actions" role="group" aria-label=t!("people")>{move || names.get().into_iter().map(check).collect_view()}</div>
        <div class="row">
            <Select<u8, _> label=t!("overlap") options=OVERLAPS.map(|share| (share, percent(f32::from(share) / 100.0))).into() value=overlap on_change=move |share| overlap.set(share) />
            <button disabled={move || chosen().len() < 2} on:click=move |_| attempt.run(project.deal(untrack(chosen), overlap.get_untracked()))>{t!("deal-out")}</button>
        </div>
        <p id="dealt" role="status">{move || deal.get().map(|(people, overlap)| t!("dealt", names = people.join(", "), share = percent(f32::from(overlap) / 100.0)))}</p>
        <Alert failure=attempt.failure />
    }
}
