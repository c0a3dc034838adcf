//! The open project: its log and corpus, joined to the loop.

use fieldtag_active::{LemmaSession, Outcome, Session, Setup};
use fieldtag_corpus::{Change, Corpus, Entry, Layer, LemmaJudgement, Log, Problem, Role, Slot, Text, Tokens, WordId};
use fieldtag_formats::conllu::{self, Tagging};
use fieldtag_protocol::{Bytes, Open, Question, Status};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::network::Progress;
use fieldtag_tagger::stored::{self, Kind};
use std::rc::Rc;

pub struct Project {
    pub log: Log,
    pub corpus: Corpus,
    pub tokens: Rc<Tokens>,
    pub session: Session,
    pub lemmas: Vec<Option<LemmaJudgement>>,
    pub lemma_session: Option<LemmaSession>,
    pub special_letters: Vec<char>,
    /// Words that people have judged, the latest last.
    pub judged: Vec<usize>,
}

impl Project {
    pub async fn open(
        Open { mut entries, files, starter, cache }: Open,
        progress: Progress<'_>,
    ) -> Result<Self, Problem> {
        entries.sort_by_key(|entry| entry.time);
        let annotated =
            |entry: &Entry| if let Change::Annotate { word, .. } = entry.change { Some(word) } else { None };
        let answered: Vec<WordId> = entries.iter().filter_map(annotated).collect();
        let log: Log = entries.into_iter().collect();
        let (mut texts, mut related) = (Vec::new(), Vec::new());
        for definition in log.texts() {
            let (_, bytes) = files.iter().find(|(id, _)| *id == definition.id).expect("a text is saved with its file");
            let document = fieldtag_formats::reread(&definition.name, bytes, &definition.reading)?;
            match definition.role {
                Role::Corpus => texts.push(Text { definition: definition.clone(), document }),
                Role::Related => related.push(Treebank::new(&document)),
            }
        }
        drop(files);
        let (corpus, tags) = (Corpus::new(texts), log.tag_set(&Layer::pos()));
        let (tokens, judgements) = (Rc::new(corpus.tokens()), corpus.judgements(&log, &tags));
        let imported = (0..corpus.len()).filter(|&word| judgements[word].is_some());
        let judged = imported.chain(answered.into_iter().filter_map(|id| corpus.find(id))).collect();
        let starter = stored::from_bytes(Kind::Starter, &starter)?;
        let setup =
            Setup { tokens: tokens.clone(), tags, settings: log.settings(), related: related.into(), starter, seed: 0 };
        let session = Session::new(setup, judgements, &cache, progress).await?;
        let (lemmas, special_letters) = (corpus.lemmas(&log), crate::lemmas::special_letters(&tokens));
        Ok(Self { lemmas, lemma_session: None, special_letters, log, corpus, tokens, session, judged })
    }

    pub fn record(&mut self, entries: Vec<Entry>) -> (Status, usize) {
        let slots: Vec<Slot> = entries.into_iter().flat_map(|entry| self.log.insert(entry)).collect();
        for slot in slots {
            let Slot::Word(id, layer) = slot else { continue };
            let Some(word) = self.corpus.find(id) else { continue };
            if layer == Layer::lemma() {
                self.lemmas[word] = self.corpus.lemma(word, &self.log);
                if let Some(session) = &mut self.lemma_session {
                    session.judge(word, self.lemmas[word].clone());
                    session.learn();
                }
            } else {
                self.session.judge(word, self.corpus.judgement(word, &self.log, self.session.tags()));
                self.judged.push(word);
            }
        }
        let changed = self.session.learn();
        (self.status(), changed)
    }

    pub async fn ask(&mut self, layer: Layer, word: Option<WordId>) -> Option<Question> {
        let word = match word {
            Some(id) => Some(self.corpus.find(id)?),
            None => None,
        };
        if layer == Layer::lemma() {
            let session = self.lemma_session();
            let word = word.or_else(|| session.choose())?;
            let proposals = session.ask_about(word).proposals.into_iter().map(|guess| guess.lemma).collect();
            return Some(Question { proposals, ..self.present(word, layer) });
        }
        let fieldtag_active::Question { word, guess, second_look } = match word {
            Some(word) => self.session.ask_about(word),
            None => self.session.ask().await?,
        };
        Some(Question { guess, second_look, ..self.present(word, layer) })
    }

    pub fn withdraw(&mut self, questions: Vec<(WordId, Layer)>) {
        for (id, layer) in questions {
            match self.corpus.find(id) {
                Some(word) if layer == Layer::lemma() => self.lemma_session().withdraw(word),
                Some(word) => self.session.withdraw(word),
                None => {}
            }
        }
    }

    pub fn export_lemmas(&mut self, human_only: bool) -> String {
        let guesses = self.lemma_guesses(0..self.corpus.len(), !human_only);
        fieldtag_formats::table::write(&self.corpus, &self.lemmas, &guesses)
    }

    pub async fn adopt(&mut self, outcome: Outcome) -> (Status, Bytes) {
        self.session.adopt(outcome).await;
        (self.status(), self.session.cache().into())
    }

    pub fn export(&mut self, human_only: bool, lemmas: bool) -> Vec<(String, String)> {
        let lemma_guesses = self.lemma_guesses(0..self.corpus.len(), lemmas && !human_only);
        let guesses = if human_only { &[] } else { self.session.guesses() };
        let write = |(text, first): (&Text, usize)| {
            let (judgements, guesses) = (&self.session.judgements()[first..], guesses.get(first..).unwrap_or_default());
            let (lemmas, lemma_guesses) = (&self.lemmas[first..], lemma_guesses.get(first..).unwrap_or_default());
            let tagging = Tagging { tags: Some(self.session.tags()), judgements, guesses, lemmas, lemma_guesses };
            (text.definition.name.clone(), conllu::write(&text.definition.name, &text.document, Some(tagging)))
        };
        self.corpus.texts().map(write).collect()
    }
}
