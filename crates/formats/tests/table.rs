//! Word lists.

use fieldtag_corpus::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(name: &str, text: &str) -> Result<Corpus, Problem> {
    let (reading, document) = fieldtag_formats::read(name, text.as_bytes(), &Choices::default())?;
    let definition =
        TextDefinition { id: TextId(0), name: name.into(), position: 0, role: Role::Corpus, reading, tags: [].into() };
    Ok(Corpus::new(vec![Text { definition, document }]))
}

fn rows(corpus: &Corpus) -> Vec<(String, Option<String>, u32)> {
    let document = &corpus.locate(0).0.document;
    let row = |(word, frequency)| (document.form(word).into(), document.lemma(word).map(String::from), frequency);
    corpus.frequencies().into_iter().enumerate().map(row).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected =
        [("'n".into(), Some("'n".into()), 9), ("bote".into(), Some("boot".into()), 2), ("a la".into(), None, 1)];
    for (name, text) in [
        ("a.tsv", "form\tlemma\tfrequency\n'n\t'n\t9\nbote\tboot\t2\na la\n"),
        ("a.tsv", "'n\t'n\t9\nbote\tboot\t2\n\na la\t\t1"),
        (
            "a.txt",
            "\u{feff}My words\r\n\r\nFreq\tNote\tLemma\tWord\r\n9\tx\t'n\t'n\r\n2\t\tboot \t bote\r\n1\t\t_\ta la\r\n\t\t\t\r\n",
        ),
        ("a.csv", "\"form\";\"lemma\";\"count\"\n\"'n\";\"'n\";9\nbote;boot;2.0\n\"a la\";;\n"),
    ] {
        assert_eq!(rows(&read(name, text).unwrap()), expected, "{text}");
    }
    assert_eq!(rows(&read("a.tsv", "bote\t2\n").unwrap()), [("bote".into(), None, 2)]);
    let bare = read("a.txt", "(e)\n1-krona\nbv.\nbote\ngeel\n").unwrap();
    assert_eq!((bare.len(), bare.tokens().is_word_list()), (5, true));
}

#[test]
fn a_frequency_that_is_not_a_whole_number_is_named() {
    let problem = read("a.tsv", "form\tlemma\tfrequency\na\ta\t1\nb\tb\t1.200\n").unwrap_err();
    assert_eq!((problem.cause, problem.line, problem.detail.as_str()), (Cause::BadFrequency, Some(3), "1.200"));
}

#[test]
fn other_tables_are_not_taken_for_lemmas() {
    for text in ["dog\tNOUN\nran\tVERB\n", "The dog ran home.\nIt was very late.\n"] {
        assert_eq!(read("a.tsv", text).unwrap_err().cause, Cause::UnnamedColumns);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_table_holds_no_formula_and_gives_back_answers_but_not_guesses(
        words in prop::collection::btree_map("[aé='\"@+,;-]{1,3}", prop::option::of("[aé='\"@+,;-]{1,3}"), 1..6)
    ) {
        let lines: String = words.iter().map(|(form, lemma)| format!("{form}\t{}\n", lemma.as_deref().unwrap_or(""))).collect();
        let corpus = read("a.tsv", &format!("form\tlemma\n{lines}")).unwrap();
        let guesses = vec![LemmaGuess { lemma: "=x".into(), confidence: 0.5 }; corpus.len()];
        let table = fieldtag_formats::table::write(&corpus, &corpus.lemmas(&Log::default()), &guesses);
        prop_assert!(table.split(['\t', '\n']).all(|cell| !cell.starts_with(['=', '+', '-', '@', '"'])));
        let expected: Vec<_> = words.into_iter().map(|(form, lemma)| (form, lemma, 1)).collect();
        prop_assert_eq!(rows(&read("b.tsv", &table).unwrap()), expected);
    }
}
