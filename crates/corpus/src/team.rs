//! Several people on one project: who gets which questions, and how far their answers agree.

use crate::log::standing;
use crate::{Change, Entry, Layer, Log, Origin, Slot, TagSet, TextId, Value, WordId, letters};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub is_lead: bool,
    /// Their answers stay in the log, and count for nothing.
    pub is_set_aside: bool,
}

/// Shares the questions out, so that people who work apart are not asked the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub people: Vec<String>,
    pub seed: u32,
    /// The percentage of each person's questions that come from `shared`.
    pub overlap: u8,
    /// Words that everyone answers, without seeing a guess or each other's answers.
    pub shared: Vec<WordId>,
}

impl Deal {
    /// Whether a word type falls to a person. All do to someone who was not dealt in.
    pub fn gives(&self, person: &str, key: &str) -> bool {
        let hash = TextId::of(format!("{} {key}", self.seed).as_bytes()).0;
        self.people
            .iter()
            .position(|other| other == person)
            .is_none_or(|at| hash % self.people.len() as u64 == at as u64)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub answers: usize,
    pub skips: usize,
    pub median_ms: Option<u32>,
    /// Of the questions that showed a guess, the share where it was accepted.
    pub accepted: Option<f32>,
}

/// Between two people, over the words that each answered without having seen the other's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub people: [String; 2],
    pub layer: Layer,
    pub words: usize,
    pub raw: f32,
    /// Cohen's. None if both gave one and the same value throughout.
    pub kappa: Option<f32>,
}

/// The share of pairs that agree, and Cohen's kappa.
pub fn agreement<T: Ord>(pairs: &[[T; 2]]) -> (f32, Option<f32>) {
    let mut counts = BTreeMap::<&T, [f64; 2]>::new();
    for (side, value) in pairs.iter().flat_map(|pair| pair.iter().enumerate()) {
        counts.entry(value).or_default()[side] += 1.0 / pairs.len() as f64;
    }
    let raw = pairs.iter().filter(|[one, other]| one == other).count() as f64 / pairs.len().max(1) as f64;
    let chance: f64 = counts.values().map(|[one, other]| one * other).sum();
    (raw as f32, (counts.len() > 1).then(|| ((raw - chance) / (1.0 - chance)) as f32))
}

/// An answer in a shape that is equal for equal answers. None for a skip.
fn meaning(entry: &Entry, tags: &TagSet) -> Option<String> {
    match entry.value()? {
        Value::Tags(ids) => {
            Some(format!("{:?}", ids.iter().filter_map(|id| tags.index_of(id)).collect::<BTreeSet<_>>()))
        }
        Value::Text(lemma) => Some(letters::composed(lemma)),
        Value::Skipped { .. } => None,
        other => Some(format!("{other:?}")),
    }
}

impl Log {
    /// Everyone who was named or has answered, in alphabetical order.
    pub fn team(&self) -> Vec<Person> {
        let authors: BTreeSet<&str> = self.timeline().map(|entry| entry.author.as_str()).collect();
        let unlisted = authors.into_iter().map(|name| Person { name: name.into(), ..Person::default() });
        let by_name: BTreeMap<_, _> =
            unlisted.chain(self.people().cloned()).map(|person| (person.name.clone(), person)).collect();
        by_name.into_values().collect()
    }

    pub fn tally(&self, person: &str) -> Tally {
        let is_answer = |entry: &&Entry| matches!(&entry.change, Change::Annotate { layer, .. } if !layer.revises());
        let own: Vec<&Entry> = self.timeline().filter(|entry| entry.author == person).filter(is_answer).collect();
        let count = |test: fn(&Entry) -> bool| own.iter().filter(|entry| test(entry)).count();
        let mut times: Vec<u32> = own.iter().filter_map(|entry| entry.took_ms).collect();
        times.sort_unstable();
        let (skips, led) =
            (count(Entry::is_skip), count(|entry| matches!(entry.origin, Origin::Asked | Origin::AcceptedGuess)));
        let accepted = count(|entry| entry.origin == Origin::AcceptedGuess);
        Tally {
            answers: own.len() - skips,
            skips,
            median_ms: times.get(times.len() / 2).copied(),
            accepted: (led > 0).then(|| accepted as f32 / led as f32),
        }
    }

    pub fn agreements(&self, tags: &TagSet) -> Vec<Agreement> {
        let mut pairs = BTreeMap::<(&Layer, [&str; 2]), Vec<[String; 2]>>::new();
        for slot in self.slots() {
            let Slot::Word(_, layer) = slot else { break };
            let seen: Vec<&Entry> = self.seen(slot).filter(|entry| !entry.is_skip() && !layer.revises()).collect();
            let has_seen_others = |entry: &Entry| {
                seen.iter().any(|other| other.author != entry.author && entry.supersedes.contains(&other.id))
            };
            let (own, _) = standing(seen.iter().copied().filter(|entry| !has_seen_others(entry)).collect());
            let own: BTreeMap<&str, String> =
                own.into_iter().filter_map(|entry| Some((entry.author.as_str(), meaning(entry, tags)?))).collect();
            for (at, (one, first)) in own.iter().enumerate() {
                for (other, second) in own.iter().skip(at + 1) {
                    pairs.entry((layer, [one, other])).or_default().push([first.clone(), second.clone()]);
                }
            }
        }
        let summarise = |((layer, people), pairs): ((&Layer, [&str; 2]), Vec<_>)| {
            let (raw, kappa) = agreement(&pairs);
            Agreement { people: people.map(String::from), layer: layer.clone(), words: pairs.len(), raw, kappa }
        };
        pairs.into_iter().map(summarise).collect()
    }

    /// The live entries of each word, text and tag on which people differ.
    pub fn disputes(&self, tags: &TagSet) -> Vec<(&Slot, Vec<&Entry>)> {
        let gist = |entry: &Entry| match &entry.change {
            Change::Tag(tag) => Some(format!("{:?}", (&tag.name, &tag.hint, &tag.merged_into))),
            Change::Text(text) => Some(format!("{:?}", (text.role, &text.reading, &text.successor))),
            _ => meaning(entry, tags),
        };
        let live =
            self.slots().map(|slot| (slot, standing(self.history(slot).filter(|entry| !entry.is_skip()).collect()).0));
        live.filter(|(_, live)| live.iter().skip(1).any(|entry| gist(entry) != gist(live[0]))).collect()
    }

    /// Skips on words that nobody has answered since.
    pub fn open_skips(&self) -> impl Iterator<Item = (&Slot, &Entry)> {
        self.slots().flat_map(|slot| {
            self.live(slot).into_iter().filter(|entry| entry.is_skip()).map(move |entry| (slot, entry))
        })
    }
}
