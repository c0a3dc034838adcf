//! The append-only log. Everything read from it depends on the set of entries alone, never on their order.

use crate::{
    Attachment, Change, Deal, Entry, EntryId, Layer, Person, Purpose, Role, Settings, Slot, Successor, Tag,
    TagDefinition, TagSet, TextDefinition, TextId, WordId,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct Log {
    entries: BTreeMap<EntryId, Entry>,
    /// A word's entries are filed under the id that it has in the latest version of its text.
    slots: BTreeMap<Slot, BTreeSet<EntryId>>,
    groups: BTreeMap<EntryId, Vec<EntryId>>,
    undone: BTreeSet<EntryId>,
    /// Entries about words, by their time.
    timeline: BTreeSet<(u64, EntryId)>,
    successors: BTreeMap<TextId, Successor>,
    set_aside: BTreeSet<String>,
}

/// The entries that no other of them supersedes, and the rest.
pub(crate) fn standing(entries: Vec<&Entry>) -> (Vec<&Entry>, Vec<&Entry>) {
    let superseded: BTreeSet<_> = entries.iter().flat_map(|entry| &entry.supersedes).collect();
    entries.iter().partition(|entry| !superseded.contains(&entry.id))
}

impl Log {
    /// Adds an entry unless it is there already, so merging two logs is inserting one into the other.
    /// Returns the slots whose value may have changed.
    pub fn insert(&mut self, entry: Entry) -> Vec<Slot> {
        let touched = self.file(entry);
        if touched.iter().any(|slot| matches!(slot, Slot::Text(_) | Slot::Person(_))) {
            self.follow_definitions();
        }
        touched
    }

    fn file(&mut self, entry: Entry) -> Vec<Slot> {
        if self.entries.contains_key(&entry.id) {
            return Vec::new();
        }
        let touched = if let Change::Undo { group } = entry.change {
            self.undone.insert(group);
            self.group(group).filter_map(|entry| self.slot(&entry.change)).collect()
        } else {
            let slot = self.slot(&entry.change).expect("only an undo has no slot");
            if let Slot::Word(..) = slot {
                self.timeline.insert((entry.time, entry.id));
            }
            self.slots.entry(slot.clone()).or_default().insert(entry.id);
            vec![slot]
        };
        self.groups.entry(entry.group).or_default().push(entry.id);
        self.entries.insert(entry.id, entry);
        touched
    }

    /// Takes note of who is set aside, and of texts that have a newer version.
    fn follow_definitions(&mut self) {
        self.set_aside = self.people().filter(|person| person.is_set_aside).map(|person| person.name.clone()).collect();
        let successors = self.all_texts().filter_map(|text| Some((text.id, text.successor.clone()?))).collect();
        if self.successors != successors {
            self.successors = successors;
            let mut slots = BTreeMap::<_, BTreeSet<_>>::new();
            for entry in self.entries.values() {
                self.slot(&entry.change).map(|slot| slots.entry(slot).or_default().insert(entry.id));
            }
            self.slots = slots;
        }
    }

    /// A word's id in the latest version of its text that still has it.
    pub fn current(&self, word: WordId) -> WordId {
        let versions = std::iter::successors(Some(word), |word| self.successors.get(&word.text)?.follow(*word));
        // Two people may each have replaced one file by the other.
        versions.take(self.successors.len() + 1).last().unwrap_or(word)
    }

    /// What a change speaks about.
    pub fn slot(&self, change: &Change) -> Option<Slot> {
        Some(match change {
            Change::Annotate { word, layer, .. } => Slot::Word(self.current(*word), layer.clone()),
            Change::Text(text) => Slot::Text(text.id),
            Change::Tag(tag) => Slot::Tag(tag.layer.clone(), tag.id.clone()),
            Change::Settings(_) => Slot::Settings,
            Change::Person(person) => Slot::Person(person.name.clone()),
            Change::Deal(_) => Slot::Deal,
            Change::Attach(attachment) => Slot::Attachment(attachment.purpose),
            Change::Undo { .. } => return None,
        })
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.entries.values()
    }

    pub fn contains(&self, id: EntryId) -> bool {
        self.entries.contains_key(&id)
    }

    /// The entries about words that were not undone, the earliest first by their authors' clocks.
    pub fn timeline(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.timeline.iter().map(|(_, id)| &self.entries[id]).filter(|entry| !self.is_undone(entry))
    }

    pub fn group(&self, group: EntryId) -> impl Iterator<Item = &Entry> {
        self.groups.get(&group).into_iter().flatten().map(|id| &self.entries[id])
    }

    pub fn is_undone(&self, entry: &Entry) -> bool {
        self.undone.contains(&entry.group)
    }

    /// Whether this is an answer by someone whose answers are set aside.
    pub fn is_set_aside(&self, entry: &Entry) -> bool {
        let is_answer = matches!(&entry.change, Change::Annotate { layer, .. } if !layer.revises());
        is_answer && self.set_aside.contains(&entry.author)
    }

    /// The entries on a slot that were not undone: what a new entry on it supersedes.
    pub fn seen<'a>(&'a self, slot: &Slot) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.slots.get(slot).into_iter().flatten().map(|id| &self.entries[id]).filter(|entry| !self.is_undone(entry))
    }

    /// The entries on a slot that count.
    pub fn history<'a>(&'a self, slot: &Slot) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.seen(slot).filter(|entry| !self.is_set_aside(entry))
    }

    /// The entries on a slot that count and are not superseded, by id.
    pub fn live(&self, slot: &Slot) -> Vec<&Entry> {
        standing(self.history(slot).collect()).0
    }

    /// Everything that some entry speaks about, words first.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = &Slot> {
        self.slots.keys()
    }

    /// The words that some entry speaks about on a layer.
    pub fn annotated_words(&self, layer: Layer) -> impl Iterator<Item = WordId> {
        self.slots().filter_map(move |slot| match slot {
            Slot::Word(word, other) if *other == layer => Some(*word),
            _ => None,
        })
    }

    /// One live change for each slot that is not a word's.
    fn definitions(&self) -> impl Iterator<Item = &Change> {
        self.slots().rev().take_while(|slot| !matches!(slot, Slot::Word(..))).filter_map(|slot| self.definition(slot))
    }

    fn definition(&self, slot: &Slot) -> Option<&Change> {
        self.live(slot).first().map(|entry| &entry.change)
    }

    /// Removed texts too.
    pub fn all_texts(&self) -> impl Iterator<Item = &TextDefinition> {
        self.definitions().filter_map(|change| if let Change::Text(text) = change { Some(text) } else { None })
    }

    pub fn texts(&self) -> Vec<&TextDefinition> {
        let mut texts: Vec<_> = self.all_texts().filter(|text| text.role != Role::Removed).collect();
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
        if let Some(Change::Settings(settings)) = self.definition(&Slot::Settings) {
            *settings
        } else {
            Settings::default()
        }
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.definitions().filter_map(|change| if let Change::Person(person) = change { Some(person) } else { None })
    }

    pub fn deal(&self) -> Option<&Deal> {
        if let Change::Deal(deal) = self.definition(&Slot::Deal)? { Some(deal) } else { None }
    }

    pub fn attachment(&self, purpose: Purpose) -> Option<(TextId, &str)> {
        match self.definition(&Slot::Attachment(purpose))? {
            Change::Attach(Attachment { file, name, .. }) => Some(((*file)?, name)),
            _ => None,
        }
    }
}

impl FromIterator<Entry> for Log {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut log = Self::default();
        entries.into_iter().for_each(|entry| drop(log.file(entry)));
        log.follow_definitions();
        log
    }
}
