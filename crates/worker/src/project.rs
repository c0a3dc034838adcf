//! The open project: its log and corpus, joined to the loop.

use fieldtag_active::{Outcome, Session, Setup};
use fieldtag_corpus::{Change, Corpus, Entry, Layer, Log, Problem, Role, Slot, Text, Tokens, WordId};
use fieldtag_formats::conllu::{self, Tagging};
use fieldtag_protocol::{Bytes, Open, Question, Status};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::network::Progress;
use fieldtag_tagger::stored::{self, Kind};
use std::rc::Rc;

pub struct Project {
    log: Log,
    pub corpus: Corpus,
    pub tokens: Rc<Tokens>,
    pub session: Session,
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
        Ok(Self { log, corpus, tokens, session, judged })
    }

    pub fn record(&mut self, entries: Vec<Entry>) -> (Status, usize) {
        let slots: Vec<Slot> = entries.into_iter().flat_map(|entry| self.log.insert(entry)).collect();
        for slot in slots {
            if let Slot::Word(id, _) = slot
                && let Some(word) = self.corpus.find(id)
            {
                self.session.judge(word, self.corpus.judgement(word, &self.log, self.session.tags()));
                self.judged.push(word);
            }
        }
        let changed = self.session.learn();
        (self.status(), changed)
    }

    pub async fn ask(&mut self, word: Option<WordId>) -> Option<Question> {
        let question = match word {
            Some(id) => self.session.ask_about(self.corpus.find(id)?),
            None => self.session.ask().await?,
        };
        Some(self.present(question))
    }

    pub async fn adopt(&mut self, outcome: Outcome) -> (Status, Bytes) {
        self.session.adopt(outcome).await;
        (self.status(), self.session.cache().into())
    }

    pub fn export(&self, human_only: bool) -> Vec<(String, String)> {
        let guesses = if human_only { &[] } else { self.session.guesses() };
        let write = |(text, first): (&Text, usize)| {
            let (judgements, guesses) = (&self.session.judgements()[first..], guesses.get(first..).unwrap_or_default());
            let tagging = Tagging { tags: self.session.tags(), judgements, guesses };
            (text.definition.name.clone(), conllu::write(&text.definition.name, &text.document, Some(tagging)))
        };
        self.corpus.texts().map(write).collect()
    }
}
