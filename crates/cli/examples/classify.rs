//! The paper's learners as a filter, for `benchmarks/lemmas.py` to set beside TiMBL.
//!
//! `classify features LIST` writes a list of forms and lemmas as TiMBL's instances.
//! `classify ib1|igtree|ib2 TRAIN TEST` writes a class for each test word, and the seconds that took to stderr.

use fieldtag_lemma::memory::letters;
use fieldtag_lemma::{Classifier, EditClass};
use std::time::Instant;

fn pairs(path: &str) -> anyhow::Result<Vec<(String, String)>> {
    let pair = |line: &str| line.split_once('\t').map(|(form, lemma)| (form.to_owned(), lemma.to_owned()));
    Ok(std::fs::read_to_string(path)?.lines().filter_map(pair).collect())
}

/// TiMBL separates its columns by spaces.
fn label(class: &EditClass) -> String {
    class.to_string().replace(' ', "~")
}

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let lines: Vec<String> = match &arguments[..] {
        [_, list] => {
            let columns = |form: &str| letters(form).map(|letter| format!("{} ", u32::from(letter))).concat();
            pairs(list)?.iter().map(|(form, lemma)| columns(form) + &label(&EditClass::between(form, lemma))).collect()
        }
        [algorithm, train, test] => {
            let (classifier, test) =
                (Classifier::new(serde_json::from_value(algorithm.as_str().into())?, &pairs(train)?), pairs(test)?);
            classifier.memory();
            let start = Instant::now();
            let classes = test.iter().filter_map(|(form, _)| classifier.classify(form)).map(label).collect();
            eprintln!("{}", start.elapsed().as_secs_f64());
            classes
        }
        _ => anyhow::bail!("usage: classify features LIST, or classify ib1|igtree|ib2 TRAIN TEST"),
    };
    println!("{}", lines.join("\n"));
    Ok(())
}
