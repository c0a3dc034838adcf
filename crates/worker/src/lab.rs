//! The Lab's side of the worker.

use fieldtag_corpus::experiment::{Point, Trial};
use fieldtag_corpus::{Choices, Document, Problem, Role, Tokens};
use fieldtag_lab::{Material, Stage, results};
use fieldtag_protocol::{Compare, Comparison, Event, File, Prepare, Progress};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::stored::{self, Kind};

pub fn read(file: &File) -> Result<(String, Document), Problem> {
    Ok((file.name.clone(), fieldtag_formats::read(&file.name, &file.bytes, &Choices::default())?.1))
}

fn treebanks(files: &[File]) -> Result<Vec<Treebank>, Problem> {
    let treebank = |(name, document): (String, Document)| {
        document.check_fit(Role::Related).map(|()| Treebank::new(&document)).map_err(|problem| problem.in_file(&name))
    };
    files.iter().map(|file| treebank(read(file)?)).collect()
}

pub fn rank(corpus: &Tokens, files: &[File]) -> Result<Vec<f32>, Problem> {
    Ok(fieldtag_tagger::kinship::kinship(corpus, treebanks(files)?.iter().map(|treebank| &treebank.tokens)))
}

pub fn prepare(Prepare { pool, test, related, starter }: Prepare) -> Result<Material, Problem> {
    let pool = read(&pool)?;
    let [pool, test] = match test {
        Some(test) => [pool, read(&test)?],
        None => Material::hold_out(&pool.0, &pool.1)?,
    };
    let (advice, encoders) = Default::default();
    Ok(Material {
        pool,
        test,
        related: treebanks(&related)?.into(),
        starter: stored::from_bytes(Kind::Starter, &starter)?,
        advice,
        encoders,
    })
}

pub async fn simulate(material: &Material, trial: &Trial) -> Result<Vec<Point>, Problem> {
    let mut watch = |stage: Stage| {
        if let Stage::Scored(point) = stage {
            crate::send(&Event::Progress(Progress::Point(point.clone().into())));
        }
    };
    Ok(fieldtag_lab::run(material, trial, &mut watch).await?.curve)
}

pub fn compare(Compare { files, runs, target, labels: [answers, accuracy, confidence] }: Compare) -> Comparison {
    Comparison {
        summaries: results::summarise(&runs, target),
        curves: results::curves_chart(&files, &runs, [answers, accuracy.clone()]).svg(),
        reliability: results::reliability_chart(&runs, [confidence, accuracy]).svg(),
        csv: results::csv(&files, &runs).into(),
        json: results::json(&files, &runs, target),
    }
}
