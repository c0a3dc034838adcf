//! Plain text as people really write it.

use fieldtag_corpus::{Cause, Choices, Document, Problem, Splitting};
use fieldtag_formats::{conllu, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn document(bytes: &[u8], choices: Choices) -> Result<Document, Problem> {
    read("story.txt", bytes, &choices).map(|(_, document)| document)
}

/// Words separated by spaces and sentences by bars.
fn shown(document: &Document) -> String {
    document.sentence_forms().map(|forms| forms.collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn check(text: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(shown(&document(text.as_ref(), Choices::default()).unwrap()), expected);
}

#[track_caller]
fn check_refused(text: impl AsRef<[u8]>, cause: Cause, line: Option<usize>) {
    let problem = document(text.as_ref(), Choices::default()).unwrap_err();
    assert_eq!((problem.file.as_deref(), problem.cause, problem.line), (Some("story.txt"), cause, line));
}

#[test]
fn signs_that_are_letters_stay_in_their_words() {
    check("Kó:wa ká: wá:s, ne.", "Kó:wa ká: wá:s , ne .");
    check("k'aak' yéetel ha'.", "k'aak' yéetel ha' .");
    check("ma’ k’uch’ ʼa ꞌo ta7a.", "ma’ k’uch’ ʼa ꞌo ta7a .");
    check("ta?a ma? ku?u ?ila.", "ta?a ma? ku?u ?ila .");
    check("ngaya =ku yan -ma well-made.", "ngaya =ku yan -ma well-made .");
    check("ta?a ?ila ma?\nku?u na?\n", "ta?a ?ila ma? | ku?u na?");
}

#[test]
fn the_same_signs_as_punctuation_are_split_off() {
    check("She said: 'go home'. Don't you know?", "She said : ' go home ' . | Don't you know ?");
    check("‘Come,’ he said. It’s late!", "‘ Come , ’ he said . | It’s late !");
    check("-Hola, dijo.\n-Bien.", "- Hola , dijo . | - Bien .");
    check("(It cost 1,200.50 at 12:30...) \"Yes.\" No.", "( It cost 1,200.50 at 12:30 ... ) | \" Yes . \" | No .");
}

#[test]
fn text_that_is_already_split_is_taken_as_it_is() {
    check(
        "Dr. Li came , e.g. today .\nwho ? me !\nyes .\nno .\n",
        "Dr. Li came , e.g. today . | who ? me ! | yes . | no .",
    );
    let splitting = Some(Splitting { as_it_is: true, ..Splitting::default() });
    assert_eq!(shown(&document(b"a, b. c\nd", Choices { splitting, ..Choices::default() }).unwrap()), "a, b. c | d");
}

#[test]
fn line_breaks_end_sentences_in_transcripts_but_not_in_wrapped_prose() {
    check("so we went\nand then we ate\n", "so we went | and then we ate");
    check(
        "The boat was\nfull. We rowed\nhome.\n\nA title\n\nIt rained.",
        "The boat was full . | We rowed home . | A title | It rained .",
    );
    let wrapped = document(b"The boat was\nfull.", Choices::default()).unwrap();
    assert!(conllu::write("a b.txt", &wrapped, None).contains("# sent_id = a_b-1\n# text = The boat was full.\n1\t"));
}

#[test]
fn other_scripts_keep_their_own_separators() {
    check("ሰላም፡ነው።ደህና፡ነኝ።", "ሰላም ፡ ነው ። | ደህና ፡ ነኝ ።");
    check("वह घर गया। ठीक है।", "वह घर गया । | ठीक है ।");
    check("كيف حالك؟ أنا بخير.", "كيف حالك ؟ | أنا بخير .");
    check("𞤀𞤣𞤤𞤢𞤥 𞤆𞤵𞤤𞤢𞤪.", "𞤀𞤣𞤤𞤢𞤥 𞤆𞤵𞤤𞤢𞤪 .");
    check("我们 今天 去 学校 。", "我们 今天 去 学校 。");
    check_refused("我们今天早上一起去学校上课。", Cause::Unspaced, None);
    check_refused("วันนี้เราไปโรงเรียนด้วยกัน", Cause::Unspaced, None);
}

#[test]
fn composed_and_decomposed_spellings_are_one_type_and_keep_their_bytes() {
    let document = document("é e\u{301} ɛ\u{301}".as_bytes(), Choices::default()).unwrap();
    assert_eq!(fieldtag_corpus::Tokens::new(document.sentence_forms()).type_of, [0, 0, 1]);
    assert!(conllu::write("a", &document, None).contains("2\te\u{301}\t"));
}

#[test]
fn windows_encodings_give_the_same_as_plain_utf8() {
    let expected = document("Ñu sí.\nYa.\n".as_bytes(), Choices::default());
    let text = "\u{feff}Ñu sí.\r\nYa.\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
        assert_eq!(document(bytes, Choices::default()), expected);
    }
    let legacy = b"\xd1u s\xed.\rYa.\r";
    check_refused(legacy, Cause::WrongEncoding, Some(1));
    assert_eq!(document(legacy, Choices { encoding: Some("windows-1252".into()), ..Choices::default() }), expected);
}

#[test]
fn what_is_not_text_is_refused() {
    check_refused(b"PK\x03\x04\0\0", Cause::BadZip, None);
    check_refused(b"\x89PNG\0\0", Cause::NotText, None);
    check_refused("<?xml version=\"1.0\"?><a/>", Cause::OtherFormat, None);
    check_refused(format!("a\nb {}", "x".repeat(5000)), Cause::WordTooLong, Some(2));
}

#[test]
fn one_endless_sentence_is_cut_only_for_the_learner() {
    let document = document("la ".repeat(5000).as_bytes(), Choices::default()).unwrap();
    let tokens = fieldtag_corpus::Tokens::new(document.sentence_forms());
    assert_eq!((document.sentences.len(), tokens.sentences.len(), tokens.len()), (1, 42, 5000));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_letter_is_lost_and_the_export_reads_back(text in "[a-cA-Bé\u{301}ب𞤀 \n\r\t.,:?!'’\"=_#1፡።-]{0,60}") {
        // Tabs after a leading digit make a file CoNLL-U.
        let Ok(read) = document(format!("a {text}").as_bytes(), Choices::default()) else { return Ok(()) };
        let letters: String = read.sentence_forms().flatten().collect();
        prop_assert_eq!(letters, format!("a{text}").split_whitespace().collect::<String>());
        let written = conllu::write("story.txt", &read, None);
        let again = document(written.as_bytes(), Choices::default()).unwrap();
        prop_assert_eq!((shown(&again), again.source), (shown(&read), written));
    }
}
