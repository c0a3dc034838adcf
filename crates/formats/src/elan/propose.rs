//! Which tiers hold what, judged by their links, types, names and contents. No one of these can be trusted alone.

use super::Tiers;
use crate::chooser::{Chooser, is_named};
use crate::labels::Mark;
use crate::morphemes::JOINERS;
use fieldtag_corpus::letters::key;
use fieldtag_corpus::{Cause, Field, Problem, limits};
use rustc_hash::FxHashSet;

const WORDS: &[&str] = &["word", "words", "wd", "wrd", "token", "tokens", "mot", "palabra"];
const TAGS: &[&str] = &["pos", "ps", "upos", "xpos", "tag", "tags", "cat", "category", "msa", "partofspeech", "rx"];
const LEMMAS: &[&str] = &["lemma", "lemmas", "lem", "lemme", "lema"];
const MORPHEMES: &[&str] = &["mb", "morph", "morphs", "morpheme", "morphemes"];
const GLOSSES: &[&str] = &["gloss", "glosses", "ge", "gl", "gls", "glosa"];
const TRANSLATIONS: &[&str] = &[
    "ft",
    "fe",
    "tr",
    "translation",
    "free",
    "en",
    "eng",
    "english",
    "spanish",
    "french",
    "traduction",
    "traducción",
    "gls",
];
const ASIDES: &[&str] = &[
    "ref", "id", "segnum", "note", "notes", "nt", "comment", "comments", "gesture", "gestures", "title", "lang",
    "source",
];

/// The tiers of one speaker.
pub struct Speaker {
    /// The same as `utterances` where there is no tier of words.
    pub words: usize,
    pub utterances: usize,
    pub tags: Option<usize>,
    pub lemmas: Option<usize>,
    pub morphemes: Option<usize>,
    pub glosses: Option<usize>,
    pub translations: Option<usize>,
    pub tag_sources: Option<usize>,
    pub lemma_sources: Option<usize>,
}

impl Speaker {
    pub fn is_of_morphemes(&self, tiers: &Tiers, tier: usize) -> bool {
        self.morphemes.is_some_and(|morphemes| tiers.descends(tier, morphemes))
    }
}

impl Tiers<'_, '_> {
    fn is_called(&self, tier: usize, words: &[&str]) -> bool {
        let (name, kind) = (self.all[tier].name, self.all[tier].kind);
        is_named(name.split('@').next().unwrap_or(name), words)
            || is_named(kind.strip_suffix('T').unwrap_or(kind), words)
    }

    fn has_name(&self, tier: usize, words: &[&str]) -> bool {
        is_named(self.all[tier].name.split('@').next().unwrap_or_default(), words)
    }

    /// The share of a tier's values that pass a test.
    fn share(&self, tier: usize, test: impl Fn(&str) -> bool) -> f32 {
        self.values(tier).filter(|value| test(value)).count() as f32 / self.values(tier).count().max(1) as f32
    }

    /// Whether a tier splits its parent into words.
    fn holds_words(&self, tier: usize) -> bool {
        let divides = self.all[tier].parent.is_some() && self.all[tier].constraint != "Symbolic_Association";
        divides && self.share(tier, |value| value.contains(' ')) < 0.25
    }

    fn holds_speech(&self, tier: usize) -> bool {
        let is_label = |value: &str| !value.contains(' ') && value.ends_with(|last: char| last.is_ascii_digit());
        let is_numbering = self.share(tier, is_label) > 0.9
            && self.values(tier).collect::<FxHashSet<_>>().len() == self.values(tier).count();
        let is_other = [TAGS, LEMMAS, MORPHEMES, GLOSSES, TRANSLATIONS].iter().any(|names| self.has_name(tier, names))
            || self.is_called(tier, ASIDES);
        self.values(tier).next().is_some() && !self.all[tier].has_vocabulary && !is_numbering && !is_other
    }

    /// The speech under a top tier: its words if it has them, or else its highest tier of sentences.
    fn speech(&self, top: usize, filled: &[usize]) -> Option<usize> {
        let is_aside =
            |tier: usize| self.is_called(tier, &["gesture", "gestures", "note", "notes", "comment", "comments"]);
        let mut found: Vec<usize> =
            filled.iter().copied().filter(|&tier| self.lineage(tier).last() == Some(top)).collect();
        found.retain(|&tier| self.holds_speech(tier) && !self.lineage(tier).any(is_aside));
        found.sort_by_key(|&tier| (self.lineage(tier).count(), !self.is_called(tier, WORDS)));
        let repeats_parent = |tier: usize| {
            let spoken: String =
                self.lineage(tier).skip(1).flat_map(|above| self.values(above)).take(200).map(key).collect();
            let sample: Vec<String> = self.values(tier).take(50).map(key).collect();
            2 * sample.iter().filter(|word| spoken.contains(word.as_str())).count() > sample.len()
        };
        let is_words = |&tier: &usize| {
            self.holds_words(tier) && (self.is_called(tier, WORDS) || tier == found[0] || repeats_parent(tier))
        };
        found.iter().copied().find(is_words).or(found.first().copied())
    }

    /// The tier that says which of a tier's values are guesses.
    fn sources(&self, tier: Option<usize>, words: usize) -> Option<usize> {
        let name = super::naming::source_name(self.all[tier?].name);
        self.all.iter().position(|other| other.name == name && other.parent == Some(words))
    }

    fn looks_like_tags(&self, tier: usize) -> bool {
        let (distinct, count) = (self.values(tier).collect::<FxHashSet<_>>().len(), self.values(tier).count());
        distinct <= limits::TAGS && (2 * distinct <= count || count < 40 && self.is_called(tier, TAGS))
    }

    /// Whether a tier beside the sentences often has a value for each of their words.
    fn runs_parallel(&self, tier: usize, utterances: usize) -> bool {
        let all = &self.all[utterances].annotations;
        let fits = |&&at: &&usize| {
            self.beside(at, Some(tier)).split_whitespace().count() == self.value(at).split_whitespace().count()
        };
        3 * all.iter().filter(fits).count() > all.len()
    }
}

pub fn speakers(tiers: &Tiers, chooser: &mut Chooser) -> Result<Vec<Speaker>, Problem> {
    let mut names = FxHashSet::default();
    if let Some(tier) = tiers.all.iter().find(|tier| !names.insert(tier.name)) {
        return Err(Cause::BadXml.with(format!("TIER_ID=\"{}\" × 2", tier.name)).at_line(crate::xml::line(tier.node)));
    }
    let filled: Vec<usize> = (0..tiers.all.len()).filter(|&tier| tiers.values(tier).next().is_some()).collect();
    let mut choose = |field, options: &[usize], proposal: &mut dyn Iterator<Item = usize>| {
        let names: Vec<&str> = options.iter().map(|&tier| tiers.all[tier].name).collect();
        let proposal = proposal.filter_map(|tier| options.iter().position(|&other| other == tier)).collect();
        chooser
            .several(field, &names, proposal)
            .map(|places| places.into_iter().map(|place| options[place]).collect::<Vec<_>>())
    };
    let tops = || (0..tiers.all.len()).filter(|&tier| tiers.all[tier].parent.is_none());
    let mut speech: Vec<usize> = tops().filter_map(|top| tiers.speech(top, &filled)).collect();
    speech.extend(filled.first().filter(|_| speech.is_empty()));
    let words = choose(Field::Words, &filled, &mut speech.into_iter())?;
    let utterances = |words: usize| tiers.all[words].parent.filter(|_| tiers.holds_words(words)).unwrap_or(words);
    // Values for words hang under the words or, where there are only sentences, beside them.
    let serves = |tier: usize, words: usize| match utterances(words) == words {
        true => {
            tier != words && !tiers.descends(words, tier) && tiers.lineage(tier).last() == tiers.lineage(words).last()
        }
        false => tiers.descends(tier, words),
    };
    let is_source = |tier: usize| {
        tiers.has_name(tier, &["source"]) && tiers.share(tier, |value| Mark::parse(value).is_some()) > 0.5
    };
    let options: Vec<usize> = (0..tiers.all.len())
        .filter(|&tier| words.iter().any(|&words| serves(tier, words)) && !is_source(tier))
        .collect();
    let mut of_words = |field, fitness: &dyn Fn(usize, usize) -> Option<u8>| {
        let best = |&words: &usize| {
            let fit = options
                .iter()
                .filter(|&&tier| serves(tier, words))
                .filter_map(|&tier| Some((fitness(tier, words)?, tier)));
            // Fieldtag's own tiers come first, then those of whole words.
            fit.min_by_key(|&(rank, tier)| {
                (tiers.sources(Some(tier), words).is_none(), rank, tiers.lineage(tier).count())
            })
            .map(|(_, tier)| tier)
        };
        let chosen = choose(field, &options, &mut words.iter().filter_map(best))?;
        Ok::<_, Problem>(
            words.iter().map(|&words| chosen.iter().copied().find(|&tier| serves(tier, words))).collect::<Vec<_>>(),
        )
    };
    let has_words = |words: usize| utterances(words) != words;
    let is_unnamed =
        |tier: usize| [LEMMAS, MORPHEMES, GLOSSES, ASIDES].iter().all(|names| !tiers.is_called(tier, names));
    let tags = of_words(Field::Tags, &|tier, words| {
        let is_own = tiers.sources(Some(tier), words).is_some() && !tiers.is_called(tier, LEMMAS);
        let fits = has_words(words)
            && (is_own || tiers.looks_like_tags(tier) && (tiers.has_name(tier, TAGS) || is_unnamed(tier)));
        fits.then(|| u8::from(!tiers.is_called(tier, TAGS)))
    })?;
    let lemmas = of_words(Field::Lemmas, &|tier, words| {
        (has_words(words) && tiers.is_called(tier, LEMMAS) && !tags.contains(&Some(tier))).then_some(0)
    })?;
    let morphemes = of_words(Field::Morphemes, &|tier, words| {
        let has_affixes = tiers.share(tier, |value| value.starts_with(JOINERS) || value.ends_with(JOINERS)) > 0.1;
        (tiers.all[tier].parent == Some(words)
            && has_words(words)
            && tiers.holds_words(tier)
            && (has_affixes || tiers.is_called(tier, MORPHEMES)))
        .then_some(0)
    })?;
    let glosses = of_words(Field::Glosses, &|tier, words| match has_words(words) {
        true => tiers.has_name(tier, GLOSSES).then_some(0),
        false => ((tiers.has_name(tier, GLOSSES) || tiers.has_name(tier, TAGS)) && tiers.runs_parallel(tier, words))
            .then_some(0),
    })?;

    let is_near = |tier: usize, words: usize| tiers.lineage(tier).last() == tiers.lineage(words).last();
    let is_free = |tier: usize| tiers.all[tier].parent.is_none() && !words.iter().any(|&words| is_near(tier, words));
    let translates = |tier: usize, words: usize| {
        (is_near(tier, words) || is_free(tier))
            && tier != utterances(words)
            && tier != words
            && !(has_words(words) && tiers.descends(tier, words))
    };
    let options: Vec<usize> =
        filled.iter().copied().filter(|&tier| words.iter().any(|&words| translates(tier, words))).collect();
    let nearest = |among: &[usize], words: usize| {
        among.iter().copied().filter(|&tier| translates(tier, words)).min_by_key(|&tier| is_free(tier))
    };
    let named: Vec<usize> = options
        .iter()
        .copied()
        .filter(|&tier| tiers.has_name(tier, TRANSLATIONS) && !glosses.contains(&Some(tier)))
        .collect();
    let translations =
        choose(Field::Translations, &options, &mut words.iter().filter_map(|&words| nearest(&named, words)))?;

    let speaker = |(at, &words): (usize, &usize)| Speaker {
        words,
        utterances: utterances(words),
        tags: tags[at],
        lemmas: lemmas[at],
        morphemes: morphemes[at],
        glosses: glosses[at],
        translations: nearest(&translations, words),
        tag_sources: tiers.sources(tags[at], words),
        lemma_sources: tiers.sources(lemmas[at], words),
    };
    Ok(words.iter().enumerate().map(speaker).collect())
}
