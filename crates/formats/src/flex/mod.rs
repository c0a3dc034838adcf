//! FLEx's interlinear XML, `.flextext`.

mod write;

pub use write::write;

use crate::chooser::Chooser;
use crate::interlinear::{Interlinear, Token, Utterance};
use crate::labels::{Label, Mark};
use crate::morphemes::Morpheme;
use crate::xml;
use fieldtag_corpus::{Field, Problem};
use roxmltree::{Document, Node};

fn language<'a>(item: Node<'a, '_>) -> &'a str {
    item.attribute("lang").unwrap_or_default()
}

/// The items of one type that have a value.
fn items<'a, 'x>(node: Node<'a, 'x>, kind: &'static str) -> impl Iterator<Item = Node<'a, 'x>> + Clone {
    xml::children(node, "item")
        .filter(move |item| item.attribute("type") == Some(kind) && !xml::text(*item).trim().is_empty())
}

/// An item in the chosen writing system, or else in any.
fn value(node: Node, kind: &'static str, wanted: Option<&str>) -> String {
    let found = items(node, kind).find(|item| Some(language(*item)) == wanted);
    found.or_else(|| items(node, kind).next()).filter(|_| wanted.is_some()).map(xml::text).unwrap_or_default()
}

fn is_guess(node: Node) -> bool {
    node.attribute("analysisStatus").is_some_and(|status| status.starts_with("guess"))
}

fn words<'a, 'x>(phrase: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> + Clone {
    xml::children(phrase, "words").flat_map(|words| xml::children(words, "word"))
}

fn morphs<'a, 'x>(word: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> + Clone {
    xml::children(word, "morphemes").flat_map(|morphemes| xml::children(morphemes, "morph"))
}

/// The writing system of each field.
struct Systems<'a> {
    words: Option<&'a str>,
    tags: Option<&'a str>,
    glosses: Option<&'a str>,
}

pub fn read(document: &Document, chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    // Older exports call a phrase `word`.
    let phrases: Vec<Node> = document
        .descendants()
        .filter(|node| node.has_tag_name("phrases"))
        .flat_map(|node| node.children().filter(Node::is_element))
        .collect();
    let all_words = || phrases.iter().flat_map(|phrase| words(*phrase));
    let unsplit = || phrases.iter().copied().filter(|phrase| words(*phrase).next().is_none());
    let within = |own: &'static str, of_morphs: &'static str| {
        all_words()
            .flat_map(move |word| items(word, own).chain(morphs(word).flat_map(move |morph| items(morph, of_morphs))))
            .map(language)
    };
    let systems = Systems {
        words: chooser
            .commonest(Field::Words, all_words().chain(unsplit()).flat_map(|node| items(node, "txt")).map(language))?,
        tags: chooser.commonest(Field::Tags, within("pos", "msa"))?,
        glosses: chooser.commonest(Field::Glosses, within("gls", "gls"))?,
    };
    let translations = chooser
        .commonest(Field::Translations, phrases.iter().flat_map(|phrase| items(*phrase, "gls")).map(language))?;
    let sentences: Vec<String> = unsplit().map(|phrase| value(phrase, "txt", systems.words)).collect();
    let has_sentences = sentences.iter().any(|sentence| !sentence.is_empty());
    let splitting =
        if has_sentences { chooser.splitting(sentences.iter().map(String::as_str)) } else { Default::default() };

    let mut interlinear = Interlinear::default();
    for &phrase in &phrases {
        let mut tokens: Vec<Token> = words(phrase).map(|word| token(word, &systems)).collect();
        if tokens.is_empty() {
            tokens = Token::split(&value(phrase, "txt", systems.words), &splitting, xml::anchor(phrase));
        }
        tokens
            .into_iter()
            .try_for_each(|token| interlinear.push(token))
            .map_err(|problem| problem.at_line(xml::line(phrase)))?;
        let time = |name| phrase.attribute(name)?.parse().ok();
        interlinear.end_sentence(Utterance {
            translation: value(phrase, "gls", translations),
            speaker: phrase.attribute("speaker").unwrap_or_default().to_owned(),
            time: time("begin-time-offset").zip(time("end-time-offset")).map(Into::into),
        });
    }
    Ok(interlinear)
}

fn token(word: Node, systems: &Systems) -> Token {
    if let Some(mark) = items(word, "punct").next().filter(|_| items(word, "txt").next().is_none()) {
        return Token::punctuation(&xml::text(mark));
    }
    let morpheme = |morph: Node| {
        // A category's name in another writing system would be a second tag for the same thing.
        let category = items(morph, "msa").find(|item| Some(language(*item)) == systems.tags).map(xml::text);
        let (form, gloss) = (value(morph, "txt", systems.words), value(morph, "gls", systems.glosses));
        let mut morpheme = Morpheme::new(&form, &gloss, &category.unwrap_or_default());
        morpheme.is_bound |=
            morph.attribute("type").is_some_and(|kind| kind.ends_with("fix") || kind.ends_with("clitic"));
        Morpheme { citation: crate::tidy(&value(morph, "cf", systems.words)), ..morpheme }
    };
    let morphemes: Vec<Morpheme> = morphs(word).map(morpheme).collect();
    let categories = items(word, "pos").filter(|item| Some(language(*item)) == systems.tags);
    let mark = if categories.clone().any(is_guess) { Mark::Guess(None) } else { Mark::Unmarked };
    let mut tag = Label::tags(categories.map(xml::text), mark);
    if tag.is_blank() && xml::children(word, "morphemes").any(is_guess) {
        tag = Label { mark: Mark::Guess(None), ..crate::morphemes::derive(&morphemes) };
    }
    Token {
        tag,
        morphemes,
        gloss: value(word, "gls", systems.glosses),
        ..Token::new(&value(word, "txt", systems.words), xml::anchor(word))
    }
}
