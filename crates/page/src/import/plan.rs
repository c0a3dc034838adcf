//! From previewed files to the log entries that put them in a project.

use super::Draft;
use fieldtag_corpus::{Cause, Change, Column, Format, Layer, Log, Problem, Role, TagSet, TextDefinition, TextId};
use fieldtag_corpus::{UNIVERSAL_TAGS, limits};
use fieldtag_protocol::{Outline, Preview, TagSummary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TagChoice {
    Universal,
    /// Those of the files.
    Own,
    Typed,
    /// Those of the model that the project starts from.
    Model,
}

/// Sharing this much of their running text makes two files one text. With the same name, half as much does.
const SAME_TEXT: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    Replace,
    Skip,
    Add,
}

/// A text that a file holds too, and what to do about that.
#[derive(Clone, Debug, PartialEq)]
pub struct Twin {
    pub name: String,
    /// None if it is another of the new files.
    pub text: Option<TextId>,
    pub handling: Handling,
}

/// `before` are the new files that came before this one.
pub fn twin(
    preview: &Preview,
    name: &str,
    texts: &[TextDefinition],
    outline: &Outline,
    before: &[(&Draft, &Preview)],
) -> Option<Twin> {
    let known = outline.texts.iter().filter_map(|own| {
        let text = texts.iter().find(|text| text.id == own.id)?;
        // Another format, or an excerpt, may lack what the project's file has.
        let is_newer = text.reading.format.name() == preview.reading.format.name()
            && (own.name == name || 5 * preview.words >= 4 * own.words.len());
        Some((
            &own.sketch,
            Twin {
                name: own.name.clone(),
                text: Some(own.id),
                handling: if is_newer { Handling::Replace } else { Handling::Skip },
            },
        ))
    });
    let new = before.iter().filter(|(draft, _)| draft.role == Role::Corpus);
    let new = new.map(|(draft, other)| {
        (&other.sketch, Twin { name: draft.file.name.clone(), text: None, handling: Handling::Skip })
    });
    let scored = known
        .chain(new)
        .map(|(sketch, twin)| (sketch.overlap(&preview.sketch) * if twin.name == name { 2.0 } else { 1.0 }, twin));
    scored
        .filter(|(overlap, _)| *overlap >= SAME_TEXT)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, twin)| twin)
}

pub fn usable(drafts: &[Draft]) -> impl Iterator<Item = (&Draft, &Preview)> {
    let wanted = drafts.iter().filter(|draft| draft.handling() != Handling::Skip);
    wanted.filter_map(|draft| Some((draft, draft.preview.as_ref()?.as_ref().ok().filter(|preview| preview.words > 0)?)))
}

fn corpus_previews(drafts: &[Draft]) -> impl Iterator<Item = &Preview> {
    usable(drafts).filter(|(draft, _)| draft.role == Role::Corpus).map(|(_, preview)| preview)
}

/// Refuses a file that the project has already, or that cannot play its role.
pub fn admit(
    preview: Preview,
    name: &str,
    role: Role,
    texts: &[TextDefinition],
    before: &[(&Draft, &Preview)],
) -> Result<Preview, Problem> {
    let mut others = texts
        .iter()
        .map(|text| (text.id, &text.name))
        .chain(before.iter().map(|(draft, other)| (other.id, &draft.file.name)));
    if let Some((_, other)) = others.find(|(id, _)| *id == preview.id) {
        return Err(Cause::AlreadyAdded.with(other).in_file(name));
    }
    preview.unfit_as_related.clone().filter(|_| role == Role::Related).map_or(Ok(preview), Err)
}

fn has_own_tags(summary: &TagSummary) -> bool {
    summary.names.iter().any(|name| !UNIVERSAL_TAGS.contains(&name.as_str()))
}

fn summary(preview: &Preview, column: Column) -> &TagSummary {
    if column == Column::Upos { &preview.upos } else { &preview.xpos }
}

fn column_for(preview: &Preview, choice: TagChoice) -> Column {
    if choice == TagChoice::Universal
        || has_own_tags(&preview.upos)
        || !matches!(preview.reading.format, Format::Conllu(_))
    {
        Column::Upos
    } else {
        Column::Xpos
    }
}

/// How many words of a file come tagged under a choice of tags.
pub fn tagged_words(preview: &Preview, choice: TagChoice) -> usize {
    summary(preview, column_for(preview, choice)).words
}

pub fn own_tags(drafts: &[Draft]) -> Vec<String> {
    let previews: Vec<&Preview> =
        usable(drafts).filter(|(draft, _)| draft.role != Role::Related).map(|(_, preview)| preview).collect();
    let summaries = || previews.iter().map(|preview| summary(preview, column_for(preview, TagChoice::Own)));
    let names = summaries()
        .flat_map(|summary| &summary.names)
        .filter(|_| summaries().any(has_own_tags) || previews.iter().any(|preview| !preview.xpos.names.is_empty()));
    names.cloned().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The files' own tags where someone has begun with them; a finished XPOS column leaves nothing to ask.
pub fn suggest_tags(drafts: &[Draft]) -> TagChoice {
    let has_begun = |preview: &Preview| {
        let in_xpos =
            preview.reading.format == Format::Conllu(Column::Xpos) && (1..preview.words).contains(&preview.xpos.words);
        in_xpos || has_own_tags(&preview.upos)
    };
    if corpus_previews(drafts).any(has_begun) { TagChoice::Own } else { TagChoice::Universal }
}

/// Many formats allow no spaces in a tag, and keep `_` for "none".
pub fn parse_tag_name(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join("_");
    (!name.is_empty() && name != "_").then_some(name)
}

/// A tag a line, with an optional hint after `=` or a colon and space; or one line of tags.
fn parse_tags(typed: &str) -> Result<TagSet, Problem> {
    fn with_hint(line: &str) -> Option<(&str, &str)> {
        [" = ", ": ", "\t"].into_iter().find_map(|sign| line.split_once(sign))
    }
    let typed = typed.trim();
    let is_one_line = !typed.contains('\n') && with_hint(typed).is_none();
    let separators: &[char] = match is_one_line {
        true if typed.contains([',', ';']) => &[',', ';'],
        true => &[' '],
        false => &['\n'],
    };
    let mut tags = TagSet::default();
    for line in typed.split(separators) {
        let (name, hint) = with_hint(line).unwrap_or((line, ""));
        parse_tag_name(name).map(|name| tags.add(&name, hint.trim()));
        if tags.len() > limits::TAGS {
            return Err(Cause::TooManyTags.with(limits::TAGS));
        }
    }
    if tags.len() < 2 { Err(Cause::TooFewTags.into()) } else { Ok(tags) }
}

pub fn new_project(
    drafts: &[Draft],
    choice: TagChoice,
    typed: &str,
    model: Option<TagSet>,
) -> Result<Vec<Change>, Problem> {
    let tags = match choice {
        TagChoice::Model => model.unwrap_or_default(),
        TagChoice::Universal => TagSet::universal(),
        TagChoice::Own => TagSet::from_names(own_tags(drafts).iter().map(String::as_str).take(limits::TAGS)),
        TagChoice::Typed => parse_tags(typed)?,
    };
    let column = |preview: &Preview| {
        column_for(
            preview,
            if choice == TagChoice::Model && tags.is_universal() { TagChoice::Universal } else { choice },
        )
    };
    changes(drafts, &Log::default(), 0, tags.clone(), column, choice != TagChoice::Typed)
}

pub fn additions(drafts: &[Draft], log: &Log, outline: &Outline) -> Result<Vec<Change>, Problem> {
    let kept = outline.texts.iter().filter(|text| usable(drafts).all(|(draft, _)| draft.replaced() != Some(text.id)));
    let words = kept.map(|text| text.words.len()).sum();
    let tags = log.tag_set(&Layer::pos());
    let known = |summary: &TagSummary| summary.names.iter().filter(|name| tags.named(name).is_some()).count();
    let is_own = |preview: &Preview| (known(&preview.xpos), !tags.is_universal()) > (known(&preview.upos), false);
    changes(drafts, log, words, tags.clone(), |preview| if is_own(preview) { Column::Xpos } else { Column::Upos }, true)
}

/// With `takes_new_tags`, a file's tags join `tags`; without, those that are not there are ignored.
fn changes(
    drafts: &[Draft],
    log: &Log,
    words: usize,
    mut tags: TagSet,
    column: impl Fn(&Preview) -> Column,
    takes_new_tags: bool,
) -> Result<Vec<Change>, Problem> {
    let mut changes = Vec::new();
    for (position, (draft, preview)) in (log.all_texts().count() as u32..).zip(usable(drafts)) {
        let (mut reading, mut names) = (preview.reading.clone(), Vec::new());
        if draft.role == Role::Corpus {
            let column = if let Format::Conllu(read) = &mut reading.format {
                *read = column(preview);
                *read
            } else {
                Column::Upos
            };
            names = summary(preview, column).names.clone();
            names.retain(|name| takes_new_tags || tags.named(name).is_some());
        }
        // A new version takes the old one's place.
        let position =
            log.texts().iter().find(|old| Some(old.id) == draft.replaced()).map_or(position, |old| old.position);
        let tags = tags.admit(&names).map_err(|problem| problem.in_file(&draft.file.name))?;
        changes.push(Change::Text(TextDefinition {
            id: preview.id,
            name: draft.file.name.clone(),
            position,
            role: draft.role,
            reading,
            tags,
            successor: None,
        }));
    }
    limits::check_project(words + corpus_previews(drafts).map(|preview| preview.words).sum::<usize>(), tags.len())?;
    changes.extend(log.new_tags(&tags));
    Ok(changes)
}
