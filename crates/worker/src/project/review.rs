//! What needs a person's second thought: odd answers, disagreements and skips.

use super::Project;
use super::showing::{lemma_value, tag_value};
use super::words::counted;
use fieldtag_corpus::letters::composed;
use fieldtag_corpus::{Entry, Guess, Layer, LemmaGuess, Origin, Slot};
use fieldtag_protocol::{Matter, Oddity, PAGE_ROWS, Page, ShownValue, Team};
use std::collections::BTreeMap;

/// An answer is odd if the rest give it less than this probability.
const LEAST_SUPPORT: f32 = 0.1;

impl Project {
    /// Tags that the other answers speak against, then a word's rarer lemmas under one tag. The surest come first.
    pub async fn oddities(&mut self) -> Vec<Oddity> {
        let (tokens, judgements) = (self.session.tokens(), self.session.judgements());
        let mut given = BTreeMap::<u32, Vec<_>>::new();
        for (word, &[tag]) in (0..tokens.len())
            .filter_map(|word| Some((word, <&[_; 1]>::try_from(judgements[word].as_ref()?.tags()).ok()?)))
        {
            given.entry(tokens.type_of[word]).or_default().push((word, tag));
        }
        let mut found: Vec<(f32, usize, Layer, Option<ShownValue>, usize)> = Vec::new();
        let supports: BTreeMap<usize, _> =
            self.session.examples().iter().map(|example| (example.word, example)).collect();
        for answers in given.values() {
            let counts = counted(answers.iter().map(|(_, tag)| *tag));
            let count = |tag| counts.iter().find(|(other, _)| *other == tag).map_or(0, |(_, count)| *count);
            for &(word, tag) in answers {
                // The paper recipe has no such opinion, so there the word's other answers decide.
                let (support, likelier) = supports
                    .get(&word)
                    .map_or((count(tag) as f32 / (2 * answers.len()) as f32, counts[0].0), |example| {
                        (example.support, example.rival_tag)
                    });
                let is_confirmed =
                    judgements[word].as_ref().is_some_and(|given| given.earlier.as_ref() == Some(&given.verdict));
                // A word's only answer is often a surprise: that is why it was asked about.
                if !is_confirmed && likelier != tag && support < LEAST_SUPPORT * count(likelier).min(3) as f32 {
                    found.push((
                        support,
                        word,
                        Layer::pos(),
                        tag_value(self.session.tags(), None, Some(&Guess { tag: likelier, confidence: 1.0 })),
                        count(likelier),
                    ));
                }
            }
        }
        let mut lemmas = BTreeMap::<_, Vec<_>>::new();
        for (word, lemma) in
            self.lemmas.iter().enumerate().filter_map(|(word, given)| Some((word, given.as_ref()?.certain()?)))
        {
            lemmas
                .entry((tokens.form_of[word], self.session.guesses().get(word).map(|guess| guess.tag)))
                .or_default()
                .push((word, composed(lemma)));
        }
        let is_reviewed = |word: usize| {
            self.log
                .live(&Slot::Word(self.corpus.id(word), Layer::lemma()))
                .iter()
                .any(|entry| entry.origin == Origin::SecondLook)
        };
        for answers in lemmas.values() {
            let (usual, count) = counted(answers.iter().map(|(_, lemma)| lemma)).swap_remove(0);
            let likelier = || lemma_value(None, Some(&LemmaGuess { lemma: usual.clone(), confidence: 1.0 }));
            found.extend(
                answers
                    .iter()
                    .filter(|(word, lemma)| lemma != usual && !is_reviewed(*word))
                    .map(|(word, _)| (LEAST_SUPPORT / count as f32, *word, Layer::lemma(), likelier(), count)),
            );
        }
        found.sort_by(|one, other| one.0.total_cmp(&other.0));
        found.truncate(PAGE_ROWS);
        let hits = self
            .hits(&found.iter().map(|odd| odd.1).collect::<Vec<_>>(), found.iter().any(|odd| odd.2 == Layer::lemma()))
            .await;
        found
            .into_iter()
            .zip(hits)
            .filter_map(|((_, _, layer, likelier, support), hit)| {
                Some(Oddity { hit, layer, likelier: likelier?, support })
            })
            .collect()
    }

    async fn matters(&mut self, all: Vec<(Slot, Vec<Entry>)>) -> Page<Matter> {
        // Whatever became of a word of the file, it is shown by its first part.
        let place = |slot: &Slot| match slot {
            Slot::Word(id, layer) if *layer == Layer::form() => {
                let (text, first) = self.corpus.text(id.text)?;
                Some(Some(first + text.successors(text.find_origin(*id)?).start.min(text.document.words.len() - 1)))
            }
            Slot::Word(id, _) => self.corpus.find(*id).map(Some),
            _ => Some(None),
        };
        let all: Vec<(Option<usize>, Vec<Entry>)> =
            all.into_iter().filter_map(|(slot, entries)| Some((place(&slot)?, entries))).collect();
        let total = all.len();
        let words: Vec<usize> = all.iter().take(PAGE_ROWS).filter_map(|(word, _)| *word).collect();
        let mut hits = self.hits(&words, false).await.into_iter();
        Page {
            rows: all
                .into_iter()
                .take(PAGE_ROWS)
                .map(|(word, entries)| Matter { hit: word.and_then(|_| hits.next()), entries })
                .collect(),
            total,
        }
    }

    pub async fn survey(&mut self) -> Team {
        let (log, tags) = (&self.log, self.session.tags());
        let disputes = log
            .disputes(tags)
            .into_iter()
            .map(|(slot, entries)| (slot.clone(), entries.into_iter().cloned().collect()))
            .collect();
        let mut skips: Vec<_> = log.open_skips().map(|(slot, entry)| (slot.clone(), vec![entry.clone()])).collect();
        // Those with a note come first.
        skips.sort_by_key(|(_, entries)| matches!(entries[0].value(), Some(fieldtag_corpus::Value::Skipped { note }) if note.is_empty()));
        let people = log.team().into_iter().map(|person| (person.clone(), log.tally(&person.name))).collect();
        Team {
            people,
            agreements: log.agreements(tags),
            disputes: self.matters(disputes).await,
            skips: self.matters(skips).await,
        }
    }
}
