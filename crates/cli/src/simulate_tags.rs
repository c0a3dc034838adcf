//! `fieldtag simulate --task pos`.

use crate::arguments::Simulate;
use crate::files::{self, Input};
use crate::progress::Progress;
use anyhow::{Result, anyhow, bail};
use fieldtag_active::Session;
use fieldtag_active::simulation::{Annotator, Report, Scored, TagExercise, TagTest};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Cause, Document, Problem, Settings, TagSet, Tokens};
use fieldtag_formats::conllu::{self, Tagging};
use std::path::Path;

/// A file's gold tags, and the file without them.
struct Gold {
    name: String,
    tags: Vec<Option<String>>,
    blank: Document,
}

impl Gold {
    fn read(path: &Path, arguments: &Simulate) -> Result<Self> {
        let Input { name, document, .. } = Input::read(path, &arguments.reading)?;
        let tags: Vec<_> = document.certain_tags().map(|tag| Some(document.tag_names[tag? as usize].clone())).collect();
        if tags.iter().all(Option::is_none) {
            return Err(Problem::from(Cause::NoTags).in_file(&name).into());
        }
        Ok(Self { blank: conllu::without_tags(&document), name, tags })
    }

    fn tokens(&self) -> Tokens {
        Tokens::new(self.blank.sentence_forms())
    }

    fn write(&self, path: Option<&Path>, tagging: Tagging) -> Result<()> {
        path.map_or(Ok(()), |path| files::write(path, conllu::write(&self.name, &self.blank, Some(tagging))))
    }
}

pub async fn simulate(arguments: &Simulate, progress: &Progress) -> Result<Report> {
    if arguments.learner.is_some() {
        bail!("--learner is for lemmas. Add --task lemma, or leave it out.");
    }
    let strategy = arguments.strategy.as_deref().map(crate::arguments::named).transpose();
    let strategy = strategy.map_err(|error| anyhow!("--strategy: {error}"))?;
    let (pool, test_file) = (Gold::read(&arguments.pool, arguments)?, Gold::read(&arguments.test, arguments)?);
    // Sorted, since the order of first use would tell the learner the first word's tag.
    let mut names = pool.blank.tag_names.clone();
    names.sort_unstable();

    let mut tags = TagSet::default();
    tags.admit(&names).map_err(|problem| problem.in_file(&pool.name))?;

    let annotator = Annotator {
        gold: pool.tags.iter().map(|name| tags.named(name.as_ref()?)).collect(),
        noise: arguments.noise,
        credulity: arguments.accept_wrong,
    };
    let (tokens, has_punct) = (test_file.tokens(), tags.named("PUNCT").is_some());
    let scored = |(word, name): (usize, &Option<String>)| {
        let name = name.as_deref()?;
        let is_punctuation = if has_punct { name == "PUNCT" } else { is_punctuation(tokens.form(word)) };
        Some(Scored { word, tag: tags.named(name), is_punctuation })
    };
    let test = TagTest { gold: test_file.tags.iter().enumerate().filter_map(scored).collect(), tokens };
    let defaults = arguments.learning.settings();
    let (strategy, batch) = (strategy.unwrap_or(defaults.strategy), arguments.batch.unwrap_or(defaults.batch));
    let setup = files::setup(
        pool.tokens().into(),
        tags.clone(),
        Settings { strategy, batch, ..defaults },
        &arguments.learning,
    )?;

    let session =
        Session::new(setup, vec![None; pool.tags.len()], &[], &mut |share| progress.show("reading", share)).await?;
    let mut exercise = TagExercise::new(session, annotator, test, arguments.learning.seed);
    let report = crate::simulate::run(&mut exercise, arguments, progress).await;

    let tagging = |judgements, guesses| Tagging { tags: Some(&tags), judgements, guesses, ..Tagging::default() };
    let unjudged = vec![None; test_file.tags.len()];
    test_file.write(arguments.predictions.as_deref(), tagging(&unjudged, &exercise.test_guesses))?;
    pool.write(
        arguments.pool_predictions.as_deref(),
        tagging(exercise.session.judgements(), exercise.session.guesses()),
    )?;
    Ok(report)
}
