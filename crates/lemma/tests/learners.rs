//! Edit classes, the memory-based learners and the ranker.

use fieldtag_corpus::Algorithm;
use fieldtag_lemma::ranker::{Pair, Trainer, Vocabulary};
use fieldtag_lemma::{Answers, Classifier, EditClass, Lemmatizer, Occurrence};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn classes_are_written_as_in_the_paper() {
    for (form, lemma, class) in [
        ("geel", "geel", "0"),
        ("geslaap", "slaap", "Lge>"),
        ("hondjie", "hond", "Rjie>"),
        ("bote", "boot", "Rte>ot"),
        ("aangeslaap", "aanslaap", "Mge>"),
        ("gewerkte", "werk", "Lge>Rte>"),
        ("is", "ab", "Ris>ab"),
    ] {
        assert_eq!(EditClass::between(form, lemma).to_string(), class);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 5000, ..Default::default() })]

    #[test]
    fn a_pairs_class_gives_its_lemma(form in "[abжب𞤀>L\u{301}]{0,9}", lemma in "[abжب𞤀>L\u{301}]{0,9}") {
        prop_assert_eq!(EditClass::between(&form, &lemma).apply(&form), Some(lemma));
    }
}

fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(' ').map(|pair| pair.split_once('>').unwrap())
}

/// The last letter tells the class fully and the one before it partly, so the last weighs more.
#[test]
fn memory_based_learners_on_a_case_worked_out_on_paper() {
    let known: Vec<_> = pairs("as>a bs>b as>a ce>ce ae>ae").map(|(form, lemma)| (form.into(), lemma.into())).collect();
    let classify = |algorithm, form| Classifier::new(algorithm, &known).classify(form).unwrap().to_string();
    for algorithm in [Algorithm::Ib1, Algorithm::Igtree] {
        assert_eq!([classify(algorithm, "cs"), classify(algorithm, "be")], ["Rs>", "0"]);
    }
    // With a new last letter the tree stops at its root, while IB1 still finds the word that shares the other.
    assert_eq!([classify(Algorithm::Igtree, "cx"), classify(Algorithm::Ib1, "cx")], ["Rs>", "0"]);
    // IB2 keeps its first instance and the one that it got wrong.
    let kept = Classifier::new(Algorithm::Ib2, &known).memory().neighbours(&fieldtag_lemma::memory::letters("zz"));
    assert_eq!(kept, [(0, 1), (1, 1)]);
}

fn word(form: &str, key: &'static str, class: u64) -> Occurrence<'static> {
    Occurrence { form: form.to_owned().leak(), key, class, is_always_capitalised: form != key }
}

fn trained(known: &str, corpus: &str) -> Trainer {
    let words = pairs(known).flat_map(|(form, lemma)| [form, lemma]).chain(corpus.split(' '));
    let mut trainer = Trainer::new(Vocabulary::new(
        words.collect::<std::collections::BTreeSet<_>>().into_iter().map(|word| (word, 1)),
    ));
    trainer.restart(
        pairs(known)
            .map(|(form, lemma)| Pair { form: form.chars().collect(), class: 0, lemma: lemma.chars().collect() })
            .collect(),
    );
    trainer
}

#[test]
fn the_ranker_joins_edits_and_goes_by_the_corpuss_words() {
    let best = |trainer: &Trainer, form| trainer.ranker.best(form, 0, 1).remove(0).0;
    let english = trained("walked>walk baked>bake jumped>jump hoped>hope", "smile smiled boil boiled");
    assert_eq!([best(&english, "smiled"), best(&english, "boiled")], ["smile", "boil"]);
    let german = trained("mäuse>maus bänder>band hände>hand tage>tag", "wald wälder");
    assert_eq!(best(&german, "wälder"), "wald");
}

#[test]
fn a_form_keeps_its_lemma_under_each_tag_and_capitals_follow_the_project() {
    let (trainer, mut answers) = (trained("saw>see", "oslo"), Answers::default());
    let best = |answers: &Answers, word| Lemmatizer::Ranker(&trainer.ranker, answers).propose(&word, 1).remove(0).lemma;
    answers.add(&word("saw", "saw", 1), "see");
    assert_eq!(best(&answers, word("saw", "saw", 0)), "see");
    answers.add(&word("saw", "saw", 0), "saw");
    assert_eq!([best(&answers, word("saw", "saw", 0)), best(&answers, word("saw", "saw", 1))], ["saw", "see"]);

    assert_eq!(best(&answers, word("Oslo", "oslo", 5)), "Oslo");
    answers.add(&word("Rome", "rome", 5), "rome");
    assert_eq!(best(&answers, word("Oslo", "oslo", 5)), "oslo");
}

#[test]
fn an_answer_that_is_taken_back_leaves_no_edit_behind() {
    for count in [3, 2500] {
        let pair =
            |form: &str, lemma: &str| Pair { form: form.chars().collect(), class: 0, lemma: lemma.chars().collect() };
        let right: Vec<Pair> = (0..count).map(|number| pair(&format!("{number}xs"), &format!("{number}x"))).collect();
        let mut trainer = Trainer::new(Vocabulary::default());
        let is_proposed =
            |trainer: &Trainer| trainer.ranker.best("bats", 0, 9).iter().any(|(lemma, _)| lemma == "batqq");
        trainer.restart([right.clone(), vec![pair("cots", "cotqq")]].concat());
        assert!(is_proposed(&trainer));
        trainer.revise(right);
        assert!(!is_proposed(&trainer));
    }
}
