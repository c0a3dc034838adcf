//! Turning advice into the quick learner's features.
//!
//! A clue that names one of the project's tags favours it from the start. All get weights from the answers, so a
//! dictionary with other tag names, or one that is often wrong, is trusted as far as it proves right.

use super::Dictionary;
use fieldtag_corpus::letters::{is_punctuation, key, suffix};
use fieldtag_corpus::{Note, TagIndex, TagSet, Tokens};
use fieldtag_tagger::quick::Clues;
use rustc_hash::FxHashMap;

/// What an entry's tags add to their scores, by its distance from the form.
const FROM_ENTRY: [f32; 6] = [3.0, 2.0, 1.5, 1.0, 0.7, 0.4];
const FROM_UNCHECKED_TAG: f32 = 3.0;
/// Times the other model's confidence.
const FROM_MODEL: f32 = 4.0;
const GLOSS: f32 = 1.0;

/// What dictionaries usually call the universal tags.
const USUAL_NAMES: [(&str, &[&str]); 13] = [
    ("NOUN", &["n", "noun", "nom", "sustantivo", "s"]),
    ("VERB", &["v", "verb", "vt", "vi", "transitive verb", "intransitive verb", "verbe", "verbo"]),
    ("ADJ", &["adjective", "adjectif", "adjetivo"]),
    ("ADV", &["adverb", "adverbe", "adverbio"]),
    ("PRON", &["pro", "pronoun", "personal pronoun", "pronom", "pronombre"]),
    ("PROPN", &["nprop", "proper noun", "name"]),
    ("DET", &["determiner", "art", "article", "dem", "demonstrative"]),
    ("ADP", &["prep", "preposition", "post", "postp", "postposition", "adposition"]),
    ("AUX", &["auxiliary", "auxiliary verb", "cop", "copula"]),
    ("NUM", &["numeral", "number", "cardinal numeral"]),
    ("CCONJ", &["conj", "conjunction", "coordconn", "coordinating connective"]),
    ("PART", &["prt", "ptcl", "particle"]),
    ("INTJ", &["interj", "interjection"]),
];

fn namesake(tags: &TagSet, name: &str) -> Option<TagIndex> {
    let lower = name.to_lowercase();
    let usual = USUAL_NAMES
        .iter()
        .find(|(_, names)| names.contains(&lower.trim_end_matches('.')))
        .map(|(universal, _)| *universal);
    let find =
        |test: &dyn Fn(&fieldtag_corpus::Tag) -> bool| tags.tags().iter().position(test).map(|index| index as TagIndex);
    let by_id = || tags.index_of(&fieldtag_corpus::TagId(name.into()));
    tags.named(name)
        .or_else(by_id)
        .or_else(|| find(&|tag| tag.name.to_lowercase() == lower))
        .or_else(|| find(&|tag| usual.is_some() && tag.universal() == usual))
}

struct Set<'a> {
    tags: &'a TagSet,
    namesakes: FxHashMap<String, Option<TagIndex>>,
    features: Vec<(String, f32)>,
    offsets: Vec<f32>,
}

impl Set<'_> {
    /// Features that together have a length of `scale`.
    fn add(&mut self, kind: &str, values: &[impl AsRef<str>], scale: f32) {
        self.features.extend(
            values.iter().map(|value| (format!("{kind} {}", value.as_ref()), scale / (values.len() as f32).sqrt())),
        );
    }

    fn favour(&mut self, kind: &str, names: &[impl AsRef<str>], offset: f32) {
        self.add(kind, names, 1.0);
        for name in names.iter().map(AsRef::as_ref) {
            let tag = *self.namesakes.entry(name.to_owned()).or_insert_with(|| namesake(self.tags, name));
            tag.into_iter().for_each(|tag| self.offsets[usize::from(tag)] += offset);
        }
    }

    fn look_up(&mut self, dictionary: &Dictionary, key: &str) {
        let Some(found) = dictionary.nearest(key) else { return self.add("unlisted", &[""], 0.5) };
        let kind = ["listed", "near", "near", "far"][found.distance.min(3)];
        self.favour(kind, &found.entry.tags, FROM_ENTRY[found.distance.min(FROM_ENTRY.len() - 1)]);
        self.add("affixes", &[found.affixes.join(" ")], 0.5);
    }

    fn read(&mut self, Note { gloss, morphemes, .. }: Note) {
        let parts: Vec<&str> =
            gloss.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        // By the Leipzig rules, grammatical labels are in capitals.
        let (labels, words): (Vec<&str>, Vec<&str>) = parts.iter().partition(|part| !part.contains(char::is_lowercase));
        self.add("label", &labels, 1.3 * GLOSS);
        self.add("meaning", &words, GLOSS);
        if !parts.is_empty() {
            let shape = (
                labels.len().min(2),
                words.len().min(2),
                words.first().map(|word| word.starts_with(char::is_uppercase)),
            );
            self.add("gloss", &[gloss], 0.7 * GLOSS);
            self.add("shape", &[format!("{shape:?}")], 0.7 * GLOSS);
            self.add("ending", words.last().map(|word| suffix(word, 2)).as_slice(), 0.5 * GLOSS);
        }
        self.add(
            "morpheme",
            &morphemes.split([' ', '-', '=']).filter(|part| !part.is_empty()).map(key).collect::<Vec<_>>(),
            0.8,
        );
    }
}

/// `guess` gives another model's tag for a word, and its confidence.
pub fn gather<'a, 'm>(
    tokens: &Tokens,
    notes: impl Iterator<Item = Note<'a>> + Clone,
    dictionary: &Dictionary,
    guess: impl Fn(usize) -> Option<(&'m str, f32)>,
    tags: &TagSet,
) -> Clues {
    let mut clues = Clues::default();
    // A word that is glossed in one place most likely means the same where it is not.
    let mut usual = FxHashMap::<u32, (Note, i32)>::default();
    for (note, word_type) in notes.clone().zip(&tokens.type_of).filter(|(note, _)| *note != Note::default()) {
        let (leader, lead) = usual.entry(*word_type).or_insert((note, 0));
        *leader = if *lead == 0 { note } else { *leader };
        *lead += if *leader == note { 1 } else { -1 };
    }
    if usual.is_empty() && dictionary.is_empty() && guess(0).is_none() {
        return clues;
    }
    let (mut sets, mut set) = (
        FxHashMap::default(),
        Set { tags, namesakes: FxHashMap::default(), features: Vec::new(), offsets: Vec::new() },
    );
    for (word, own) in notes.chain(std::iter::repeat(Note::default())).take(tokens.len()).enumerate() {
        let (word_type, key) = (tokens.type_of[word], tokens.key(word));
        let note = if own == Note::default() { usual.get(&word_type).map_or(own, |(note, _)| *note) } else { own };
        let guess = guess(word).map(|(name, confidence)| (name, (4.0 * confidence).round() as u8));
        let number = *sets.entry((word_type, note, guess)).or_insert_with(|| {
            (set.features, set.offsets) = (Vec::new(), vec![0.0; tags.len()]);
            if !dictionary.is_empty() {
                set.look_up(dictionary, key);
            }
            set.read(note);
            let unchecked: Vec<&str> = note.tags.split('\t').filter(|name| !name.is_empty()).collect();
            set.favour("unchecked", &unchecked, FROM_UNCHECKED_TAG * if is_punctuation(key) { 2.0 } else { 1.0 });
            guess
                .into_iter()
                .for_each(|(name, quarters)| set.favour("model", &[name], FROM_MODEL * f32::from(quarters) / 4.0));
            clues.add_set(&set.features, &set.offsets)
        });
        clues.set_of.push(number);
    }
    clues
}
