//! Which methods the Lab runs: every combination of what is ticked.

use crate::messages::t;
use crate::widgets::{Check, Field};
use fieldtag_corpus::experiment::{Method, Trial, name_of};
use fieldtag_corpus::{Algorithm, Decoder, Ordering, Recipe, Strategy};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Plan {
    is_lemmas: RwSignal<bool>,
    recipes: RwSignal<Vec<Recipe>>,
    strategies: RwSignal<Vec<Strategy>>,
    decoders: RwSignal<Vec<Decoder>>,
    cross_views: RwSignal<Vec<bool>>,
    learners: RwSignal<Vec<Option<Algorithm>>>,
    orderings: RwSignal<Vec<Ordering>>,
    seeds: RwSignal<usize>,
    answers: RwSignal<usize>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            is_lemmas: RwSignal::new(false),
            recipes: RwSignal::new(vec![Recipe::Quick]),
            strategies: RwSignal::new(vec![Strategy::CralReach, Strategy::Rand]),
            decoders: RwSignal::new(vec![Decoder::Crf]),
            cross_views: RwSignal::new(vec![true]),
            learners: RwSignal::new(vec![None]),
            orderings: RwSignal::new(vec![Ordering::Reach, Ordering::Rand]),
            seeds: RwSignal::new(3),
            answers: RwSignal::new(500),
        }
    }
}

impl Plan {
    /// A seed at a time, so that every curve appears early and its spread fills in.
    pub fn trials(self) -> Vec<Trial> {
        let methods = match self.is_lemmas.get() {
            true => Method::for_lemmas(&self.learners.read(), &self.orderings.read()),
            false => Method::for_tags(
                &self.recipes.read(),
                &self.strategies.read(),
                &self.decoders.read(),
                &self.cross_views.read(),
            ),
        };
        let trial = |method, seed| Trial {
            method,
            seed,
            answers: self.answers.get(),
            noise: 0.0,
            credulity: 0.0,
            uses_glosses: false,
            is_analysed: true,
        };
        (0..self.seeds.get() as u64).flat_map(|seed| methods.iter().map(move |&method| trial(method, seed))).collect()
    }
}

fn group<T: Copy + PartialEq + Send + Sync + 'static>(
    id: &str,
    ticked: RwSignal<Vec<T>>,
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> String,
) -> AnyView {
    let check = move |value: T| {
        let change = move |is_on: bool| {
            ticked.write().retain(|other| *other != value);
            ticked.write().extend(is_on.then_some(value));
        };
        view! { <Check label=name(value) checked=Signal::derive(move || ticked.read().contains(&value)) on_change=change /> }
    };
    view! { <fieldset class="ticks"><legend>{t!(id)}</legend> {all.into_iter().map(check).collect_view()}</fieldset> }
        .into_any()
}

#[component]
pub fn Choices(plan: Plan) -> impl IntoView {
    let task = move |is_lemmas: bool, id: &str| {
        view! { <Check group="lab-task" label=t!(id) checked=Signal::derive(move || plan.is_lemmas.get() == is_lemmas) on_change=move |_| plan.is_lemmas.set(is_lemmas) /> }
    };
    let number = move |id: &str, number: RwSignal<usize>, most: usize| {
        let change =
            move |typed: String| number.set(typed.trim().parse().unwrap_or(number.get_untracked()).clamp(1, most));
        view! { <Field label=t!(id) value=Signal::derive(move || number.get().to_string()) on_change=change /> }
    };
    let groups = move || match plan.is_lemmas.get() {
        true => vec![
            group(
                "lab-learners",
                plan.learners,
                [None, Some(Algorithm::Ib1), Some(Algorithm::Igtree), Some(Algorithm::Ib2)],
                |learner| learner.map_or("ranker".into(), name_of),
            ),
            group("strategy", plan.orderings, Ordering::all(), Ordering::name),
        ],
        false => vec![
            group("recipe", plan.recipes, [Recipe::Quick, Recipe::Paper], name_of),
            group("strategy", plan.strategies, Strategy::ALL, name_of),
            group("decoder", plan.decoders, [Decoder::Crf, Decoder::Softmax], name_of),
            group("cross-view", plan.cross_views, [true, false], |is_on| t!(if is_on { "on" } else { "off" })),
        ],
    };
    view! {
        <fieldset class="ticks"><legend>{t!("task")}</legend> {task(false, "task-tags")} {task(true, "task-lemmas")}</fieldset>
        {groups}
        <div class="row">{number("lab-seeds", plan.seeds, 100)} {number("axis-answers", plan.answers, 1_000_000)}</div>
    }
}
