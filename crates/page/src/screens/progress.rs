//! How good the corpus is, and whether to go on.

use crate::browser;
use crate::messages::{percent, t, tag_label};
use crate::project::{Drill, Project};
use crate::route::{Listing, Screen};
use crate::screens::Concordance;
use crate::widgets::{Alert, Attempt, Chart, FileButton};
use fieldtag_corpus::{Estimate, Layer, TagId};
use fieldtag_protocol::{Assess, Assessment, Query, Score};
use leptos::prelude::*;

const CHECKS_AT_ONCE: usize = 50;
/// Questions are worth going on with while a hundred of them add this much, or the latest changed this share of guesses.
const WORTH_ASKING: [f32; 2] = [0.01, 0.02];
const WORTH_STOPPING: [f32; 2] = [0.005, 0.01];

#[component]
pub fn ProgressScreen() -> impl IntoView {
    let project = expect_context::<Project>();
    let has_tags = !project.outline.read_untracked().is_word_list || project.status.read_untracked().answered > 0;
    view! {
        <div class="column wide">
            <h1>{t!("progress")}</h1>
            {has_tags.then(|| view! { <LayerProgress layer=Layer::pos() title=t!("task-tags") /> })}
            <Show when=move || project.has_lemmas()>
                <LayerProgress layer=Layer::lemma() title=t!("task-lemmas") />
            </Show>
            <p class="note">{t!("estimate-about")}</p>
            <GoldFile />
        </div>
    }
}

fn figure(label: String, Estimate { value, low, high }: Estimate) -> impl IntoView {
    view! { <p class="card figure-card"><span>{label}</span> <strong>{percent(value)}</strong> <span class="note">{t!("interval", low = percent(low), high = percent(high))}</span></p> }
}

fn advice(Assessment { outlook, changed, .. }: &Assessment) -> String {
    let signs = [outlook.next_hundred, changed.map_or(0.0, |(share, answers)| share * 25.0 / answers.max(25) as f32)];
    let passes = |bounds: [f32; 2]| signs.iter().zip(bounds).any(|(sign, bound)| *sign >= bound);
    t!(match () {
        () if outlook.guessed == 0 && outlook.given > 0 => "advice-done",
        () if passes(WORTH_ASKING) => "advice-go-on",
        () if passes(WORTH_STOPPING) => "advice-slowing",
        () => "advice-stop",
    })
}

#[component]
fn LayerProgress(layer: Layer, title: String) -> impl IntoView {
    let (project, concordance, layer) =
        (expect_context::<Project>(), expect_context::<Concordance>(), StoredValue::new(layer));
    let assessment =
        project.watch(move || Assess { layer: layer.get_value(), labels: [t!("axis-answers"), t!("axis-accuracy")] });
    let check = move |_| {
        project.set_drill(Some(Drill::Checks { layer: layer.get_value(), left: CHECKS_AT_ONCE }));
        project.go(Screen::Ask);
    };
    let confusion = move |(pair, words): ([TagId; 2], usize)| {
        let link = |id: TagId| {
            let label = project.tags.with_untracked(|tags| tags.index_of(&id).map(|tag| tag_label(&tags[tag])));
            let search = move |_| concordance.0.set(Query { tags: [None, Some(id.clone()), None], ..Query::default() });
            view! { <a href=project.href(Screen::Words(Listing::Concordance)) on:click=search><bdi>{label}</bdi></a> }
        };
        let [one, other] = pair.map(link);
        view! { <li>{one} " ↔ " {other} " " <span class="note">{t!("about-words", count = words)}</span></li> }
    };
    let details = move |assessment: Assessment| {
        let (outlook, advice) = (assessment.outlook, advice(&assessment));
        let is_guessing = outlook.guessed > 0;
        view! {
            <div class="figures">
                {figure(t!("whole-corpus", count = outlook.guessed + outlook.given), outlook.corpus)}
                {is_guessing.then(|| figure(t!("guesses-alone", count = outlook.guessed), outlook.machine))}
            </div>
            <p class="advice">
                <strong>{advice}</strong> " "
                {is_guessing.then(|| t!("next-hundred", points = format!("{:.1}", 100.0 * outlook.next_hundred)))} " "
                {assessment.changed.map(|(share, answers)| t!("latest-changed", count = answers, share = t!("percent", value = format!("{:.1}", 100.0 * share))))}
            </p>
            <div class="beside">
                <Chart svg=assessment.curve />
                <div>
                    <h3 hidden=assessment.confusions.is_empty()>{t!("confusions")}</h3>
                    <ul class="confusions">{assessment.confusions.into_iter().map(confusion).collect_view()}</ul>
                </div>
            </div>
            <p class="actions">
                <button disabled=!is_guessing on:click=check>{t!("run-checks", count = CHECKS_AT_ONCE)}</button>
                <span class="note">{t!("checks-so-far", count = assessment.checks)}</span>
            </p>
        }
    };
    view! {
        <section id=format!("progress-{}", layer.get_value().0) aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            {move || assessment.get().map(details)}
        </section>
    }
}

#[component]
fn GoldFile() -> impl IntoView {
    let (project, attempt, scores) = (expect_context::<Project>(), Attempt::default(), RwSignal::new([(0, 0); 2]));
    let score = move |mut files: Vec<web_sys::File>| {
        attempt.run(async move {
            let Some(file) = files.pop() else { return Ok(()) };
            scores.try_set(project.reply(Score { file: browser::read_file(&file).await? }).await??);
            Ok(())
        });
    };
    let measured = move || {
        let counted = scores.get().into_iter().zip(["gold-tags", "gold-lemmas"]).filter(|((all, _), _)| *all > 0);
        counted.map(|((all, right), id)| figure(t!(id, count = all), Estimate::counted(right, all))).collect_view()
    };
    view! {
        <h2>{t!("gold")}</h2>
        <p class="note">{t!("gold-about")}</p>
        <FileButton label=t!("choose-gold") on_files=score />
        <progress hidden=move || !attempt.is_running.get() aria-label=t!("reading") />
        <Alert failure=attempt.failure />
        <div class="figures" id="gold" role="status">{measured}</div>
    }
}
