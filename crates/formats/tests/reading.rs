//! What each format's reader makes of a file.

mod support;

use fieldtag_corpus::*;
use support::*;

#[track_caller]
fn check(name: &str, contents: &str, expected: &str) {
    assert_eq!(Project::read(name, contents.as_bytes()).unwrap().shown(), expected);
}

#[track_caller]
fn refused(name: &str, contents: impl AsRef<[u8]>) -> (Cause, Option<usize>) {
    let problem = Project::read(name, contents.as_ref()).err().unwrap();
    (problem.cause, problem.line)
}

const TOOLBOX: &str = "mbûzi/n:?mbûzi alilala/v:?lala ,/?PUNCT kâtikati/n,adv polepo/adv:?pole | mto ulijaa ./?PUNCT";
const DICTIONARY: &str = "lala/v:kulala | kulala/v:kulala | mto/n,v:mto | mito/n,v:mto";

#[test]
fn each_sample_gives_its_words_whatever_its_name() {
    for (name, expected) in [
        (
            "story.flextext",
            "mbuzi/common noun alilala/v:?lala polepo/adv:?pole ./?PUNCT | mto/?v ulijaa | Mwisho hapa .",
        ),
        ("talk.eaf", "mbuzi/n alilala | kweli , wapi ? | mto ulijaa"),
        ("story.tbt", TOOLBOX),
        ("words.csv", "mbuzi/n:mbuzi alilala/v:lala . | mto/n,v =ni ."),
        ("words.xlsx", "mbuzi/n:mbuzi alilala/v:lala . | mto/n,v =ni ."),
        ("sentences.tsv", "Mbuzi alilala . | Mto ulijaa !"),
        ("story.vrt", "Mbuzi/N:mbuzi alilala/V:lala | Mto/N"),
        ("slash.txt", "1/2/NUM and/or/CCONJ mbuzi/NOUN | //PUNCT mto"),
        ("story.conll", "Mbuzi/Noun:mbuzi alilala/Verb:lala"),
        ("story.conllup", "Mbuzi/NOUN #/SYM | Mto"),
        ("story.docx", "Mbuzi alilala | Mto & maji ."),
        ("words.lift", DICTIONARY),
        ("words.db", DICTIONARY),
    ] {
        assert_eq!(Project::of(name).shown(), expected, "{name}");
        assert_eq!(Project::read("file.txt", &sample(name)).unwrap().shown(), expected, "{name} as .txt");
    }
}

#[test]
fn glosses_translations_speakers_and_times_are_read() {
    let about = |name: &str, word: usize| {
        let document = Project::of(name).text().document.clone();
        let (note, sentence) = (document.note(word), document.sentence_of(word));
        let [translation, speaker] =
            [sentence.translation, sentence.speaker].map(|span| document.text(span.unwrap_or_default()));
        format!("{}|{}|{translation}|{speaker}|{:?}", note.gloss, note.morphemes, sentence.time)
    };
    assert_eq!(about("story.flextext", 1), "PST sleep|ali- *lala|The goat slept quietly.|A|Some([500, 2100])");
    assert_eq!(about("talk.eaf", 1), "||The goat slept.|A|Some([0, 900])");
    // This speaker's `pos` tier holds glosses.
    assert_eq!(about("talk.eaf", 4), "where|||B|Some([1000, 1800])");
    assert_eq!(about("story.tbt", 3), "the mid between|kâti kati|The goat slept, quietly.||Some([1500, 3250])");
    assert_eq!(about("sentences.tsv", 1), "slept||The goat slept.||None");
}

#[test]
fn what_was_proposed_can_be_changed() {
    let choose = |name: &str, field, part: &[&str], is_checked| {
        let fields = [(field, part.iter().map(|part| (*part).to_owned()).collect())].into();
        Project::choose(name, &sample(name), &Choices { fields, is_checked, ..Choices::default() })
            .map(|project| project.shown())
    };
    assert!(
        choose("story.flextext", Field::Words, &["qaa-fonipa"], None).unwrap().starts_with("ᵐbuzi/common noun alilala")
    );
    assert!(choose("story.flextext", Field::Tags, &["fr"], None).unwrap().starts_with("mbuzi/nom alilala:"));
    assert_eq!(choose("talk.eaf", Field::Words, &["A-bits"], Some(false)).unwrap(), "mbuzi/?n alilala | mto ulijaa");
    assert_eq!(choose("story.conll", Field::Tags, &["POSTAG"], None).unwrap(), "Mbuzi/Nc:mbuzi alilala/Vp:lala");
    assert_eq!(choose("story.vrt", Field::Tags, &[], None).unwrap(), "Mbuzi:mbuzi alilala:lala | Mto");
    let problem = choose("words.csv", Field::Tags, &["Class"], None).unwrap_err();
    assert_eq!((problem.cause, problem.detail.as_str()), (Cause::NoSuchPart, "Word, Note, POS, Lemma"));
    assert_eq!(choose("story.txt", Field::Words, &["tx"], None).unwrap_err().cause, Cause::NoChoices);
}

#[test]
fn toolbox_is_read_however_it_is_marked_and_aligned() {
    let original = String::from_utf8(sample("story.tbt")).unwrap();
    let renamed = [("tx", "aa"), ("mb", "bb"), ("ge", "cc"), ("ps", "dd"), ("ft", "ee"), ("ref", "nr")];
    check(
        "a.txt",
        &renamed.iter().fold(original, |text, (old, new)| text.replace(&format!("\\{old} "), &format!("\\{new} "))),
        TOOLBOX,
    );
    for lines in [
        "\\t ñáñá    xy\n\\m ñá  ñá  xy\n\\p a   a   b\n",
        "\\t ñáñá  xy\n\\m ñá ñá xy\n\\p a    a    b\n",
        "\\t ñáñá xy\n\\m ñá -ñá xy\n\\p a -s b\n",
    ] {
        assert!(
            Project::read("a.txt", lines.as_bytes()).unwrap().shown().replace(":?ñá", "").starts_with("ñáñá/a xy/b"),
            "{lines}"
        );
    }
    // A byte of another encoding matters only in a line that is used.
    assert_eq!(Project::read("a.txt", b"\\tx a b\n\\nt \xe4\n").unwrap().shown(), "a b");
    assert_eq!(refused("a.txt", b"\\ref 1\n\\tx a \xe4\n"), (Cause::WrongEncoding, Some(2)));
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for (name, text) in [
        ("a.tsv", "form\tlemma\tfrequency\n'n\t'n\t9\nbote\tboot\t2\na la\n"),
        ("a.tsv", "'n\t'n\t9\nbote\tboot\t2\n\na la\t\t1"),
        (
            "a.txt",
            "\u{feff}My words\r\n\r\nFreq\tNote\tLemma\tWord\r\n9\tx\t'n\t'n\r\n2\t\tboot \t bote\r\n1\t\t_\ta la\r\n\t\t\t\r\n",
        ),
        ("a.csv", "\"form\";\"lemma\";\"count\"\n\"'n\";\"'n\";9\nbote;boot;2.0\n\"a la\";;\n"),
    ] {
        check(name, text, "'n:'n | bote:boot | a la");
        assert_eq!(Project::read(name, text.as_bytes()).unwrap().corpus.frequencies(), [9, 2, 1]);
    }
    check("a.txt", "(e)\n1-krona\nbv.\nbote\ngeel\n", "(e) | 1-krona | bv. | bote | geel");
    assert_eq!(refused("a.tsv", "form\tlemma\tfrequency\na\ta\t1\nb\tb\t1.200\n"), (Cause::BadFrequency, Some(3)));
}

/// Database version 1 stored word lists with a reading of their own, and their words' ids must not move.
#[test]
fn a_stored_word_list_keeps_its_ids() {
    let reading = Reading { encoding: "utf-8".into(), format: Format::Table { separator: b'\t', headings: Some(0) } };
    let document =
        fieldtag_formats::reread("a.tsv", b"form\tlemma\tcount\nbote\tboot\t2\ngeel\t\t1\n", &reading).unwrap();
    assert_eq!(document.words.iter().map(|word| word.span.range()).collect::<Vec<_>>(), [0..4, 10..14]);
    assert_eq!((document.lemma(0), &document.frequencies[..]), (Some("boot"), &[2, 1][..]));
}

#[test]
fn tables_without_headings_are_known_by_their_cells() {
    check("a.tsv", "dog\tNOUN\nran\tVERB\n", "dog/NOUN | ran/VERB");
    check("a.tsv", "\"\tP\ndog\tN\n\"\tP\n\nran\tV\n.\tP\n", "\"/P dog/N \"/P | ran/V ./P");
    check("a.csv", "1,\"The dog, it ran.\"\n2,It was very late.\n", "The dog , it ran . | It was very late .");
    check("a.csv", "sentence\nWell, it ran.\nIt was late.\n", "Well , it ran . | It was late .");
    check("a.csv", "word\na\n\nb\n.\nc\n.\n", "a b . | c .");
    check("a.csv", "sent,word\n1,a\n,b\n2,c\n", "a b | c");
    check("a.txt", "On 1/2/2020 and 3/4/2020.", "On 1/2/2020 and 3/4/2020 .");
    assert!(fieldtag_formats::inspect("a.csv", b"headword,pos\ndog,n\n", &Choices::default()).unwrap().is_dictionary);
}

#[test]
fn bad_files_are_refused_for_their_true_cause() {
    for name in ["story.flextext", "talk.eaf", "words.lift"] {
        let whole = sample(name);
        assert!(
            (50..whole.len() - 2)
                .step_by(37)
                .all(|end| matches!(refused(name, &whole[..end]), (Cause::BadXml | Cause::WrongEncoding, Some(_))))
        );
    }
    assert_eq!(refused("a.xlsx", &sample("words.xlsx")[..900]).0, Cause::BadZip);
    assert_eq!(refused("a.eaf", "Just some words.").0, Cause::Mislabelled);
    assert_eq!(refused("a.xml", "<TEI><w>word</w></TEI>").0, Cause::OtherFormat);
    assert_eq!(refused("a.zip", zipped(&[("a.txt".into(), b"words".into())])).0, Cause::NotText);
    assert_eq!(refused("a.conllup", "# global.columns = ID UP:PRED\n1\t_\n"), (Cause::StandOff, Some(1)));
    assert_eq!(refused("a.csv", "word,tag\na,b\n1,5,NUM\n"), (Cause::RaggedRow, Some(3)));
    assert_eq!(refused("a.csv", "word,tag\n\"a,b\nc,d\ne,f\n"), (Cause::OpenQuote, Some(2)));
    assert_eq!(refused("a.lift", "<!DOCTYPE lift [<!ENTITY a \"aa\">]><lift>&a;</lift>").0, Cause::XmlEntities);
    assert_eq!(refused("a.lift", format!("<lift>{}", "<a>".repeat(100_000))).0, Cause::XmlEntities);
    // A zip that claims a size past the limit, and one that holds more than it claims.
    for claimed in [500_000_000u32, 10] {
        let mut bomb = zipped(&[("word/document.xml".into(), vec![b' '; 100_000])]);
        let directory = bomb.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        bomb[directory + 24..][..4].copy_from_slice(&claimed.to_le_bytes());
        assert!(matches!(refused("a.docx", bomb).0, Cause::ExpandsTooFar | Cause::BadZip));
    }
}

#[test]
fn a_newer_version_keeps_the_answers_on_unchanged_words() {
    let mut old = Project::read("a.txt", "The old goat ate café leaves.".as_bytes()).unwrap();
    (0..6).for_each(|word| old.give_lemma(word, &word.to_string()));
    let new = Project::read("a.csv", "sentence\nToday The young goat ate  cafe\u{301} leaves.".as_bytes()).unwrap();
    let successor = Some(fieldtag_formats::successor(old.text().file(), new.text().file(), new.text().definition.id));
    old.change(vec![Change::Text(TextDefinition { role: Role::Removed, successor, ..old.text().definition.clone() })]);
    let lemmas: Vec<_> = new
        .corpus
        .lemmas(&old.log)
        .into_iter()
        .map(|given| given.map_or("-".into(), |given| given.lemmas.concat()))
        .collect();
    assert_eq!(lemmas.concat(), "-0-2345-");
}

#[test]
fn the_same_text_is_known_in_another_format() {
    let sketch = |project: &Project| Sketch::new(&project.text().document);
    let story = Project::of("story.tbt");
    assert_eq!(sketch(&story).overlap(&sketch(&again(&story.convert(Output::Xlsx)))), 1.0);
    assert_eq!(sketch(&story).overlap(&sketch(&Project::of("talk.eaf"))), 0.0);
}
