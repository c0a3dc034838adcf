//! `fieldtag simulate --task lemma`.

use crate::arguments::Simulate;
use crate::files::{self, Input};
use crate::progress::Progress;
use anyhow::{Result, bail};
use fieldtag_active::simulation::{LemmaExercise, Report};
use fieldtag_active::{LemmaSession, Session};
use fieldtag_corpus::{
    Cause, Document, Guess, LemmaGuess, LemmaJudgement, LemmaSettings, Problem, Settings, TagSet, Tokens,
};
use fieldtag_formats::conllu::{self, Tagging};
use std::path::Path;
use std::rc::Rc;

/// A file's lemmas, and the file without them.
fn read(path: &Path, arguments: &Simulate) -> Result<(String, Vec<Option<String>>, Document)> {
    let Input { name, document, .. } = Input::read(path, &arguments.reading)?;
    let gold: Vec<_> = (0..document.words.len()).map(|word| document.lemma(word).map(String::from)).collect();
    if gold.iter().all(Option::is_none) {
        return Err(Problem::from(Cause::NoLemmas).in_file(&name).into());
    }
    Ok((name, gold, conllu::without_lemmas(&document)))
}

pub async fn simulate(arguments: &Simulate, progress: &Progress) -> Result<Report> {
    if arguments.noise > 0.0 || arguments.accept_wrong > 0.0 {
        bail!("--noise and --accept-wrong are for tags. Leave them out with --task lemma.");
    }
    let ((pool_name, gold, pool), (test_name, test_gold, test_file)) =
        (read(&arguments.pool, arguments)?, read(&arguments.test, arguments)?);
    let (tokens, test) = (Rc::new(Tokens::new(pool.sentence_forms())), Tokens::new(test_file.sentence_forms()));
    let settings = arguments.lemma_settings()?;

    // The ranker uses the tags that the starter guesses with no answers; gold tags are never read.
    let (mut classes, mut test_classes) = (Vec::new(), Vec::new());
    if settings.algorithm.is_none() && !tokens.is_word_list() {
        let setup = files::setup(tokens.clone(), TagSet::universal(), Settings::default(), &arguments.learning)?;
        let mut tagger =
            Session::new(setup, vec![None; tokens.len()], &[], &mut |share| progress.show("reading", share)).await?;
        fieldtag_active::simulation::run_jobs(&mut tagger, Session::due_job, &mut |share| {
            progress.show("training", share)
        })
        .await;
        let model = tagger.model().expect("the quick recipe always has one");
        (classes, test_classes) = (tagger.classes(), Guess::classes(&model.tag(&test, &[]).await, &test));
    }
    let session =
        LemmaSession::new(tokens.clone(), &pool.frequencies, settings, arguments.learning.seed, classes, Vec::new());
    let mut exercise =
        LemmaExercise { session, gold, test, test_classes, test_gold, test_guesses: Vec::new(), scored: None };
    let report = crate::simulate::run(&mut exercise, arguments, progress).await;

    let write = |path: &Path, name, document, lemmas: &[Option<LemmaJudgement>], lemma_guesses: &[LemmaGuess]| {
        files::write(path, conllu::write(name, document, Some(Tagging { lemmas, lemma_guesses, ..Tagging::default() })))
    };
    if let Some(path) = &arguments.predictions {
        write(path, &test_name, &test_file, &[], &exercise.test_guesses)?;
    }
    if let Some(path) = &arguments.pool_predictions {
        write(path, &pool_name, &pool, exercise.session.judgements(), &exercise.session.guesses(0..tokens.len()))?;
    }
    Ok(report)
}

impl Simulate {
    fn lemma_settings(&self) -> Result<LemmaSettings> {
        let defaults = LemmaSettings::of(self.learning.recipe, self.batch.unwrap_or(self.learning.settings().batch));
        let ordering = self.strategy.as_deref().map(crate::arguments::ordering).transpose()?;
        Ok(LemmaSettings {
            algorithm: self.learner.or(defaults.algorithm),
            ordering: ordering.unwrap_or(defaults.ordering),
            ..defaults
        })
    }
}
