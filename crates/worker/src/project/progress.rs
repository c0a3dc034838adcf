//! How good the corpus is thought to be, now and so far.

use super::Project;
use fieldtag_active::estimate;
use fieldtag_corpus::letters::key;
use fieldtag_corpus::{Check, Entry, Layer, Outlook, TagId, TagIndex, Value};
use fieldtag_formats::chart::{Chart, Series};
use fieldtag_protocol::{Assessment, Milestone, Status};
use std::collections::BTreeMap;

const ANSWERS_PER_MILESTONE: usize = 25;
const CONFUSIONS: usize = 6;

impl Project {
    fn checks(&self, layer: &Layer) -> Vec<Check> {
        let index = |id: &TagId| self.session.tags().index_of(id);
        let check = |entry: &Entry| {
            let guess = entry
                .guess
                .as_ref()
                .filter(|_| !self.log.is_set_aside(entry) && self.word_of(entry, layer).is_some())?;
            let was_right = match (entry.value()?, &guess.value) {
                (Value::Tags(given), Value::Tags(guessed)) => {
                    given.iter().any(|id| guessed.iter().any(|other| index(id) == index(other)))
                }
                (Value::Text(given), Value::Text(guessed)) => key(given) == key(guessed),
                (Value::NotAWord, _) => false,
                _ => return None,
            };
            Some(Check { chance: guess.chance, was_right })
        };
        self.log.timeline().filter_map(check).collect()
    }

    async fn outlook(&mut self, layer: &Layer) -> Outlook {
        let (checks, sample) = (self.checks(layer), estimate::sample(self.corpus.len()));
        if *layer == Layer::lemma() { self.lemma_session().await.chances(&sample) } else { self.session.chances() }
            .outlook(&checks)
    }

    /// Returns whether the history has grown.
    pub(super) async fn note_milestones(&mut self, status: &Status) -> bool {
        let mut has_grown = false;
        let lemmas = self.lemma_session.is_some().then_some((Layer::lemma(), status.lemmas_answered));
        for (layer, answers) in status.has_guesses.then_some((Layer::pos(), status.answered)).into_iter().chain(lemmas)
        {
            // Answers may have been undone, or set aside.
            self.history.retain(|earlier| earlier.layer != layer || earlier.answers <= answers);
            let last = self.history.iter().rfind(|earlier| earlier.layer == layer);
            let tags = || self.session.guesses().iter().map(|guess| guess.tag);
            if last.is_none_or(|last| answers >= last.answers + ANSWERS_PER_MILESTONE.max(answers / 20)) {
                let is_open = |(word, _): &(usize, _)| self.session.judgements()[*word].is_none();
                let changes =
                    self.earlier_tags.iter().zip(tags()).enumerate().filter(is_open).map(|(_, (old, new))| *old != new);
                let changed =
                    fieldtag_lab::analyses::share(changes).filter(|_| layer == Layer::pos()).map(|share| share as f32);
                if layer == Layer::pos() {
                    self.earlier_tags = tags().collect();
                }
                let estimate = self.outlook(&layer).await.corpus;
                self.history.push(Milestone { layer, answers, estimate, changed });
                has_grown = true;
            }
        }
        has_grown
    }

    /// Each open word's second-best tag is right about as often as its probability says.
    fn confusions(&self) -> Vec<([TagId; 2], usize)> {
        let mut pairs = BTreeMap::<[TagIndex; 2], f32>::new();
        let open = self
            .session
            .guesses()
            .iter()
            .enumerate()
            .filter(|(word, guess)| guess.confidence < 0.98 && self.session.judgements()[*word].is_none());
        for ((word, guess), probabilities) in open.filter_map(|pair| Some((pair, self.session.probabilities()?))) {
            let others = (0..).zip(&probabilities[word]).filter(|(tag, _)| *tag != guess.tag);
            if let Some((second, share)) = others.max_by(|one, other| one.1.total_cmp(other.1)) {
                *pairs.entry([guess.tag.min(second), guess.tag.max(second)]).or_default() += share;
            }
        }
        let mut pairs: Vec<_> = pairs.into_iter().filter(|(_, words)| *words >= 0.5).collect();
        pairs.sort_by(|one, other| other.1.total_cmp(&one.1));
        pairs
            .into_iter()
            .take(CONFUSIONS)
            .map(|(pair, words)| (pair.map(|tag| self.session.tags()[tag].id.clone()), words.round() as usize))
            .collect()
    }

    pub async fn assess(&mut self, layer: Layer, labels: [String; 2]) -> Assessment {
        let (outlook, status, is_lemma) = (self.outlook(&layer).await, self.status(), layer == Layer::lemma());
        let answers = if is_lemma { status.lemmas_answered } else { status.answered };
        let history: Vec<&Milestone> = self.history.iter().filter(|milestone| milestone.layer == layer).collect();
        let points = history
            .iter()
            .filter(|earlier| earlier.answers < answers)
            .map(|earlier| (earlier.answers, earlier.estimate))
            .chain([(answers, outlook.corpus)]);
        let points = points.map(|(answers, estimate)| {
            [answers as f32, 100.0 * estimate.value, 100.0 * estimate.low, 100.0 * estimate.high].map(f64::from)
        });
        let series = vec![Series { name: String::new(), points: points.collect() }];
        Assessment {
            outlook,
            checks: self.checks(&layer).len(),
            changed: history
                .last_chunk()
                .and_then(|[before, last]| Some((last.changed?, last.answers - before.answers))),
            confusions: if is_lemma { Vec::new() } else { self.confusions() },
            curve: Chart { labels, series, has_diagonal: false, description: String::new() }.svg(),
        }
    }
}
