//! Adding categories to a `.flextext`.

use super::{is_guess, items, language, read};
use crate::chooser::Chooser;
use crate::export::{Annotated, Losses};
use crate::interlinear::Token;
use crate::labels::{Label, Mark};
use crate::xml::{self, Patch};
use fieldtag_corpus::{Field, Loss, Problem};
use roxmltree::Node;

pub fn write(annotated: &Annotated, source: &str, with_guesses: bool, losses: &mut Losses) -> Result<Vec<u8>, Problem> {
    let (document, mut chooser) = (xml::parse(source)?, annotated.chooser());
    let tokens = read(&document, &mut chooser)?.tokens;
    let analysis = document
        .descendants()
        .find(|node| node.has_tag_name("language") && node.attribute("vernacular") != Some("true"));
    let system = |chooser: &Chooser, field| chooser.layout(true).one(field).map(String::from);
    let tags_in = system(&chooser, Field::Tags)
        .or(system(&chooser, Field::Glosses))
        .unwrap_or(analysis.map_or("en", language).into());
    let words_in = xml::escape(&system(&chooser, Field::Words).unwrap_or_default());
    losses.note(Loss::FlexTakesLittle);

    let mut patch = Patch::default();
    let numbered: Vec<(usize, &Token)> = tokens.iter().enumerate().collect();
    for run in numbered.chunk_by(|one, other| one.1.anchor == other.1.anchor) {
        let Some(node) = run[0].1.anchor.map(|anchor| xml::anchored(&document, anchor)) else { continue };
        let mut added = |&(word, token): &(usize, &Token)| {
            let [tag, lemma] = annotated.for_original(word, token);
            losses.count(Loss::LemmasLeftOut, lemma.mark == Mark::Human && !lemma.is_blank());
            category(node, token, tag, with_guesses, losses).map(|(name, status)| {
                format!(r#"<item type="pos" lang="{}"{status}>{}</item>"#, xml::escape(&tags_in), xml::escape(&name))
            })
        };
        if node.parent().is_some_and(|parent| parent.has_tag_name("words")) {
            let Some(item) = added(&run[0]) else { continue };
            // The old category's names in other writing systems go with it, unless it is only being confirmed.
            let is_stale = |old: &Node| language(*old) == tags_in || !run[0].1.tag.is_blank();
            let mut old =
                xml::children(node, "item").filter(|item| item.attribute("type") == Some("pos")).filter(is_stale);
            match old.next() {
                Some(first) => patch.replace(first.range(), item),
                None => patch.append(node, &item),
            }
            old.for_each(|item| patch.remove(item));
        } else {
            let categories: Vec<Option<String>> = run.iter().map(added).collect();
            if categories.iter().any(Option::is_some) {
                add_words(&mut patch, node, run.iter().map(|(_, token)| *token).zip(categories), &words_in);
            }
        }
    }
    Ok(patch.apply(annotated.bytes, source))
}

/// The category to write on a word and its status, if it differs from what is there.
fn category(
    word: Node,
    token: &Token,
    tag: Label,
    with_guesses: bool,
    losses: &mut Losses,
) -> Option<(String, &'static str)> {
    let is_new = tag.values != token.tag.values || tag.mark.is_guess() != token.tag.mark.is_guess();
    losses.count(Loss::NotAWordLeftOut, tag.mark == Mark::NotAWord);
    losses.count(Loss::SetsLeftOut, is_new && tag.mark == Mark::Human && tag.values.len() > 1);
    let [name] = <[String; 1]>::try_from(tag.values).ok().filter(|_| is_new)?;
    if tag.mark.is_guess() {
        // A category in another writing system is a person's too.
        let is_free =
            items(word, "pos").all(|item| is_guess(item) || Label::tags([xml::text(item)], Mark::Unmarked).is_blank());
        losses.count(Loss::FlexWouldApprove, with_guesses && is_free);
        return (with_guesses && is_free).then_some((name, r#" analysisStatus="guessByStatisticalAnalysis""#));
    }
    let has_approved_morphemes = xml::children(word, "morphemes").any(|morphemes| !is_guess(morphemes));
    losses.count(
        Loss::UnglossedCategories,
        tag.mark == Mark::Human && items(word, "gls").next().is_none() && !has_approved_morphemes,
    );
    (tag.mark == Mark::Human).then_some((name, ""))
}

/// For a phrase that has only its text.
fn add_words<'a>(
    patch: &mut Patch,
    phrase: Node,
    words: impl Iterator<Item = (&'a Token, Option<String>)>,
    system: &str,
) {
    let word = |(token, category): (&Token, Option<String>)| {
        let is_mark = fieldtag_corpus::letters::is_punctuation(&token.form);
        let (kind, category) = if is_mark { ("punct", None) } else { ("txt", category) };
        format!(
            r#"<word><item type="{kind}" lang="{system}">{}</item>{}</word>"#,
            xml::escape(&token.form),
            category.unwrap_or_default()
        )
    };
    let words: String = words.map(word).collect();
    match xml::children(phrase, "words").next() {
        Some(empty) => patch.append(empty, &words),
        None => patch.append(phrase, &format!("<words>{words}</words>")),
    }
}
