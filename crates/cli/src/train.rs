//! `fieldtag train` and `fieldtag train-starter`.

use crate::arguments::{ReadingOptions, Train, TrainStarter};
use crate::files;
use crate::progress::Progress;
use anyhow::Result;
use fieldtag_active::{LemmaSession, Session, Setup};
use fieldtag_corpus::{Cause, Corpus, LemmaSettings, Log, Problem, Settings, TagSet, limits};
use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Device, starter};

pub async fn train(arguments: &Train) -> Result<()> {
    files::check_writable(&arguments.model)?;
    let mut tags = TagSet::default();
    let texts =
        arguments.files.iter().map(|path| Ok(files::read_text(path, &arguments.reading)?.admitted_to(&mut tags)?));
    let corpus = Corpus::new(texts.collect::<Result<_>>()?);
    let no_tags = || Problem::from(Cause::NoTags).in_file(&arguments.files[0].display().to_string());
    let (tokens, lemmas) = (std::rc::Rc::new(corpus.tokens()), corpus.lemmas(&Log::default()));
    let mut settings = arguments.variant.settings();
    if tags.is_empty() {
        if lemmas.iter().all(Option::is_none) {
            return Err(no_tags().into());
        }
        // With lemmas alone, the starter's guesses are the tags.
        (tags, settings) = (TagSet::universal(), Settings::default());
    }
    let (progress, judgements) = (Progress::new(), corpus.judgements(&Log::default(), &tags));
    limits::check_project(tokens.len(), tags.len())?;
    let (learning, advice) = (&arguments.learning, std::rc::Rc::new(arguments.learning.advice()?));
    let (clues, hints) =
        (advice.clues(&tokens, corpus.notes(), &tags).await, advice.lemma_hints(&tokens, corpus.notes()).await);
    let (related, starter) = (learning.related()?, learning.starter()?);
    let setup = Setup {
        tokens: tokens.clone(),
        tags,
        settings,
        related,
        starter,
        seed: learning.seed,
        advice,
        clues,
        gold: [].into(),
    };
    let mut session = Session::new(setup, judgements, Vec::new(), &mut |share| progress.tell("reading", share)).await?;
    session.run_jobs(Session::last_job, &mut |share| progress.tell("training", share)).await;
    let mut model = session.model().ok_or_else(no_tags)?;
    let settings = LemmaSettings::of(arguments.variant.recipe, 1);
    model.lemmas =
        LemmaSession::new(tokens, &[], settings, arguments.learning.seed, session.classes(), lemmas, hints).model();
    files::write(&arguments.model, model.to_bytes())
}

pub async fn train_starter(arguments: &TrainStarter) -> Result<()> {
    files::check_writable(&arguments.model)?;
    let treebanks = arguments.files.iter().map(|path| files::read_treebank(path, &ReadingOptions::default()));
    let (treebanks, progress) = (treebanks.collect::<Result<Vec<_>>>()?, Progress::new());
    let mut tell = |share| progress.tell("training", share);
    let weights = starter::train(&treebanks, &starter::PLAN, 1, &Device::flex(), &mut tell).await;
    files::write(&arguments.model, stored::to_bytes(Kind::Starter, &weights))
}
