//! The log: what stands after answers, corrections, undos and merges.

use fieldtag_corpus::*;
use proptest::prelude::*;
use proptest::strategy::Strategy;
use proptest::test_runner::RngSeed;

const TEXT: TextId = TextId(7);

fn corpus() -> Corpus {
    let word = |start: usize, tag| Word { span: (start..start + 1).into(), space_after: true, tag, lemma: None };
    let format = Format::Conllu(Column::Upos);
    let document = Document {
        format: format.clone(),
        source: "a b".into(),
        words: vec![word(0, FileTag::Untagged), word(2, FileTag::One(0))],
        sentences: vec![Sentence { words: 0..2, translation: None }],
        tag_names: vec!["VERB".into()],
        frequencies: Vec::new(),
    };
    let (reading, tags) =
        (Reading { encoding: "utf-8".into(), format }, [("VERB".into(), TagId("VERB".into()))].into());
    let definition = TextDefinition { id: TEXT, name: "t".into(), position: 0, role: Role::Corpus, reading, tags };
    Corpus::new(vec![Text { definition, document }])
}

fn entry(id: u64, supersedes: &[u64], change: Change) -> Entry {
    let (id, supersedes) = (EntryId(id), supersedes.iter().map(|&id| EntryId(id)).collect());
    Entry { id, author: String::new(), time: 0, took_ms: None, supersedes, group: id, origin: Origin::Asked, change }
}

fn say(word: usize, value: Value) -> Change {
    Change::Annotate { word: corpus().id(word), layer: Layer::pos(), value }
}

fn tag(word: usize, name: &str) -> Change {
    say(word, Value::Tags(vec![TagId(name.into())]))
}

fn undo(group: u64) -> Change {
    Change::Undo { group: EntryId(group) }
}

fn define(id: &str, name: &str, merged_into: Option<&str>) -> Change {
    let (id, merged_into) = (TagId(id.into()), merged_into.map(|id| TagId(id.into())));
    Change::Tag(TagDefinition {
        layer: Layer::pos(),
        id,
        name: name.into(),
        hint: String::new(),
        position: 0,
        merged_into,
    })
}

/// Checks the tags of both words, given the tags NOUN, VERB and ADJ and these entries.
#[track_caller]
fn check(entries: &[Entry], expected: [&str; 2]) {
    let tags = (100..).zip(["NOUN", "VERB", "ADJ"]).map(|(id, name)| entry(id, &[], define(name, name, None)));
    let log: Log = tags.chain(entries.iter().cloned()).collect();
    let tags = log.tag_set(&Layer::pos());
    let names = |judgement: &Option<Judgement>| {
        judgement.iter().flat_map(Judgement::tags).map(|&tag| tags[tag].name.as_str()).collect::<Vec<_>>().join("/")
    };
    assert_eq!(corpus().judgements(&log, &tags).iter().map(names).collect::<Vec<_>>(), expected);
}

#[test]
fn an_answer_outranks_the_file_and_a_correction_outranks_the_answer() {
    check(&[], ["", "VERB"]);
    check(&[entry(1, &[], tag(1, "NOUN"))], ["", "NOUN"]);
    check(&[entry(2, &[], tag(0, "NOUN")), entry(1, &[2], tag(0, "ADJ"))], ["ADJ", "VERB"]);
}

#[test]
fn undo_brings_back_what_stood_before() {
    check(&[entry(1, &[], tag(1, "NOUN")), entry(2, &[], undo(1))], ["", "VERB"]);
    check(&[entry(1, &[], tag(0, "NOUN")), entry(2, &[1], tag(0, "ADJ")), entry(3, &[], undo(2))], ["NOUN", "VERB"]);
}

#[test]
fn nobody_wins_a_disagreement_until_someone_has_seen_both() {
    let both = [entry(1, &[], tag(0, "NOUN")), entry(2, &[], tag(0, "ADJ"))];
    check(&both, ["ADJ/NOUN", "VERB"]);
    check(&[&both[..], &[entry(3, &[1, 2], tag(0, "NOUN"))]].concat(), ["NOUN", "VERB"]);
}

#[test]
fn skipping_never_removes_a_tag() {
    let skip = |word| say(word, Value::Skipped { note: String::new() });
    check(&[entry(1, &[], tag(0, "NOUN")), entry(2, &[1], skip(0)), entry(3, &[], skip(1))], ["NOUN", "VERB"]);
    // It leaves the latest tag standing, not the ones that this had corrected.
    check(&[entry(1, &[], tag(0, "NOUN")), entry(2, &[1], tag(0, "ADJ")), entry(3, &[1, 2], skip(0))], ["ADJ", "VERB"]);
}

#[test]
fn lemmas_are_corrected_skipped_and_disputed_like_tags() {
    let lemma = |id, supersedes: &[u64], value| {
        entry(id, supersedes, Change::Annotate { word: corpus().id(0), layer: Layer::lemma(), value })
    };
    let text = |lemma: &str| Value::Text(lemma.into());
    let lemmas = |entries: Vec<Entry>| {
        corpus().lemmas(&entries.into_iter().collect()).remove(0).map(|found| found.lemmas.join("/"))
    };
    let skip = || Value::Skipped { note: String::new() };
    assert_eq!(lemmas(vec![entry(1, &[], tag(0, "NOUN"))]), None);
    assert_eq!(lemmas(vec![lemma(1, &[], skip())]).unwrap(), "");
    assert_eq!(
        lemmas(vec![lemma(1, &[], text("a")), lemma(2, &[1], text("b")), lemma(3, &[1, 2], skip())]).unwrap(),
        "b"
    );
    assert_eq!(lemmas(vec![lemma(1, &[], text("b")), lemma(2, &[], text("a"))]).unwrap(), "a/b");
    assert_eq!(lemmas(vec![lemma(1, &[], text("é")), lemma(2, &[], text("e\u{301}"))]).unwrap(), "e\u{301}");
}

#[test]
fn a_large_tag_set_lowers_the_limit_on_words() {
    assert!(limits::check_project(2_000_000, 17).is_ok() && limits::check_project(300_000, 200).is_ok());
    assert_eq!(limits::check_project(300_001, 200).unwrap_err().detail, "300000");
}

#[test]
fn answers_follow_a_tag_that_is_renamed_or_merged() {
    let answer = entry(1, &[], tag(0, "NOUN"));
    check(&[answer.clone(), entry(2, &[101], define("VERB", "v", None))], ["NOUN", "v"]);
    let merge = entry(2, &[101], define("VERB", "VERB", Some("NOUN")));
    check(&[answer.clone(), merge.clone(), entry(3, &[100], define("NOUN", "NOUN", Some("ADJ")))], ["ADJ", "ADJ"]);
    check(&[answer, merge, entry(3, &[100], define("NOUN", "NOUN", Some("VERB")))], ["NOUN", "NOUN"]);
}

#[test]
fn a_new_tag_may_take_the_old_name_of_a_renamed_one() {
    let log: Log = [entry(1, &[], define("N", "thing", None))].into_iter().collect();
    let mut tags = log.tag_set(&Layer::pos());
    let new = tags.add("N", "");
    assert_eq!((new, tags[new].id.0.as_str(), log.new_tags(&tags).len()), (1, "N+", 1));
}

/// Entries as format version 1 stores them. Every later release must read these.
#[test]
fn stored_entries_are_read_and_written_unchanged() {
    for line in include_str!("entries-v1.jsonl").lines() {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<Entry>(line).unwrap()).unwrap(), line);
    }
}

fn any_entries() -> impl Strategy<Value = Vec<Entry>> {
    let name = || prop::sample::select(vec!["NOUN", "VERB", "ADJ"]);
    let change = prop_oneof![
        (0..2usize, name()).prop_map(|(word, name)| tag(word, name)),
        (0..2usize).prop_map(|word| say(word, Value::NotAWord)),
        (0..12u64).prop_map(undo),
        (name(), prop::option::of(name())).prop_map(|(id, into)| define(id, id, into)),
    ];
    prop::collection::vec((change, prop::collection::vec(0..12u64, 0..4)), 0..12).prop_map(|changes| {
        let earlier = |id: u64, seen: Vec<u64>| seen.into_iter().filter(|&seen| seen < id).collect::<Vec<_>>();
        (0..).zip(changes).map(|(id, (change, seen))| entry(id, &earlier(id, seen), change)).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn merging_in_any_order_any_number_of_times_gives_the_same(
        (entries, shuffled) in any_entries().prop_flat_map(|all| (Just(all.clone()), Just([all.clone(), all].concat()).prop_shuffle()))
    ) {
        let state = |entries: Vec<Entry>| {
            let log: Log = entries.into_iter().collect();
            let tags = log.tag_set(&Layer::pos());
            (log.entries().cloned().collect::<Vec<_>>(), corpus().judgements(&log, &tags), tags)
        };
        prop_assert_eq!(state(entries), state(shuffled));
    }
}

#[test]
fn every_problem_says_its_file_line_cause_and_remedy() {
    for cause in Cause::ALL {
        let message = cause.with("7").in_file("a.txt").at_line(1234).to_string();
        assert!(
            message.starts_with("a.txt, line 1234: ") && message.contains(". ") && !message.contains('{'),
            "{cause:?}"
        );
    }
}
