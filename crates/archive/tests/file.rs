//! Project files: written, locked, damaged and merged.

use fieldtag_archive::*;
use fieldtag_corpus::*;
use proptest::prelude::*;
use proptest::strategy::Strategy;
use proptest::test_runner::RngSeed;

const TEXT: &[u8] = b"The zorilla slept.";

fn entry(id: u64, change: Change) -> Entry {
    let (id, author) = (EntryId(id), "A".into());
    Entry {
        id,
        author,
        time: 0,
        took_ms: None,
        supersedes: Vec::new(),
        group: id,
        origin: Origin::Asked,
        change,
        guess: None,
    }
}

fn project(answers: impl IntoIterator<Item = u64>) -> Archive {
    let (id, reading) =
        (TextId::of(TEXT), Reading { encoding: "utf-8".into(), format: Format::Text(Splitting::default()) });
    let text = TextDefinition {
        id,
        name: "a.txt".into(),
        position: 0,
        role: Role::Corpus,
        reading,
        tags: [].into(),
        successor: None,
    };
    let (word, layer) = (WordId { text: id, start: 4, end: 11, part: 0 }, Layer::lemma());
    let answer = |id: u64| {
        entry(id, Change::Annotate { word, layer: layer.clone(), value: Value::Text(format!("zorilla{id}")) })
    };
    Archive {
        identity: Identity { id: "p1".into(), name: "Story".into(), created: 1 },
        entries: std::iter::once(entry(0, Change::Text(text))).chain(answers.into_iter().map(answer)).collect(),
        files: [(id, TEXT.to_vec().into())].into(),
    }
}

/// Files of format version 1. Every later release must open these.
#[test]
fn stored_samples_open() {
    assert_eq!(Archive::from_bytes(include_bytes!("project-v1.fieldtag"), None).unwrap(), project([1]));
    let locked = include_bytes!("locked-v1.fieldtag");
    let key = lock_of(locked).unwrap().unwrap().unlock("cafe\u{301} goat").unwrap();
    assert_eq!(Archive::from_bytes(locked, Some(&key)).unwrap(), project([1]));
}

#[test]
fn a_locked_file_shows_nothing_and_opens_only_with_its_passphrase() {
    let (lock, key) = Lock::new("café goat", [1; 16], [2; 24]);
    let bytes = project([1]).to_bytes(Some((&lock, &key, [3; 24])));
    assert!(
        is_project_file(&bytes)
            && !["zorilla", "Story", "log.jsonl"].iter().any(|word| String::from_utf8_lossy(&bytes).contains(word))
    );
    assert_eq!(lock.unlock("cafe goat").err().unwrap().cause, Cause::WrongPassphrase);
    for other in [None, Some(&Key([0; 32]))] {
        assert_eq!(Archive::from_bytes(&bytes, other).unwrap_err().cause, Cause::NeedsPassphrase);
    }
    assert_eq!(Archive::from_bytes(&bytes, Some(&key)).unwrap(), project([1]));
    assert_eq!(key.open("another record", &key.seal("one record", b"x", [4; 24])), None);
}

#[test]
fn a_damaged_file_is_refused_or_still_whole() {
    let whole = project([1, 2]).to_bytes(None);
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x10;
        assert!(Archive::from_bytes(&flipped, None).ok().is_none_or(|read| read == project([1, 2])), "byte {at}");
        assert_eq!(Archive::from_bytes(&whole[..at], None).unwrap_err().cause, Cause::NotAProject);
    }
    let without_text = Archive { files: [].into(), ..project([]) };
    assert_eq!(Archive::from_bytes(&without_text.to_bytes(None), None).unwrap_err().cause, Cause::NotAProject);
}

#[test]
fn newer_files_and_other_projects_are_named() {
    use std::io::Write;
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("fieldtag.json", zip::write::SimpleFileOptions::DEFAULT).unwrap();
    zip.write_all(br#"{"version": 2, "project": "shaped otherwise"}"#).unwrap();
    assert_eq!(Archive::from_bytes(zip.finish().unwrap().get_ref(), None).unwrap_err(), Cause::NewerProject.with(2));
    let other = Archive { identity: Identity { id: "p2".into(), name: "Other".into(), created: 0 }, ..project([]) };
    assert_eq!(project([]).merge(other).unwrap_err(), Cause::OtherProject.with("Other"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

    #[test]
    fn merging_loses_and_doubles_nothing_in_any_order(
        copies in prop::collection::vec(prop::collection::btree_set(1..20u64, 0..8), 3),
        order in Just(vec![0usize, 1, 2, 0, 2]).prop_shuffle(),
    ) {
        let through_file = |archive: Archive| Archive::from_bytes(&archive.to_bytes(None), None).unwrap();
        let merged = order.iter().map(|&copy| project(copies[copy].clone())).reduce(|all, copy| through_file(all.merge(copy).unwrap()));
        let union: std::collections::BTreeSet<u64> = copies.into_iter().flatten().collect();
        prop_assert_eq!(merged.unwrap().to_bytes(None), project(union).to_bytes(None));
    }
}
