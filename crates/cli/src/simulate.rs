//! `fieldtag simulate`.

use crate::arguments::Simulate;
use crate::files::{self, Input};
use crate::progress::Progress;
use anyhow::Result;
use fieldtag_active::Session;
use fieldtag_active::simulation::{self, Annotator, Point, Stage, Test};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Cause, Document, FileTag, Settings, TagSet, Tokens};
use fieldtag_formats::conllu::{self, Tagging};
use std::path::Path;

/// A file with a gold tag on every word, and a copy without them.
struct Gold {
    name: String,
    tags: Vec<String>,
    blank: Document,
}

impl Gold {
    fn read(path: &Path, arguments: &Simulate) -> Result<Self> {
        let Input { name, document, .. } = Input::read(path, &arguments.reading)?.with_words()?;
        let tag = |word: usize| match document.words[word].tag {
            FileTag::One(tag) => Ok(document.tag_names[tag as usize].clone()),
            _ => {
                let line = fieldtag_formats::line_at(&document.source, document.words[word].span.start as usize);
                Err(Cause::MissingGoldTag.with(document.form(word)).at_line(line).in_file(&name))
            }
        };
        let tags = (0..document.words.len()).map(tag).collect::<Result<_, _>>()?;
        Ok(Self { blank: conllu::without_tags(&document), name, tags })
    }

    fn tokens(&self) -> Tokens {
        Tokens::new(self.blank.sentence_forms())
    }

    fn write(&self, path: Option<&Path>, tagging: Tagging) -> Result<()> {
        path.map_or(Ok(()), |path| files::write(path, conllu::write(&self.name, &self.blank, Some(tagging))))
    }
}

pub async fn simulate(arguments: &Simulate) -> Result<()> {
    let outputs = [&arguments.predictions, &arguments.pool_predictions, &arguments.questions];
    outputs.into_iter().flatten().try_for_each(|path| files::check_writable(path))?;
    let (pool, test_file) = (Gold::read(&arguments.pool, arguments)?, Gold::read(&arguments.test, arguments)?);
    // Sorted, since the order of first use would tell the learner the first word's tag.
    let mut names = pool.tags.clone();
    names.sort_unstable();
    names.dedup();
    let mut tags = TagSet::default();
    tags.admit(&names).map_err(|problem| problem.in_file(&pool.name))?;

    let annotator = Annotator {
        gold: pool.tags.iter().filter_map(|name| tags.named(name)).collect(),
        noise: arguments.noise,
        credulity: arguments.accept_wrong,
        seed: arguments.learning.seed,
    };
    let (tokens, has_punct) = (test_file.tokens(), tags.named("PUNCT").is_some());
    let is_punctuation =
        |(word, tag): (usize, &String)| if has_punct { tag == "PUNCT" } else { is_punctuation(tokens.form(word)) };
    let test = Test {
        gold: test_file.tags.iter().map(|name| tags.named(name)).collect(),
        is_punctuation: test_file.tags.iter().enumerate().map(is_punctuation).collect(),
        tokens,
    };
    let defaults = arguments.learning.settings();
    let (strategy, batch) =
        (arguments.strategy.unwrap_or(defaults.strategy), arguments.batch.unwrap_or(defaults.batch));
    let setup =
        files::setup(pool.tokens(), tags.clone(), Settings { strategy, batch, ..defaults }, &arguments.learning)?;

    let progress = Progress::new();
    let mut session =
        Session::new(setup, vec![None; pool.tags.len()], &[], &mut |share| progress.show("reading", share)).await?;
    let mut watch = |stage: Stage| match stage {
        Stage::Training(share) => progress.show("training", share),
        Stage::Answered(answers) => progress.show("answering", answers as f32 / arguments.answers as f32),
        Stage::Scored(point) => progress.note(&format!("{} answers: {:.1}%", point.answers, 100.0 * point.accuracy)),
    };
    let report = simulation::simulate(&mut session, &annotator, &test, arguments.answers, &mut watch).await;
    drop(progress);

    let unjudged = vec![None; test.gold.len()];
    test_file.write(
        arguments.predictions.as_deref(),
        Tagging { tags: &tags, judgements: &unjudged, guesses: &report.test_guesses },
    )?;
    let tagging = Tagging { tags: &tags, judgements: session.judgements(), guesses: session.guesses() };
    pool.write(arguments.pool_predictions.as_deref(), tagging)?;
    if let Some(path) = &arguments.questions {
        files::write(path, report.questions.iter().map(|word| format!("{word}\n")).collect::<String>())?;
    }
    files::print(&if arguments.json {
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
