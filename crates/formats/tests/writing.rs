//! What each format's writer keeps, adds and owns up to.

mod support;

use fieldtag_corpus::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::*;

fn losses(exported: &fieldtag_formats::Exported) -> Vec<(Loss, usize)> {
    exported.caveats.iter().map(|caveat| (caveat.loss, caveat.count)).collect()
}

/// Whether `longer` is `original` with things put in.
fn keeps(original: &[u8], longer: &[u8]) -> bool {
    let mut longer = longer.iter();
    original.iter().all(|byte| longer.any(|other| other == byte))
}

#[test]
fn flex_gets_human_categories_under_its_own_names() {
    let mut project = Project::of("story.flextext");
    assert_eq!(project.export(Output::Flextext).bytes, project.bytes);
    project.tags = TagSet::from_names(project.tags.tags().iter().map(|tag| tag.id.0.as_str()));
    project.answer(4, &["common noun"]);
    project.answer(5, &["v", "adv"]);
    project.answer(7, &["new tag"]);
    project.give_lemma(0, "buzi");
    let exported = project.export(Output::Flextext);
    assert_eq!(
        again(&exported).shown(),
        "mbuzi/common noun alilala/v:?lala polepo/adv:?pole ./?PUNCT | mto/common noun ulijaa | Mwisho hapa/new tag ./?PUNCT"
    );
    assert_eq!(
        losses(&exported),
        [(Loss::FlexTakesLittle, 1), (Loss::UnglossedCategories, 2), (Loss::LemmasLeftOut, 1), (Loss::SetsLeftOut, 1)]
    );
    assert!(["ᵐbuzi", ">nom<", "goat &amp; the"].iter().all(|kept| text(&exported).contains(kept)));
    let guessed = project.export(Output::FlextextWithGuesses);
    assert_eq!(guessed.name, "story-not-for-import-into-FLEx.flextext");
    assert!(again(&guessed).shown().ends_with("Mwisho/?G hapa/new tag ./?PUNCT"));
}

#[test]
fn elan_reuses_its_tiers_and_names_new_ones_alike() {
    let mut project = Project::of("talk.eaf");
    project.answer(2, &["n", "new tag"]);
    project.give_lemma(7, "<jaa> & co");
    let exported = project.export(Output::Eaf);
    assert_eq!(
        again(&exported).shown(),
        "mbuzi/n:?=g alilala/?G:?=g | kweli/new tag,n:?=g ,/?G:?=g wapi/?G:?=g ?/?G:?=g | mto/?G:?=g ulijaa/?G:<jaa> & co"
    );
    let xml = text(&exported);
    let tiers: Vec<&str> = xml.split("TIER_ID=\"").skip(7).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(
        tiers,
        [
            "A-lemma",
            "A-pos-source",
            "A-lemma-source",
            "B-bits",
            "B-pos-fieldtag",
            "B-lemma",
            "B-pos-fieldtag-source",
            "B-lemma-source"
        ]
    );
    assert!(xml.contains(">truly where<") && xml.contains(">machine:0.50<"));
}

#[test]
fn toolbox_gets_aligned_lines_in_its_own_encoding() {
    let original = b"\\ref 1\r\n\\tx k\xe2ti   alilala, mto\r\n\\mb k\xe2ti   ali- lala mto\r\n\\ft Text\r\n";
    let mut project =
        Project::choose("a.db", original, &Choices { encoding: Some("windows-1252".into()), ..Choices::default() })
            .unwrap();
    project.answer(1, &["new tag"]);
    project.give_lemma(0, "ké");
    project.give_lemma(3, "ŋ");
    let exported = project.export(Output::Toolbox);
    let added = b"\\wps *G     new_tag  *G\r\n\\wlm k\xe9     *=g      _\r\n";
    assert_eq!(exported.bytes, [&original[..original.len() - 10], added, b"\\ft Text\r\n"].concat());
    assert_eq!(losses(&exported), [(Loss::SpacesReplaced, 1), (Loss::LettersLeftOut, 1)]);
}

#[test]
fn what_is_not_understood_survives_and_a_second_trip_adds_nothing() {
    for name in [
        "story.flextext",
        "talk.eaf",
        "story.tbt",
        "words.csv",
        "words.xlsx",
        "sentences.tsv",
        "story.vrt",
        "parsed.conllu",
    ] {
        let mut project = Project::of(name);
        project.answer(1, &["new tag"]);
        let first = project.try_export(None).unwrap();
        assert_eq!(first.name, name);
        assert_eq!(text(&again(&first).try_export(None).unwrap()), text(&first), "{name}");
        assert!(again(&first).shown().replace('_', " ").contains("/new tag") || name == "parsed.conllu", "{name}");
    }
    assert!(keeps(&sample("story.tbt"), &Project::of("story.tbt").export(Output::Toolbox).bytes));
    assert!(
        text(&Project::of("words.csv").export(Output::Csv))
            .contains("mbuzi,\"a note, quoted\",n,mbuzi,human,,human,\n")
    );
    assert!(
        text(&Project::of("story.vrt").export(Output::Vertical))
            .contains("<q>\nalilala\tV\tlala\tx2\thuman\thuman\n</q>")
    );
    assert!(
        text(&Project::of("story.conll").convert(Output::Conllu))
            .contains("_\tNoun\t_\t2\tsu\t_\tPOSTAG=Nc|PHEAD=2|PDEPREL=su\n")
    );
}

#[test]
fn a_guess_never_replaces_a_value_that_a_person_may_have_written() {
    let unchecked = Choices { is_checked: Some(false), ..Choices::default() };
    for (name, output) in [
        ("story.flextext", Output::FlextextWithGuesses),
        ("talk.eaf", Output::Eaf),
        ("words.csv", Output::Csv),
        ("story.vrt", Output::Vertical),
    ] {
        let exported = Project::choose(name, &sample(name), &unchecked).unwrap().export(output);
        let first = |project: Project| project.text().document.tags(0).collect::<String>();
        assert_eq!(first(again(&exported)), first(Project::of(name)), "{name}");
    }
}

#[test]
fn a_format_says_what_it_cannot_mark_or_hold() {
    let mut project = Project::of("story.tbt");
    assert_eq!(
        losses(&project.export(Output::Slash)),
        [(Loss::GuessesUnmarked, 4), (Loss::SetsLeftOut, 1), (Loss::OtherFormatDetails, 1)]
    );
    assert_eq!(project.try_export(Some(Output::Eaf)).unwrap_err().cause, Cause::NeedsOriginal);
    project.correct(0, Correction::Retype("mbu zi".into()));
    assert_eq!(losses(&project.export(Output::Toolbox)), [(Loss::EditsLeftOut, 1)]);
    assert!(again(&project.export(Output::Csv)).shown().starts_with("mbu/?G:?=g zi/?G:?=g alilala/v"));
    let messages = Messages::new("en", &[PROBLEM_MESSAGES]);
    assert!(Loss::ALL.iter().all(|&loss| Caveat { loss, count: 2 }.describe(&messages).ends_with('.')));
}

#[test]
fn a_lexicon_lists_each_form_once_and_keeps_guesses_as_guesses() {
    let mut project = Project::read("a.txt", b"goats ate goats").unwrap();
    project.answer(0, &["G"]);
    project.give_lemma(0, "goat");
    project.give_lemma(2, "goat");
    let table = "\u{feff}form\tlemma\tfrequency\tsource\tconfidence\ttag\ttag_source\ttag_confidence\nate\t'=g\t1\tmachine\t0.25\tG\tmachine\t0.50\ngoats\tgoat\t2\thuman\t\tG\thuman\t\n";
    assert_eq!(text(&project.export(Output::Lexicon)), table);
    assert_eq!(again(&project.export(Output::LexiconXlsx)).shown(), "ate/?G:?=g | goats/G:goat");
    assert!(again(&project.export(Output::Lift)).shown().ends_with("goat/G:goat | goats/G:goat"));
}

#[test]
fn several_files_make_a_zip_with_their_own_names() {
    let files = ["talk.eaf", "story.tbt", "talk.eaf"].map(|name| Project::of(name).try_export(None).unwrap());
    let zip = fieldtag_formats::bundle("all", files.into(), None);
    assert_eq!(
        unzipped(&zip.bytes).iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(),
        ["talk.eaf", "story.tbt", "2/talk.eaf"]
    );
}

#[test]
fn splitting_and_joining_parsed_words_moves_ids_ranges_and_heads() {
    let mut project = Project::of("parsed.conllu");
    project.correct(5, Correction::Retype("Da me".into()));
    project.correct(0, Correction::Retype("Va mos".into()));
    let conllu = text(&project.convert(Output::Conllu)).replace('\t', " ");
    for line in [
        "# text = Vamos al mar ahora",
        "2 mos _ _ _ _ 1 dep 1:dep _",
        "3-4 al",
        "4 el el DET _ _ 5 det 5:det _",
        "5.1 x",
        "1:advmod|5.1:advmod",
        "3 agua agua NOUN _ _ 1 obj",
    ] {
        assert!(conllu.contains(line), "{line}\n{conllu}");
    }
}

/// Each sentence has one root, which every word reaches.
fn is_forest(conllu: &str) -> bool {
    conllu.split_terminator("\n\n").all(|block| {
        let rows = block
            .lines()
            .map(|line| line.split('\t').collect::<Vec<_>>())
            .filter(|row| row[0].parse::<usize>().is_ok());
        let heads: Vec<usize> = rows.map(|row| row[6].parse().unwrap()).collect();
        let reaches = |word: usize| {
            std::iter::successors(Some(word), |&word| heads.get(word.checked_sub(1)?).copied())
                .take(99)
                .any(|word| word == 0)
        };
        heads.iter().filter(|&&head| head == 0).count() == 1 && (1..=heads.len()).all(reaches)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 128, ..Default::default() })]

    #[test]
    fn any_corrections_leave_a_valid_tree_and_other_answers_in_place(steps in prop::collection::vec((0..20usize, 0..4usize), 1..7)) {
        let mut project = Project::of("parsed.conllu");
        (0..7).for_each(|word| project.give_lemma(word, &format!("{}!", project.corpus.form(word))));
        for (word, kind) in steps {
            let (word, retype) = (word % project.corpus.len(), |text: String| Correction::Retype(text));
            let form = project.corpus.form(word).to_owned();
            project.correct(word, [retype(form.clone() + "x"), retype(form + " y"), Correction::JoinToNext, Correction::ToggleBreak][kind].clone());
        }
        for (word, lemma) in project.corpus.lemmas(&project.log).iter().enumerate() {
            prop_assert_eq!(lemma.is_some(), project.text().origin(word).1);
            let given = project.corpus.form(word).trim_end_matches('x').to_owned() + "!";
    prop_assert!(lemma.iter().all(|lemma| lemma.lemmas[0] == given));
        }
        let exported = project.export(Output::Conllu);
        prop_assert!(is_forest(&text(&exported)), "{}", text(&exported));
        let forms = |project: &Project| project.text().document.sentence_forms().map(|forms| forms.collect::<Vec<_>>().join(" ")).collect::<Vec<_>>();
        prop_assert_eq!(forms(&again(&exported)), forms(&project));
    }

    #[test]
    fn any_words_come_back_as_text_with_guesses_as_guesses(
        words in prop::collection::vec(("[aé<&='\"@+,;-]{1,3}", prop::option::of("[aé<&='\"@+,;-]{1,3}")), 2..6)
    ) {
        let line: Vec<&str> = words.iter().map(|(form, _)| form.as_str()).collect();
        let splitting = Some(Splitting { as_it_is: true, ..Splitting::default() });
        let mut project = Project::choose("a.txt", format!("x {}", line.join(" ")).as_bytes(), &Choices { splitting, ..Choices::default() }).unwrap();
        let mut expected = String::from("x/?G:?=g");
        for (word, (form, lemma)) in (1..).zip(&words) {
            lemma.iter().for_each(|lemma| project.give_lemma(word, lemma));
            expected += &format!(" {form}/?G:{}", lemma.as_deref().unwrap_or("?=g"));
        }
        for output in [Output::Csv, Output::Tsv, Output::Xlsx, Output::Vertical, Output::Conllu] {
            prop_assert_eq!(&again(&project.export(output)).shown(), &expected, "{:?}", output);
        }
        prop_assert!(text(&project.export(Output::Tsv)).split(['\t', '\n']).all(|cell| !cell.starts_with(['=', '+', '-', '@', '"'])));
    }
}
