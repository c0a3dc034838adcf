//! The append-only log. Everything read from it depends on the set of entries alone, never on their order.

use crate::{Change, Entry, EntryId, Layer, Settings, Slot, Tag, TagDefinition, TagSet, TextDefinition, WordId};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct Log {
    entries: BTreeMap<EntryId, Entry>,
    slots: BTreeMap<Slot, BTreeSet<EntryId>>,
    groups: BTreeMap<EntryId, Vec<EntryId>>,
    undone: BTreeSet<EntryId>,
}

impl Log {
    /// Adds an entry unless it is there already, so merging two logs is inserting one into the other.
    /// Returns the slots whose value may have changed.
    pub fn insert(&mut self, entry: Entry) -> Vec<Slot> {
        if self.entries.contains_key(&entry.id) {
            return Vec::new();
        }
        let touched = if let Change::Undo { group } = entry.change {
            self.undone.insert(group);
            self.group(group).filter_map(|entry| entry.change.slot()).collect()
        } else {
            let slot = entry.change.slot().expect("only an undo has no slot");
            self.slots.entry(slot.clone()).or_default().insert(entry.id);
            vec![slot]
        };
        self.groups.entry(entry.group).or_default().push(entry.id);
        self.entries.insert(entry.id, entry);
        touched
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    pub fn group(&self, group: EntryId) -> impl Iterator<Item = &Entry> {
        self.groups.get(&group).into_iter().flatten().map(|id| &self.entries[id])
    }

    pub fn is_undone(&self, entry: &Entry) -> bool {
        self.undone.contains(&entry.group)
    }

    /// The entries on a slot that were not undone: what a new entry on it supersedes.
    pub fn history<'a>(&'a self, slot: &Slot) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        self.slots.get(slot).into_iter().flatten().map(|id| &self.entries[id]).filter(|entry| !self.is_undone(entry))
    }

    /// The entries on a slot that are neither undone nor superseded, by id.
    pub fn live<'a>(&'a self, slot: &Slot) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let history = self.history(slot);
        history.clone().filter(move |entry| !history.clone().any(|later| later.supersedes.contains(&entry.id)))
    }

    /// The words that some entry speaks about.
    pub fn annotated_words(&self) -> impl Iterator<Item = WordId> {
        self.slots.keys().map_while(|slot| if let Slot::Word(word, _) = slot { Some(*word) } else { None })
    }

    /// One live change for each text, tag and setting.
    fn definitions(&self) -> impl Iterator<Item = &Change> {
        let slots = self.slots.keys().rev().take_while(|slot| !matches!(slot, Slot::Word(..)));
        slots.filter_map(|slot| self.live(slot).next()).map(|entry| &entry.change)
    }

    pub fn texts(&self) -> Vec<&TextDefinition> {
        let mut texts: Vec<_> = self
            .definitions()
            .filter_map(|change| if let Change::Text(text) = change { Some(text) } else { None })
            .collect();
        texts.sort_by_key(|text| (text.position, text.id));
        texts
    }

    pub fn tag_definitions(&self, layer: &Layer) -> Vec<&TagDefinition> {
        let tags = self.definitions().filter_map(|change| if let Change::Tag(tag) = change { Some(tag) } else { None });
        tags.filter(|tag| tag.layer == *layer).collect()
    }

    pub fn tag_set(&self, layer: &Layer) -> TagSet {
        TagSet::from_definitions(self.tag_definitions(layer))
    }

    /// The changes that add those of `tags` that the part-of-speech layer lacks, after the ones that it has.
    pub fn new_tags(&self, tags: &TagSet) -> Vec<Change> {
        let defined = self.tag_definitions(&Layer::pos());
        let new = tags.tags().iter().filter(|tag| defined.iter().all(|old| old.id != tag.id)).cloned();
        let define = |(position, Tag { id, name, hint })| {
            Change::Tag(TagDefinition { layer: Layer::pos(), id, name, hint, position, merged_into: None })
        };
        (defined.len() as u32..).zip(new).map(define).collect()
    }

    pub fn settings(&self) -> Settings {
        match self.live(&Slot::Settings).next().map(|entry| &entry.change) {
            Some(Change::Settings(settings)) => *settings,
            _ => Settings::default(),
        }
    }
}

impl FromIterator<Entry> for Log {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut log = Self::default();
        for entry in entries {
            log.insert(entry);
        }
        log
    }
}
