//! What the worker prepares for the page to show. Tags go by id, since the page's tag set may be a step ahead.

use crate::File;
use fieldtag_corpus::experiment::Summary;
use fieldtag_corpus::team::{Agreement, Tally};
use fieldtag_corpus::{
    Caveat, Entry, Estimate, Guessed, Layer, Offer, Outlook, Person, Problem, Reading, Sketch, TagId, TextId, Value,
    WordId,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

macro_rules! views {
    ($($item:item)*) => {
        $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)*
    };
}

views! {
    pub struct Preview {
        pub id: TextId,
        pub reading: Reading,
        pub offers: Vec<Offer>,
        pub words: usize,
        pub sentences: usize,
        /// The first few sentences.
        pub opening: Vec<Line>,
        pub right_to_left: bool,
        /// A file that is not CoNLL-U has its tags in the first, and also in the second unless they are all universal.
        pub upos: TagSummary,
        pub xpos: TagSummary,
        /// Whether it has values that a person may or may not have checked.
        pub has_values: bool,
        pub derivations: Vec<(String, String)>,
        pub is_dictionary: bool,
        pub sketch: Sketch,
        /// Why the file, as it is read, cannot serve as a related treebank.
        pub unfit_as_related: Option<Problem>,
    }

    /// The tags in one column of a file, and how many words a person gave one.
    #[derive(Default)]
    pub struct TagSummary {
        pub names: Vec<String>,
        pub words: usize,
    }

    /// What follows from opening a project or changing it.
    pub struct Update {
        pub status: Status,
        /// How many other words changed their tag.
        pub changed: usize,
        /// Given if words or tags have changed. Questions and any training under way are then void.
        pub outline: Option<Outline>,
        /// Given if it has grown.
        pub history: Option<Vec<Milestone>>,
    }

    #[derive(Default)]
    pub struct Status {
        pub answered: usize,
        pub imported: usize,
        pub lemmas_answered: usize,
        /// Whether the machine has tags for the other words.
        pub has_guesses: bool,
        /// For each tag, a few words that people lately gave it.
        pub examples: Vec<Vec<String>>,
    }

    #[derive(Default)]
    pub struct Outline {
        pub words: usize,
        pub texts: Vec<TextOutline>,
        pub is_word_list: bool,
        /// Letters of the corpus that a keyboard may lack.
        pub special_letters: Vec<char>,
    }

    pub struct TextOutline {
        pub id: TextId,
        pub name: String,
        pub words: std::ops::Range<usize>,
        pub right_to_left: bool,
        pub sketch: Sketch,
    }

    /// How a layer stood after some answers. It is a cache, stored as JSON.
    pub struct Milestone {
        pub layer: Layer,
        pub answers: usize,
        pub estimate: Estimate,
        /// The share of guesses that changed since the one before, if that is known.
        pub changed: Option<f32>,
    }

    #[derive(Copy, Eq)]
    pub enum Standing {
        Answered,
        Imported,
        Machine,
        /// A guess that is likely to be wrong.
        Doubtful,
    }

    pub struct ShownValue {
        pub value: Value,
        /// Its names, or its lemmas.
        pub text: String,
        pub standing: Standing,
    }

    pub struct Shown {
        pub id: WordId,
        /// The word's number in the corpus, from 0.
        pub position: usize,
        pub form: String,
        pub gloss: String,
        pub tag: Option<ShownValue>,
        pub lemma: Option<ShownValue>,
    }

    /// A sentence, or a part of a very long one.
    pub struct Line {
        pub words: Vec<Shown>,
        pub opens_sentence: bool,
        pub translation: String,
        pub speaker: String,
    }

    /// A word among those around it.
    pub struct Passage {
        /// The end of the sentence before.
        pub earlier: String,
        pub before: String,
        pub word: String,
        pub after: String,
        /// The start of the next sentence.
        pub later: String,
        pub right_to_left: bool,
    }

    pub enum Wish {
        Useful,
        Word(WordId),
        /// A word that everyone answers.
        Shared(WordId),
        /// A random guess, to check the estimate by.
        Check,
        /// One of the lead's answers.
        Practice,
    }

    pub enum Asking {
        Usual,
        SecondLook,
        /// Everyone answers it, unseen by the others.
        Shared,
        Check(Guessed),
        /// With the lead's answer.
        Practice(ShownValue),
    }

    pub struct Question {
        pub word: WordId,
        pub layer: Layer,
        pub asking: Asking,
        pub position: usize,
        pub passage: Passage,
        pub translation: String,
        pub gloss: String,
        pub morphemes: String,
        /// Its sentence's start and end in the recording, in milliseconds.
        pub time: Option<[u32; 2]>,
        pub guess: Option<TagId>,
        /// For a lemma: the likeliest, the best first.
        pub proposals: Vec<String>,
        /// How many other occurrences the word has, and some of them.
        pub occurrences: usize,
        pub others: Vec<Passage>,
    }

    pub struct Page<T> {
        pub rows: Vec<T>,
        pub total: usize,
    }

    pub struct Headword {
        pub text: String,
        pub count: usize,
        /// How many of its words a person has tagged.
        pub given: usize,
        /// The commonest first.
        pub tags: Vec<(String, usize)>,
        /// A lemma's forms, or a form's lemmas.
        pub relatives: Vec<String>,
    }

    /// Whatever is empty matches every word.
    #[derive(Default)]
    pub struct Query {
        pub form: String,
        pub lemma: String,
        pub prefix: String,
        pub suffix: String,
        /// Of the word before, the word itself and the word after.
        pub tags: [Option<TagId>; 3],
    }

    pub struct Hit {
        pub word: Shown,
        pub passage: Passage,
    }

    /// An answer that the others speak against, and what they would have it be.
    pub struct Oddity {
        pub hit: Hit,
        pub layer: Layer,
        pub likelier: ShownValue,
        /// How many answers on the same word say so.
        pub support: usize,
    }

    /// Entries that differ, or a skip. `hit` is None if they are about a text or a tag.
    pub struct Matter {
        pub hit: Option<Hit>,
        pub entries: Vec<Entry>,
    }

    pub struct Team {
        pub people: Vec<(Person, Tally)>,
        pub agreements: Vec<Agreement>,
        pub disputes: Page<Matter>,
        pub skips: Page<Matter>,
    }

    pub struct Assessment {
        pub outlook: Outlook,
        pub checks: usize,
        /// The share of guesses that the latest answers changed, and how many answers those were.
        pub changed: Option<(f32, usize)>,
        /// Pairs of tags, with how many words are likely to have the one in place of the other.
        pub confusions: Vec<([TagId; 2], usize)>,
        /// SVG.
        pub curve: String,
    }

    pub struct Download {
        /// Shared, since the page passes it around and it may be tens of megabytes.
        pub file: Arc<File>,
        pub caveats: Vec<Caveat>,
    }

    pub struct Comparison {
        pub summaries: Vec<Summary>,
        /// SVG.
        pub curves: String,
        pub reliability: String,
        pub csv: crate::Bytes,
        pub json: String,
    }
}

/// Rows of a list that are sent at once.
pub const PAGE_ROWS: usize = 50;

impl Standing {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Machine | Self::Doubtful)
    }
}
