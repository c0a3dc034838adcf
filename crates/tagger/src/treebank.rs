//! A text that people have tagged, with its own tag names.

use fieldtag_corpus::{Document, TagIndex, Tokens};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Treebank {
    pub tokens: Tokens,
    pub tag_names: Vec<String>,
    /// For each word, its place in `tag_names`, if it has one certain tag.
    pub tags: Vec<Option<TagIndex>>,
}

impl Treebank {
    pub fn new(document: &Document) -> Self {
        Self {
            tokens: Tokens::new(document.sentence_forms()),
            tag_names: document.tag_names.clone(),
            tags: document.certain_tags().collect(),
        }
    }

    /// Each word's tag as a place in `names`. A word whose tag is not among them is left open.
    pub fn allowed_among(&self, names: &[String]) -> Vec<Vec<TagIndex>> {
        let places: Vec<_> = self.tag_names.iter().map(|name| names.iter().position(|other| other == name)).collect();
        let allowed = |tag: &Option<TagIndex>| tag.and_then(|tag| places[tag as usize]).map(|place| place as TagIndex);
        self.tags.iter().map(|tag| allowed(tag).into_iter().collect()).collect()
    }
}
