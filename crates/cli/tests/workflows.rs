//! Project files, dictionaries, estimates and the Lab.

mod support;

use serde_json::Value;
use support::{Desk, SAMPLE, rows};

const PROJECT: &[u8] = include_bytes!("../../archive/tests/project-v1.fieldtag");

fn json(desk: &Desk, line: &str) -> Value {
    serde_json::from_str(&desk.run(line)).unwrap()
}

#[test]
fn merging_a_project_with_itself_changes_nothing_and_a_damaged_file_is_refused() {
    let desk = Desk::new();
    desk.write("a.fieldtag", PROJECT);
    desk.write("cut.fieldtag", &PROJECT[..PROJECT.len() / 2]);
    desk.write("locked.fieldtag", include_bytes!("../../archive/tests/locked-v1.fieldtag"));
    desk.run("merge a.fieldtag a.fieldtag --output b.fieldtag");
    desk.refuses("merge b.fieldtag cut.fieldtag --output b.fieldtag", "cut.fieldtag: This is not a Fieldtag project");
    desk.refuses("merge b.fieldtag locked.fieldtag --output b.fieldtag", "passphrase");
    let exported = desk.run("convert a.fieldtag --to conllu");
    assert!(!rows(&exported).is_empty());
    assert_eq!(desk.run("convert b.fieldtag --to conllu"), exported);
}

#[test]
fn a_table_reads_back_with_the_same_words_and_tags() {
    let desk = Desk::new();
    let tagged = |conllu: &str| rows(conllu).iter().map(|row| [row[1], row[3]].join("/")).collect::<Vec<_>>();
    for (format, ending) in [("csv", "csv"), ("tsv", "tsv"), ("xlsx", "xlsx"), ("slash", "txt"), ("vertical", "vrt")] {
        desk.run(&format!("convert gold.conllu --to {format} --output out.{ending}"));
        assert_eq!(tagged(&desk.run(&format!("convert out.{ending} --to conllu"))), tagged(SAMPLE), "{format}");
    }
    desk.refuses("convert gold.conllu --to eaf", "this text came as CoNLL-U");
    desk.refuses("convert gold.conllu --unchecked", "Leave that choice out");
}

#[test]
fn a_dictionary_and_a_model_each_help_before_any_answer() {
    let desk = Desk::new();
    desk.write(
        "words.db",
        rows(SAMPLE).iter().map(|row| format!("\\lx {}\n\\ps {}\n\n", row[1], row[3])).collect::<String>(),
    );
    desk.run("train gold.conllu --model m");
    let start = |options: &str| {
        let line = format!("simulate gold.conllu --test gold.conllu --answers 0 --json{options}");
        json(&desk, &line)["curve"][0]["accuracy"].as_f64().unwrap()
    };
    let alone = start("");
    assert!(start(" --dictionary words.db") > alone + 0.05 && start(" --from-model m") > alone + 0.05);
}

#[test]
fn pool_accuracy_is_that_of_the_export_without_punctuation() {
    let desk = Desk::new();
    let result = json(&desk, "simulate gold.conllu --test gold.conllu --answers 50 --json --pool-predictions pool");
    let (point, pool) = (&result["curve"][1], desk.read("pool"));
    let pairs = rows(&pool).into_iter().zip(rows(SAMPLE)).filter(|(_, gold)| gold[3] != "PUNCT");
    let right: Vec<f64> = pairs.map(|(found, gold)| f64::from(found[3] == gold[3])).collect();
    assert!((point["pool_accuracy"].as_f64().unwrap() - right.iter().sum::<f64>() / right.len() as f64).abs() < 1e-6);
    assert!(["low", "value", "high"].map(|part| point["estimate"][part].as_f64().unwrap()).is_sorted_by(f64::lt));
}

#[test]
fn the_lab_gives_the_curves_of_simulate_on_any_number_of_threads() {
    let desk = Desk::new();
    let options = "gold.conllu --test gold.conllu --answers 50";
    let runs = |threads| {
        json(&desk, &format!("lab {options} --strategy uns,rand --seeds 2 --threads {threads} --to json"))["runs"]
            .take()
    };
    let (runs, parallel) = (runs(1), runs(3));
    assert_eq!((runs.as_array().unwrap().len(), &runs), (4, &parallel));
    let alone = json(&desk, &format!("simulate {options} --strategy rand --seed 1 --json"));
    assert_eq!(runs[3]["curve"][1]["accuracy"], alone["curve"][1]["accuracy"]);
}

#[test]
fn a_treebank_of_the_same_language_ranks_first() {
    let desk = Desk::new();
    let half = SAMPLE.find("# sent_id = sample-20").unwrap();
    desk.write("text.conllu", &SAMPLE[..half]);
    desk.write("near.conllu", &SAMPLE[half..]);
    desk.write(
        "far.txt",
        rows(SAMPLE)
            .iter()
            .map(|row| format!("{}/{} ", String::from_iter(row[1].chars().rev()), row[3]))
            .collect::<String>(),
    );
    assert!(desk.run("rank text.conllu far.txt near.conllu").lines().next().unwrap().ends_with("near.conllu"));
}

/// A model as format version 2 stores it, with a dictionary. Every later release must read it, and tag as it did.
#[test]
fn a_stored_model_still_uses_its_dictionary() {
    let desk = Desk::new();
    desk.write("m", include_bytes!("model-v2.bin"));
    desk.write("new.txt", "The old teacher carried three blick notebooks zop.");
    let tagged = desk.run("tag new.txt --model m");
    assert_eq!(
        rows(&tagged).iter().map(|row| row[3]).collect::<Vec<_>>().join(" "),
        "DET ADJ NOUN VERB NUM ADJ NOUN ADV PUNCT"
    );
}
