//! The files that a simulation works on.

use fieldtag_active::{Advice, Outcome, Session, Setup};
use fieldtag_corpus::experiment::Trial;
use fieldtag_corpus::{Cause, Document, Note, Problem, Sentence, Settings, TagIndex, TagSet, Tokens, limits};
use fieldtag_tagger::Treebank;
use fieldtag_tagger::network::{Progress, Weights};
use std::cell::RefCell;
use std::rc::Rc;

/// Without a test file, every fourth run of so many sentences is held out. A run keeps a topic's words on one side.
const HELD_OUT_RUN: usize = 10;

pub struct Material {
    /// Each with its file's name.
    pub pool: (String, Document),
    pub test: (String, Document),
    pub related: Rc<[Treebank]>,
    pub starter: Rc<Weights>,
    pub advice: Rc<Advice>,
    pub encoders: Encoders,
}

/// What trials have learned from the related treebanks, for those that differ only in their strategy to share.
#[derive(Default)]
pub struct Encoders(RefCell<Vec<(Settings, u64, Rc<Weights>)>>);

/// The glosses and morphemes of a document, if the trial may use them. Never its tags or lemmas.
pub(crate) fn notes<'a>(document: &'a Document, trial: &Trial) -> impl Iterator<Item = Note<'a>> + Clone + use<'a> {
    let count = if trial.uses_glosses { document.words.len() } else { 0 };
    document.notes().take(count).map(|note| Note { tags: "", lemma: "", ..note })
}

impl Material {
    /// A pool and a test text from one file.
    pub fn hold_out(name: &str, document: &Document) -> Result<[(String, Document); 2], Problem> {
        let run = HELD_OUT_RUN.min(document.sentences.len() / 4).max(1);
        let part = |is_test: bool| {
            let mut part = Document {
                source: document.source.clone(),
                tag_names: document.tag_names.clone(),
                ..Document::new(document.format.clone())
            };
            for (_, sentence) in document.sentences.iter().enumerate().filter(|(at, _)| (at / run % 4 == 3) == is_test)
            {
                let start = part.words.len();
                for word in sentence.words.clone() {
                    part.set_extra(part.words.len(), document.extra(word));
                    part.frequencies.extend(document.frequencies.get(word));
                    part.words.push(document.words[word].clone());
                }
                part.sentences.push(Sentence { words: start..part.words.len(), ..sentence.clone() });
            }
            (name.to_owned(), part)
        };
        if document.sentences.len() < 4 {
            Err(Problem::from(Cause::TooShortToSplit).in_file(name))
        } else {
            Ok([false, true].map(part))
        }
    }

    /// The learner gets the pool's forms and sentence breaks, and `gold` only if its strategy is an oracle.
    pub(crate) async fn session(
        &self,
        trial: &Trial,
        tags: TagSet,
        settings: Settings,
        gold: &[Option<TagIndex>],
        progress: Progress<'_>,
    ) -> Result<Session, Problem> {
        let tokens = Rc::new(Tokens::new(self.pool.1.sentence_forms()));
        limits::check_project(tokens.len(), tags.len())?;
        let setup = Setup {
            clues: self.advice.clues(&tokens, notes(&self.pool.1, trial), &tags).await,
            gold: if settings.strategy.is_oracle() { gold.into() } else { Rc::default() },
            tokens,
            tags,
            settings,
            related: self.related.clone(),
            starter: self.starter.clone(),
            seed: trial.seed,
            advice: self.advice.clone(),
        };
        let mut session = Session::new(setup, vec![None; self.pool.1.words.len()], Vec::new(), progress).await?;
        let key = (Settings { strategy: Settings::default().strategy, batch: 1, ..settings }, trial.seed);
        let known =
            self.encoders.0.borrow().iter().find(|known| (known.0, known.1) == key).map(|known| known.2.clone());
        if let Some(encoder) = known.clone() {
            session.adopt(Outcome::Encoder(encoder)).await;
        }
        session.run_jobs(Session::due_job, progress).await;
        self.encoders
            .0
            .borrow_mut()
            .extend(session.encoder().filter(|_| known.is_none()).map(|encoder| (key.0, key.1, encoder.clone())));
        Ok(session)
    }
}
