//! The Lab: simulated annotation of a tagged file, with any of the papers' methods.

mod choices;
mod results;

use crate::browser;
use crate::browser::worker::{Notice, Worker};
use crate::messages::t;
use crate::project::Project;
use crate::widgets::{Alert, Attempt, FileButton};
use choices::Plan;
use fieldtag_corpus::experiment::Run;
use fieldtag_protocol::{File, Prepare, Progress, Rank, Simulate};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy, Default)]
struct Lab {
    /// The pool, the test file and the related treebanks.
    files: [RwSignal<Vec<File>>; 3],
    /// For each related treebank.
    kinship: RwSignal<Vec<f32>>,
    plan: Plan,
    /// The files that the runs are of.
    names: RwSignal<Vec<String>>,
    runs: RwSignal<Vec<Run>>,
    planned: RwSignal<usize>,
    attempt: Attempt,
}

impl Lab {
    fn take(self, project: Project, slot: usize, chosen: Vec<web_sys::File>) {
        self.attempt.run(async move {
            for file in chosen {
                let file = browser::read_file(&file).await?;
                self.files[slot].try_update(|files| if slot == 2 { files.push(file) } else { *files = vec![file] });
            }
            self.rank(project).await
        });
    }

    async fn rank(self, project: Project) -> Result<(), crate::failure::Failure> {
        let [Some(mut pool), _, Some(treebanks)] = self.files.map(|files| files.try_get_untracked()) else {
            return Ok(());
        };
        self.kinship.set(Vec::new());
        if let Some(text) = pool.pop().filter(|_| !treebanks.is_empty()) {
            self.kinship.try_set(project.worker().call(Rank { text: Some(text), treebanks }).await??);
        }
        Ok(())
    }

    fn start(self) -> Worker {
        let ([mut pool, mut test, related], trials) =
            (self.files.map(|files| files.get_untracked()), untrack(|| self.plan.trials()));
        self.names.set([&pool, &test, &related].into_iter().flatten().map(|file| file.name.clone()).collect());
        self.runs.set(Vec::new());
        self.planned.set(trials.len());
        let worker = Worker::start(move |notice| {
            if let Notice::Progress(Progress::Point(point)) = notice {
                self.runs.try_update(|runs| runs.last_mut().map(|run| run.curve.push(*point)));
            }
        });
        let own = worker.clone();
        let run = async move {
            let Some(pool) = pool.pop() else { return Ok(()) };
            own.call(Prepare {
                pool,
                test: test.pop(),
                related,
                starter: browser::fetch_asset("starter.bin").await?.into(),
            })
            .await??;
            for trial in trials {
                self.runs.try_update(|runs| runs.push(Run { trial, curve: Vec::new() }));
                own.call(Simulate { trial }).await??;
            }
            Ok(())
        };
        let ended = worker.clone();
        self.attempt.run(async move { (run.await, ended.end()).0 });
        worker
    }
}

#[component]
pub fn LabScreen() -> impl IntoView {
    let (project, lab, worker) = (expect_context::<Project>(), Lab::default(), StoredValue::new_local(None::<Worker>));
    let stop = move || worker.try_get_value().flatten().iter().for_each(Worker::end);
    let listener = window_event_listener(ev::drop, move |event| {
        lab.take(project, 0, browser::files(event.data_transfer().and_then(|dropped| dropped.files())))
    });
    on_cleanup(move || {
        listener.remove();
        stop();
    });
    let slot = move |(slot, id): (usize, &'static str)| {
        let listed = move || {
            let score = |at: usize| lab.kinship.read().get(at).copied().filter(|_| slot == 2);
            let mut files: Vec<_> = lab.files[slot]
                .read()
                .iter()
                .enumerate()
                .map(|(at, file)| (at, file.name.clone(), score(at)))
                .collect();
            files.sort_by(|one, other| other.2.unwrap_or(0.0).total_cmp(&one.2.unwrap_or(0.0)));
            let row = move |(at, name, score): (usize, String, Option<f32>)| {
                let remove = move |_| {
                    lab.files[slot].write().remove(at);
                    lab.attempt.run(lab.rank(project));
                };
                view! {
                    <li>
                        <bdi>{name.clone()}</bdi> {score.map(|score| view! { <span class="badge">{t!("kinship", score = format!("{score:.2}"))}</span> })}
                        <button class="quiet" aria-label=t!("remove-file", name = name) on:click=remove>{t!("remove-short")}</button>
                    </li>
                }
            };
            files.into_iter().map(row).collect_view()
        };
        view! { <div><FileButton label=t!(id) on_files=move |files| lab.take(project, slot, files) /> <ul class="files" id=id>{listed}</ul></div> }
    };
    let state = move || {
        lab.attempt
            .is_running
            .get()
            .then(|| t!("lab-running", run = lab.runs.read().len().max(1), runs = lab.planned.get()))
            .filter(|_| lab.planned.get() > 0)
    };
    view! {
        <div class="column wide">
            <h1>{t!("lab")}</h1>
            <p class="lead">{t!("lab-about")}</p>
            <fieldset class="plain" disabled=lab.attempt.is_running>
                <div class="slots">{["lab-pool", "lab-test", "lab-related"].into_iter().enumerate().map(slot).collect_view()}</div>
                <p class="note">{t!("lab-files-about")}</p>
                <choices::Choices plan=lab.plan />
            </fieldset>
            <p class="actions">
                <button
                    class="primary"
                    disabled=move || lab.attempt.is_running.get() || lab.files[0].read().is_empty() || lab.plan.trials().is_empty()
                    on:click=move |_| worker.set_value(Some(lab.start()))
                >
                    {move || t!("lab-run", count = lab.plan.trials().len())}
                </button>
                <button disabled=move || !lab.attempt.is_running.get() on:click=move |_| stop()>{t!("cancel")}</button>
                <span class="note" id="lab-state" role="status">{state}</span>
            </p>
            <Alert failure=lab.attempt.failure />
            <results::Results names=lab.names runs=lab.runs />
        </div>
    }
}
