//! The Lab's curves and tables, which grow as the runs do.

use crate::browser;
use crate::messages::t;
use crate::project::Project;
use crate::widgets::{Chart, Field, Table};
use fieldtag_corpus::experiment::{Analyses, Run, Summary};
use fieldtag_protocol::{Compare, Comparison};
use leptos::{prelude::*, task::spawn_local};

fn cell(value: Option<f64>, scale: f64, digits: usize) -> impl IntoView {
    view! { <td class="figure" dir="ltr">{value.map_or(t!("no-tag"), |value| format!("{:.digits$}", scale * value))}</td> }
}

#[component]
pub fn Results(names: RwSignal<Vec<String>>, runs: RwSignal<Vec<Run>>) -> impl IntoView {
    let (project, target, comparison) =
        (expect_context::<Project>(), RwSignal::new(85.0), RwSignal::new(None::<Comparison>));
    // While one comparison is being made, points pile up for the next.
    let (is_busy, is_stale) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        runs.track();
        target.track();
        is_stale.set(true);
    });
    Effect::new(move || {
        if is_stale.get() && !is_busy.get() {
            let labels = ["axis-answers", "axis-accuracy", "axis-confidence"].map(|id| t!(id));
            let call = Compare {
                files: names.get_untracked(),
                runs: runs.get_untracked(),
                target: target.get_untracked(),
                labels,
            };
            is_stale.set(false);
            is_busy.set(true);
            spawn_local(async move {
                comparison.try_set(
                    project.worker().call(call).await.ok().filter(|comparison| !comparison.summaries.is_empty()),
                );
                is_busy.try_set(false);
            });
        }
    });
    let save = move |ending: &'static str, label: String, part: fn(&Comparison) -> &[u8]| {
        let save = move |_| {
            comparison
                .read_untracked()
                .iter()
                .for_each(|comparison| browser::download(&format!("fieldtag-lab{ending}"), part(comparison)))
        };
        view! { <button on:click=save>{label}</button> }
    };
    let summaries =
        move || comparison.read().iter().flat_map(|comparison| comparison.summaries.clone()).collect::<Vec<_>>();
    let result = |Summary { method, seeds, accuracy, answers_needed, .. }| {
        view! { <tr><th scope="row">{method}</th> <td class="figure">{seeds}</td> {accuracy.map(|value| cell(Some(value), 1.0, 1))} {cell(answers_needed, 1.0, 0)}</tr> }
    };
    let analysis = |Summary {
                        method,
                        analyses:
                            Analyses {
                                syncretic,
                                distance,
                                confusion,
                                purity,
                                oracle_overlap,
                                coverage,
                                calibration_error,
                                ..
                            },
                        ..
                    }| {
        let shares =
            [confusion, purity, oracle_overlap, coverage, calibration_error].map(|value| cell(value, 100.0, 1));
        view! { <tr><th scope="row">{method}</th> {cell(syncretic, 100.0, 0)} {cell(distance, 1.0, 3)} {shares}</tr> }
    };
    let leads = |summary: Summary| view! { <tr><th scope="row">{summary.method}</th> {summary.leads.into_iter().map(|lead| cell(lead, 1.0, 2)).collect_view()}</tr> };
    view! {
        <Show when=move || comparison.read().is_some()>
            <h2>{t!("lab-results")}</h2>
            <div class="beside">{move || comparison.get().map(|comparison| view! { <Chart svg=comparison.curves /> <Chart svg=comparison.reliability /> })}</div>
            <p class="actions">
                {save(".csv", "CSV".into(), |comparison| &comparison.csv)}
                {save(".json", "JSON".into(), |comparison| comparison.json.as_bytes())}
                {save(".svg", t!("lab-curves-svg"), |comparison| comparison.curves.as_bytes())}
                {save("-reliability.svg", t!("lab-reliability-svg"), |comparison| comparison.reliability.as_bytes())}
            </p>
            <Field label=t!("lab-target") value=Signal::derive(move || target.get().to_string()) on_change=move |typed| target.set(typed.trim().replace(',', ".").parse().unwrap_or(85.0)) />
            <Table id="lab-results" label=t!("lab-results") headings=&["lab-method", "lab-seeds", "axis-accuracy", "lab-least", "lab-greatest", "lab-needed"]>
                {move || summaries().into_iter().map(result).collect_view()}
            </Table>
            <h2>{t!("lab-leads")}</h2>
            <div class="scroller" tabindex="0" role="region" aria-label=t!("lab-leads")>
                <table>
                    <thead><tr><th>{t!("lab-method")}</th> {move || summaries().into_iter().map(|summary| view! { <th>{summary.method}</th> }).collect_view()}</tr></thead>
                    <tbody>{move || summaries().into_iter().map(leads).collect_view()}</tbody>
                </table>
            </div>
            <h2>{t!("lab-analyses")}</h2>
            <Table id="lab-analyses" label=t!("lab-analyses") headings=&["lab-method", "lab-syncretic", "lab-distance", "lab-confusion", "lab-purity", "lab-overlap", "lab-coverage", "lab-calibration"]>
                {move || summaries().into_iter().map(analysis).collect_view()}
            </Table>
        </Show>
    }
}
