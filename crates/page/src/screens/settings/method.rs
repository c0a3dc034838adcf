//! Advanced settings: the recipe, the strategy and the device.

use crate::browser::worker::Worker;
use crate::messages::t;
use crate::preferences;
use crate::project::Project;
use crate::widgets::{Check, Field, Select};
use fieldtag_corpus::{Decoder, Recipe, Settings, Strategy};
use fieldtag_protocol::{CompareDevices, Processor};
use leptos::{prelude::*, task::spawn_local};

fn labelled<T: Copy>(options: &[(T, &str)]) -> Vec<(T, String)> {
    options.iter().map(|&(option, id)| (option, t!(id))).collect()
}

const STRATEGIES: [(Strategy, &str); 5] = [
    (Strategy::CralReach, "strategy-cral-reach"),
    (Strategy::Cral, "strategy-cral"),
    (Strategy::Uns, "strategy-uns"),
    (Strategy::Qbc, "strategy-qbc"),
    (Strategy::Rand, "strategy-rand"),
];

#[component]
pub fn MethodChoices(
    #[prop(into)] settings: Signal<Settings>,
    on_change: impl Fn(Settings) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let now = move || settings.get_untracked();
    let recipe = Memo::new(move |_| settings.get().recipe);
    let strategy = move || {
        view! {
            <Select
                label=t!("strategy")
                options=labelled(&STRATEGIES[usize::from(recipe.get() == Recipe::Paper)..])
                value=Signal::derive(move || settings.get().strategy)
                on_change=move |strategy| on_change(Settings { strategy, ..now() })
            />
        }
    };
    view! {
        <Select<Recipe, _>
            label=t!("recipe")
            options=labelled(&[(Recipe::Quick, "recipe-quick"), (Recipe::Paper, "recipe-paper")])
            value=recipe
            on_change=move |recipe| on_change(Settings::of(recipe))
        />
        {strategy}
        <Field
            label=t!("batch")
            value=Signal::derive(move || settings.get().batch.to_string())
            on_change=move |typed| on_change(Settings { batch: typed.trim().parse().unwrap_or(now().batch).clamp(1, 10_000), ..now() })
        />
        <Select
            label=t!("decoder")
            options=labelled(&[(Decoder::Crf, "decoder-crf"), (Decoder::Softmax, "decoder-softmax")])
            value=Signal::derive(move || settings.get().decoder)
            on_change=move |decoder| on_change(Settings { decoder, ..now() })
        />
        <Check
            label=t!("cross-view")
            checked=Signal::derive(move || settings.get().cross_view)
            on_change=move |cross_view| on_change(Settings { cross_view, ..now() })
        />
        <DeviceChoice />
    }
}

#[component]
fn DeviceChoice() -> impl IntoView {
    let project = expect_context::<Project>();
    let (verdict, is_checking) = (RwSignal::new(String::new()), RwSignal::new(false));
    let check = move |_| {
        is_checking.set(true);
        verdict.set(t!("checking"));
        spawn_local(async move {
            let worker = Worker::start(|_| ());
            let text = match worker.call(CompareDevices {}).await {
                Ok(Some((gap, agrees))) => {
                    t!(if agrees { "webgpu-agrees" } else { "webgpu-differs" }, gap = format!("{gap:.1e}"))
                }
                Ok(None) => t!("webgpu-missing"),
                Err(failure) => failure.describe(),
            };
            worker.end();
            verdict.try_set(text);
            is_checking.try_set(false);
        });
    };
    let options =
        [(None, "device-automatic"), (Some(Processor::Cpu), "device-cpu"), (Some(Processor::WebGpu), "device-webgpu")];
    view! {
        <Select<Option<Processor>, _>
            label=t!("device")
            options=labelled(&options)
            value=Signal::stored(preferences::processor())
            on_change=move |wanted| project.set_processor(wanted)
        />
        <p class="actions">
            <button disabled=is_checking on:click=check>{t!("check-webgpu")}</button>
            <span class="note" id="webgpu-verdict" role="status">{verdict}</span>
        </p>
    }
}
