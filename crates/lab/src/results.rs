//! Many runs side by side: their means and spreads, and files of them.

use crate::analyses::mean;
use fieldtag_corpus::Output;
use fieldtag_corpus::experiment::{Analyses, Point, Run, Summary};
use fieldtag_formats::chart::{Chart, Series};
use std::collections::BTreeMap;

type Measure = fn(&Analyses) -> Option<f64>;

const MEASURES: [(&str, Measure); 7] = [
    ("syncretic", |analyses| analyses.syncretic),
    ("distance", |analyses| analyses.distance),
    ("confusion", |analyses| analyses.confusion),
    ("purity", |analyses| analyses.purity),
    ("oracle_overlap", |analyses| analyses.oracle_overlap),
    ("coverage", |analyses| analyses.coverage),
    ("calibration_error", |analyses| analyses.calibration_error),
];

/// The runs of each method, in order of first appearance.
fn by_method(runs: &[Run]) -> Vec<Vec<&Run>> {
    let mut groups: Vec<Vec<&Run>> = Vec::new();
    for run in runs.iter().filter(|run| !run.curve.is_empty()) {
        match groups.iter_mut().find(|group| group[0].trial.method == run.trial.method) {
            Some(group) => group.push(run),
            None => groups.push(vec![run]),
        }
    }
    groups
}

/// For each number of answers: that number, and the mean, least and greatest accuracy over the seeds, in percent.
fn curve(runs: &[&Run]) -> Vec<[f64; 4]> {
    let mut points = BTreeMap::<usize, Vec<f64>>::new();
    runs.iter()
        .flat_map(|run| &run.curve)
        .for_each(|point| points.entry(point.answers).or_default().push(100.0 * point.accuracy));
    let spread = |(answers, all): (usize, Vec<f64>)| {
        let all = || all.iter().copied();
        [answers as f64, mean(all()).unwrap_or(0.0), all().fold(100.0, f64::min), all().fold(0.0, f64::max)]
    };
    points.into_iter().map(spread).collect()
}

/// The mean lead of one curve over another, after the start and where both have a point.
fn lead(one: &[[f64; 4]], other: &[[f64; 4]]) -> Option<f64> {
    mean(
        one.iter()
            .filter(|point| point[0] > 0.0)
            .filter_map(|point| Some(point[1] - other.iter().find(|rival| rival[0] == point[0])?[1])),
    )
}

/// Where a curve first reaches an accuracy, read off the straight line between its points.
fn answers_needed(curve: &[[f64; 4]], target: f64) -> Option<f64> {
    let reached = curve.iter().position(|point| point[1] >= target)?;
    let ([before, low, ..], [after, high, ..]) = (curve[reached.saturating_sub(1)], curve[reached]);
    Some(if reached == 0 { after } else { before + (after - before) * (target - low) / (high - low) })
}

/// `target` is an accuracy in percent.
pub fn summarise(runs: &[Run], target: f64) -> Vec<Summary> {
    let groups = by_method(runs);
    let curves: Vec<_> = groups.iter().map(|runs| curve(runs)).collect();
    let summary = |(runs, own): (&Vec<&Run>, &Vec<[f64; 4]>)| {
        // The paper looks at the first round's choices, at the distance after four rounds, and at the rest throughout.
        let at = |pick: &dyn Fn(&[Point]) -> &[Point], measure: Measure| {
            mean(runs.iter().flat_map(|run| pick(&run.curve)).filter_map(|point| measure(point.analyses.as_ref()?)))
        };
        let round = |number: usize, measure| at(&move |curve| &curve[number.min(curve.len() - 1)..][..1], measure);
        let [syncretic, distance, confusion, purity, overlap, coverage, calibration] =
            MEASURES.map(|(_, measure)| measure);
        let [_, accuracy, least, greatest] = own[own.len() - 1];
        Summary {
            method: runs[0].trial.method.name(),
            seeds: runs.len(),
            accuracy: [accuracy, least, greatest],
            leads: curves.iter().map(|other| lead(own, other)).collect(),
            answers_needed: answers_needed(own, target),
            analyses: Analyses {
                syncretic: round(1, syncretic),
                distance: round(4, distance),
                confusion: at(&|curve| curve, confusion),
                purity: round(1, purity),
                oracle_overlap: round(1, overlap),
                coverage: round(usize::MAX, coverage),
                calibration_error: round(usize::MAX, calibration),
                ..Analyses::default()
            },
        }
    };
    groups.iter().zip(&curves).map(summary).collect()
}

fn settings(files: &[String], runs: &[Run]) -> serde_json::Value {
    serde_json::json!({ "files": files, "trials": runs.iter().map(|run| run.trial).collect::<Vec<_>>() })
}

/// `labels` name the two axes.
pub fn curves_chart(files: &[String], runs: &[Run], labels: [String; 2]) -> Chart {
    let series =
        by_method(runs).iter().map(|runs| Series { name: runs[0].trial.method.name(), points: curve(runs) }).collect();
    Chart { labels, series, has_diagonal: false, description: settings(files, runs).to_string() }
}

/// Accuracy against confidence, at the end of each method's first run.
pub fn reliability_chart(runs: &[Run], labels: [String; 2]) -> Chart {
    let series = |runs: &Vec<&Run>| {
        let bins = runs[0].curve.last()?.analyses.as_ref()?.reliability.iter();
        let points = bins
            .map(|[confidence, accuracy]| [*confidence, *accuracy, *accuracy, *accuracy].map(|share| 100.0 * share))
            .collect();
        Some(Series { name: runs[0].trial.method.name(), points })
    };
    Chart {
        labels,
        series: by_method(runs).iter().filter_map(series).collect(),
        has_diagonal: true,
        description: String::new(),
    }
}

pub fn json(files: &[String], runs: &[Run], target: f64) -> String {
    format!(
        "{}\n",
        serde_json::json!({ "files": files, "target": target, "summary": summarise(runs, target), "runs": runs })
    )
}

/// A row for each point of each run.
pub fn csv(files: &[String], runs: &[Run]) -> Vec<u8> {
    let own = [
        "files",
        "method",
        "settings",
        "seed",
        "answers",
        "accuracy",
        "accuracy_without_punctuation",
        "pool_accuracy",
        "estimate",
    ];
    let mut rows = vec![own.into_iter().chain(MEASURES.map(|(name, _)| name)).map(String::from).collect::<Vec<_>>()];
    for (Run { trial, .. }, point) in runs.iter().flat_map(|run| run.curve.iter().map(move |point| (run, point))) {
        let names = [
            files.join(" "),
            trial.method.name(),
            serde_json::json!(trial).to_string(),
            trial.seed.to_string(),
            point.answers.to_string(),
        ];
        let shares =
            [point.accuracy, point.accuracy_without_punctuation, point.pool_accuracy, point.estimate.value.into()]
                .map(Some);
        let figures = shares.into_iter().chain(MEASURES.map(|(_, measure)| measure(point.analyses.as_ref()?)));
        rows.push(
            names
                .into_iter()
                .chain(figures.map(|figure| figure.map(|figure| format!("{figure:.4}")).unwrap_or_default()))
                .collect(),
        );
    }
    fieldtag_formats::encode_table(&rows, Output::Csv).expect("CSV has no limits")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: [[f64; 4]; 3] = [[0.0, 50.0, 0.0, 0.0], [50.0, 70.0, 0.0, 0.0], [100.0, 80.0, 0.0, 0.0]];

    #[test]
    fn a_lead_is_a_mean_over_the_rounds() {
        let other = [[0.0, 10.0, 0.0, 0.0], [50.0, 66.0, 0.0, 0.0], [100.0, 79.0, 0.0, 0.0], [150.0, 90.0, 0.0, 0.0]];
        assert_eq!((lead(&ONE, &other), lead(&other, &ONE)), (Some(2.5), Some(-2.5)));
    }

    #[test]
    fn answers_needed_are_read_between_points() {
        assert_eq!(
            [40.0, 60.0, 78.0, 81.0].map(|target| answers_needed(&ONE, target)),
            [Some(0.0), Some(25.0), Some(90.0), None]
        );
    }
}
