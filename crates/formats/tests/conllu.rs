//! CoNLL-U in and out. In these files `→` stands for a tab.

use fieldtag_corpus::*;
use fieldtag_formats::{Tagging, conllu};
use proptest::prelude::*;
use proptest::strategy::Strategy;
use proptest::test_runner::RngSeed;

const RICH: &str = "# newdoc
# text = del 10 000 _ #
# text_en = of the ten thousand
1-2→del→_→_→_→_→_→_→_→SpaceAfter=No
1→de→de→ADP→P|x→_→3→case→3:case→Gloss=of
2→el→el→_→D→Gender=Masc→3→det→_→_
2.1→x→_→VERB→_→_→_→_→0:root→_
3→10 000→_→NUM→_→_→0→root→_→_
4→_→_→_→_→_→_→_→_→_
5→#→#→SYM→_→_→_→_→_→_

";

fn read(text: &str) -> Result<Document, Problem> {
    fieldtag_formats::read("a.conllu", text.replace('→', "\t").as_bytes(), &Choices::default()).map(|(_, read)| read)
}

fn written(document: &Document, tagging: Option<Tagging>) -> String {
    conllu::write("a.conllu", document, tagging).replace('\t', "→")
}

/// What the file itself says of each word, with its tags added to `tags`.
fn judgements(document: &Document, tags: &mut TagSet) -> Vec<Option<Judgement>> {
    let reading = Reading { encoding: "utf-8".into(), format: document.format.clone() };
    let ids = tags.admit(&document.tag_names).unwrap();
    let definition = TextDefinition {
        id: TextId(0),
        name: "a".into(),
        position: 0,
        role: Role::Corpus,
        reading,
        tags: ids,
        successor: None,
    };
    Corpus::new(vec![Text::new(definition, document.clone())]).judgements(&Log::default(), tags)
}

fn answer(verdict: Verdict) -> Option<Judgement> {
    Some(Judgement { verdict, source: Source::Answered, earlier: None })
}

#[test]
fn everything_survives_the_trip() {
    let (document, mut tags) = (read(RICH).unwrap(), TagSet::universal());
    assert_eq!(document.sentence_forms().flatten().collect::<Vec<_>>(), ["de", "el", "10 000", "_", "#"]);
    assert_eq!(document.words.iter().map(|word| word.space_after).collect::<Vec<_>>(), [true, false, true, true, true]);
    assert_eq!(&document.source[document.sentences[0].translation.unwrap().range()], "of the ten thousand");
    assert_eq!(written(&document, None), RICH);
    let judgements = judgements(&document, &mut tags);
    assert_eq!(
        written(
            &document,
            Some(Tagging { tags: Some(&tags), judgements: &judgements, guesses: &[], ..Tagging::default() })
        ),
        RICH
    );
}

#[test]
fn untidy_files_read_as_the_clean_one() {
    let twice = RICH.repeat(2);
    for untidy in [
        twice.trim_end().to_owned(),
        format!("\n\n{}", twice.replace("\n\n", "\n\n \n\n")),
        twice.replace('\n', "→→\n"),
        format!("\u{feff}{RICH}").repeat(2).replace('\n', "\r\n"),
    ] {
        assert_eq!(read(&untidy), read(&twice));
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (from, to, cause, line) in [
        ("3→10 000→_", "3→10 000", Cause::ColumnCount, 8),
        ("3→10 000→_", "3→10 000→", Cause::EmptyColumn, 8),
        ("3→10 000", "c→10 000", Cause::BadId, 8),
        ("3→10 000", "1→10 000", Cause::WordOutOfOrder, 8),
        ("2.1", "2.2", Cause::WordOutOfOrder, 7),
        ("1-2", "1-9", Cause::BadRange, 4),
        ("4→_", "# late\n4→_", Cause::MisplacedComment, 9),
        ("\n\n", "\n\n# alone\n", Cause::EmptySentence, 12),
    ] {
        let problem = read(&RICH.replace(from, to)).unwrap_err();
        assert_eq!((problem.cause, problem.line), (cause, Some(line)));
    }
}

#[test]
fn guesses_are_marked_and_never_replace_a_persons_tag() {
    let (document, mut tags) = (read(RICH).unwrap(), TagSet::universal());
    let judgements = judgements(&document, &mut tags);
    let guesses = [Guess { tag: 0, confidence: 0.874 }; 5];
    let expected = RICH
        .replace("el→_→D→Gender=Masc→3→det→_→_", "el→NOUN→D→Gender=Masc→3→det→_→MachineUPOS=0.87")
        .replace("4→_→_→_→_→_→_→_→_→_", "4→_→_→NOUN→_→_→_→_→_→MachineUPOS=0.87");
    assert_eq!(
        written(
            &document,
            Some(Tagging { tags: Some(&tags), judgements: &judgements, guesses: &guesses, ..Tagging::default() })
        ),
        expected
    );
    let again = read(&expected).unwrap();
    assert_eq!(self::judgements(&again, &mut tags), judgements);
    assert_eq!(
        written(
            &again,
            Some(Tagging { tags: Some(&tags), judgements: &judgements, guesses: &[], ..Tagging::default() })
        ),
        RICH
    );
}

#[test]
fn own_tags_go_to_xpos_and_move_what_was_there_aside() {
    let (document, tags) = (read(RICH).unwrap(), TagSet::from_names(["n", "v"]));
    let mut judgements = vec![None; 5];
    judgements[0] = answer(Verdict::Tags(vec![1]));
    let expected =
        RICH.replace("ADP→P|x→_→3→case→3:case→Gloss=of", "ADP→v→_→3→case→3:case→Gloss=of|OriginalXPOS=P%7Cx");
    assert_eq!(
        written(
            &document,
            Some(Tagging { tags: Some(&tags), judgements: &judgements, guesses: &[], ..Tagging::default() })
        ),
        expected
    );
}

fn any_verdict() -> impl Strategy<Value = Option<Verdict>> {
    let tags =
        prop::collection::btree_set(0..3 as TagIndex, 1..3).prop_map(|tags| Verdict::Tags(tags.into_iter().collect()));
    prop::option::of(prop_oneof![4 => tags, 1 => Just(Verdict::NotAWord)])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn answers_come_back_from_an_export_and_guesses_do_not(
        verdicts in prop::collection::vec(any_verdict(), 4),
        names in prop::sample::select(vec![["NOUN", "VERB", "X"], ["a|b", ",", "%7C"], ["NOUN", "VERB", "clf"]]),
        guessed in any::<bool>(),
    ) {
        let (_, document) = fieldtag_formats::read("a.txt", b"one two, three", &Choices::default()).unwrap();
        let (mut tags, given) = (TagSet::from_names(names), verdicts.iter().map(|verdict| verdict.clone().and_then(answer)).collect::<Vec<_>>());
        let guesses = &[Guess { tag: 1, confidence: 0.5 }; 4][..if guessed { 4 } else { 0 }];
        let exported = written(&document, Some(Tagging { tags: Some(&tags), judgements: &given, guesses, ..Tagging::default() }));
        let again = read(&exported).unwrap();
        let found = judgements(&again, &mut tags);
        prop_assert_eq!(found.iter().map(|found| found.clone().map(|found| found.verdict)).collect::<Vec<_>>(), verdicts, "{}", exported);
        prop_assert_eq!(written(&again, Some(Tagging { tags: Some(&tags), judgements: &found, guesses, ..Tagging::default() })), exported);
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_but_never_a_crash(at in 0..RICH.chars().count(), cut in 0..4usize, junk in "[→\n#0-9._|é -]{0,3}") {
        let damaged: String = RICH.chars().take(at).chain(junk.chars()).chain(RICH.chars().skip(at + cut)).collect();
        match read(&damaged) {
            Ok(document) => prop_assert_eq!(read(&written(&document, None)), Ok(document)),
            Err(problem) => prop_assert!(problem.line.is_some()),
        }
    }
}
