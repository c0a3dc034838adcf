//! A text made ready for the network, and batches of its sentences.

use crate::Matrix;
use crate::fused::{LONGEST_ATTENDED, Sequences};
use crate::profile::{PROFILE_WIDTH, Profiler};
use fieldtag_corpus::Tokens;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Words are romanised, so the alphabet is ASCII.
pub const ALPHABET: usize = 128;
const WORD_START: u8 = 1;
const WORD_END: u8 = 2;
/// Of a word that is too long the middle is dropped: its ends say most about its class.
const KEPT_AT_START: usize = 8;

pub struct Input<'a> {
    pub tokens: &'a Tokens,
    /// Which language token opens and closes its sentences. The project's own language is 0.
    pub language: usize,
    pub(super) spellings: Vec<Vec<u8>>,
    /// `[forms, PROFILE_WIDTH]`, or no rows for a network that takes no profiles.
    pub(super) profiles: Matrix,
}

impl<'a> Input<'a> {
    pub fn new(tokens: &'a Tokens, profiler: Option<&Profiler>, language: usize) -> Self {
        let mut profiles = Matrix::zeros(0, PROFILE_WIDTH);
        if let Some(profiler) = profiler {
            tokens.forms.iter().for_each(|form| profiles.push_row(&profiler.profile(form)));
        }
        Self { tokens, language, spellings: tokens.forms.iter().map(|form| spell(form)).collect(), profiles }
    }

    /// Groups sentences, in the order given, into batches of about `words` words.
    pub(super) fn batches(&self, sentences: impl IntoIterator<Item = usize>, words: usize) -> Vec<Vec<usize>> {
        let (mut batches, mut filled) = (Vec::<Vec<usize>>::new(), words);
        for sentence in sentences {
            if filled >= words {
                batches.push(Vec::new());
                filled = 0;
            }
            filled += self.tokens.sentences[sentence].len();
            batches.last_mut().expect("one was just opened").push(sentence);
        }
        batches
    }
}

fn spell(form: &str) -> Vec<u8> {
    let mut spelling = vec![WORD_START];
    spelling.extend(any_ascii::any_ascii(form).bytes().map(|letter| letter.max(b' ')));
    spelling.push(WORD_END);
    if spelling.len() > LONGEST_ATTENDED {
        spelling.drain(1 + KEPT_AT_START..1 + KEPT_AT_START + spelling.len() - LONGEST_ATTENDED);
    }
    spelling
}

/// Some sentences, with each distinct form listed once.
pub(super) struct Batch {
    pub forms: Vec<usize>,
    /// The words' numbers in the text.
    pub words: Vec<usize>,
    pub sentences: Sequences,
    /// The same with a language token at both ends of each.
    pub framed: Sequences,
    /// For each framed row, its place in `forms`; `forms.len()` stands for the language token.
    pub form_of_row: Vec<usize>,
    /// For each word, its framed row.
    pub rows: Vec<usize>,
}

impl Batch {
    pub fn new(tokens: &Tokens, sentences: &[usize]) -> Self {
        let ranges: Vec<Range<usize>> = sentences.iter().map(|&sentence| tokens.sentences[sentence].clone()).collect();
        let words: Vec<usize> = ranges.iter().cloned().flatten().collect();
        let (mut forms, mut places) = (Vec::new(), FxHashMap::default());
        let mut place = |form: u32| {
            *places.entry(form).or_insert_with(|| {
                forms.push(form as usize);
                forms.len() - 1
            })
        };
        let places: Vec<usize> = words.iter().map(|&word| place(tokens.form_of[word])).collect();
        let framed = Sequences::from_lengths(ranges.iter().map(|range| range.len() + 2));
        let rows: Vec<usize> = framed.iter().flat_map(|rows| rows.start + 1..rows.end - 1).collect();
        let mut form_of_row = vec![forms.len(); words.len() + 2 * ranges.len()];
        rows.iter().zip(places).for_each(|(&row, place)| form_of_row[row] = place);
        let sentences = Sequences::from_lengths(ranges.iter().map(|range| range.len()));
        Self { forms, words, sentences, framed, form_of_row, rows }
    }
}
