//! The Team screen: who has done what, and where they differ.

mod disputes;
mod exchange;

use super::words::Skips;
use crate::messages::{percent, person_name, t};
use crate::project::{Drill, Project};
use crate::route::Screen;
use crate::widgets::{Prompt, Table};
use fieldtag_corpus::team::{Agreement, Tally};
use fieldtag_corpus::{Change, Layer, Origin, Person};
use fieldtag_protocol::Survey;
use leptos::prelude::*;

#[component]
pub fn TeamScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let team = project.watch(|| Survey {});
    // A courtesy, not a guard: anyone who has the file can take any name.
    let is_lead = Memo::new(move |_| {
        project.log.with(|log| {
            log.people().all(|person| !person.is_lead)
                || log.people().any(|person| person.is_lead && person.name == project.author.get())
        })
    });
    let add = move |name: String| match project.author.get_untracked().is_empty() {
        true => project.sit_down(&name),
        false => project.add_person(&name),
    };
    let person = move |(person, tally): (Person, Tally)| {
        let flag = |label: &str, is_on: bool, set: fn(Person, bool) -> Person| {
            let (label, person) = (t!(label, name = person_name(&person.name)), person.clone());
            let change = move |event| {
                project.commit(Origin::Edited, vec![Change::Person(set(person.clone(), event_target_checked(&event)))])
            };
            view! { <td><input type="checkbox" aria-label=label prop:checked=is_on disabled=move || !is_lead.get() on:change=change /></td> }
        };
        view! {
            <tr>
                <th scope="row"><bdi>{person_name(&person.name)}</bdi></th>
                <td class="figure">{tally.answers}</td>
                <td class="figure">{tally.skips}</td>
                <td class="figure">{tally.median_ms.map(|time| format!("{:.1}", time as f32 / 1000.0))}</td>
                <td class="figure">{tally.accepted.map(percent)}</td>
                {flag("is-lead-label", person.is_lead, |person, is_lead| Person { is_lead, ..person })}
                {flag("set-aside-label", person.is_set_aside, |person, is_set_aside| Person { is_set_aside, ..person })}
            </tr>
        }
    };
    let pair = |Agreement { people: [one, other], layer, words, raw, kappa }| {
        view! {
            <tr>
                <th scope="row"><bdi>{person_name(&one)}</bdi> " · " <bdi>{person_name(&other)}</bdi></th>
                <td>{t!(if layer == Layer::pos() { "task-tags" } else { "task-lemmas" })}</td>
                <td class="figure">{words}</td>
                <td class="figure">{percent(raw)}</td>
                <td class="figure">{kappa.map(|kappa| format!("{kappa:.2}"))}</td>
            </tr>
        }
    };
    let practise = move |_| {
        project.set_drill(Some(Drill::Practice { right: 0, given: 0, last: None }));
        project.go(Screen::Ask);
    };
    let agreements = move || team.get().map(|team| team.agreements).unwrap_or_default();
    view! {
        <div class="column wide">
            <h1>{t!("team")}</h1>
            <Table id="people" label=t!("team") headings=&["person", "axis-answers", "skipped", "seconds-each", "accepted-guess", "is-lead", "set-aside"]>
                {move || team.get().map(|team| team.people.into_iter().map(person).collect_view())}
            </Table>
            {move || view! { <Prompt label=t!(if project.author.read().is_empty() { "your-name" } else { "add-person" }) action=t!("add") on_submit=add /> }}
            <p class="actions"><button on:click=practise>{t!("practise")}</button> <span class="note">{t!("practise-about")}</span></p>

            <exchange::Exchange />
            <Show when=move || is_lead.get()>
                <exchange::Dealing />
            </Show>

            <h2>{t!("agreement")}</h2>
            <Show when=move || !agreements().is_empty() fallback=|| view! { <p class="note">{t!("no-agreement")}</p> }>
                <Table id="agreement" label=t!("agreement") headings=&["people", "layer", "words", "raw-agreement", "kappa"]>
                    {move || agreements().into_iter().map(pair).collect_view()}
                </Table>
            </Show>
            {move || team.get().map(|team| view! { <disputes::Disputes disputes=team.disputes /> <Skips skips=team.skips /> })}
        </div>
    }
}
