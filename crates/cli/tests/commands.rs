//! Converting, training, tagging and simulating.

mod support;

use std::path::{Path, PathBuf};
use support::{Desk, SAMPLE, rows};

impl Desk {
    /// The accuracy at each point.
    fn simulate(&self, pool: &str, test: &str, options: &str) -> Vec<f64> {
        let json = self.run(&format!("simulate {pool} --test {test} --json --questions asked {options}"));
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        json["curve"].as_array().unwrap().iter().map(|point| point["accuracy"].as_f64().unwrap()).collect()
    }

    fn asked(&self) -> Vec<usize> {
        self.read("asked").lines().map(|line| line.parse().unwrap()).collect()
    }
}

/// Rewrites each word's UPOS and XPOS, given its number and its UPOS.
fn retag(conllu: &str, tags: impl Fn(usize, &str) -> [String; 2]) -> String {
    let mut words = 0..;
    let line = |line: &str| {
        let mut row: Vec<String> = line.split('\t').map(String::from).collect();
        if row.len() == 10 {
            let new = tags(words.next().unwrap(), &row[3]);
            row.splice(3..5, new);
        }
        row.join("\t") + "\n"
    };
    conllu.lines().map(line).collect()
}

fn accuracy(conllu: &str, gold: &str, column: usize) -> f64 {
    let (found, gold) = (rows(conllu), rows(gold));
    found.iter().zip(&gold).filter(|(found, gold)| found[column] == gold[column]).count() as f64 / gold.len() as f64
}

#[test]
fn convert_keeps_conllu_and_splits_text() {
    let desk = Desk::new();
    assert_eq!(desk.run("convert gold.conllu --to conllu"), SAMPLE);
    desk.write("sample.txt", include_str!("../../../public/sample.txt"));
    let converted = desk.run("convert sample.txt --to conllu");
    assert_eq!((accuracy(&converted, SAMPLE, 1), accuracy(&converted, SAMPLE, 9)), (1.0, 1.0));
    desk.write("old.txt", b"ni\xf1o: ya");
    assert!(desk.run("convert old.txt --encoding latin1 --letters :").contains("1\tniño:\t"));
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    let desk = Desk::new();
    desk.write("bad.conllu", "1\ta\n");
    desk.write("plain.txt", "No tags here.");
    desk.refuses("convert bad.conllu --to conllu", "bad.conllu, line 1: This line has 2 tab-separated columns");
    desk.refuses("convert missing.txt --to conllu", "cannot read missing.txt");
    desk.refuses("convert gold.conllu --to pdf", "invalid value");
    desk.refuses("train plain.txt --model m", "plain.txt: No word has a tag");
    desk.refuses("train gold.conllu --model no/such/folder", "cannot write no/such/folder");
    desk.refuses("tag plain.txt --model gold.conllu", "not a Fieldtag model");
    desk.refuses("simulate plain.txt --test gold.conllu", "plain.txt: No word has a tag");
    desk.refuses(
        "simulate gold.conllu --test gold.conllu --recipe paper --strategy cral-reach",
        "needs the quick recipe",
    );
    desk.run("train gold.conllu --model m");
    let mut model = std::fs::read(desk.0.path().join("m")).unwrap();
    model[5000] ^= 1;
    desk.write("m", &model);
    desk.refuses("tag plain.txt --model m", "damaged");
    model[8] = 9;
    desk.write("m", &model);
    desk.refuses("tag plain.txt --model m", "format version 9");
}

#[test]
fn a_model_trained_on_partial_tags_fills_in_the_rest() {
    let desk = Desk::new();
    let own = retag(SAMPLE, |_, tag| ["_".into(), tag.to_lowercase()]);
    for (gold, column, options, least) in [
        (SAMPLE, 3, "quick", 0.88),
        (&own, 4, "quick", 0.85),
        (SAMPLE, 3, "paper", 0.75),
        (SAMPLE, 3, "paper --decoder softmax --no-cross-view", 0.75),
    ] {
        let tags: Vec<_> = rows(gold).iter().map(|row| [row[3].to_owned(), row[4].to_owned()]).collect();
        desk.write(
            "half.conllu",
            retag(gold, |word, _| if word % 2 == 0 { tags[word].clone() } else { ["_".into(), "_".into()] }),
        );
        desk.run(&format!("train half.conllu --model m --recipe {options}"));
        let tagged = desk.run("tag half.conllu --model m");
        assert!(accuracy(&tagged, gold, column) > least, "{options}: {}", accuracy(&tagged, gold, column));
        assert!(rows(&tagged).iter().enumerate().all(|(word, row)| row[9].contains("Machine") == (word % 2 == 1)));
    }
}

#[test]
fn every_strategy_learns_under_both_recipes() {
    let desk = Desk::new();
    desk.write("own.conllu", retag(SAMPLE, |_, tag| ["_".into(), tag.to_lowercase()]));
    let own = desk.read("own.conllu");
    desk.write("related.conllu", &own[..own.find("# sent_id = sample-13").unwrap()]);
    for (recipe, gain, strategies) in
        [("quick", 0.5, "cral-reach cral uns qbc rand"), ("paper --related related.conllu", 0.05, "cral uns qbc rand")]
    {
        let mut orders = std::collections::BTreeSet::new();
        for strategy in strategies.split(' ') {
            let curve = desk.simulate(
                "own.conllu",
                "own.conllu",
                &format!("--answers 50 --batch 25 --recipe {recipe} --strategy {strategy}"),
            );
            assert!(curve.len() == 2 && curve[1] > curve[0] + gain, "{recipe} {strategy}: {curve:?}");
            assert!(orders.insert(desk.asked()), "{recipe} {strategy} asks what another does");
        }
    }
}

#[test]
fn a_simulation_sees_only_the_answers_to_its_questions() {
    let desk = Desk::new();
    for options in ["--answers 30", "--answers 30 --recipe paper --batch 15"] {
        let options = format!("{options} --predictions test --pool-predictions pool");
        let curve = desk.simulate("gold.conllu", "gold.conllu", &options);
        let (asked, test, pool) = (desk.asked(), desk.read("test"), desk.read("pool"));
        assert_eq!(accuracy(&test, SAMPLE, 3), curve[1]);
        assert!(rows(&pool).iter().enumerate().all(|(word, row)| row[9].contains("Machine") != asked.contains(&word)));

        // Other gold tags on the words that were not asked, and a shorter test file, change nothing.
        let unasked: Vec<usize> = (0..rows(SAMPLE).len()).filter(|word| !asked.contains(word)).collect();
        let moved =
            |word| unasked.iter().position(|&other| other == word).map_or(word, |at| unasked[(at + 7) % unasked.len()]);
        desk.write("other.conllu", retag(SAMPLE, |word, _| [rows(SAMPLE)[moved(word)][3].into(), "_".into()]));
        desk.write("short.conllu", &SAMPLE[..SAMPLE.find("# sent_id = sample-9").unwrap()]);
        desk.simulate("other.conllu", "short.conllu", &options);
        assert_eq!((desk.asked(), desk.read("pool")), (asked, pool));
        assert_eq!(accuracy(&test, &desk.read("test"), 3), 1.0);
    }
}

#[test]
fn a_simulation_ends_with_the_pool_and_follows_its_seed() {
    let desk = Desk::new();
    desk.write("tiny.conllu", &SAMPLE[..SAMPLE.find("# sent_id = sample-2").unwrap()]);
    assert_eq!(desk.simulate("tiny.conllu", "tiny.conllu", "--answers 99")[1], 1.0);
    assert_eq!(desk.asked().len(), 7);
    desk.write(
        "gaps.conllu",
        retag(&desk.read("tiny.conllu"), |word, tag| [if word == 1 { "_" } else { tag }.into(), "_".into()]),
    );
    assert_eq!(desk.simulate("gaps.conllu", "gaps.conllu", "--answers 99")[1], 1.0);
    let asked = |seed| {
        (
            desk.simulate("gold.conllu", "gold.conllu", &format!("--answers 20 --strategy rand --seed {seed}")),
            desk.asked(),
        )
    };
    assert!(asked(1) == asked(1) && asked(1) != asked(2));
}

#[test]
fn noisy_answers_are_wrong_and_get_second_looks() {
    let desk = Desk::new();
    let wrong_answers = |options: &str| {
        desk.simulate("gold.conllu", "gold.conllu", &format!("--pool-predictions pool {options}"));
        let (pool, gold) = (desk.read("pool"), rows(SAMPLE));
        rows(&pool)
            .iter()
            .zip(&gold)
            .filter(|(found, gold)| !found[9].contains("Machine") && found[3] != gold[3])
            .count()
    };
    assert_eq!(wrong_answers("--answers 10 --noise 1"), 10);
    assert!(wrong_answers("--answers 30 --accept-wrong 1") > 0);
    let second_looks = |options: &str| {
        wrong_answers(options);
        200 - desk.asked().into_iter().collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!((1..=4).contains(&second_looks("--answers 200")));
    assert!(second_looks("--answers 200 --noise 0.3") > 12);
}

#[test]
fn empty_and_one_word_texts_are_tagged() {
    let desk = Desk::new();
    desk.write("one.conllu", "1\tgo\tgo\tVERB\t_\t_\t_\t_\t_\t_\n\n");
    desk.write("empty.txt", "");
    desk.write("one.txt", "went");
    for recipe in ["quick", "paper"] {
        desk.run(&format!("train one.conllu --model m --recipe {recipe}"));
        assert_eq!(desk.run("tag empty.txt --model m"), "");
        assert!(desk.run("tag one.txt --model m").contains("1\twent\twent\tVERB\t"));
    }
}

/// The sample with a toy lemma for each word: in small letters, without -ed or -s.
fn with_lemmas(keep: impl Fn(usize) -> bool) -> String {
    let mut words = 0..;
    let line = |line: &str| {
        let mut row: Vec<String> = line.split('\t').map(String::from).collect();
        if row.len() == 10 && keep(words.next().unwrap()) {
            let form = row[1].to_lowercase();
            row[2] = form
                .strip_suffix("ed")
                .or(form.strip_suffix('s'))
                .filter(|stem| stem.len() > 2)
                .unwrap_or(&form)
                .into();
        }
        row.join("\t") + "\n"
    };
    SAMPLE.lines().map(line).collect()
}

#[test]
fn a_model_carries_lemmas_and_marks_its_guesses() {
    let desk = Desk::new();
    desk.write("half.conllu", with_lemmas(|word| word < 250));
    for recipe in ["quick", "paper"] {
        desk.run(&format!("train half.conllu --model m --recipe {recipe}"));
        let tagged = desk.run("tag half.conllu --model m");
        assert!(accuracy(&tagged, &with_lemmas(|_| true), 2) > 0.96, "{recipe}");
        assert!(rows(&tagged).iter().enumerate().all(|(word, row)| row[9].contains("MachineLemma") == (word >= 250)));
    }
    desk.write("list.tsv", "form\tlemma\nwalked\twalk\njumped\tjump\ncalled\n");
    desk.run("train list.tsv --model m");
    assert!(desk.run("tag list.tsv --model m --to lexicon").contains("called\tcall\t1\tmachine\t"));
    assert!(
        desk.run("convert list.tsv --to lexicon")
            .ends_with("confidence\njumped\tjump\t1\thuman\t\t\t\t\nwalked\twalk\t1\thuman\t\t\t\t\n")
    );
}

#[test]
fn a_lemma_simulation_learns_under_every_ordering_and_sees_no_gold_tags() {
    let (desk, gold) = (Desk::new(), with_lemmas(|_| true));
    desk.write("lemmas.conllu", &gold);
    desk.write("untagged.conllu", retag(&gold, |_, _| ["_".into(), "_".into()]));
    let mut orders = std::collections::BTreeSet::new();
    let paper = "rand entropy-high entropy-low length-high length-low frequency-high frequency-low cd-high cd-low cd-frequent-high";
    for options in
        paper.split(' ').map(|name| format!("--recipe paper --strategy {name}")).chain(["--strategy reach".into()])
    {
        let options = format!("--task lemma --answers 150 --predictions test {options}");
        let curve = desk.simulate("lemmas.conllu", "lemmas.conllu", &options);
        assert!(curve[3] > 0.94 && curve[3] > curve[0] + 0.04, "{options}: {curve:?}");
        assert!(orders.insert(desk.asked()), "{options}");
        assert!(rows(&desk.read("test")).iter().all(|row| row[9].contains("MachineLemma")));
        assert_eq!(desk.simulate("untagged.conllu", "untagged.conllu", &options), curve);
        assert!(orders.contains(&desk.asked()));
    }
    desk.refuses("simulate gold.conllu --test lemmas.conllu --task lemma", "gold.conllu: No word has a lemma");
    desk.refuses("simulate lemmas.conllu --test lemmas.conllu --task lemma --strategy cral", "no strategy for lemmas");
}

/// A model as format version 1 stores it. Every later release must read it, and tag as it did.
#[test]
fn a_stored_model_still_gives_its_tags() {
    let desk = Desk::new();
    desk.write("m", include_bytes!("model-v1.bin"));
    desk.write("new.txt", "The old teacher carried three new notebooks to the river.");
    let tagged = desk.run("tag new.txt --model m");
    let column = |at: usize| rows(&tagged).iter().map(|row| row[at]).collect::<Vec<_>>().join(" ");
    assert_eq!(column(2), "the old teacher carri three new notebook to the river .");
    assert_eq!(column(4), "det adj noun verb verb adj noun adp det noun punct");
}

fn conllu_files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { conllu_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "conllu")).collect()
}

#[test]
#[ignore = "needs FIELDTAG_DATA"]
fn public_files_convert_to_the_same_bytes_or_are_refused() {
    let (desk, files) = (Desk::new(), conllu_files(Path::new(&std::env::var("FIELDTAG_DATA").unwrap())));
    assert!(files.len() > 100);
    for path in files {
        let bytes = std::fs::read(&path).unwrap();
        desk.write("in.conllu", &bytes);
        let output = desk.output("convert in.conllu --to conllu");
        if path.to_string_lossy().contains("invalid-") {
            assert!(matches!(output.status.code(), Some(0 | 1)), "{path:?}");
        } else {
            assert!(output.status.success() && output.stdout == bytes, "{path:?}");
        }
    }
}
