//! Choosing a question for the person at the keyboard.

use super::Project;
use super::showing::{OCCURRENCE_WINDOW, QUESTION_WINDOW, lemma_value, tag_value};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Guessed, Layer, Slot, Value, WordId};
use fieldtag_protocol::{Asking, Question, Standing, Wish};
use fieldtag_tagger::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeSet;

const OCCURRENCES: usize = 8;

#[derive(Default)]
pub struct Seat {
    pub author: String,
    /// The questions handed out to them.
    asked: BTreeSet<(usize, Layer)>,
    /// Percent of a shared question that they are due.
    credit: u32,
}

impl Project {
    pub fn sit_down(&mut self, author: String) {
        for (word, layer) in std::mem::take(&mut self.seat.asked) {
            match &mut self.lemma_session {
                Some(session) if layer == Layer::lemma() => session.withdraw(word),
                _ => self.session.withdraw(word),
            }
        }
        // Half way, so that short sittings get their share too.
        self.seat = Seat { author, asked: BTreeSet::new(), credit: 50 };
        self.take_share();
    }

    /// For each word type, whether it was dealt to someone else.
    pub(super) fn others_share(&self) -> Vec<bool> {
        let of_deal = |deal: &fieldtag_corpus::Deal| {
            self.session.tokens().types.iter().map(|key| !deal.gives(&self.seat.author, key)).collect()
        };
        self.log.deal().map(of_deal).unwrap_or_default()
    }

    pub(super) fn take_share(&mut self) {
        let others = self.others_share();
        self.lemma_session.iter_mut().for_each(|session| session.leave_to_others(others.clone()));
        self.session.leave_to_others(others);
    }

    pub fn draw(&self, count: usize, seed: u64) -> Vec<WordId> {
        let open = (0..self.corpus.len())
            .filter(|&word| self.session.judgements()[word].is_none() && !is_punctuation(self.corpus.form(word)));
        let mut drawn: Vec<WordId> =
            open.sample(&mut Rng::seed_from_u64(seed), count).into_iter().map(|word| self.corpus.id(word)).collect();
        rand::seq::SliceRandom::shuffle(&mut drawn[..], &mut Rng::seed_from_u64(seed));
        drawn
    }

    /// The next of the words that everyone answers, if one is due.
    fn shared_word(&mut self) -> Option<usize> {
        let deal = self.log.deal().filter(|deal| deal.people.contains(&self.seat.author))?;
        self.seat.credit += u32::from(deal.overlap);
        self.seat.credit = self.seat.credit.checked_sub(100)?;
        let is_done =
            |id: &WordId| self.log.seen(&Slot::Word(*id, Layer::pos())).any(|entry| entry.author == self.seat.author);
        let open = deal.shared.iter().map(|id| self.log.current(*id)).filter(|id| !is_done(id));
        open.filter_map(|id| self.corpus.find(id)).find(|&word| !self.seat.asked.contains(&(word, Layer::pos())))
    }

    /// A random word that has only a guess.
    async fn check(&mut self, layer: &Layer) -> Option<(usize, Asking)> {
        let is_lemma = *layer == Layer::lemma();
        let is_open = |word: usize| {
            if is_lemma { self.lemmas[word].is_none() } else { self.session.judgements()[word].is_none() }
        };
        let open = (0..self.corpus.len()).filter(|&word| is_open(word) && !is_punctuation(self.corpus.form(word)));
        let word = open.filter(|&word| !self.seat.asked.contains(&(word, layer.clone()))).choose(&mut self.rng)?;
        let guess = if is_lemma {
            let mut words = fieldtag_active::estimate::sample(self.corpus.len());
            words.insert(words.partition_point(|&other| other < word), word);
            let session = self.lemma_session().await;
            Guessed {
                value: Value::Text(session.guesses([word].into_iter()).pop()?.lemma),
                chance: session.chances(&words).at(word)?,
            }
        } else {
            let tag = self.session.tags()[self.session.guesses().get(word)?.tag].id.clone();
            Guessed { value: Value::Tags(vec![tag]), chance: self.session.chances().at(word)? }
        };
        Some((word, Asking::Check(guess)))
    }

    fn practice(&mut self, layer: &Layer) -> Option<(usize, Asking)> {
        let leads: Vec<&str> =
            self.log.people().filter(|person| person.is_lead).map(|person| person.name.as_str()).collect();
        // Answers from before anyone was named are the lead's too.
        let own = self
            .log
            .timeline()
            .filter(|entry| !entry.is_skip() && (entry.author.is_empty() || leads.contains(&entry.author.as_str())));
        let words: Vec<usize> = own
            .filter_map(|entry| self.word_of(entry, layer))
            .filter(|&word| !self.seat.asked.contains(&(word, layer.clone())))
            .collect();
        let word = *words.choose(&mut self.rng)?;
        let answer = match *layer == Layer::lemma() {
            true => lemma_value(self.lemmas[word].as_ref(), None),
            false => tag_value(self.session.tags(), self.session.judgements()[word].as_ref(), None),
        };
        Some((word, Asking::Practice(answer.filter(|answer| answer.standing == Standing::Answered)?)))
    }

    pub async fn ask(&mut self, layer: Layer, wish: Wish) -> Option<Question> {
        let (word, mut asking) = match wish {
            Wish::Word(id) => (self.corpus.find(self.log.current(id))?, Asking::Usual),
            Wish::Shared(id) => (self.corpus.find(self.log.current(id))?, Asking::Shared),
            Wish::Check => self.check(&layer).await?,
            Wish::Practice => self.practice(&layer)?,
            Wish::Useful if layer == Layer::lemma() => (self.lemma_session().await.choose()?, Asking::Usual),
            Wish::Useful => match self.shared_word() {
                Some(word) => (word, Asking::Shared),
                None => (self.session.ask().await?.word, Asking::Usual),
            },
        };
        self.seat.asked.insert((word, layer.clone()));
        let (mut guess, mut proposals) = (None, Vec::new());
        if layer == Layer::lemma() {
            proposals =
                self.lemma_session().await.ask_about(word).proposals.into_iter().map(|guess| guess.lemma).collect();
        } else {
            let question = self.session.ask_about(word);
            guess = question.guess.map(|guess| self.session.tags()[guess.tag].id.clone());
            asking = if asking == Asking::Usual && question.second_look { Asking::SecondLook } else { asking };
        }
        if asking != Asking::Usual {
            // In alphabetical order, the proposals do not show which is the guess.
            guess = None;
            proposals.sort();
        }

        let type_of = &self.session.tokens().type_of;
        let others: Vec<usize> =
            (0..type_of.len()).filter(|&other| other != word && type_of[other] == type_of[word]).collect();
        let spread = others.iter().step_by(others.len().div_ceil(OCCURRENCES).max(1));
        let (text, in_text) = self.corpus.locate(word);
        let (sentence, note) = (text.document.sentence_of(in_text), text.document.note(in_text));
        Some(Question {
            word: self.corpus.id(word),
            position: word,
            passage: self.passage(word, QUESTION_WINDOW),
            translation: text.document.text(sentence.translation.unwrap_or_default()).to_owned(),
            gloss: note.gloss.to_owned(),
            morphemes: note.morphemes.to_owned(),
            time: sentence.time,
            occurrences: others.len(),
            others: spread.map(|&other| self.passage(other, OCCURRENCE_WINDOW)).collect(),
            layer,
            asking,
            guess,
            proposals,
        })
    }
}
