//! Finding the words that a new version of a text has kept.

use fieldtag_corpus::{Document, Successor, TextId, letters};
use imara_diff::{Algorithm, Diff, InternedInput};

pub fn successor(old: &Document, new: &Document, text: TextId) -> Successor {
    let forms = |document: &Document| {
        document.sentence_forms().flatten().map(letters::composed).collect::<Vec<_>>().into_iter()
    };
    let mut input = InternedInput::<String>::default();
    input.update_before(forms(old));
    input.update_after(forms(new));
    let diff = Diff::compute(Algorithm::Myers, &input);
    let before = (0..).zip(&old.words).filter(|(at, _)| !diff.is_removed(*at));
    let after = (0..).zip(&new.words).filter(|(at, _)| !diff.is_added(*at));
    let (mut runs, mut next) = (Vec::<[u32; 4]>::new(), None);
    for ((at, old), (_, new)) in before.zip(after) {
        let pair = [old.span.start, old.span.end, new.span.start, new.span.end];
        // Within a run every byte moves equally far. A word whose accents were composed is a run of its own.
        let shift =
            |run: &[u32; 4]| Some(run[2].wrapping_sub(run[0])).filter(|&shift| shift == run[3].wrapping_sub(run[1]));
        match runs.last_mut() {
            Some(run) if next == Some(at) && shift(&pair).is_some() && shift(run) == shift(&pair) => {
                (run[1], run[3]) = (pair[1], pair[3])
            }
            _ => runs.push(pair),
        }
        next = Some(at + 1);
    }
    Successor { text, runs }
}
