//! Running text as learners see it: forms and sentence breaks, and nothing else.

use crate::letters;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Longer sentences are cut into equal parts, so that no batch grows without bound.
const LONGEST_SENTENCE: usize = 120;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tokens {
    /// Distinct spellings, composed, in order of first use.
    pub forms: Vec<String>,
    /// Distinct word types, as [`letters::key`] gives them.
    pub types: Vec<String>,
    /// For each word, its place in `forms`.
    pub form_of: Vec<u32>,
    /// For each word, its place in `types`.
    pub type_of: Vec<u32>,
    pub sentences: Vec<Range<usize>>,
}

impl Tokens {
    pub fn new<'a>(sentences: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>) -> Self {
        let mut tokens = Self::default();
        let (mut seen, mut forms, mut types) = (FxHashMap::default(), FxHashMap::default(), FxHashMap::default());
        for sentence in sentences {
            let start = tokens.len();
            for raw in sentence {
                let (form, word_type) = *seen.entry(raw).or_insert_with(|| {
                    let form = intern(letters::composed(raw), &mut forms, &mut tokens.forms);
                    (form, intern(letters::key(raw), &mut types, &mut tokens.types))
                });
                tokens.form_of.push(form);
                tokens.type_of.push(word_type);
            }
            let length = tokens.len() - start;
            let parts = length.div_ceil(LONGEST_SENTENCE);
            let cut = |part: usize| start + (part as u64 * length as u64 / parts as u64) as usize;
            tokens.sentences.extend((0..parts).map(|part| cut(part)..cut(part + 1)));
        }
        tokens
    }

    pub fn len(&self) -> usize {
        self.form_of.len()
    }

    pub fn is_empty(&self) -> bool {
        self.form_of.is_empty()
    }

    /// Whether every word stands alone.
    pub fn is_word_list(&self) -> bool {
        self.sentences.len() == self.len()
    }

    pub fn form(&self, word: usize) -> &str {
        &self.forms[self.form_of[word] as usize]
    }

    pub fn key(&self, word: usize) -> &str {
        &self.types[self.type_of[word] as usize]
    }

    pub fn sentence_of(&self, word: usize) -> usize {
        self.sentences.partition_point(|sentence| sentence.end <= word)
    }

    /// Each word with the words to its left and right in the sentence.
    pub fn windows(&self) -> impl Iterator<Item = (Option<usize>, usize, Option<usize>)> {
        self.sentences.iter().flat_map(|sentence| {
            sentence.clone().map(|word| {
                ((word > sentence.start).then(|| word - 1), word, (word + 1 < sentence.end).then_some(word + 1))
            })
        })
    }

    /// The sentences of this text and of a changed one that lie between those that they start and end with.
    pub fn difference(&self, changed: &Self) -> [Range<usize>; 2] {
        let is_same = |(one, other): &(&Range<usize>, &Range<usize>)| {
            (*one).clone().map(|word| self.form(word)).eq((*other).clone().map(|word| changed.form(word)))
        };
        let start = self.sentences.iter().zip(&changed.sentences).take_while(is_same).count();
        let end = self.sentences[start..]
            .iter()
            .rev()
            .zip(changed.sentences[start..].iter().rev())
            .take_while(is_same)
            .count();
        [self, changed].map(|tokens| start..tokens.sentences.len() - end)
    }

    /// The words of some sentences.
    pub fn words_of(&self, sentences: Range<usize>) -> Range<usize> {
        let start = |sentence: usize| self.sentences.get(sentence).map_or(self.len(), |words| words.start);
        start(sentences.start)..start(sentences.end)
    }

    /// The words of each type, in text order.
    pub fn occurrences(&self) -> Vec<Vec<u32>> {
        let mut occurrences = vec![Vec::new(); self.types.len()];
        for (word, &word_type) in self.type_of.iter().enumerate() {
            occurrences[word_type as usize].push(word as u32);
        }
        occurrences
    }
}

fn intern(name: String, index: &mut FxHashMap<String, u32>, names: &mut Vec<String>) -> u32 {
    *index.entry(name).or_insert_with_key(|name| {
        names.push(name.clone());
        names.len() as u32 - 1
    })
}
