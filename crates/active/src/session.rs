//! The one ask-answer-learn loop. Its users differ only in who answers and where jobs run.

use crate::estimate::{self, Chances};
use crate::job::{Job, Outcome, Round};
use crate::model::{Model, Tagger, best_allowed};
use crate::quick::Quick;
use crate::strategy::{self, Beliefs, Pool};
use crate::{Advice, plans, second_look};
use fieldtag_corpus::{Cause, Guess, Judgement, Problem, Recipe, Settings, Strategy, TagIndex, TagSet, TextId, Tokens};
use fieldtag_tagger::network::{Input, Progress, Reader, Weights};
use fieldtag_tagger::quick::{Clues, Example};

use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Device, Matrix, Rng, Treebank};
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
    pub advice: Rc<Advice>,
    /// What the advice and the files' own notes say of each word.
    pub clues: Clues,
    /// The true tags, for an oracle strategy. Any other is given none.
    pub gold: Rc<[Option<TagIndex>]>,
}

/// A larger change to the text is encoded afresh, so that its words count in the corpus's statistics.
const MOST_SPLICED_WORDS: usize = 2000;
/// A smaller corpus is encoded in no time.
const FEWEST_CACHED_WORDS: usize = 5000;

impl Setup {
    /// The names that networks know the tags by: the universal one where a tag has it.
    fn tag_names(&self) -> Vec<String> {
        self.tags.tags().iter().map(|tag| tag.universal().unwrap_or(&tag.id.0).to_owned()).collect()
    }

    /// Changes whenever trained networks would no longer fit.
    fn hash(&self) -> u64 {
        // The features in a cache are this release's.
        let parts = (
            env!("CARGO_PKG_VERSION"),
            &self.tokens,
            self.tag_names(),
            self.settings,
            &self.related,
            &self.starter,
            self.seed,
        );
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
    is_cache_stale: bool,
    /// Word types that were dealt to other people. Empty if none were.
    others: Vec<bool>,
    rng: Rng,
}

impl Session {
    /// `cache` is what [`Session::take_cache`] once gave. If it is damaged or for another setup, it is ignored.
    pub async fn new(
        setup: Setup,
        judgements: Vec<Option<Judgement>>,
        cache: Vec<u8>,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        if setup.settings.recipe == Recipe::Paper && setup.settings.strategy == Strategy::CralReach {
            return Err(Cause::ReachNeedsQuick.into());
        }
        if setup.tokens.is_empty() || setup.tags.is_empty() {
            return Err(if setup.tokens.is_empty() { Cause::NoWords } else { Cause::NoTags }.into());
        }
        let hash = setup.hash();
        let cached =
            stored::from_bytes::<(Trained, _)>(Kind::Cache, &cache).ok().filter(|(trained, _)| trained.setup == hash);
        // The learner needs its room.
        drop(cache);
        let (trained, encoded) = cached.unwrap_or((Trained { setup: hash, ..Trained::default() }, None));
        let mut session = Self {
            rng: Rng::seed_from_u64(setup.seed),
            trained,
            setup,
            judgements,
            quick: None,
            guesses: Vec::new(),
            queue: VecDeque::new(),
            waiting: Vec::new(),
            unlearned: Vec::new(),
            untrained: 0,
            job_running: false,
            is_cache_stale: false,
            others: Vec::new(),
        };
        session.untrained = session.tagged().abs_diff(session.trained.round.as_ref().map_or(0, |round| round.tagged));
        if let Some((space, features)) = encoded {
            session.quick = Some(Quick::new(
                session.trained.encoder.clone().unwrap_or(session.setup.starter.clone()),
                space,
                features,
            ));
            session.restart_quick();
        } else {
            session.start_quick(progress).await;
        }
        session.take_up_round();
        Ok(session)
    }

    async fn start_quick(&mut self, progress: Progress<'_>) {
        if self.setup.settings.recipe == Recipe::Quick {
            // The old features go first, so that two sets are never held at once.
            (self.quick, self.is_cache_stale) = (None, true);
            let encoder = self.trained.encoder.as_ref().unwrap_or(&self.setup.starter).clone();
            self.quick = Some(Quick::encode(encoder, &self.setup.tokens, progress).await);
            self.restart_quick();
        }
    }

    fn restart_quick(&mut self) {
        if let Some(quick) = &mut self.quick {
            quick.restart(&self.setup.tag_names(), self.setup.settings.strategy, &self.setup.clues);
            self.unlearned = (0..self.judgements.len()).filter(|&word| self.judgements[word].is_some()).collect();
        }
    }

    /// Goes on with other tags, or a text that was corrected, keeping all that still holds. Any job under way is void.
    pub async fn revise(
        &mut self,
        tokens: Rc<Tokens>,
        tags: TagSet,
        clues: Clues,
        judgements: Vec<Option<Judgement>>,
        progress: Progress<'_>,
    ) {
        let [old, new] = self.setup.tokens.difference(&tokens);
        let (old_words, names) = (self.setup.tokens.words_of(old), self.setup.tag_names());
        let changed =
            Tokens::new(tokens.sentences[new].iter().map(|words| words.clone().map(|word| tokens.form(word))));
        (self.setup.tokens, self.setup.tags, self.setup.clues, self.judgements) = (tokens, tags, clues, judgements);
        let is_small = changed.len().max(old_words.len()) <= MOST_SPLICED_WORDS;
        self.trained.round.take_if(|_| !is_small || names != self.setup.tag_names());
        if let Some(round) = self.trained.round.as_mut().map(Rc::make_mut) {
            // The network has no opinion of the new words until it is next trained.
            let share = 1.0 / names.len() as f32;
            round
                .predictions
                .probabilities
                .splice(old_words.clone(), &Matrix::from_fn(changed.len(), names.len(), |_, _| share));
            round
                .predictions
                .guesses
                .splice(old_words.clone(), vec![Guess { tag: 0, confidence: share }; changed.len()]);
            round.ranking.clear();
        }
        (self.trained.setup, self.job_running, self.untrained) =
            (self.setup.hash(), false, self.tagged().max(self.setup.settings.batch as usize));
        self.is_cache_stale = true;
        (self.guesses, self.queue, self.waiting, self.unlearned, self.others) = Default::default();
        match &mut self.quick {
            Some(quick) if is_small && (!changed.is_empty() || old_words.is_empty()) => {
                if !changed.is_empty() {
                    quick.splice(old_words, &changed).await;
                }
                self.restart_quick();
            }
            _ => self.start_quick(progress).await,
        }
        self.take_up_round();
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

    pub fn tokens(&self) -> &Rc<Tokens> {
        &self.setup.tokens
    }

    pub fn advice(&self) -> &Rc<Advice> {
        &self.setup.advice
    }

    /// Leaves until last the word types that are marked: they were dealt to other people.
    pub fn leave_to_others(&mut self, others: Vec<bool>) {
        self.others = others;
    }

    /// What the quick learner has been taught, and what it makes of each. Empty under the paper recipe.
    pub fn examples(&self) -> &[Example] {
        self.quick.as_ref().map_or(&[], |quick| quick.learner().examples())
    }

    /// How likely each guess is to be right.
    pub fn chances(&self) -> Chances {
        estimate::of_tags(self, self.quick.as_ref().map(Quick::learner))
    }

    /// The encoder's states at some words, a row each. None before anything is learned.
    pub async fn states(&self, words: &[usize]) -> Option<Matrix> {
        if let Some(quick) = &self.quick {
            return Some(quick.states(words).await);
        }
        let (network, input) =
            (self.trained.round.as_ref()?.weights.load(&Device::flex()), Input::new(&self.setup.tokens, None, 0));
        Some(Reader::new(&network, &input).await.states(words).await)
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
        let mut spared = if spare_hard_types { self.others.clone() } else { Vec::new() };
        spared.resize(self.setup.tokens.types.len(), false);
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
        let (tokens, gold, mut open) = (&self.setup.tokens, &self.setup.gold[..], self.open(true));
        self.queue.retain(|&word| open[word]);
        if self.queue.is_empty() && open.contains(&true) {
            if let Some(quick) = &mut self.quick {
                let waiting = [&self.waiting[..], &self.unlearned].concat();
                if !matches!(strategy, Strategy::Rand | Strategy::CralReach) {
                    // These rank whole types, and would choose again the one that is being answered.
                    let types: Vec<u32> = waiting.iter().map(|&word| tokens.type_of[word]).collect();
                    open.iter_mut().zip(&tokens.type_of).for_each(|(open, at)| *open &= !types.contains(at));
                }
                let pool = Pool { tokens, open: &open, gold };
                self.queue = quick.choose(strategy, pool, &waiting, batch as usize, &mut self.rng).await.into();
            } else if strategy == Strategy::Rand {
                self.queue = strategy::random(Pool { tokens, open: &open, gold }, batch as usize, &mut self.rng).into();
            }
        }
        let fallback = |spare| strategy::by_frequency(Pool { tokens, open: &self.open(spare), gold });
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
        let (weights, is_due) = match &self.quick {
            Some(quick) => {
                let before = round.as_ref().map_or(0, |round| round.tagged);
                (
                    Some(quick.encoder.clone()),
                    quick.learner().examples().len() >= plans::FEWEST_TAGS_FOR_NETWORK.max(before * 3 / 2),
                )
            }
            None => {
                let weights = round.as_ref().map(|round| round.weights.clone()).or(encoder.clone());
                (weights, self.untrained >= batch && self.tagged() > 0 || round.is_none() && encoder.is_some())
            }
        };
        let related = if encoder.is_none() { self.setup.related.clone() } else { Rc::default() };
        if self.job_running || related.is_empty() && !is_due {
            return None;
        }
        (self.job_running, self.untrained) = (true, 0);
        if self.quick.is_none() {
            self.unlearned.clear();
        }
        Some(Job {
            settings: self.setup.settings,
            seed: self.setup.seed.wrapping_add(if related.is_empty() { (self.tagged() as u64) << 32 } else { 0 }),
            tokens: self.setup.tokens.clone(),
            tags: self.setup.tag_names(),
            weights,
            related,
            has_related: !self.setup.related.is_empty(),
            allowed: (0..self.judgements.len()).map(|word| self.allowed(word).to_vec()).collect(),
            open: self.open(true),
            gold: self.setup.gold.clone(),
        })
    }

    /// Runs the jobs that `next` gives, here and on the CPU, until there are none. Returns whether there were any.
    pub async fn run_jobs(&mut self, next: fn(&mut Self) -> Option<Job>, progress: Progress<'_>) -> bool {
        let mut any = false;
        while let Some(job) = next(self) {
            self.adopt(job.run(&Device::flex(), progress).await).await;
            any = true;
        }
        any
    }

    /// Takes the outcome of the job that this session last gave out.
    pub async fn adopt(&mut self, outcome: Outcome) {
        (self.job_running, self.is_cache_stale) = (false, true);
        match outcome {
            Outcome::Encoder(weights) => {
                self.trained.encoder = Some(weights);
                self.start_quick(&mut |_| ()).await;
            }
            Outcome::Round(round) => self.trained.round = Some(round),
        }
        self.take_up_round();
    }

    /// What was learned from related treebanks. It holds for any session with those, this recipe and this seed.
    pub fn encoder(&self) -> Option<&Rc<Weights>> {
        self.trained.encoder.as_ref()
    }

    /// What [`Session::new`] can start from to save time; none if that has not changed since it was last taken.
    pub fn take_cache(&mut self) -> Option<Vec<u8>> {
        let encoded = self
            .quick
            .as_ref()
            .filter(|_| self.judgements.len() >= FEWEST_CACHED_WORDS)
            .map(|quick| (&quick.space, &quick.features));
        let is_empty = encoded.is_none() && self.trained.encoder.is_none() && self.trained.round.is_none();
        (std::mem::take(&mut self.is_cache_stale) && !is_empty)
            .then(|| stored::to_bytes(Kind::Cache, &(&self.trained, encoded)))
    }

    /// None before anything is learned.
    pub fn model(&self) -> Option<Model> {
        let round = self.trained.round.as_ref();
        let tagger = match &self.quick {
            Some(quick) => Tagger::Quick {
                encoder: quick.encoder.clone(),
                space: quick.space.clone(),
                corpus_types: quick.features.types.clone(),
                regression: quick.learner().regression().clone().into(),
                network: round.map(|round| (round.weights.clone(), plans::network_share(round.tagged))),
            },
            None => Tagger::Paper(round?.weights.clone()),
        };
        let clues = self.quick.as_ref().map(|quick| quick.learner().regression().clues.clone()).unwrap_or_default();
        Some(Model { tags: self.setup.tags.clone(), tagger, lemmas: None, advice: self.setup.advice.clone(), clues })
    }
}
