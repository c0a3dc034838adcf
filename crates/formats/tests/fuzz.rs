//! Damaged samples must be read or refused, without a panic or a hang, and what is read must be writable.
//!
//! Each test tries a fixed number of seeded mutations or, with FIELDTAG_FUZZ_SECONDS, goes on for that long.

mod support;

use fieldtag_corpus::*;
use proptest::prelude::{Rng, RngExt};
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::time::{Duration, Instant};
use support::*;

const QUICK_CASES: usize = 400;
const PIECES: [&str; 30] = [
    "\n",
    "\n\n",
    "\t",
    " ",
    "\r",
    "\"",
    ",",
    ";",
    "\\",
    "\\tx ",
    "\\wps ",
    "-",
    "=",
    "/",
    "|",
    "_",
    "*",
    "?",
    "é",
    "\u{301}",
    "𞤀",
    "\u{feff}",
    "\u{a0}",
    "&amp;",
    "<!-- -->",
    "0",
    "4294967296",
    "18446744073709551615",
    "machine:9",
    "#",
];

fn mutate(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    let at = rng.random_range(0..=bytes.len());
    // Mostly whole lines, cells, values and elements, which leave a file well-formed enough to be read on.
    let stretch = |rng: &mut dyn Rng, at: usize| {
        let (open, close) = [(b'\n', b'\n'), (b'\t', b'\t'), (b'"', b'"'), (b'>', b'<'), (b' ', b' '), (b',', b',')]
            [rng.random_range(0..6)];
        let start = bytes[..at].iter().rposition(|&byte| byte == open).map_or(at, |found| found + 1);
        start
            ..bytes[at..]
                .iter()
                .position(|&byte| byte == close)
                .map_or(at, |found| at + found + usize::from(close == b'\n'))
    };
    let elsewhere = rng.random_range(0..=bytes.len());
    let (here, other) = (stretch(rng, at), bytes[stretch(rng, elsewhere)].to_vec());
    let piece = PIECES[rng.random_range(0..PIECES.len())].as_bytes().to_vec();
    let (range, new) = match rng.random_range(0..16) {
        0..3 => (here, Vec::new()),
        3..6 => (here, other),
        6..8 => (here.start..here.start, bytes[here].to_vec()),
        8..11 => (here, piece),
        11..14 => (at..at, piece),
        14 => (at..(at + 1).min(bytes.len()), vec![rng.random()]),
        _ => (at..bytes.len(), Vec::new()),
    };
    bytes.splice(range, new);
}

/// Returns whether the file was read.
fn try_file(name: &str, bytes: &[u8], rng: &mut impl Rng) -> bool {
    let Ok(inspection) = fieldtag_formats::inspect(name, bytes, &Choices::default()) else { return false };
    let mut choices = Choices::default();
    for offer in inspection.offers.iter().filter(|_| rng.random_bool(0.1)).collect::<Vec<_>>() {
        choices.fields.insert(offer.field, offer.options.iter().filter(|_| rng.random_bool(0.3)).cloned().collect());
    }
    let Some(mut project) = Project::choose(name, bytes, &choices).ok().filter(|project| !project.corpus.is_empty())
    else {
        return false;
    };
    project.answer(rng.random_range(0..project.corpus.len()), &["new tag"]);
    let correction = [Correction::Retype("a b".into()), Correction::JoinToNext, Correction::ToggleBreak];
    if let Some(correction) = correction.get(rng.random_range(0..6)) {
        project.correct(rng.random_range(0..project.corpus.len()), correction.clone());
    }
    let others =
        [Output::Conllu, Output::Csv, Output::Vertical, Output::Slash, Output::Lift, Output::FlextextWithGuesses];
    for output in [None, Some(others[rng.random_range(0..others.len())])] {
        let Ok(exported) = project.try_export(output) else { continue };
        // XML and CoNLL-U that Fieldtag wrote must be well-formed.
        if let Err(problem) = fieldtag_formats::read(&exported.name, &exported.bytes, &Choices::default()) {
            let is_strict =
                [".flextext", ".eaf", ".lift", ".conllu"].iter().any(|ending| exported.name.ends_with(ending));
            let is_malformed = is_strict
                && (problem.cause == Cause::BadXml || exported.name.ends_with("conllu") && problem.line.is_some());
            assert!(!is_malformed, "{problem}\n{}", text(&exported));
        }
    }
    true
}

fn fuzz(names: &[&str]) {
    let seconds =
        std::env::var("FIELDTAG_FUZZ_SECONDS").ok().map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let (samples, start): (Vec<_>, _) = (names.iter().map(|name| sample(name)).collect(), Instant::now());
    let (mut rng, mut cases, mut read) = (TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16]), 0, 0);
    while seconds.map_or(cases < QUICK_CASES, |limit| start.elapsed() < limit) {
        let (name, mut bytes) = (names[cases % names.len()], samples[cases % names.len()].clone());
        let mut members = if bytes.starts_with(b"PK") && rng.random_bool(0.8) { unzipped(&bytes) } else { Vec::new() };
        for _ in 0..rng.random_range(1..6) {
            let member = rng.random_range(0..members.len().max(1));
            mutate(members.get_mut(member).map_or(&mut bytes, |(_, member)| member), &mut rng);
        }
        let bytes = if members.is_empty() { bytes } else { zipped(&members) };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_file(name, &bytes, &mut rng)));
        read += usize::from(
            outcome.unwrap_or_else(|_| panic!("{name}, case {cases}: {:?}", String::from_utf8_lossy(&bytes))),
        );
        cases += 1;
    }
    println!("{names:?}: {cases} cases, {read} read");
    assert!(read * 20 > cases, "the mutations are too crude to test much");
}

macro_rules! readers {
    ($($test:ident: $($name:literal),+;)*) => {
        $(#[test] fn $test() { fuzz(&[$($name),+]); })*
    };
}

readers! {
    flex: "story.flextext";
    elan: "talk.eaf";
    toolbox: "story.tbt", "words.db";
    lift: "words.lift";
    tables: "words.csv", "sentences.tsv", "story.vrt";
    office: "words.xlsx", "story.docx";
    conll: "parsed.conllu", "story.conll", "story.conllup";
    plain: "story.txt", "slash.txt";
}
