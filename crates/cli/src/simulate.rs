//! `fieldtag simulate`, `fieldtag lab` and `fieldtag rank`.

use crate::arguments::{
    Experiment, Lab, LearningOptions, Rank, ReadingOptions, Results, Simulate, Task, named, ordering,
};
use crate::files;
use crate::progress::Progress;
use anyhow::{Result, anyhow, bail};
use fieldtag_corpus::experiment::{Method, Point, Run, Trial};
use fieldtag_corpus::{Algorithm, Document, LemmaSettings, Recipe, Settings, Strategy, Tokens};
use fieldtag_formats::{Tagging, conllu};
use fieldtag_lab::{Labelled, Material, Stage, results};
use futures::executor::block_on;
use std::path::Path;
use std::sync::Mutex;

impl Experiment {
    fn material(&self, test: Option<&Path>, learning: &LearningOptions) -> Result<Material> {
        let read = |path| files::read_text(path, &self.reading).map(|input| (input.definition.name, input.document));
        let pool = read(&self.pool)?;
        let [pool, test] = match test {
            Some(path) => [pool, read(path)?],
            None => Material::hold_out(&pool.0, &pool.1)?,
        };
        Ok(Material {
            pool,
            test,
            related: learning.related()?,
            starter: learning.starter()?,
            advice: learning.advice()?.into(),
            encoders: Default::default(),
        })
    }

    fn method(&self, settings: Settings, strategy: Option<&str>, learner: Option<Algorithm>) -> Result<Method> {
        let batch = self.batch.unwrap_or(settings.batch);
        if self.task == Task::Pos {
            if learner.is_some() {
                bail!("--learner is for lemmas. Add --task lemma, or leave it out.");
            }
            let strategy = strategy.map(named).transpose().map_err(|error| anyhow!("--strategy: {error}"))?;
            return Ok(Method::Pos(Settings { strategy: strategy.unwrap_or(settings.strategy), batch, ..settings }));
        }
        if self.noise > 0.0 || self.accept_wrong > 0.0 {
            bail!("--noise and --accept-wrong are for tags. Leave them out with --task lemma.");
        }
        let usual = LemmaSettings::of(settings.recipe, batch);
        let ordering = strategy.map(ordering).transpose()?.unwrap_or(usual.ordering);
        Ok(Method::Lemma(LemmaSettings { algorithm: learner.or(usual.algorithm), ordering, batch }))
    }

    fn trial(&self, method: Method, seed: u64, is_analysed: bool) -> Trial {
        Trial {
            method,
            seed,
            answers: self.answers,
            noise: self.noise,
            credulity: self.accept_wrong,
            uses_glosses: self.use_glosses,
            is_analysed,
        }
    }
}

pub async fn simulate(arguments: &Simulate) -> Result<()> {
    let Simulate { experiment, learning, variant, .. } = arguments;
    let outputs = [&arguments.predictions, &arguments.pool_predictions, &arguments.questions];
    outputs.into_iter().flatten().try_for_each(|path| files::check_writable(path))?;
    let method = experiment.method(variant.settings(), arguments.strategy.as_deref(), arguments.learner)?;
    let (material, progress) = (experiment.material(Some(&arguments.test), learning)?, Progress::new());
    let mut watch = |stage: Stage| match stage {
        Stage::Training(share) => progress.show("training", share),
        Stage::Answered(answers) => progress.show("answering", answers as f32 / experiment.answers as f32),
        Stage::Scored(point) => progress.note(&format!("{} answers: {:.1}%", point.answers, 100.0 * point.accuracy)),
    };
    let report =
        fieldtag_lab::run(&material, &experiment.trial(method, learning.seed, arguments.analyses), &mut watch).await?;
    drop(progress);

    let write = |path: &Path,
                 (name, gold): &(String, Document),
                 Labelled { judgements, guesses, lemmas, lemma_guesses }: &Labelled| {
        let blank = if report.tags.is_some() { conllu::without_tags(gold) } else { conllu::without_lemmas(gold) };
        files::write(
            path,
            conllu::write(
                name,
                &blank,
                Some(Tagging { tags: report.tags.as_ref(), judgements, guesses, lemmas, lemma_guesses }),
            ),
        )
    };
    arguments.predictions.iter().try_for_each(|path| write(path, &material.test, &report.test))?;
    arguments.pool_predictions.iter().try_for_each(|path| write(path, &material.pool, &report.pool))?;
    let questions: String = report.questions.iter().map(|word| format!("{word}\n")).collect();
    arguments.questions.iter().try_for_each(|path| files::write(path, &questions))?;
    files::print(if arguments.json {
        format!("{}\n", serde_json::json!({ "curve": report.curve }))
    } else {
        table(&report.curve)
    })
}

fn table(curve: &[Point]) -> String {
    let row = |point: &Point| {
        format!("{}\t{:.2}\t{:.2}\n", point.answers, 100.0 * point.accuracy, 100.0 * point.accuracy_without_punctuation)
    };
    std::iter::once("answers\taccuracy\twithout punctuation\n".to_owned()).chain(curve.iter().map(row)).collect()
}

fn or_none<T: Clone>(values: &[T]) -> Vec<Option<T>> {
    if values.is_empty() { vec![None] } else { values.iter().cloned().map(Some).collect() }
}

fn trials(arguments: &Lab) -> Result<Vec<Trial>> {
    let mut methods = Vec::new();
    for (&recipe, &decoder) in
        arguments.recipe.iter().flat_map(|recipe| arguments.decoder.iter().map(move |decoder| (recipe, decoder)))
    {
        for (cross_view, strategy) in arguments
            .cross_view
            .iter()
            .flat_map(|on| or_none(&arguments.strategy).into_iter().map(move |name| (on, name)))
        {
            for learner in or_none(&arguments.learner) {
                let settings = Settings { decoder, cross_view: cross_view == "on", ..Settings::of(recipe) };
                let method = arguments.experiment.method(settings, strategy.as_deref(), learner)?;
                let is_impossible = matches!(
                    method,
                    Method::Pos(Settings { recipe: Recipe::Paper, strategy: Strategy::CralReach, .. })
                );
                if !(methods.contains(&method) || is_impossible && arguments.recipe.len() > 1) {
                    methods.push(method);
                }
            }
        }
    }
    let seeds = || (0..arguments.seeds).map(|at| arguments.learning.seed.wrapping_add(at));
    Ok(methods
        .into_iter()
        .flat_map(|method| seeds().map(move |seed| arguments.experiment.trial(method, seed, true)))
        .collect())
}

pub fn lab(arguments: &Lab) -> Result<()> {
    let (trials, progress) = (trials(arguments)?, Progress::new());
    let (waiting, done) = (Mutex::new(trials.iter().enumerate()), Mutex::new(Vec::new()));
    // A learner belongs to one thread, so each reads the files for itself.
    let work = || -> Result<()> {
        let material = arguments.experiment.material(arguments.test.as_deref(), &arguments.learning)?;
        while let Some((place, trial)) = { waiting.lock().expect("no thread panics while it holds the lock").next() } {
            let curve = block_on(fieldtag_lab::run(&material, trial, &mut |_| ()))?.curve;
            let mut done = done.lock().expect("no thread panics while it holds the lock");
            done.push((place, Run { trial: *trial, curve }));
            progress.tell("running", done.len() as f32 / trials.len() as f32);
        }
        Ok(())
    };
    let threads =
        arguments.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from).min(trials.len());
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a run does not panic"))
    })?;
    drop(progress);
    let mut done = done.into_inner()?;
    done.sort_by_key(|(place, _)| *place);
    let runs: Vec<Run> = done.into_iter().map(|(_, run)| run).collect();
    let paths = std::iter::once(&arguments.experiment.pool).chain(&arguments.test).chain(&arguments.learning.related);
    let names: Vec<String> = paths.map(|path| path.file_name().unwrap_or_default().display().to_string()).collect();
    let labels = |x: &str| [x.to_owned(), "Accuracy (%)".into()];
    files::print(match arguments.to {
        Results::Table => summary(&runs, arguments.target).into_bytes(),
        Results::Json => results::json(&names, &runs, arguments.target).into_bytes(),
        Results::Csv => results::csv(&names, &runs),
        Results::Svg => results::curves_chart(&names, &runs, labels("Answers")).svg().into_bytes(),
        Results::Reliability => results::reliability_chart(&runs, labels("Confidence (%)")).svg().into_bytes(),
    })
}

fn summary(runs: &[Run], target: f64) -> String {
    let mut out = format!("method\taccuracy\tleast\tgreatest\tlead over the first\tanswers to {target}%\n");
    for summary in results::summarise(runs, target) {
        let [mean, least, greatest] = summary.accuracy;
        let (lead, needed) = (
            summary.leads[0].unwrap_or(0.0),
            summary.answers_needed.map_or("-".into(), |answers| format!("{answers:.0}")),
        );
        out += &format!("{}\t{mean:.2}\t{least:.2}\t{greatest:.2}\t{lead:+.2}\t{needed}\n", summary.method);
    }
    out
}

pub fn rank(arguments: &Rank) -> Result<()> {
    let corpus = Tokens::new(files::read_text(&arguments.file, &arguments.reading)?.document.sentence_forms());
    let treebanks = arguments
        .treebanks
        .iter()
        .map(|path| files::read_treebank(path, &ReadingOptions::default()))
        .collect::<Result<Vec<_>>>()?;
    let scores = fieldtag_tagger::kinship::kinship(&corpus, treebanks.iter().map(|treebank| &treebank.tokens));
    let mut ranked: Vec<_> = scores.into_iter().zip(&arguments.treebanks).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    files::print(ranked.iter().map(|(score, path)| format!("{score:.3}\t{}\n", path.display())).collect::<String>())
}
