//! The one ask-answer-learn loop. Its users differ only in who answers and where jobs run.

use crate::job::{Job, Outcome, Round};
use crate::model::{Model, Tagger, best_allowed};
use crate::quick::Quick;
use crate::strategy::{self, Beliefs, Pool};
use crate::{plans, second_look};
use fieldtag_corpus::{Cause, Guess, Judgement, Problem, Recipe, Settings, Strategy, TagIndex, TagSet, TextId, Tokens};
use fieldtag_tagger::network::{Progress, Weights};

use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Matrix, Rng, Treebank};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::rc::Rc;

/// Everything that a session is about, apart from the answers.
pub struct Setup {
    pub tokens: Rc<Tokens>,
    pub tags: TagSet,
    pub settings: Settings,
    pub related: Rc<[Treebank]>,
    pub starter: Rc<Weights>,
    pub seed: u64,
}

impl Setup {
    /// The names that networks know the tags by: the universal one where a tag has it.
    fn tag_names(&self) -> Vec<String> {
        self.tags.tags().iter().map(|tag| tag.universal().unwrap_or(&tag.id.0).to_owned()).collect()
    }

    /// Changes whenever trained networks would no longer fit.
    fn hash(&self) -> u64 {
        let parts = (&self.tokens, self.tag_names(), self.settings, &self.related, &self.starter, self.seed);
        TextId::of(&stored::to_bytes(Kind::Cache, &parts)).0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub word: usize,
    /// None before anything is learned, and for a second look, which should not be led.
    pub guess: Option<Guess>,
    pub second_look: bool,
}

/// What jobs have produced. It is a cache: losing it costs only time.
#[derive(Default, Serialize, Deserialize)]
struct Trained {
    /// A hash of the [`Setup`] that it is true for.
    setup: u64,
    encoder: Option<Rc<Weights>>,
    round: Option<Rc<Round>>,
}

pub struct Session {
    setup: Setup,
    judgements: Vec<Option<Judgement>>,
    trained: Trained,
    quick: Option<Quick>,
    /// The machine's tag for each word; empty before anything is learned.
    guesses: Vec<Guess>,
    /// Words that were chosen and are not yet handed out.
    queue: VecDeque<usize>,
    /// Words that were handed out and are not yet judged.
    waiting: Vec<usize>,
    /// Words whose judgement changed since the quick learner was fit, or the last job was made.
    unlearned: Vec<usize>,
    untrained: usize,
    job_running: bool,
    rng: Rng,
}

impl Session {
    /// `cache` is what [`Session::cache`] once gave. If it is damaged or for another setup, it is ignored.
    pub async fn new(
        setup: Setup,
        judgements: Vec<Option<Judgement>>,
        cache: &[u8],
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        if setup.settings.recipe == Recipe::Paper && setup.settings.strategy == Strategy::CralReach {
            return Err(Cause::ReachNeedsQuick.into());
        }
        if setup.tokens.is_empty() || setup.tags.is_empty() {
            return Err(if setup.tokens.is_empty() { Cause::NoWords } else { Cause::NoTags }.into());
        }
        let hash = setup.hash();
        let trained = stored::from_bytes(Kind::Cache, cache).ok().filter(|trained: &Trained| trained.setup == hash);
        let mut session = Self {
            rng: Rng::seed_from_u64(setup.seed),
            trained: trained.unwrap_or(Trained { setup: hash, ..Trained::default() }),
            setup,
            judgements,
            quick: None,
            guesses: Vec::new(),
            queue: VecDeque::new(),
            waiting: Vec::new(),
            unlearned: Vec::new(),
            untrained: 0,
            job_running: false,
        };
        session.untrained = session.tagged().abs_diff(session.trained.round.as_ref().map_or(0, |round| round.tagged));
        session.start_quick(progress).await;
        session.take_up_round();
        Ok(session)
    }

    async fn start_quick(&mut self, progress: Progress<'_>) {
        if self.setup.settings.recipe == Recipe::Quick {
            // The old features go first, so that two sets are never held at once.
            self.quick = None;
            let encoder = self.trained.encoder.as_ref().unwrap_or(&self.setup.starter).clone();
            let mut quick = Quick::new(encoder, &self.setup.tokens, progress).await;
            quick.restart(&self.setup.tag_names(), self.setup.settings.strategy);
            self.quick = Some(quick);
            self.unlearned = (0..self.judgements.len()).filter(|&word| self.judgements[word].is_some()).collect();
        }
    }

    fn take_up_round(&mut self) {
        if self.quick.is_some() {
            self.fit();
        } else if let Some(round) = &self.trained.round {
            // The ranking does not know of the answers given while it was made.
            let type_of = |word: &usize| self.setup.tokens.type_of[*word];
            let covered: Vec<u32> = self.unlearned.iter().chain(&self.waiting).map(type_of).collect();
            let is_random = self.setup.settings.strategy == Strategy::Rand;
            self.queue =
                round.ranking.iter().copied().filter(|word| is_random || !covered.contains(&type_of(word))).collect();
            self.guesses = round.predictions.guesses.clone();
        }
    }

    pub fn tags(&self) -> &TagSet {
        &self.setup.tags
    }

    pub fn judgements(&self) -> &[Option<Judgement>] {
        &self.judgements
    }

    fn allowed(&self, word: usize) -> &[TagIndex] {
        self.judgements[word].as_ref().map_or(&[], Judgement::tags)
    }

    fn tagged(&self) -> usize {
        self.judgements.iter().flatten().filter(|judgement| !judgement.tags().is_empty()).count()
    }

    /// The machine's tag for each word; empty before anything is learned.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Each word's tag, for the lemma layer to go by.
    pub fn classes(&self) -> Vec<TagIndex> {
        Guess::classes(&self.guesses, &self.setup.tokens)
    }

    /// `[words, tags]`, once anything is learned.
    pub fn probabilities(&self) -> Option<&Matrix> {
        let from_round = || self.trained.round.as_ref().map(|round| &round.predictions.probabilities);
        self.quick.as_ref().map(Quick::probabilities).or_else(from_round)
    }

    /// Records what people now say of a word: an answer, a correction or an undo.
    pub fn judge(&mut self, word: usize, judgement: Option<Judgement>) {
        self.withdraw(word);
        if self.judgements[word] != judgement {
            self.judgements[word] = judgement;
            self.unlearned.push(word);
            self.untrained += 1;
            if let Some(probabilities) = self.probabilities().filter(|_| word < self.guesses.len()) {
                self.guesses[word] = best_allowed(&probabilities[word], self.allowed(word));
            }
        }
    }

    /// Refits the quick learner if a batch is complete. Returns how many unjudged words changed their tag.
    pub fn learn(&mut self) -> usize {
        if self.unlearned.len() >= self.setup.settings.batch as usize { self.fit() } else { 0 }
    }

    fn fit(&mut self) -> usize {
        let Some(quick) = &mut self.quick else { return 0 };
        for word in self.unlearned.drain(..) {
            let judgement = self.judgements[word].as_ref();
            let weight = if judgement.and_then(second_look::confirmed) == Some(true) { 2.0 } else { 1.0 };
            quick.teach(word, judgement.map_or(&[], Judgement::tags), weight);
        }
        quick.fit(self.trained.round.as_deref());
        self.queue.clear();
        let rows = quick.probabilities().rows().zip(&self.judgements);
        let guesses = rows.map(|(row, judgement)| best_allowed(row, judgement.as_ref().map_or(&[], Judgement::tags)));
        let old = std::mem::replace(&mut self.guesses, guesses.collect());
        let changes = old.iter().zip(&self.guesses).zip(&self.judgements);
        changes.filter(|((old, new), judgement)| old.tag != new.tag && judgement.is_none()).count()
    }

    /// Which words may be asked about. Types that someone could not tag are left until last.
    fn open(&self, spare_hard_types: bool) -> Vec<bool> {
        let type_of = &self.setup.tokens.type_of;
        let mut spared = vec![false; self.setup.tokens.types.len()];
        for (judgement, &word_type) in self.judgements.iter().zip(type_of).filter(|_| spare_hard_types) {
            spared[word_type as usize] |= judgement.as_ref().is_some_and(|judgement| judgement.tags().is_empty());
        }
        let words = self.judgements.iter().zip(type_of);
        let mut open: Vec<bool> = words.map(|(judgement, &at)| judgement.is_none() && !spared[at as usize]).collect();
        self.waiting.iter().for_each(|&word| open[word] = false);
        open
    }

    /// The next question, or none when every word is judged or waiting. It may be called before the last is answered.
    pub async fn ask(&mut self) -> Option<Question> {
        let tokens = &self.setup.tokens;
        let again = self
            .quick
            .as_ref()
            .and_then(|quick| second_look::choose(quick.learner(), tokens, &self.judgements, &self.waiting));
        let word = match again {
            Some(word) => word,
            None => self.choose().await?,
        };
        Some(self.ask_about(word))
    }

    /// Hands out a question about a given word, as when a person comes back to where they were.
    pub fn ask_about(&mut self, word: usize) -> Question {
        if !self.waiting.contains(&word) {
            self.waiting.push(word);
        }
        let second_look = !self.allowed(word).is_empty();
        Question { word, guess: self.guesses.get(word).copied().filter(|_| !second_look), second_look }
    }

    /// Takes back a question, so that it may be chosen again.
    pub fn withdraw(&mut self, word: usize) {
        self.waiting.retain(|&other| other != word);
    }

    async fn choose(&mut self) -> Option<usize> {
        let Settings { strategy, batch, .. } = self.setup.settings;
        let (tokens, mut open) = (&self.setup.tokens, self.open(true));
        self.queue.retain(|&word| open[word]);
        if self.queue.is_empty() && open.contains(&true) {
            if let Some(quick) = &mut self.quick {
                let waiting = [&self.waiting[..], &self.unlearned].concat();
                if !matches!(strategy, Strategy::Rand | Strategy::CralReach) {
                    // These rank whole types, and would choose again the one that is being answered.
                    let types: Vec<u32> = waiting.iter().map(|&word| tokens.type_of[word]).collect();
                    open.iter_mut().zip(&tokens.type_of).for_each(|(open, at)| *open &= !types.contains(at));
                }
                let pool = Pool { tokens, open: &open };
                self.queue = quick.choose(strategy, pool, &waiting, batch as usize, &mut self.rng).await.into();
            } else if strategy == Strategy::Rand {
                self.queue = strategy::random(Pool { tokens, open: &open }, batch as usize, &mut self.rng).into();
            }
        }
        let fallback = |spare| strategy::by_frequency(Pool { tokens, open: &self.open(spare) });
        self.queue.front().copied().or_else(|| fallback(true)).or_else(|| fallback(false))
    }

    /// Network training that the count of answers calls for, unless some is under way.
    pub fn due_job(&mut self) -> Option<Job> {
        self.job(self.setup.settings.batch as usize)
    }

    /// The training still needed for the model to know every answer, when no more will come.
    pub fn last_job(&mut self) -> Option<Job> {
        if !self.unlearned.is_empty() {
            self.fit();
        }
        self.job(1)
    }

    fn job(&mut self, batch: usize) -> Option<Job> {
        let Trained { encoder, round, .. } = &self.trained;
        let (weights, needs_related, is_due) = match &self.quick {
            Some(quick) => {
                let before = round.as_ref().map_or(0, |round| round.tagged);
                let is_due = quick.learner().examples().len() >= plans::FEWEST_TAGS_FOR_NETWORK.max(before * 3 / 2);
                (Some(quick.encoder.clone()), encoder.is_none(), is_due)
            }
            None => (round.as_ref().map(|round| round.weights.clone()), round.is_none(), self.untrained >= batch),
        };
        let related = if needs_related { self.setup.related.clone() } else { Rc::default() };
        if self.job_running || related.is_empty() && !(is_due && self.tagged() > 0) {
            return None;
        }
        (self.job_running, self.untrained) = (true, 0);
        if self.quick.is_none() {
            self.unlearned.clear();
        }
        Some(Job {
            settings: self.setup.settings,
            seed: self.setup.seed.wrapping_add((self.tagged() as u64) << 32),
            tokens: self.setup.tokens.clone(),
            tags: self.setup.tag_names(),
            weights,
            related,
            has_related: !self.setup.related.is_empty(),
            allowed: (0..self.judgements.len()).map(|word| self.allowed(word).to_vec()).collect(),
            open: self.open(true),
        })
    }

    /// Takes the outcome of the job that this session last gave out.
    pub async fn adopt(&mut self, outcome: Outcome) {
        self.job_running = false;
        match outcome {
            Outcome::Encoder(weights) => {
                self.trained.encoder = Some(weights);
                self.start_quick(&mut |_| ()).await;
            }
            Outcome::Round(round) => self.trained.round = Some(round),
        }
        self.take_up_round();
    }

    /// The outcomes of jobs, for [`Session::new`] to start from.
    pub fn cache(&self) -> Vec<u8> {
        stored::to_bytes(Kind::Cache, &self.trained)
    }

    /// None before anything is learned.
    pub fn model(&self) -> Option<Model> {
        let round = self.trained.round.as_ref();
        let tagger = match &self.quick {
            Some(quick) => Tagger::Quick {
                encoder: quick.encoder.clone(),
                space: quick.space.clone(),
                regression: quick.learner().regression().clone().into(),
                network: round.map(|round| (round.weights.clone(), plans::network_share(round.tagged))),
            },
            None => Tagger::Paper(round?.weights.clone()),
        };
        Some(Model { tags: self.setup.tags.clone(), tagger, lemmas: None })
    }
}
