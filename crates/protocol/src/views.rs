//! What the worker prepares for the page to show.

use fieldtag_corpus::{Guess, Layer, Problem, Reading, Source, TagIndex, TextId, WordId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub id: TextId,
    pub reading: Reading,
    pub words: usize,
    pub sentences: usize,
    /// The forms of the first few sentences.
    pub opening: Vec<Vec<String>>,
    pub right_to_left: bool,
    pub upos: TagSummary,
    pub xpos: TagSummary,
    /// Why the file, as it is read, cannot serve as a related treebank.
    pub unfit_as_related: Option<Problem>,
}

/// The tags that people gave in one column of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TagSummary {
    pub names: Vec<String>,
    pub words: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub words: usize,
    pub answered: usize,
    pub imported: usize,
    pub lemmas_answered: usize,
    pub is_word_list: bool,
    /// Letters of the corpus that a keyboard may lack.
    pub special_letters: Vec<char>,
    /// Whether the machine has tags for the other words.
    pub has_guesses: bool,
    /// For each tag, a few words that people lately gave it.
    pub examples: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShownTag {
    Untagged,
    Machine(Guess),
    Human(Vec<TagIndex>, Source),
    NotAWord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub id: WordId,
    pub form: String,
    pub tag: ShownTag,
    pub lemma: Option<ShownLemma>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownLemma {
    pub text: String,
    /// None for a guess.
    pub source: Option<Source>,
}

/// A word among those around it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub word: WordId,
    pub layer: Layer,
    /// For a lemma: the likeliest, the best first.
    pub proposals: Vec<String>,
    /// The word's number in the corpus, from 0.
    pub position: usize,
    pub passage: Passage,
    pub translation: Option<String>,
    pub guess: Option<Guess>,
    pub second_look: bool,
    /// How many other occurrences the word has, and some of them.
    pub occurrences: usize,
    pub others: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextPage {
    pub pages: usize,
    pub text: String,
    pub right_to_left: bool,
    pub sentences: Vec<Vec<Shown>>,
}
