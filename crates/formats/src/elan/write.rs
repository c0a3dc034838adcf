//! Adding words, tags, lemmas and their sources to an ELAN file.

use super::naming::{Pattern, source_name};
use super::propose::Speaker;
use super::tiers::attribute;
use super::{Tiers, read_speakers};
use crate::export::Annotated;
use crate::interlinear::Token;
use crate::labels::Label;
use crate::xml::{self, Patch, escape};
use fieldtag_corpus::Problem;
use std::collections::BTreeSet;

const ASSOCIATION: &str = "Symbolic_Association";
const SUBDIVISION: &str = "Symbolic_Subdivision";

/// A tier that is written to: one of the file's, or one to be added if it gets any annotation.
struct Target {
    existing: Option<usize>,
    name: String,
    parent: String,
    /// Its linguistic type and that type's constraint.
    kind: (String, &'static str),
    participant: String,
    markup: String,
}

/// An annotation to hang others from: its id, and its place if the file has it already.
#[derive(Clone)]
struct Parent(String, Option<usize>);

struct Writer<'t, 'a, 'x> {
    tiers: &'t Tiers<'a, 'x>,
    patch: Patch,
    targets: Vec<Target>,
    last_id: u64,
}

pub fn write(annotated: &Annotated, source: &str) -> Result<Vec<u8>, Problem> {
    let document = xml::parse(source)?;
    let tiers = Tiers::new(&document);
    let (interlinear, speakers) = read_speakers(&tiers, &mut annotated.chooser())?;
    let counter = xml::children(tiers.root, "HEADER")
        .flat_map(|header| header.children())
        .find(|node| node.attribute("NAME") == Some("lastUsedAnnotationId"));
    let ids =
        tiers.annotations.iter().map(|annotation| attribute(annotation.node, "ANNOTATION_ID").trim_start_matches('a'));
    let last_id = ids
        .chain(counter.and_then(|counter| counter.text()))
        .filter_map(|id| id.trim().parse::<u32>().ok())
        .max()
        .unwrap_or(0)
        .into();
    let mut writer = Writer { tiers: &tiers, patch: Patch::default(), targets: Vec::new(), last_id };
    for speaker in &speakers {
        let is_theirs = |token: &Token| {
            token.anchor.is_some_and(|at| [speaker.words, speaker.utterances].contains(&tiers.annotations[at].tier))
        };
        let tokens = interlinear.tokens.iter().enumerate().filter(|(_, token)| is_theirs(token));
        writer.write_speaker(annotated, speaker, &speakers, tokens.collect());
    }
    if let Some(counter) = counter.filter(|_| writer.last_id > last_id) {
        writer.patch.set_text(counter, &writer.last_id.to_string());
    }
    Ok(writer.finish().apply(annotated.bytes, source))
}

impl Writer<'_, '_, '_> {
    fn write_speaker(
        &mut self,
        annotated: &Annotated,
        speaker: &Speaker,
        speakers: &[Speaker],
        words: Vec<(usize, &Token)>,
    ) {
        let tiers = self.tiers;
        let has_words = speaker.words != speaker.utterances;
        // A tier with an analyser's alternatives, or with times of its own, cannot take one value a word without loss.
        let is_single = |tier: usize| {
            let is_symbolic = [ASSOCIATION, SUBDIVISION].contains(&tiers.all[tier].constraint);
            has_words
                && is_symbolic
                && tiers.all[speaker.words].annotations.iter().all(|&word| tiers.below(word, tier).len() <= 1)
        };
        let own_lemmas =
            speaker.lemmas.filter(|&tier| is_single(tier) && tiers.all[tier].parent == Some(speaker.words));
        let is_under = |tier: usize, parent: Option<usize>| parent.is_some() && tiers.all[tier].parent == parent;
        let own_tags = speaker
            .tags
            .filter(|&tier| is_single(tier) && (is_under(tier, Some(speaker.words)) || is_under(tier, own_lemmas)));

        let participant = attribute(tiers.all[speaker.utterances].node, "PARTICIPANT");
        let mut target = |existing: Option<usize>,
                          role: &str,
                          pick: fn(&Speaker) -> Option<usize>,
                          parent: &str,
                          constraint| {
            let model = speakers.iter().find_map(|other| Some((pick(other)?, Pattern::of(tiers, other, speakers))));
            let name = model.as_ref().and_then(|(tier, pattern)| pattern.role(tiers.all[*tier].name)).unwrap_or(role);
            let kind = model
                .map(|(tier, _)| &tiers.all[tier])
                .filter(|tier| tier.constraint == constraint && !tier.has_vocabulary);
            let kind = (kind.map_or(format!("fieldtag-{role}"), |tier| tier.kind.into()), constraint);
            let pattern = Pattern::of(tiers, speaker, speakers);
            let names = (0..).map(|turn| {
                pattern.name(&if turn == 0 { name.into() } else { format!("{role}-fieldtag{}", "+".repeat(turn - 1)) })
            });
            self.add_target(existing, names, parent, kind, participant)
        };
        let word_tier = |other: &Speaker| Some(other.words).filter(|&words| words != other.utterances);
        let word_target =
            target(word_tier(speaker), "word", word_tier, tiers.all[speaker.utterances].name, SUBDIVISION);
        let tag_target = target(own_tags, "pos", |other| other.tags, &word_target.1, ASSOCIATION);
        let lemma_target = target(own_lemmas, "lemma", |other| other.lemmas, &word_target.1, ASSOCIATION);
        let [tag_sources, lemma_sources] = [&tag_target.1, &lemma_target.1].map(|name| {
            let name = source_name(name);
            let existing = tiers
                .all
                .iter()
                .position(|tier| tier.name == name)
                .filter(|&tier| is_single(tier) && is_under(tier, Some(speaker.words)));
            let names = (0..).map(|turn| name.clone() + &"+".repeat(turn));
            self.add_target(existing, names, &word_target.1, ("fieldtag-source".into(), ASSOCIATION), participant).0
        });

        for run in words.chunk_by(|one, other| one.1.anchor == other.1.anchor) {
            let anchor = run[0].1.anchor.expect("a speaker's words have one");
            let own = Parent(attribute(tiers.annotations[anchor].node, "ANNOTATION_ID").into(), Some(anchor));
            let is_word = has_words && tiers.annotations[anchor].tier == speaker.words;
            let mut previous = None;
            for (count, &(origin, token)) in (1..).zip(run) {
                // On a new tier, a guess is in nobody's way.
                let old = |label: &Label, own: Option<usize>| own.map(|_| label.clone()).unwrap_or_default();
                let in_place =
                    Token { tag: old(&token.tag, own_tags), lemma: old(&token.lemma, own_lemmas), ..Token::default() };
                let [tag, lemma] = annotated.for_original(origin, &in_place).map(|label| {
                    if label.mark.is_guess() && label.values.len() > 1 { Label::default() } else { label }
                });
                let word = if is_word {
                    own.clone()
                } else {
                    self.add_word(word_target.0, &own, &token.form, count == run.len(), &mut previous)
                };
                let holds_tag = own_tags.is_some_and(|tier| is_under(tier, own_lemmas));
                let lemma_holder = self.set(lemma_target.0, &word, &lemma.cell(), holds_tag && !tag.values.is_empty());
                if let Some(parent) = if holds_tag { lemma_holder } else { Some(word.clone()) }
                    && (own_tags.is_none() || tag.values != token.tag.values)
                {
                    self.set(tag_target.0, &parent, &tag.cell(), false);
                }
                self.set(tag_sources, &word, &tag.source_and_confidence(), false);
                self.set(lemma_sources, &word, &lemma.source_and_confidence(), false);
            }
        }
    }

    /// A new tier takes the first of `names` that is free. Returns the target's place and name.
    fn add_target(
        &mut self,
        existing: Option<usize>,
        mut names: impl Iterator<Item = String>,
        parent: &str,
        kind: (String, &'static str),
        participant: &str,
    ) -> (usize, String) {
        let is_free = |name: &String| {
            self.tiers.all.iter().all(|tier| tier.name != name)
                && self.targets.iter().all(|target| target.name != *name)
        };
        let name = existing
            .map(|tier| self.tiers.all[tier].name.to_owned())
            .or_else(|| names.find(is_free))
            .unwrap_or_default();
        let (parent, participant) = (parent.to_owned(), participant.to_owned());
        self.targets.push(Target { existing, name: name.clone(), parent, kind, participant, markup: String::new() });
        (self.targets.len() - 1, name)
    }

    fn add(&mut self, target: usize, attributes: &str, value: &str) -> Parent {
        self.last_id += 1;
        let (id, value) = (format!("a{}", self.last_id), escape(value));
        let element = if attributes.starts_with("TIME") { "ALIGNABLE_ANNOTATION" } else { "REF_ANNOTATION" };
        self.targets[target].markup += &format!(
            "\n        <ANNOTATION><{element} ANNOTATION_ID=\"{id}\" {attributes}><ANNOTATION_VALUE>{value}</ANNOTATION_VALUE></{element}></ANNOTATION>"
        );
        Parent(id, None)
    }

    /// `previous` is the id of the word before or, on a tier with times, of the slot where that word ends.
    fn add_word(
        &mut self,
        target: usize,
        utterance: &Parent,
        form: &str,
        is_last: bool,
        previous: &mut Option<String>,
    ) -> Parent {
        let is_timed = self.targets[target].existing.is_some_and(|tier| self.tiers.all[tier].constraint != SUBDIVISION);
        let Some(node) = utterance.1.map(|at| self.tiers.annotations[at].node).filter(|_| is_timed) else {
            let follows = previous.take().map(|id| format!(r#" PREVIOUS_ANNOTATION="{id}""#)).unwrap_or_default();
            let word = self.add(target, &format!(r#"ANNOTATION_REF="{}"{follows}"#, escape(&utterance.0)), form);
            *previous = Some(word.0.clone());
            return word;
        };
        let (first, last) = (attribute(node, "TIME_SLOT_REF1"), attribute(node, "TIME_SLOT_REF2"));
        let end = if is_last { escape(last) } else { format!("ts-a{}", self.last_id + 1) };
        // Nobody said when each word starts, so the slots between them have no time.
        if let Some(slot) = self.tiers.slots.get(first).filter(|_| !is_last) {
            self.patch.insert_after(*slot, &format!(r#"<TIME_SLOT TIME_SLOT_ID="{end}"/>"#));
        }
        let start = previous.replace(end.clone()).unwrap_or_else(|| escape(first));
        self.add(target, &format!(r#"TIME_SLOT_REF1="{start}" TIME_SLOT_REF2="{end}""#), form)
    }

    /// Gives a parent one annotation on a tier. An empty one is made only if `is_needed`.
    fn set(&mut self, target: usize, parent: &Parent, value: &str, is_needed: bool) -> Option<Parent> {
        let old =
            self.targets[target].existing.zip(parent.1).and_then(|(tier, parent)| self.tiers.below(parent, tier).pop());
        let Some(old) = old else {
            return (is_needed || !value.is_empty())
                .then(|| self.add(target, &format!(r#"ANNOTATION_REF="{}""#, escape(&parent.0)), value));
        };
        let node = self.tiers.annotations[old].node;
        if let Some(holder) =
            xml::children(node, "ANNOTATION_VALUE").next().filter(|_| crate::tidy(self.tiers.value(old)) != value)
        {
            self.patch.set_text(holder, value);
            // It would still point to the old value's entry in a vocabulary.
            if let Some(link) = node.attributes().find(|attribute| attribute.name() == "CVE_REF") {
                self.patch.replace(link.range(), String::new());
            }
        }
        Some(Parent(attribute(node, "ANNOTATION_ID").into(), Some(old)))
    }

    /// The schema wants tiers, then types, then locales and languages, then constraints.
    fn finish(mut self) -> Patch {
        let root = self.tiers.root;
        let last = |names: &[&str]| {
            root.children().rfind(|node| names.contains(&node.tag_name().name())).expect("there is a tier")
        };
        let has = |element, id, value: &str| xml::children(root, element).any(|node| attribute(node, id) == value);
        let mut kinds = BTreeSet::new();
        for Target { existing, name, parent, kind, participant, markup } in
            self.targets.into_iter().filter(|target| !target.markup.is_empty())
        {
            if let Some(tier) = existing {
                self.patch.append(self.tiers.all[tier].node, markup.trim_start());
                continue;
            }
            let [kind_name, parent, participant, name] =
                [&kind.0, &parent, &participant, &name].map(|value| escape(value));
            let attributes = format!(
                r#"LINGUISTIC_TYPE_REF="{kind_name}" PARENT_REF="{parent}" PARTICIPANT="{participant}" TIER_ID="{name}""#
            );
            self.patch.insert_after(last(&["TIER"]), &format!("<TIER {attributes}>{markup}\n    </TIER>"));
            kinds.insert(kind);
        }
        for (name, constraint) in kinds.iter().filter(|(name, _)| !has("LINGUISTIC_TYPE", "LINGUISTIC_TYPE_ID", name)) {
            let attributes =
                format!(r#"CONSTRAINTS="{constraint}" GRAPHIC_REFERENCES="false" LINGUISTIC_TYPE_ID="{name}""#);
            self.patch.insert_after(
                last(&["TIER", "LINGUISTIC_TYPE"]),
                &format!(r#"<LINGUISTIC_TYPE {attributes} TIME_ALIGNABLE="false"/>"#),
            );
        }
        for constraint in [SUBDIVISION, ASSOCIATION] {
            if kinds.iter().any(|kind| kind.1 == constraint) && !has("CONSTRAINT", "STEREOTYPE", constraint) {
                let before = last(&["TIER", "LINGUISTIC_TYPE", "LOCALE", "LANGUAGE", "CONSTRAINT"]);
                self.patch.insert_after(before, &format!(r#"<CONSTRAINT STEREOTYPE="{constraint}"/>"#));
            }
        }
        self.patch
    }
}
