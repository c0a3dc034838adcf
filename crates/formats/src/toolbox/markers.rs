//! Which marker holds what: by its usual name or, failing that, by how its lines stand to the others.

use super::{Line, OWN_MARKERS, align};
use crate::chooser::Chooser;
use fieldtag_corpus::letters::{key, prefix};
use fieldtag_corpus::{Field, Problem};
use rustc_hash::FxHashSet;

/// Lines looked at to tell markers apart, and the most markers that are offered.
const SAMPLED_LINES: usize = 600;
const MOST_MARKERS: usize = 200;
const NOTES: [&str; 3] = ["nt", "n", "dt"];

pub struct Markers<'a> {
    pub words: Option<&'a str>,
    pub tags: Option<&'a str>,
    pub lemmas: Option<&'a str>,
    pub morphemes: Option<&'a str>,
    pub glosses: Option<&'a str>,
    pub translations: Option<&'a str>,
    /// Those that stand before the first words.
    records: FxHashSet<&'a str>,
}

/// The markers of a file's lines that have a value, in order of first use.
pub fn in_use<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let mut seen = FxHashSet::default();
    let filled = lines.iter().filter(|line| !line.value.trim().is_empty() && !line.marker.starts_with('_'));
    filled.map(|line| line.marker).filter(|marker| seen.insert(*marker)).take(MOST_MARKERS).collect()
}

/// The first of some usual names that the file has, or the user's choice.
pub fn choose<'a>(
    chooser: &mut Chooser,
    field: Field,
    all: &[&'a str],
    usual: &[&str],
    likely: impl FnOnce() -> Option<&'a str>,
) -> Result<Option<&'a str>, Problem> {
    let place = |name: &str| all.iter().position(|marker| *marker == name);
    let proposal = usual.iter().find_map(|name| place(name)).or_else(|| place(likely()?));
    Ok(chooser.one(field, all, proposal)?.map(|place| all[place]))
}

/// Each line with one marker, with the next line that has the other.
fn pairs<'a>(lines: &'a [Line], head: &'a str, marker: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    lines.chunk_by(move |_, next| next.marker != head).filter(move |block| block[0].marker == head).filter_map(
        move |block| {
            Some((block[0].value.as_str(), block[1..].iter().find(|line| line.marker == marker)?.value.as_str()))
        },
    )
}

/// Whether a marker's chunks start below those of another.
fn is_aligned(lines: &[Line], head: &str, marker: &str) -> bool {
    let later = |(above, below): (&str, &str)| {
        (
            align::best_ruler(above, std::iter::once(below)).1.saturating_sub(1),
            above.split_whitespace().count().saturating_sub(1),
        )
    };
    let (hits, chunks) = pairs(lines, head, marker).map(later).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    chunks > 0 && 10 * hits >= 7 * chunks
}

impl<'a> Markers<'a> {
    pub fn choose(lines: &[Line<'a>], chooser: &mut Chooser) -> Result<Self, Problem> {
        let (all, sample) = (in_use(lines), &lines[..lines.len().min(SAMPLED_LINES)]);
        let chunks = |marker: &'a str| {
            sample.iter().filter(move |line| line.marker == marker).flat_map(|line| line.value.split_whitespace())
        };
        let longest = all.iter().map(|marker| chunks(marker).count()).max().unwrap_or(0);
        let heads_a_block = |head: &&str| {
            sample
                .windows(2)
                .find(|pair| pair[0].marker == *head)
                .is_some_and(|pair| is_aligned(sample, head, pair[1].marker))
        };
        let first_long = || all.iter().copied().find(|marker| 3 * chunks(marker).count() >= longest);
        let words = choose(chooser, Field::Words, &all, &["tx", "t", "text", "txt", "trs"], || {
            all.iter().copied().find(heads_a_block).or_else(first_long)
        })?;

        let head = words.unwrap_or_default();
        let aligned: Vec<&str> = all.iter().copied().filter(|marker| is_aligned(sample, head, marker)).collect();
        let spells_words = |marker: &&'a str| {
            let found = pairs(sample, head, marker).flat_map(|(above, below)| {
                below.split_whitespace().map(move |chunk| key(above).contains(&key(prefix(chunk.trim_matches('-'), 2))))
            });
            2 * found.take(400).filter(|&found| found).count() > chunks(marker).count().min(400)
        };
        let (spelled, others): (Vec<&str>, Vec<&str>) = aligned.iter().copied().partition(spells_words);
        let variety = |marker: &&'a str| chunks(marker).collect::<FxHashSet<_>>().len();
        let tags = choose(chooser, Field::Tags, &all, &[OWN_MARKERS[0], "ps", "p", "pos"], || {
            others
                .iter()
                .copied()
                .rev()
                .min_by_key(variety)
                .filter(|marker| others.len() > 1 || 4 * variety(marker) < chunks(marker).count())
        })?;
        let lemmas = choose(chooser, Field::Lemmas, &all, &[OWN_MARKERS[1], "lm", "lemma"], || None)?;
        let morphemes = choose(chooser, Field::Morphemes, &all, &["mb", "m", "morph", "mr"], || {
            spelled
                .iter()
                .copied()
                .filter(|marker| chunks(marker).count() > chunks(head).count())
                .max_by_key(|marker| chunks(marker).count())
        })?;
        let glosses = choose(chooser, Field::Glosses, &all, &["ge", "g", "gl", "gls", "gn"], || {
            others.iter().copied().find(|marker| Some(*marker) != tags)
        })?;
        let before = lines.iter().take_while(|line| line.marker != head).map(|line| line.marker);
        let mut records: FxHashSet<&str> = before.collect();
        let translations = choose(chooser, Field::Translations, &all, &["ft", "f", "fe", "tr", "free"], || {
            let is_free = |marker: &&str| {
                *marker != head && !NOTES.contains(marker) && !aligned.contains(marker) && !records.contains(marker)
            };
            all.iter().copied().filter(is_free).find(|marker| 2 * chunks(marker).count() >= chunks(head).count())
        })?;
        // A note or a time may stand before the first words without opening a record.
        records
            .retain(|marker| !marker.starts_with("ELAN") && !NOTES.contains(marker) && Some(*marker) != translations);
        records.extend(["ref", "id"].into_iter().filter(|marker| *marker != head));
        Ok(Self { words, tags, lemmas, morphemes, glosses, translations, records })
    }

    pub fn starts_record(&self, line: &Line) -> bool {
        self.records.contains(line.marker)
    }
}
