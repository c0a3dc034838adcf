//! ELAN's `.eaf`.

mod naming;
mod propose;
mod tiers;
mod write;

pub use tiers::Tiers;
pub use write::write;

use crate::chooser::Chooser;
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use crate::morphemes::Morpheme;
use crate::xml;
use fieldtag_corpus::{Problem, Splitting};
use propose::Speaker;

pub fn read(tiers: &Tiers, chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    Ok(read_speakers(tiers, chooser)?.0)
}

fn read_speakers(tiers: &Tiers, chooser: &mut Chooser) -> Result<(Interlinear, Vec<Speaker>), Problem> {
    let speakers = propose::speakers(tiers, chooser)?;
    let sentences = |speaker: &Speaker| tiers.all[speaker.utterances].annotations.iter().copied();
    let is_unsplit =
        |speaker: &Speaker, at: usize| speaker.words == speaker.utterances || tiers.below(at, speaker.words).is_empty();
    let unsplit: Vec<usize> =
        speakers.iter().flat_map(|speaker| sentences(speaker).filter(move |&at| is_unsplit(speaker, at))).collect();
    let splitting = if !unsplit.is_empty() {
        chooser.splitting(unsplit.iter().map(|&at| tiers.value(at)))
    } else {
        Default::default()
    };

    let mut utterances: Vec<(&Speaker, usize)> =
        speakers.iter().flat_map(|speaker| sentences(speaker).map(move |at| (speaker, at))).collect();
    // An utterance with no time stays after the one before it.
    let mut last = None;
    utterances.sort_by_cached_key(|&(_, at)| *last.insert(tiers.time(at).map(|time| time[0]).or(last).unwrap_or(0)));
    let mut interlinear = Interlinear::default();
    interlinear.has_analysed_lemmas = speakers.iter().any(|speaker| is_beside_analyser(tiers, speaker));

    for (speaker, utterance) in utterances {
        let tokens = match is_unsplit(speaker, utterance) {
            true => split(tiers, speaker, utterance, &splitting),
            false => {
                tiers.below(utterance, speaker.words).into_iter().map(|word| token(tiers, speaker, word)).collect()
            }
        };
        let at_line = |problem: Problem| problem.at_line(xml::line(tiers.annotations[utterance].node));
        tokens.into_iter().try_for_each(|token| interlinear.push(token)).map_err(at_line)?;
        interlinear.end_sentence(Utterance {
            translation: tiers.beside(utterance, speaker.translations),
            speaker: tiers.all[speaker.utterances].node.attribute("PARTICIPANT").unwrap_or_default().to_owned(),
            time: tiers.time(utterance),
        });
    }
    Ok((interlinear, speakers))
}

/// Whether the tags are in a tier that an export put beside an analyser's alternatives, which hang from the lemmas.
fn is_beside_analyser(tiers: &Tiers, speaker: &Speaker) -> bool {
    let has_alternatives =
        |tier| tiers.all[speaker.words].annotations.iter().any(|&word| tiers.below(word, tier).len() > 1);
    speaker.tags.is_some_and(|tags| tiers.all[tags].name.contains("-fieldtag"))
        && speaker.lemmas.is_some_and(|lemmas| {
            (0..tiers.all.len()).any(|tier| tiers.descends(tier, lemmas) && has_alternatives(tier))
        })
}

/// An utterance that has no words under it. A tier beside it may have a value for each of them.
fn split(tiers: &Tiers, speaker: &Speaker, utterance: usize, splitting: &Splitting) -> Vec<Token> {
    let mut tokens = Token::split(tiers.value(utterance), splitting, utterance);
    Token::deal(&mut tokens, &tiers.beside(utterance, speaker.glosses), |token, gloss| token.gloss = gloss.into());
    Token::deal(&mut tokens, &tiers.beside(utterance, speaker.tags), |token, tag| {
        token.tag = Label::tags([tag], Mark::Unmarked)
    });
    Token::deal(&mut tokens, &tiers.beside(utterance, speaker.lemmas), |token, lemma| {
        token.lemma = Label::lemmas([lemma], Mark::Unmarked)
    });
    tokens
}

fn token(tiers: &Tiers, speaker: &Speaker, word: usize) -> Token {
    let values = |from: usize, tier: Option<usize>| {
        tier.map(|tier| tiers.below(from, tier)).unwrap_or_default().into_iter().map(|at| tiers.value(at))
    };
    let joined = |from, tier| values(from, tier).collect::<Vec<_>>().join(" ");
    let of_word = |tier: Option<usize>| tier.filter(|&tier| !speaker.is_of_morphemes(tiers, tier));
    let morpheme = |at: usize| Morpheme::new(tiers.value(at), &joined(at, speaker.glosses), &joined(at, speaker.tags));
    let label = |tier, source, make| Label::sourced(values(word, of_word(tier)), &joined(word, source), make);
    Token {
        tag: label(speaker.tags, speaker.tag_sources, Label::tags),
        lemma: label(speaker.lemmas, speaker.lemma_sources, Label::lemmas),
        gloss: joined(word, of_word(speaker.glosses)),
        morphemes: speaker.morphemes.iter().flat_map(|&tier| tiers.below(word, tier)).map(morpheme).collect(),
        ..Token::new(tiers.value(word), word)
    }
}
