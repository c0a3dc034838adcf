//! LIFT, the XML in which FLEx, WeSay and others exchange dictionaries.

use crate::chooser::Chooser;
use crate::interlinear::Interlinear;
use crate::lexicon::{Headword, Row};
use crate::xml::{self, children, escape};
use fieldtag_corpus::letters::is_punctuation;
use fieldtag_corpus::{Field, Problem};
use roxmltree::{Document, Node};
use std::collections::BTreeMap;

const SOURCE_TRAIT: &str = "fieldtag-source";

fn trait_value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    children(node, "trait").find(|found| found.attribute("name") == Some(name))?.attribute("value")
}

fn is_guess(node: Node) -> bool {
    trait_value(node, SOURCE_TRAIT) == Some("machine")
}

pub fn read(document: &Document, chooser: &mut Chooser) -> Result<Interlinear, Problem> {
    let is_word = |entry: &Node| {
        !entry.has_attribute("dateDeleted")
            && !trait_value(*entry, "morph-type").is_some_and(|kind| kind.ends_with("fix"))
    };
    let entries = || children(document.root_element(), "entry").filter(is_word);
    let within = |entry, name| Node::descendants(&entry).filter(move |node| node.has_tag_name::<&str>(name));
    let forms = entries()
        .flat_map(|entry| children(entry, "lexical-unit").chain(children(entry, "citation")))
        .flat_map(|unit| children(unit, "form"));
    let words = chooser.commonest(Field::Words, forms.filter_map(|form| form.attribute("lang")))?;
    let glosses = chooser.commonest(
        Field::Glosses,
        entries().flat_map(|entry| within(entry, "gloss")).filter_map(|gloss| gloss.attribute("lang")),
    )?;
    let text = |holder: Node| children(holder, "text").map(xml::text).collect::<String>();
    let form = |holder: Node| {
        children(holder, "form").find(|form| form.attribute("lang") == words).map(text).unwrap_or_default()
    };
    let mut interlinear = Interlinear::default();
    for entry in entries() {
        let headword = Headword {
            lexeme: children(entry, "lexical-unit").map(form).collect(),
            citation: children(entry, "citation").map(form).collect(),
            forms: children(entry, "variant").map(|variant| (form(variant), is_guess(variant))).collect(),
            // A reversal has the category of the word in the other language.
            tags: within(entry, "grammatical-info")
                .filter(|info| info.parent().is_some_and(|sense| sense.tag_name().name().ends_with("sense")))
                .filter_map(|info| Some((info.attribute("value")?.to_owned(), is_guess(info))))
                .collect(),
            gloss: within(entry, "gloss")
                .filter(|gloss| gloss.attribute("lang") == glosses)
                .map(text)
                .collect::<Vec<_>>()
                .join("; "),
            is_guess: is_guess(entry),
        };
        headword.add_to(&mut interlinear).map_err(|problem| problem.at_line(xml::line(entry)))?;
    }
    Ok(interlinear)
}

/// An entry for each lemma, with its forms as variants and a sense for each tag. A form with no lemma stands alone.
pub fn write(rows: &[Row], language: &str) -> Vec<u8> {
    let mut entries = BTreeMap::<&str, [BTreeMap<&str, bool>; 2]>::new();
    for row in rows.iter().filter(|row| !is_punctuation(row.form)) {
        let lemma = if let [lemma] = &row.lemma.values[..] { Some(lemma.as_str()) } else { None };
        let [forms, tags] = entries.entry(lemma.unwrap_or(row.form)).or_default();
        *forms.entry(row.form).or_insert(true) &= lemma.is_none() || row.lemma.mark.is_guess();
        if let [tag] = &row.tag.values[..] {
            *tags.entry(tag).or_insert(true) &= row.tag.mark.is_guess();
        }
    }
    let form = |text: &str| format!(r#"<form lang="{}"><text>{}</text></form>"#, escape(language), escape(text));
    let mark = |is_guess: bool| {
        if is_guess { format!(r#"<trait name="{SOURCE_TRAIT}" value="machine"/>"#) } else { String::new() }
    };
    let mut out =
        String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<lift version=\"0.13\" producer=\"Fieldtag\">\n");
    for (lemma, [forms, tags]) in entries {
        let is_guess = forms.values().all(|&is_guess| is_guess);
        out += &format!(
            "  <entry id=\"{}\">\n    <lexical-unit>{}</lexical-unit>{}\n",
            escape(lemma),
            form(lemma),
            mark(is_guess)
        );
        for (variant, is_guess) in forms.into_iter().filter(|(variant, _)| *variant != lemma) {
            out += &format!("    <variant>{}{}</variant>\n", form(variant), mark(is_guess));
        }
        for (tag, is_guess) in tags {
            out += &format!(
                "    <sense><grammatical-info value=\"{}\">{}</grammatical-info></sense>\n",
                escape(tag),
                mark(is_guess)
            );
        }
        out += "  </entry>\n";
    }
    (out + "</lift>\n").into_bytes()
}
