//! A project's documents as one run of words, and what people have said about each word.

use crate::log::standing;
use crate::{
    Change, Document, Entry, FileTag, Layer, LemmaJudgement, Log, Revisions, Slot, TagId, TagIndex, TagSet, Text,
    TextId, Tokens, Value, WordId,
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// One tag, or several in ascending order: "one of these", or people who disagree.
    Tags(Vec<TagIndex>),
    NotAWord,
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Imported,
    Answered,
}

/// The human word on one word of the corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    pub source: Source,
    /// If the word was put to someone more than once: what was said before, or else that it was skipped.
    pub earlier: Option<Verdict>,
}

impl Judgement {
    /// The tags that the word may have; none if the judgement names none.
    pub fn tags(&self) -> &[TagIndex] {
        if let Verdict::Tags(tags) = &self.verdict { tags } else { &[] }
    }
}

/// What a file says of a word besides its checked tag and lemma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Note<'a> {
    pub gloss: &'a str,
    pub morphemes: &'a str,
    /// Unchecked tags, with tabs between them.
    pub tags: &'a str,
    pub lemma: &'a str,
}

impl Document {
    /// Fieldtag's own earlier guesses, which carry a confidence, are left out: they would only entrench themselves.
    pub fn note(&self, word: usize) -> Note<'_> {
        let extra = self.extra(word);
        let [tags, lemma] =
            [extra.tags, extra.lemma].map(|hint| if hint.confidence.is_some() { "" } else { self.text(hint.value) });
        Note { gloss: self.text(extra.gloss), morphemes: self.text(extra.morphemes), tags, lemma }
    }

    /// A note for each word.
    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> + Clone {
        (0..self.words.len()).map(|word| self.note(word))
    }
}

/// A corpus with all that people and a model say of it.
pub struct Tagged {
    pub corpus: Corpus,
    pub tags: TagSet,
    pub judgements: Vec<Option<Judgement>>,
    pub guesses: Vec<crate::Guess>,
    pub lemmas: Vec<Option<LemmaJudgement>>,
    pub lemma_guesses: Vec<crate::LemmaGuess>,
}

/// Words are numbered from 0 through all the texts.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    texts: Vec<Text>,
    starts: Vec<usize>,
    places: FxHashMap<TextId, usize>,
}

impl Corpus {
    pub fn new(texts: Vec<Text>) -> Self {
        let mut starts = vec![0];
        for text in &texts {
            starts.push(starts[starts.len() - 1] + text.document.words.len());
        }
        let places = texts.iter().enumerate().map(|(place, text)| (text.definition.id, place)).collect();
        Self { texts, starts, places }
    }

    /// With the log's corrections to words and sentences.
    pub fn revised(self, log: &Log) -> Self {
        let revisions = Revisions::new(log);
        Self::new(self.texts.into_iter().map(|text| text.revised(&revisions)).collect())
    }

    /// A text and the number of its first word.
    pub fn text(&self, id: TextId) -> Option<(&Text, usize)> {
        self.places.get(&id).map(|&place| (&self.texts[place], self.starts[place]))
    }

    pub fn form(&self, word: usize) -> &str {
        let (text, word) = self.locate(word);
        text.document.form(word)
    }

    /// Each text with the number of its first word.
    pub fn texts(&self) -> impl Iterator<Item = (&Text, usize)> {
        self.texts.iter().zip(self.starts.iter().copied())
    }

    pub fn len(&self) -> usize {
        self.starts.last().copied().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn tokens(&self) -> Tokens {
        Tokens::new(self.texts.iter().flat_map(|text| text.document.sentence_forms()))
    }

    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> + Clone {
        self.texts.iter().flat_map(|text| text.document.notes())
    }

    /// The text that holds a word, and the word's number there.
    pub fn locate(&self, word: usize) -> (&Text, usize) {
        let text = self.starts.partition_point(|&start| start <= word) - 1;
        (&self.texts[text], word - self.starts[text])
    }

    pub fn id(&self, word: usize) -> WordId {
        let (text, word) = self.locate(word);
        text.id(word)
    }

    pub fn find(&self, id: WordId) -> Option<usize> {
        let (text, first) = self.text(id.text)?;
        Some(first + text.find(id)?)
    }

    /// The log's word on a word, or else the file's.
    pub fn judgement(&self, word: usize, log: &Log, tags: &TagSet) -> Option<Judgement> {
        let slot = Slot::Word(self.id(word), Layer::pos());
        let verdict_of = |entry: &Entry| match &entry.change {
            Change::Annotate { value: Value::Tags(ids), .. } => one_of(ids.iter(), tags),
            Change::Annotate { value: Value::NotAWord, .. } => Some(Verdict::NotAWord),
            _ => Some(Verdict::Skipped),
        };
        // Skipping a word says nothing of its tag, so it displaces no earlier answer.
        let (skips, answers): (Vec<_>, Vec<_>) =
            log.history(&slot).partition(|entry| verdict_of(entry) == Some(Verdict::Skipped));
        let (live, superseded) = standing(answers);
        let verdict = |entries: Vec<&Entry>| entries.into_iter().filter_map(verdict_of).reduce(combine);
        let (imported, skipped) = (self.imported(word, tags), (!skips.is_empty()).then_some(Verdict::Skipped));
        match (verdict(live), imported) {
            (Some(given), imported) => Some(Judgement {
                verdict: given,
                source: Source::Answered,
                earlier: verdict(superseded).or(imported).or(skipped),
            }),
            (None, Some(verdict)) => Some(Judgement { verdict, source: Source::Imported, earlier: None }),
            (None, None) => skipped.map(|verdict| Judgement { verdict, source: Source::Answered, earlier: None }),
        }
    }

    pub fn judgements(&self, log: &Log, tags: &TagSet) -> Vec<Option<Judgement>> {
        let imported = |verdict| Judgement { verdict, source: Source::Imported, earlier: None };
        let mut judgements: Vec<_> = (0..self.len()).map(|word| self.imported(word, tags).map(imported)).collect();
        for word in log.annotated_words(Layer::pos()).filter_map(|id| self.find(id)) {
            judgements[word] = self.judgement(word, log, tags);
        }
        judgements
    }

    /// The log's word on a word's lemma, or else the file's.
    pub fn lemma(&self, word: usize, log: &Log) -> Option<LemmaJudgement> {
        let slot = Slot::Word(self.id(word), Layer::lemma());
        let text = |entry: &'_ Entry| match &entry.change {
            Change::Annotate { value: Value::Text(lemma), .. } => Some(lemma.clone()),
            _ => None,
        };
        let (live, _) = standing(log.history(&slot).filter(|entry| text(entry).is_some()).collect());
        let mut lemmas: Vec<String> = live.into_iter().filter_map(text).collect();
        lemmas.sort_by_cached_key(|lemma| (crate::letters::composed(lemma), lemma.clone()));
        lemmas.dedup_by_key(|lemma| crate::letters::composed(lemma));
        match self.imported_lemma(word).filter(|_| lemmas.is_empty()) {
            Some(imported) => Some(imported),
            None => log.history(&slot).next().map(|_| LemmaJudgement { lemmas, source: Source::Answered }),
        }
    }

    pub fn lemmas(&self, log: &Log) -> Vec<Option<LemmaJudgement>> {
        let mut lemmas: Vec<_> = (0..self.len()).map(|word| self.imported_lemma(word)).collect();
        for word in log.annotated_words(Layer::lemma()).filter_map(|id| self.find(id)) {
            lemmas[word] = self.lemma(word, log);
        }
        lemmas
    }

    fn imported_lemma(&self, word: usize) -> Option<LemmaJudgement> {
        let (text, word) = self.locate(word);
        text.document
            .lemma(word)
            .map(|lemma| LemmaJudgement { lemmas: vec![lemma.to_owned()], source: Source::Imported })
    }

    /// How often each word occurs: once, unless a word list says otherwise.
    pub fn frequencies(&self) -> Vec<u32> {
        let each = |document: &Document, word: usize| document.frequencies.get(word).copied().unwrap_or(1);
        self.texts
            .iter()
            .flat_map(|text| (0..text.document.words.len()).map(move |word| each(&text.document, word)))
            .collect()
    }

    fn imported(&self, word: usize, tags: &TagSet) -> Option<Verdict> {
        let (Text { definition, document, .. }, word) = self.locate(word);
        match document.words[word].tag {
            FileTag::Untagged => None,
            FileTag::NotAWord => Some(Verdict::NotAWord),
            _ => one_of(document.tags(word).filter_map(|name| definition.tags.get(name)), tags),
        }
    }
}

fn one_of<'a>(ids: impl Iterator<Item = &'a TagId>, tags: &TagSet) -> Option<Verdict> {
    let indices: Vec<_> = ids.filter_map(|id| tags.index_of(id)).collect();
    (!indices.is_empty()).then(|| sorted(indices))
}

fn sorted(mut tags: Vec<TagIndex>) -> Verdict {
    tags.sort_unstable();
    tags.dedup();
    Verdict::Tags(tags)
}

/// Neither side of a disagreement wins: the word has one of the tags that were given.
fn combine(one: Verdict, other: Verdict) -> Verdict {
    match (one, other) {
        (Verdict::Tags(one), Verdict::Tags(other)) => sorted([one, other].concat()),
        (tags @ Verdict::Tags(_), _) | (_, tags @ Verdict::Tags(_)) => tags,
        (verdict, _) => verdict,
    }
}
