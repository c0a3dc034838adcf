//! Using what the project has learned on other texts.

use super::{OUTPUTS, Offered, labelled};
use crate::browser;
use crate::import::TextBox;
use crate::messages::t;
use crate::project::Project;
use crate::screens::Interlinear;
use crate::widgets::{Alert, Attempt, Select};
use fieldtag_corpus::{Cause, Output, Problem};
use fieldtag_protocol::{File, SaveModel, TagFile};
use leptos::prelude::*;

#[component]
pub fn UseIt() -> impl IntoView {
    let (project, tagging, saving) = (expect_context::<Project>(), Attempt::default(), Attempt::default());
    let (file, output, tagged) = (RwSignal::new(None::<File>), RwSignal::new(None::<Output>), RwSignal::new(None));
    Effect::new(move || {
        let Some(call) =
            file.get().map(|file| TagFile { file, output: output.get(), lemmas: untrack(|| project.has_lemmas()) })
        else {
            return;
        };
        tagged.set(None);
        tagging.run(async move {
            tagged.try_set(Some(project.reply(call).await??));
            Ok(())
        });
    });
    let take = move |read: Result<File, _>| tagging.run(async move { read.map(|read| file.set(Some(read))) });
    let save = move |_| {
        saving.run(async move {
            let model = project.reply(SaveModel { lemmas: untrack(|| project.has_lemmas()) }).await?;
            browser::download(
                &format!("{}.model", project.name()),
                &model.ok_or(Problem::from(Cause::NothingLearned))?,
            );
            Ok(())
        });
    };
    let options = move || [(None, t!("output-original"))].into_iter().chain(OUTPUTS.map(labelled)).collect::<Vec<_>>();
    view! {
        <h2>{t!("use-it")}</h2>
        <TextBox label=t!("drop-to-tag") action=t!("tag-pasted") on_file=take />
        <progress hidden=move || !tagging.is_running.get() aria-label=t!("reading") />
        <Alert failure=tagging.failure />
        <Show when=move || file.read().is_some()>
            <section id="tagged" aria-label=t!("use-it")>
                {move || tagged.get().map(|(_, lines, right_to_left)| view! { <Interlinear lines right_to_left /> })}
                <Select<Option<Output>, _> label=t!("format-of-tagged") options=options() value=output on_change=move |wish| output.set(wish) />
                <Offered download=Signal::derive(move || tagged.get().map(|(download, ..)| download)) label=t!("download-tagged") />
            </section>
        </Show>
        <h2>{t!("model")}</h2>
        <p>{t!("model-warning")}</p>
        <p class="note">{t!("model-about")}</p>
        <p class="actions"><button disabled=saving.is_running on:click=save>{t!("download-model")}</button></p>
        <Alert failure=saving.failure />
    }
}
