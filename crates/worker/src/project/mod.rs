//! The open project: its log and corpus, joined to the loop.

mod asking;
mod exporting;
mod lemmas;
mod progress;
mod review;
mod showing;
mod words;

pub use showing::{Shower, runs_right_to_left};

use fieldtag_active::{Advice, Dictionary, LemmaSession, Model, Outcome, Session, Setup};
use fieldtag_archive::Archive;
use fieldtag_corpus::{
    Change, Corpus, Entry, Format, Layer, LemmaGuess, LemmaJudgement, Log, Problem, Purpose, Role, Slot, TagIndex,
    TextId,
};
use fieldtag_protocol::{Bytes, Milestone, Open, Update};
use fieldtag_tagger::network::Progress;
use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Rng, Treebank};
use rand::SeedableRng;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Small enough for the page to encrypt and store without a pause.
const CACHE_PART_BYTES: usize = 1 << 21;

pub struct Project {
    log: Log,
    pub corpus: Corpus,
    /// Those that an export adds to.
    files: BTreeMap<TextId, Bytes>,
    pub session: Session,
    lemmas: Vec<Option<LemmaJudgement>>,
    /// Started when first needed, so that projects without lemmas pay nothing for it.
    lemma_session: Option<LemmaSession>,
    /// The guesses at every word, until the next answer.
    all_lemmas: Option<Rc<[LemmaGuess]>>,
    /// Words that people have tagged, the latest last.
    judged: Vec<usize>,
    seat: asking::Seat,
    history: Vec<Milestone>,
    /// The tags as they were at the last milestone.
    earlier_tags: Vec<TagIndex>,
    /// A cache that is being handed out.
    cache: Vec<u8>,
    rng: Rng,
}

impl Project {
    pub async fn open(
        Open { archive, starter, history }: Open,
        cache: Vec<u8>,
        progress: Progress<'_>,
    ) -> Result<(Self, Update), Problem> {
        let Archive { entries, mut files, .. } = archive;
        let log: Log = entries.into_iter().collect();
        let file = |id: TextId| &files.get(&id).expect("a file is saved with its entry")[..];
        let (corpus, tags) = (fieldtag_formats::read_corpus(&log, file)?, log.tag_set(&Layer::pos()));
        fieldtag_corpus::limits::check_project(corpus.len(), tags.len())?;
        let (mut related, mut dictionary) = (Vec::new(), Dictionary::default());
        for text in log.texts().into_iter().filter(|text| text.role != Role::Corpus) {
            let document = fieldtag_formats::reread(&text.name, file(text.id), &text.reading)?;
            if text.role == Role::Related { related.push(Treebank::new(&document)) } else { dictionary.add(&document) }
        }
        let model = log
            .attachment(Purpose::Model)
            .map(|(id, name)| Model::from_bytes(file(id)).map_err(|problem| problem.in_file(name)));
        let advice = Rc::new(Advice { dictionary: dictionary.into(), model: model.transpose()? });
        files.retain(|id, _| {
            corpus.text(*id).is_some_and(|(text, _)| matches!(text.document.format, Format::Structured(..)))
        });

        let (tokens, judgements) = (Rc::new(corpus.tokens()), corpus.judgements(&log, &tags));
        let (clues, starter) =
            (advice.clues(&tokens, corpus.notes(), &tags).await, stored::from_bytes(Kind::Starter, &starter)?);
        let setup = Setup {
            tokens,
            tags,
            settings: log.settings(),
            related: related.into(),
            starter,
            seed: 0,
            advice,
            clues,
            gold: [].into(),
        };
        let session = Session::new(setup, judgements, cache, progress).await?;
        let rng = Rng::seed_from_u64(log.entries().fold(0, |seed, entry| seed ^ entry.id.0));
        let (lemmas, lemma_session, all_lemmas, judged, seat, earlier_tags, cache) = Default::default();
        let mut project = Self {
            log,
            corpus,
            files,
            session,
            lemmas,
            lemma_session,
            all_lemmas,
            judged,
            seat,
            history,
            earlier_tags,
            cache,
            rng,
        };
        let update = project.start_over().await;
        Ok((project, update))
    }

    /// Works out again all that goes by the numbers of words or tags.
    async fn start_over(&mut self) -> Update {
        (self.lemmas, self.lemma_session, self.all_lemmas) = (self.corpus.lemmas(&self.log), None, None);
        let answered = self.log.timeline().filter_map(|entry| self.word_of(entry, &Layer::pos()));
        self.judged =
            (0..self.corpus.len()).filter(|&word| self.session.judgements()[word].is_some()).chain(answered).collect();
        self.earlier_tags.clear();
        self.sit_down(self.seat.author.clone());
        Update { outline: Some(self.outline()), ..self.update(0).await }
    }

    /// The word that an entry speaks about, if it is on this layer and still in the corpus.
    fn word_of(&self, entry: &Entry, wanted: &Layer) -> Option<usize> {
        let Change::Annotate { word, layer, .. } = &entry.change else { return None };
        self.corpus.find(self.log.current(*word)).filter(|_| layer == wanted)
    }

    async fn update(&mut self, changed: usize) -> Update {
        let status = self.status();
        let history = self.note_milestones(&status).await.then(|| self.history.clone());
        Update { status, changed, outline: None, history }
    }

    pub async fn record(&mut self, entries: Vec<Entry>, progress: Progress<'_>) -> Update {
        let set_aside = |log: &Log| log.people().filter(|person| person.is_set_aside).cloned().collect::<Vec<_>>();
        let before = set_aside(&self.log);
        let slots: Vec<Slot> = entries.into_iter().flat_map(|entry| self.log.insert(entry)).collect();
        self.all_lemmas = None;
        let revises = slots.iter().any(|slot| matches!(slot, Slot::Word(_, layer) if layer.revises()));
        let (tags, tokens) = (self.log.tag_set(&Layer::pos()), self.session.tokens().clone());
        if revises || tags != *self.session.tags() || before != set_aside(&self.log) {
            if revises {
                self.corpus = std::mem::take(&mut self.corpus).revised(&self.log);
            }
            let (tokens, judgements) =
                (if revises { self.corpus.tokens().into() } else { tokens }, self.corpus.judgements(&self.log, &tags));
            let clues = self.session.advice().clues(&tokens, self.corpus.notes(), &tags).await;
            self.session.revise(tokens, tags, clues, judgements, progress).await;
            return self.start_over().await;
        }
        for slot in slots {
            match slot {
                Slot::Word(id, layer) => self.corpus.find(id).into_iter().for_each(|word| self.judge(word, &layer)),
                Slot::Deal => self.take_share(),
                _ => {}
            }
        }
        self.lemma_session.iter_mut().for_each(LemmaSession::learn);
        let changed = self.session.learn();
        self.update(changed).await
    }

    fn judge(&mut self, word: usize, layer: &Layer) {
        if *layer == Layer::lemma() {
            self.lemmas[word] = self.corpus.lemma(word, &self.log);
            self.lemma_session.iter_mut().for_each(|session| session.judge(word, self.lemmas[word].clone()));
        } else {
            self.session.judge(word, self.corpus.judgement(word, &self.log, self.session.tags()));
            self.judged.push(word);
        }
    }

    pub async fn adopt(&mut self, outcome: Outcome) -> Update {
        self.session.adopt(outcome).await;
        self.all_lemmas = None;
        self.update(0).await
    }

    pub fn cache_part(&mut self, number: usize) -> Option<Bytes> {
        if number == 0 {
            self.cache = self.session.take_cache()?;
        }
        let part = self.cache.chunks(CACHE_PART_BYTES).nth(number).map(Bytes::from);
        if part.is_none() {
            self.cache = Vec::new();
        }
        part
    }
}
