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
        source: "a b".into(),
        words: vec![word(0, FileTag::Untagged), word(2, FileTag::One(0))],
        sentences: vec![Sentence { words: 0..2, ..Sentence::default() }],
        tag_names: vec!["VERB".into()],
        ..Document::new(format.clone())
    };
    let (reading, tags) =
        (Reading { encoding: "utf-8".into(), format }, [("VERB".into(), TagId("VERB".into()))].into());
    let definition =
        TextDefinition { id: TEXT, name: "t".into(), position: 0, role: Role::Corpus, reading, tags, successor: None };
    Corpus::new(vec![Text::new(definition, document)])
}

fn entry(id: u64, supersedes: &[u64], change: Change) -> Entry {
    let (id, supersedes) = (EntryId(id), supersedes.iter().map(|&id| EntryId(id)).collect());
    Entry {
        id,
        author: String::new(),
        time: 0,
        took_ms: None,
        supersedes,
        group: id,
        origin: Origin::Asked,
        change,
        guess: None,
    }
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

/// Whether `new` has all that `old` has.
fn includes(new: &serde_json::Value, old: &serde_json::Value) -> bool {
    old.as_object().map_or(new == old, |fields| fields.iter().all(|(name, old)| includes(&new[name], old)))
}

/// Entries as each format version stores them. Every later release must read these, and lose nothing of them.
#[test]
fn stored_entries_are_read_and_written_whole() {
    for line in
        [include_str!("entries-v1.jsonl"), include_str!("entries-v2.jsonl")].iter().flat_map(|lines| lines.lines())
    {
        let written = serde_json::to_value(serde_json::from_str::<Entry>(line).unwrap()).unwrap();
        assert!(includes(&written, &serde_json::from_str(line).unwrap()), "{line}");
    }
}

fn by(author: &str, entry: Entry) -> Entry {
    Entry { author: author.into(), ..entry }
}

fn set_aside(name: &str) -> Change {
    Change::Person(Person { name: name.into(), is_lead: false, is_set_aside: true })
}

#[test]
fn answers_that_are_set_aside_count_for_nothing() {
    let answers = [
        by("A", entry(1, &[], tag(0, "NOUN"))),
        by("B", entry(2, &[1], tag(0, "ADJ"))),
        by("B", entry(3, &[], tag(1, "ADJ"))),
    ];
    check(&answers, ["ADJ", "ADJ"]);
    check(&[&answers[..], &[entry(4, &[], set_aside("B"))]].concat(), ["NOUN", "VERB"]);
}

/// Of ten words they agree on seven. By chance they would on .6 x .5 + .4 x .5 = .5, so kappa is .2 / .5.
#[test]
fn kappa_on_a_case_worked_out_on_paper() {
    let pairs = [vec![['n', 'n']; 4], vec![['v', 'v']; 3], vec![['n', 'v']; 2], vec![['v', 'n']]].concat();
    let (raw, kappa) = team::agreement(&pairs);
    assert!((raw - 0.7).abs() < 1e-6 && (kappa.unwrap() - 0.4).abs() < 1e-6);
    assert_eq!(team::agreement(&[['n', 'n']]), (1.0, None));
}

#[test]
fn agreement_counts_only_answers_given_apart_and_outlives_their_settling() {
    let apart = [by("A", entry(1, &[], tag(0, "NOUN"))), by("B", entry(2, &[], tag(0, "ADJ")))];
    let copied = [by("A", entry(3, &[], tag(1, "ADJ"))), by("B", entry(4, &[3], tag(1, "ADJ")))];
    let mut log: Log = apart.into_iter().chain(copied).collect();
    let tags = TagSet::universal();
    assert_eq!(log.disputes(&tags).len(), 1);
    log.insert(by("A", entry(5, &[1, 2], tag(0, "ADJ"))));
    assert!(log.disputes(&tags).is_empty());
    assert_eq!(log.agreements(&tags).iter().map(|pair| (pair.words, pair.raw)).collect::<Vec<_>>(), [(1, 0.0)]);
}

#[test]
fn a_deal_gives_each_word_type_to_one_person() {
    let deal = Deal { people: vec!["A".into(), "B".into()], seed: 1, overlap: 0, shared: Vec::new() };
    let shares =
        ["A", "B", "newcomer"].map(|person| (0..1000).filter(|key| deal.gives(person, &key.to_string())).count());
    assert!(shares[0] + shares[1] == 1000 && shares[0].abs_diff(500) < 50 && shares[2] == 1000);
}

fn correction(id: u64, word: usize, correction: Correction) -> Vec<Entry> {
    let changes = corpus().locate(0).0.correct(word, &correction);
    (id..).zip(changes).map(|(own, change)| Entry { group: EntryId(id), ..entry(own, &[], change) }).collect()
}

fn forms(entries: &[Vec<Entry>]) -> String {
    let corpus = corpus().revised(&entries.concat().into_iter().collect());
    (0..corpus.len()).map(|word| corpus.form(word)).collect::<Vec<_>>().join(" ")
}

#[test]
fn corrections_that_clash_wait_until_one_is_taken_back() {
    let (join, split) =
        (correction(10, 0, Correction::JoinToNext), correction(20, 1, Correction::Retype("x y".into())));
    assert_eq!([forms(std::slice::from_ref(&join)), forms(std::slice::from_ref(&split))], ["ab", "a x y"]);
    assert_eq!(forms(&[split.clone(), correction(30, 1, Correction::Retype("x y".into()))]), "a x y");
    assert_eq!(forms(&[join.clone(), split.clone()]), "a b");
    assert_eq!(forms(&[join, split, vec![entry(40, &[], undo(10))]]), "a x y");
}

fn any_entries() -> impl Strategy<Value = Vec<Entry>> {
    let name = || prop::sample::select(vec!["NOUN", "VERB", "ADJ"]);
    let change = prop_oneof![
        (0..2usize, name()).prop_map(|(word, name)| tag(word, name)),
        (0..2usize).prop_map(|word| say(word, Value::NotAWord)),
        (0..12u64).prop_map(undo),
        Just(set_aside("1")),
        (0..2usize, "[xy]( [xy])?")
            .prop_map(|(word, typed)| correction(0, word, Correction::Retype(typed)).remove(0).change),
        (name(), prop::option::of(name())).prop_map(|(id, into)| define(id, id, into)),
    ];
    prop::collection::vec((change, prop::collection::vec(0..12u64, 0..4)), 0..12).prop_map(|changes| {
        let earlier = |id: u64, seen: Vec<u64>| seen.into_iter().filter(|&seen| seen < id).collect::<Vec<_>>();
        // Their clocks run backwards.
        let made = |id: u64, entry| Entry { time: 99 - id, ..by(&(id % 3).to_string(), entry) };
        (0..).zip(changes).map(|(id, (change, seen))| made(id, entry(id, &earlier(id, seen), change))).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn merging_in_any_order_any_number_of_times_gives_the_same(
        (entries, shuffled) in any_entries().prop_flat_map(|all| (Just(all.clone()), Just([all.clone(), all].concat()).prop_shuffle()))
    ) {
        let state = |log: Log| {
            let (tags, corpus) = (log.tag_set(&Layer::pos()), corpus().revised(&log));
            (log.entries().cloned().collect::<Vec<_>>(), corpus.judgements(&log, &tags), corpus.tokens().forms, log.disputes(&tags).len(), tags)
        };
        let mut one_by_one = Log::default();
        shuffled.into_iter().for_each(|entry| drop(one_by_one.insert(entry)));
        prop_assert_eq!(state(entries.into_iter().collect()), state(one_by_one));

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
