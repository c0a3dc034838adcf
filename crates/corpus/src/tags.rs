//! Tag sets: the 17 universal tags or a project's own.

use crate::{Cause, Problem, TagDefinition, TagId, limits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The parts of speech of Universal Dependencies, in the order that the page shows them.
pub const UNIVERSAL_TAGS: [&str; 17] = [
    "NOUN", "VERB", "ADJ", "ADV", "PRON", "PROPN", "DET", "ADP", "AUX", "NUM", "CCONJ", "SCONJ", "PART", "INTJ",
    "PUNCT", "SYM", "X",
];

/// A tag's place in a [`TagSet`]. Unlike a [`TagId`] it is never stored in the log.
pub type TagIndex = u16;

/// The machine's tag for a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub tag: TagIndex,
    pub confidence: f32,
}

impl Guess {
    /// The tags that a lemmatizer may go by. Those guessed for a word list, without any context, say too little.
    pub fn classes(guesses: &[Self], tokens: &crate::Tokens) -> Vec<TagIndex> {
        if tokens.is_word_list() { Vec::new() } else { guesses.iter().map(|guess| guess.tag).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub id: TagId,
    pub name: String,
    pub hint: String,
}

impl Tag {
    /// The universal tag that this one is or began as.
    pub fn universal(&self) -> Option<&'static str> {
        [&self.name, &self.id.0].into_iter().find_map(|name| UNIVERSAL_TAGS.into_iter().find(|tag| tag == name))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TagSet {
    tags: Vec<Tag>,
    /// Also holds the ids of tags that were merged away.
    index: BTreeMap<TagId, TagIndex>,
}

impl TagSet {
    pub fn universal() -> Self {
        Self::from_names(UNIVERSAL_TAGS)
    }

    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut set = Self::default();
        for name in names {
            set.add(name, "");
        }
        set
    }

    pub(crate) fn from_definitions(mut definitions: Vec<&TagDefinition>) -> Self {
        definitions.sort_by_key(|tag| (tag.position, &tag.id));
        let by_id: BTreeMap<_, _> = definitions.iter().map(|tag| (&tag.id, *tag)).collect();
        // Two people may merge two tags into each other; then the least id of the cycle stands.
        let survivor = |start: &TagDefinition| {
            let steps = std::iter::successors(by_id.get(&start.id), |tag| by_id.get(tag.merged_into.as_ref()?));
            let chain: Vec<_> = steps.take(2 * by_id.len()).map(|tag| &tag.id).collect();
            let end = chain.len() - if chain.len() > by_id.len() { by_id.len() } else { 1 };
            (*chain[end..].iter().min().expect("a chain holds its start")).clone()
        };
        let survivors: Vec<TagId> = definitions.iter().map(|tag| survivor(tag)).collect();
        let mut set = Self::default();
        for (tag, _) in definitions.iter().zip(&survivors).filter(|(tag, survivor)| tag.id == **survivor) {
            set.push(Tag { id: tag.id.clone(), name: tag.name.clone(), hint: tag.hint.clone() });
        }
        for (tag, survivor) in definitions.iter().zip(&survivors) {
            set.index.insert(tag.id.clone(), set.index[survivor]);
        }
        set
    }

    fn push(&mut self, tag: Tag) -> TagIndex {
        let index = self.tags.len() as TagIndex;
        self.index.insert(tag.id.clone(), index);
        self.tags.push(tag);
        index
    }

    /// The tag of this name, added if it is new.
    pub fn add(&mut self, name: &str, hint: &str) -> TagIndex {
        self.named(name).unwrap_or_else(|| {
            let mut id = TagId(name.to_owned());
            // A tag that was since renamed may still hold this name as its id.
            while self.index.contains_key(&id) {
                id.0.push('+');
            }
            self.push(Tag { id, name: name.to_owned(), hint: hint.to_owned() })
        })
    }

    /// Adds the tags that a file uses, and returns the id of each.
    pub fn admit(&mut self, names: &[String]) -> Result<BTreeMap<String, TagId>, Problem> {
        let mut ids = BTreeMap::new();
        for name in names {
            let index = self.add(name, "");
            if self.len() > limits::TAGS {
                return Err(Cause::TooManyTags.with(limits::TAGS));
            }
            ids.insert(name.clone(), self[index].id.clone());
        }
        Ok(ids)
    }

    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    pub fn len(&self) -> usize {
        self.tags.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    pub fn index_of(&self, id: &TagId) -> Option<TagIndex> {
        self.index.get(id).copied()
    }

    pub fn named(&self, name: &str) -> Option<TagIndex> {
        // Formats that allow no spaces in a tag write underscores.
        let same = |tag: &Tag| tag.name.split([' ', '_']).eq(name.split([' ', '_']));
        let exact = self.tags.iter().position(|tag| tag.name == name);
        exact.or_else(|| self.tags.iter().position(same)).map(|index| index as TagIndex)
    }

    /// Whether every tag may stand in CoNLL-U's UPOS column.
    pub fn is_universal(&self) -> bool {
        self.tags.iter().all(|tag| UNIVERSAL_TAGS.contains(&tag.name.as_str()))
    }
}

impl std::ops::Index<TagIndex> for TagSet {
    type Output = Tag;

    fn index(&self, index: TagIndex) -> &Tag {
        &self.tags[index as usize]
    }
}
