//! Settling what people disagree on. Nothing is settled until someone chooses.

use crate::messages::{person_name, t, tag_label};
use crate::project::Project;
use crate::screens::words::Occurrence;
use crate::widgets::{Alert, Attempt};
use fieldtag_corpus::{Change, Entry, Origin, Role, TagSet, Value};
use fieldtag_protocol::{Matter, Page};
use leptos::prelude::*;

fn describe(change: &Change, tags: &TagSet) -> String {
    let label = |id| tags.index_of(id).map(|tag| tag_label(&tags[tag])).unwrap_or_default();
    match change {
        Change::Annotate { value: Value::Tags(ids), .. } => ids.iter().map(label).collect::<Vec<_>>().join(" / "),
        Change::Annotate { value: Value::Text(lemma), .. } => format!("“{lemma}”"),
        Change::Annotate { value: Value::Words(pieces), .. } if pieces.is_empty() => t!("joined-to-last"),
        Change::Annotate { value: Value::Words(pieces), .. } => {
            t!("spelled", text = pieces.iter().map(|piece| piece.form.as_str()).collect::<Vec<_>>().join(" "))
        }
        Change::Annotate { value: Value::Break(starts), .. } => {
            t!(if *starts { "start-sentence" } else { "join-sentences" })
        }
        Change::Tag(tag) => match &tag.merged_into {
            Some(other) => t!("tag-merged", tag = &tag.name, into = label(other)),
            None => t!("tag-named", tag = &tag.name, hint = &tag.hint),
        },
        Change::Text(text) => {
            t!(if text.role == Role::Removed { "text-removed" } else { "text-kept" }, name = &text.name)
        }
        _ => t!("not-a-word-short"),
    }
}

#[component]
pub fn Disputes(disputes: Page<Matter>) -> impl IntoView {
    let (project, attempt) = (expect_context::<Project>(), Attempt::default());
    let settle = move |winner: &Entry, all: &[Entry]| match &winner.change {
        // A correction may span several words, so the others are taken back whole.
        Change::Annotate { layer, .. } if layer.revises() => {
            let losers = all.iter().filter(|other| other.value() != winner.value());
            project.commit(Origin::Edited, losers.map(|loser| Change::Undo { group: loser.group }).collect());
        }
        text @ Change::Text(_) => attempt.run(project.restructure(vec![text.clone()], &[])),
        change => project.commit(Origin::Edited, vec![change.clone()]),
    };
    let row = move |Matter { hit, entries }| {
        let option = |entry: &Entry| {
            let (own, all) = (entry.clone(), entries.clone());
            view! {
                <button on:click=move |_| settle(&own, &all)>
                    <bdi>{describe(&entry.change, &project.tags.read_untracked())}</bdi> " " <bdi class="note">{person_name(&entry.author)}</bdi>
                </button>
            }
        };
        view! { <li>{hit.map(|hit| view! { <Occurrence hit /> })} <p class="actions">{entries.iter().map(option).collect_view()}</p></li> }
    };
    view! {
        <h2>{t!("disputes", count = disputes.total)}</h2>
        <p class="note" hidden={disputes.total == 0}>{t!("disputes-about")}</p>
        <Alert failure=attempt.failure />
        <ul class="matters" id="disputes">{disputes.rows.into_iter().map(row).collect_view()}</ul>
    }
}
