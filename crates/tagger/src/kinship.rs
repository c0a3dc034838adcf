//! How much a treebank of another language is likely to help with a corpus, judged from their words alone.

use fieldtag_corpus::Tokens;
use fieldtag_corpus::letters::is_punctuation;
use rustc_hash::FxHashMap;

/// A treebank of this many words gives half the help that a very large one would.
const HALF_HELP: f32 = 2000.0;

/// Each item's share of the running text: whole words, then runs of four letters. Romanised, as the network sees them.
fn shares(tokens: &Tokens) -> [FxHashMap<Vec<u8>, f32>; 2] {
    let mut counts = [FxHashMap::default(), FxHashMap::default()];
    for (key, words) in tokens
        .types
        .iter()
        .zip(tokens.occurrences())
        .filter(|(key, _)| !is_punctuation(key) && !key.contains(char::is_numeric))
    {
        let spelling = format!(" {} ", any_ascii::any_ascii(key)).into_bytes();
        spelling.windows(4).for_each(|run| *counts[1].entry(run.to_vec()).or_default() += words.len() as f32);
        *counts[0].entry(spelling).or_default() += words.len() as f32;
    }
    for counts in &mut counts {
        let total: f32 = counts.values().sum();
        counts.values_mut().for_each(|count| *count /= total);
    }
    counts
}

/// For each treebank, from 0 to 1: how far its words and spellings overlap the corpus's, less if it is small.
pub fn kinship<'a>(corpus: &Tokens, treebanks: impl Iterator<Item = &'a Tokens>) -> Vec<f32> {
    let own = shares(corpus);
    let score = |treebank: &Tokens| {
        let overlap = |(own, other): (&FxHashMap<_, f32>, FxHashMap<_, f32>)| -> f32 {
            own.iter().filter_map(|(item, share)| Some(share.min(*other.get(item)?))).sum()
        };
        let size = treebank.len() as f32 / (treebank.len() as f32 + HALF_HELP);
        size * own.iter().zip(shares(treebank)).map(overlap).sum::<f32>() / 2.0
    };
    treebanks.map(score).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Against "dom kot", "дом пес" shares half its words and half its runs (" dom", "dom "), once romanised.
    #[test]
    fn a_case_worked_out_on_paper() {
        let text = |words: [&'static str; 2]| Tokens::new(std::iter::repeat_n(words, 1000));
        let scores =
            kinship(&text(["dom", "kot"]), [text(["дом", "пес"]), text(["dom", "kot"]), text(["uno", "dos"])].iter());
        assert_eq!(scores, [0.25, 0.5, 0.0]);
    }
}
