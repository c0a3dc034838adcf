//! `fieldtag simulate`: what its two tasks share.

use crate::arguments::{Simulate, Task};
use crate::progress::Progress;
use crate::{files, simulate_lemmas, simulate_tags};
use anyhow::Result;
use fieldtag_active::simulation::{self, Exercise, Point, Report, Stage};

pub async fn simulate(arguments: &Simulate) -> Result<()> {
    let outputs = [&arguments.predictions, &arguments.pool_predictions, &arguments.questions];
    outputs.into_iter().flatten().try_for_each(|path| files::check_writable(path))?;
    let report = match arguments.task {
        Task::Pos => simulate_tags::simulate(arguments, &Progress::new()).await?,
        Task::Lemma => simulate_lemmas::simulate(arguments, &Progress::new()).await?,
    };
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

pub async fn run(exercise: &mut impl Exercise, arguments: &Simulate, progress: &Progress) -> Report {
    let mut watch = |stage: Stage| match stage {
        Stage::Training(share) => progress.show("training", share),
        Stage::Answered(answers) => progress.show("answering", answers as f32 / arguments.answers as f32),
        Stage::Scored(point) => progress.note(&format!("{} answers: {:.1}%", point.answers, 100.0 * point.accuracy)),
    };
    simulation::simulate(exercise, arguments.answers, &mut watch).await
}
