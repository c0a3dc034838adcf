//! What the quick learner knows of each word before any answer.

use super::axes::Axes;
use super::clues::{ClueWeights, Clues, Placed};
use super::coarse::Coarse;
use super::contexts::Contexts;
use super::sparse::{SparseRows, Vocabulary, name};
use super::spelling::{Families, neighbour_features, own_features};
use super::tuning::{CONTEXT_AXES, LEAST_PROBABILITY, SPELLING_AXES, STATE_AXES, TYPE_SHARE};
use crate::network::{Input, Network, Progress, Reader};
use crate::simd::{add_scaled, ln};
use crate::{Matrix, Profiler};
use fieldtag_corpus::Tokens;
use fieldtag_corpus::letters::is_capitalised;
use serde::{Deserialize, Serialize};

/// Whether the word is capitalised at the start or inside of a sentence, all capitals, first, last; and a bias.
pub const FLAGS: usize = 6;
/// Words whose states decide the principal axes.
const SAMPLED_WORDS: usize = 5000;

/// What was learned from the corpus's untagged text. It places the words of any text in one feature space.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Space {
    /// The tags that the network scores.
    pub(super) network_tags: Vec<String>,
    profiler: Profiler,
    state_axes: Axes,
    spelling_axes: Axes,
    contexts: Contexts,
    families: Families,
    pub(super) own_features: Vocabulary,
    pub(super) neighbour_features: Vocabulary,
    known_types: Vocabulary,
    known_counts: Vec<u32>,
}

/// Features that depend on a word's type alone are held once, in a row that its occurrences share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Features {
    /// `[words, state axes + network tags + FLAGS]`
    pub(super) words: Coarse,
    /// `[words, network tags]`: the network's log-probabilities.
    pub(super) prior: Coarse,
    /// For each word, the rows of the word to its left, its own and that to its right. The last row is the edge.
    pub(super) rows: Vec<[u32; 3]>,
    /// `[rows, context axes + spelling axes + state axes + network tags]`, the last three as means over occurrences.
    #[serde(with = "super::coarse::in_storage")]
    pub types: Matrix,
    /// For each row, the corpus's row for the same type. Empty for the corpus itself.
    pub(super) known: Vec<Option<u32>>,
    pub(super) own: SparseRows,
    pub(super) as_neighbour: SparseRows,
    #[serde(skip)]
    pub(super) clues: Placed,
}

impl Space {
    /// The space of a corpus, and the corpus in it.
    pub async fn new(network: &Network, tokens: &Tokens, progress: Progress<'_>) -> (Self, Features) {
        let profiler = Profiler::new(tokens);
        let input = Input::new(tokens, Some(&profiler), 0);
        let reader = Reader::new(network, &input).await;
        progress(0.4);
        let sentences = tokens.sentences.iter().step_by(tokens.len().div_ceil(SAMPLED_WORDS));
        let sample: Vec<usize> = sentences.cloned().flatten().collect();
        let vectors = reader.word_vectors.select(sample.iter().map(|&word| tokens.form_of[word] as usize));
        let occurrences = tokens.occurrences();
        let mut space = Self {
            network_tags: network.tags.clone(),
            profiler,
            state_axes: Axes::new(reader.states(&sample).await, STATE_AXES),
            spelling_axes: Axes::new(vectors, SPELLING_AXES),
            contexts: Contexts::new(tokens, &occurrences, CONTEXT_AXES),
            families: Families::new(&tokens.types),
            own_features: Vocabulary::default(),
            neighbour_features: Vocabulary::default(),
            known_types: Vocabulary::default(),
            known_counts: occurrences.iter().map(|words| words.len() as u32).collect(),
        };
        progress(0.5);
        let groups: Vec<&[u32]> = occurrences.iter().map(Vec::as_slice).collect();
        let mut features =
            space.dense_features(&reader, tokens, &groups, (Vec::new(), &Matrix::default()), progress).await;
        for (key, words) in tokens.types.iter().map(String::as_str).chain([""]).zip(groups.into_iter().chain([&[][..]]))
        {
            space.known_types.add(name(0, key));
            let own = own_features(key, words.len(), &space.families).into_iter();
            features.own.push(own.map(|(name, value)| (space.own_features.add(name), value)));
            features
                .as_neighbour
                .push(neighbour_features(key).map(|(name, value)| (space.neighbour_features.add(name), value)));
        }
        (space, features)
    }

    /// Places a new text, given the corpus's [`Features::types`]. Each sentence comes out the same whatever other
    /// sentences the text has.
    pub async fn features(&self, network: &Network, corpus_types: &Matrix, tokens: &Tokens) -> Features {
        let input = Input::new(tokens, Some(&self.profiler), 0);
        let reader = Reader::new(network, &input).await;
        let occurrences = tokens.occurrences();
        let (mut groups, mut known): (Vec<&[u32]>, _) = (Vec::new(), Vec::new());
        for (key, words) in tokens.types.iter().zip(&occurrences) {
            // Each occurrence of an unknown word stands alone, like a word that the corpus has once.
            let row = self.known_types.get(name(0, key));
            groups.extend(words.chunks(if row.is_some() { words.len() } else { 1 }));
            known.resize(groups.len(), row);
        }
        let mut features = self.dense_features(&reader, tokens, &groups, (known, corpus_types), &mut |_| ()).await;
        let keys = groups.iter().map(|words| tokens.key(words[0] as usize)).chain([""]);
        for (row, key) in keys.enumerate() {
            let count = features.known.get(row).copied().flatten().map_or(1, |row| self.known_counts[row as usize]);
            let own = own_features(key, count as usize, &self.families).into_iter();
            features.own.push(own.filter_map(|(name, value)| Some((self.own_features.get(name)?, value))));
            let beside = neighbour_features(key).into_iter();
            features
                .as_neighbour
                .push(beside.filter_map(|(name, value)| Some((self.neighbour_features.get(name)?, value))));
        }
        features
    }

    pub fn profiler(&self) -> &Profiler {
        &self.profiler
    }

    /// `groups` lists the words of each row.
    async fn dense_features(
        &self,
        reader: &Reader<'_>,
        tokens: &Tokens,
        groups: &[&[u32]],
        (known, corpus_types): (Vec<Option<u32>>, &Matrix),
        progress: Progress<'_>,
    ) -> Features {
        let tags = self.network_tags.len();
        let (mut types, row_of) = self.type_rows(reader, tokens, groups);
        let mut words = Coarse::with_capacity(tokens.len(), STATE_AXES + tags + FLAGS);
        let mut prior = Vec::with_capacity(tokens.len() * tags);
        let (means, mut rows, mut windows) =
            (types.width() - STATE_AXES - tags, Vec::with_capacity(tokens.len()), tokens.windows());
        let fill = |states: Matrix, probabilities: Matrix| {
            prior.extend_from_slice(probabilities.values());
            let states = self.state_axes.project(&states);
            for ((state, probabilities), (left, word, right)) in
                states.rows().zip(probabilities.rows()).zip(&mut windows)
            {
                let values =
                    [state, probabilities, &flags(tokens.form(word), left.is_none(), right.is_none())].concat();
                let own = row_of[word] as usize;
                add_scaled(&mut types[own][means..], 1.0 / groups[own].len() as f32, &values);
                words.push_row(&values);
                rows.push([left, Some(word), right].map(|word| word.map_or(groups.len() as u32, |word| row_of[word])));
            }
            progress(0.5 + 0.5 * rows.len() as f32 / tokens.len() as f32);
        };
        reader.encode(fill).await;
        for (row, known) in types.rows_mut().zip(&known) {
            known.inspect(|&known| row.copy_from_slice(&corpus_types[known as usize]));
        }

        let mut prior = Matrix::new(tokens.len(), tags, prior);
        for (prior, &row) in prior.rows_mut().zip(&row_of) {
            for (prior, of_type) in prior.iter_mut().zip(&types[row as usize][means + STATE_AXES..]) {
                *prior = ln((1.0 - TYPE_SHARE) * *prior + TYPE_SHARE * of_type + LEAST_PROBABILITY);
            }
        }
        let (own, as_neighbour, clues) = Default::default();
        Features { words, prior: Coarse::of(&prior), rows, types, known, own, as_neighbour, clues }
    }

    /// [`Features::types`] with its contexts and spellings alone, and each word's row in it.
    fn type_rows(&self, reader: &Reader<'_>, tokens: &Tokens, groups: &[&[u32]]) -> (Matrix, Vec<u32>) {
        let (contexts, spellings) =
            (self.contexts.embed(tokens, groups), self.spelling_axes.project(&reader.word_vectors));
        let width = contexts.width() + spellings.width() + STATE_AXES + self.network_tags.len();
        let (mut types, mut row_of) = (Matrix::zeros(groups.len() + 1, width), vec![0; tokens.len()]);
        for (row, group) in groups.iter().enumerate() {
            let (context, spelling) = types[row].split_at_mut(contexts.width());
            context.copy_from_slice(&contexts[row]);
            for word in group.iter().map(|&word| word as usize) {
                row_of[word] = row as u32;
                add_scaled(spelling, 1.0 / group.len() as f32, &spellings[tokens.form_of[word] as usize]);
            }
        }
        (types, row_of)
    }
}

fn flags(form: &str, is_first: bool, is_last: bool) -> [f32; FLAGS] {
    let (capitalised, capitals) = (is_capitalised(form), form.chars().filter(|letter| letter.is_uppercase()).count());
    [capitalised && is_first, capitalised && !is_first, capitals > 1, is_first, is_last, true].map(f32::from)
}

impl Features {
    /// Gives the words their clues. Those that `weights` has no place for are dropped.
    pub fn set_clues(&mut self, clues: &Clues, weights: &ClueWeights) {
        self.clues = Placed::new(clues, weights);
    }

    /// Puts some sentences that were placed as a new text in place of a run of the corpus's words.
    pub fn splice(&mut self, old: std::ops::Range<usize>, new: &Self) {
        let (edge, new_edge) = (self.types.height() - 1, new.types.height() - 1);
        let unknown: Vec<usize> = (0..new_edge).filter(|&row| new.known[row].is_none()).collect();
        // The edge stays the last row, so new types go before it.
        let last = (edge + unknown.len()) as u32;
        self.types.splice(edge..edge, &new.types.select(unknown.iter().copied()));
        self.own.insert_before_last(unknown.iter().map(|&row| new.own.row(row)));
        self.as_neighbour.insert_before_last(unknown.iter().map(|&row| new.as_neighbour.row(row)));
        self.rows.as_flattened_mut().iter_mut().filter(|row| **row == edge as u32).for_each(|row| *row = last);
        let place = |row: u32| match new.known.get(row as usize) {
            Some(known) => {
                known.unwrap_or_else(|| (edge + unknown.partition_point(|&other| other < row as usize)) as u32)
            }
            None => last,
        };
        self.rows.splice(old.clone(), new.rows.iter().map(|rows| rows.map(place)));
        self.words.splice(old.clone(), &new.words);
        self.prior.splice(old, &new.prior);
    }

    /// The rows that hold the sparse features of the left word, the word itself and the right word.
    #[inline(always)]
    pub(super) fn sparse(&self) -> [&SparseRows; 3] {
        [&self.as_neighbour, &self.own, &self.as_neighbour]
    }

    /// The network's states at the given words, on their principal axes.
    pub fn states(&self, words: &[usize]) -> Matrix {
        Matrix::from_fn(words.len(), STATE_AXES, |row, axis| self.words.get(words[row], axis))
    }
}
