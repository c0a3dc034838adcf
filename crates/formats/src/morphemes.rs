//! A word's tag and stem, from what a linguist said of its morphemes.

use crate::interlinear::Interlinear;
use crate::labels::{Label, Mark};
use crate::tidy;
use std::collections::BTreeMap;

const SHOWN_DERIVATIONS: usize = 8;
pub const JOINERS: [char; 3] = ['-', '=', '~'];

#[derive(Clone, Debug, Default)]
pub struct Morpheme {
    pub form: String,
    /// Its headword in the dictionary.
    pub citation: String,
    pub gloss: String,
    pub category: String,
    /// Whether it is an affix or a clitic.
    pub is_bound: bool,
}

impl Morpheme {
    /// As Toolbox and ELAN write them, with a hyphen on the side where an affix attaches.
    pub fn new(form: &str, gloss: &str, category: &str) -> Self {
        let (form, category) = (tidy(form), tidy(category));
        let is_bound = [&form, &category].iter().any(|value| value.starts_with(JOINERS) || value.ends_with(JOINERS));
        Self { citation: form.clone(), form, gloss: tidy(gloss), category, is_bound }
    }
}

fn stems(morphemes: &[Morpheme]) -> impl Iterator<Item = &Morpheme> {
    // A clitic that is written apart is its own word.
    morphemes.iter().filter(|morpheme| !morpheme.is_bound || morphemes.len() == 1)
}

/// The target of a derivational affix such as `v>adv`, or else the stem's category. Of several, any may be the word's.
pub fn derive(morphemes: &[Morpheme]) -> Label {
    let plain = |category: &str| {
        // FLEx puts an inflection class after the category, as in `N  (I)`, and an affix's slot after a colon.
        let category =
            category.split_once(" (").or_else(|| category.split_once(":(")).map_or(category, |(name, _)| name);
        category.trim_matches(JOINERS).to_owned()
    };
    let affixes = morphemes.iter().filter(|morpheme| morpheme.is_bound && !morpheme.category.starts_with('<'));
    let targets =
        Label::tags(affixes.filter_map(|affix| Some(plain(affix.category.rsplit_once('>')?.1))), Mark::Unmarked);
    if targets.is_blank() {
        Label::tags(stems(morphemes).map(|stem| plain(&stem.category)), Mark::Unmarked)
    } else {
        targets
    }
}

/// The headword of a word's stem, if it has just one.
pub fn stem(morphemes: &[Morpheme]) -> Option<&str> {
    let [stem] = stems(morphemes).collect::<Vec<_>>()[..] else { return None };
    // FLEx stars a bound stem, and Toolbox one that is not in the lexicon.
    Some(stem.citation.trim_start_matches('*'))
}

pub fn derivations(interlinear: &Interlinear) -> Vec<(String, String)> {
    let mut counts = BTreeMap::<_, (usize, &[Morpheme])>::new();
    for token in interlinear.tokens.iter().filter(|token| token.tag.is_blank()) {
        let categories: Vec<&str> = token.morphemes.iter().map(|morpheme| morpheme.category.as_str()).collect();
        counts.entry(categories).or_insert((0, &token.morphemes)).0 += 1;
    }
    let mut rows: Vec<_> = counts.into_iter().filter(|(categories, _)| !categories.concat().is_empty()).collect();
    // Words of one morpheme show nothing of the rule.
    rows.sort_by_key(|(categories, (count, _))| (categories.len() == 1, std::cmp::Reverse(*count)));
    let show = |(categories, (_, morphemes)): (Vec<&str>, (_, _))| {
        (categories.join(" "), derive(morphemes).values.join(" / "))
    };
    rows.into_iter().take(SHOWN_DERIVATIONS).map(show).collect()
}
