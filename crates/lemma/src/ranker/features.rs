//! What speaks for or against each candidate lemma of a word.

use super::rules::Rules;
use super::vocabulary::{Vocabulary, shared_start};
use crate::alignment::{Alignment, Swap};

/// Features are hashed into this many weights.
pub const WEIGHTS: usize = 1 << 20;
/// The most words of the same stem whose endings count for a candidate.
const SIBLINGS: usize = 6;

/// A word's candidates, each with its features.
#[derive(Clone, Debug, Default)]
pub struct Slate {
    pub lemmas: Vec<Vec<char>>,
    /// The place of the word itself among them.
    pub unchanged: usize,
    ends: Vec<u32>,
    features: Vec<u32>,
}

/// A hash that is the same on every machine, since model files hold weights by it.
#[derive(Clone, Copy)]
struct Name(u64);

impl Name {
    fn and(self, value: impl TryInto<u64>) -> Self {
        Self(
            (self.0.rotate_left(23) ^ value.try_into().unwrap_or(0))
                .wrapping_add(1)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15),
        )
    }

    fn text(self, letters: &[char]) -> Self {
        letters.iter().fold(self.and(letters.len()), |name, &letter| name.and(letter))
    }

    fn swap(self, swap: Swap) -> Self {
        self.text(swap.old).text(swap.new)
    }
}

fn start(word: &[char], letters: usize) -> &[char] {
    &word[..letters.min(word.len())]
}

fn end(word: &[char], letters: usize) -> &[char] {
    &word[word.len().saturating_sub(letters)..]
}

/// 0, 1, 2 to 3, 4 to 7 and so on.
fn band(count: u32) -> u32 {
    (count * 2).max(1).ilog2().min(5)
}

impl Slate {
    pub fn features(&self, candidate: usize) -> &[u32] {
        let start = if candidate == 0 { 0 } else { self.ends[candidate - 1] };
        &self.features[start as usize..self.ends[candidate] as usize]
    }

    /// `answer` is the word's own lemma when it is an example. What only that answer shows is then left out,
    /// or the learner would come to trust evidence that other words do not have.
    pub fn new(form: &[char], class: u64, answer: Option<&[char]>, rules: &Rules, vocabulary: &Vocabulary) -> Self {
        let mut candidates = rules.candidates(form, vocabulary);
        if let Some(answer) = answer.filter(|&answer| candidates.iter().all(|(lemma, _)| lemma != answer)) {
            candidates.push((answer.to_vec(), false));
        }
        let (form_count, relatives) = vocabulary.look_up(form);
        let relatives: Vec<&[char]> = relatives.filter(|&other| other != form).collect();
        // How many other words of the corpus a known ending would take to the same lemma.
        let evidence = |lemma: &[char]| {
            let (count, around) = vocabulary.look_up(lemma);
            let leads_here = |other: &&[char]| {
                let shared = shared_start(other, lemma);
                shared >= 2
                    && *other != form
                    && *other != lemma
                    && rules.endings.count(Swap { old: &other[shared..], new: &lemma[shared..] }) > 0
            };
            (count, around.filter(leads_here).count() as u32)
        };
        let evidence: Vec<(u32, u32)> = candidates.iter().map(|(lemma, _)| evidence(lemma)).collect();
        let most_support = evidence.iter().map(|(_, support)| *support).max().unwrap_or(0);

        let mut slate = Self::default();

        for ((lemma, is_alike), (count, support)) in candidates.into_iter().zip(evidence) {
            let (alignment, own) = (Alignment::new(form, &lemma), u32::from(answer == Some(&lemma[..])));
            let edits @ [left, middle, right] = alignment.edits();
            let same = lemma == form;
            let known = rules.lemmas.get(&lemma).map_or(0, |count| count.saturating_sub(own));
            let attested = if same { 0 } else { 1 + u32::from(count > 0) + u32::from(count > form_count.max(1)) };
            let is_new = is_alike
                && rules.edits.iter().zip(edits).any(|(table, swap)| !swap.is_empty() && table.count(swap) <= own);
            let (removed, added) = (form.len() - alignment.core.len(), lemma.len() - alignment.core.len());
            let shape = edits.iter().fold(0u8, |shape, swap| 2 * shape + u8::from(swap.is_empty()));
            let whole = Name(0).swap(left).swap(middle).swap(right);
            let mut add = |names: &[Name]| {
                slate.features.extend(names.iter().map(|name| (name.0 >> (64 - WEIGHTS.ilog2())) as u32))
            };
            // The edits, alone and with the letters beside them.
            add(&[whole, Name(1).swap(left), Name(2).swap(middle), Name(3).swap(right)]);
            add(&[1, 2, 3]
                .map(|letters| Name(4).swap(right).text(end(form, right.old.len() + letters)).and(middle.is_empty())));
            add(&[1, 2].map(|letters| Name(5).swap(left).text(start(form, left.old.len() + letters))));
            // The lemma's ends.
            add(&[1, 2, 3].map(|letters| Name(6).text(end(&lemma, letters))));
            add(&[1, 2].map(|letters| Name(7).text(start(&lemma, letters))));
            // Whether the corpus has the lemma, and whether people gave it to other forms.
            add(&[
                Name(8).and(attested),
                whole.and(attested),
                Name(9).and(attested).and(shape),
                Name(25).and(attested).text(end(&lemma, 2)),
            ]);
            add(&[Name(10).and(same).and(known.min(2)), Name(11).and(known > 0).and(alignment.core.len().min(6))]);
            add(&[Name(26).and(known > 0).and(added.min(4)).and(same)]);
            // How much changes, and whether by edits that no answer has shown.
            add(&[
                Name(12).and(removed.min(8)),
                Name(13).and(added.min(5)),
                Name(14).and(shape),
                Name(15).and(same).and(form.len().min(8)),
            ]);
            add(&[Name(16).and(is_new), Name(17).and(is_new).and(known > 0).and(removed.min(4)).and(added.min(4))]);
            // The part of speech.
            add(&[
                Name(18).and(class).and(shape),
                Name(19).and(class).swap(right),
                Name(19).and(class).swap(left).and(1),
            ]);
            add(&[1, 2].map(|letters| Name(20).and(class).text(end(&lemma, letters))));
            // The other words that seem to be forms of the same lemma.
            add(&[
                Name(21).and(same).and(band(support)),
                Name(22).and((most_support - support).min(4)).and(most_support > 0),
            ]);
            add(&[
                Name(23).and(same).and(band(form_count)),
                Name(27).text(right.old),
                Name(28).text(right.new),
                Name(29).text(left.old),
            ]);
            let stem = &form[..shared_start(form, &lemma)];
            let siblings = relatives
                .iter()
                .filter_map(|other| other.strip_prefix(stem))
                .filter(|ending| stem.len() >= 3 && ending.len() <= 3);
            siblings.take(SIBLINGS).for_each(|ending| add(&[Name(24).text(&lemma[stem.len()..]).text(ending)]));
            if same {
                slate.unchanged = slate.lemmas.len();
            }
            slate.ends.push(slate.features.len() as u32);
            slate.lemmas.push(lemma);
        }
        slate
    }
}
