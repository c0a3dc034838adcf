//! `fieldtag train` and `fieldtag train-starter`.

use crate::arguments::{ReadingOptions, Train, TrainStarter};
use crate::files::{self, Input};
use crate::progress::Progress;
use anyhow::Result;
use fieldtag_active::{Session, simulation::run_jobs};
use fieldtag_corpus::{Cause, Corpus, Log, Problem, TagSet};
use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Device, starter};

pub async fn train(arguments: &Train) -> Result<()> {
    files::check_writable(&arguments.model)?;
    let mut tags = TagSet::default();
    let texts = arguments.files.iter().map(|path| Input::read(path, &arguments.reading)?.into_text(&mut tags));
    let corpus = Corpus::new(texts.collect::<Result<_>>()?);
    let no_tags = || Problem::from(Cause::NoTags).in_file(&arguments.files[0].display().to_string());
    if tags.is_empty() {
        return Err(no_tags().into());
    }
    let (progress, judgements) = (Progress::new(), corpus.judgements(&Log::default(), &tags));
    let setup = files::setup(corpus.tokens(), tags, arguments.learning.settings(), &arguments.learning)?;
    let mut session = Session::new(setup, judgements, &[], &mut |share| progress.tell("reading", share)).await?;
    run_jobs(&mut session, Session::last_job, &mut |share| progress.tell("training", share)).await;
    files::write(&arguments.model, session.model().ok_or_else(no_tags)?.to_bytes())
}

pub async fn train_starter(arguments: &TrainStarter) -> Result<()> {
    files::check_writable(&arguments.model)?;
    let treebanks = arguments.files.iter().map(|path| files::read_treebank(path, &ReadingOptions::default()));
    let (treebanks, progress) = (treebanks.collect::<Result<Vec<_>>>()?, Progress::new());
    let mut tell = |share| progress.tell("training", share);
    let weights = starter::train(&treebanks, &starter::PLAN, 1, &Device::flex(), &mut tell).await;
    files::write(&arguments.model, stored::to_bytes(Kind::Starter, &weights))
}
