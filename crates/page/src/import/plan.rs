//! From previewed files to the log entries that put them in a project.

use super::Draft;
use fieldtag_corpus::{Cause, Change, Column, Format, Layer, Log, Problem, Role, TagSet, TextDefinition, TextId};
use fieldtag_corpus::{UNIVERSAL_TAGS, limits};
use fieldtag_protocol::{Preview, TagSummary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TagChoice {
    Universal,
    /// Those of the files.
    Own,
    Typed,
}

pub fn usable(drafts: &[Draft]) -> impl Iterator<Item = (&Draft, &Preview)> {
    drafts.iter().filter_map(|draft| Some((draft, draft.preview.as_ref()?.as_ref().ok()?)))
}

fn corpus_previews(drafts: &[Draft]) -> impl Iterator<Item = &Preview> {
    usable(drafts).filter(|(draft, _)| draft.role == Role::Corpus).map(|(_, preview)| preview)
}

/// Refuses a file that the project has already, or that cannot play its role.
pub fn admit(preview: Preview, name: &str, role: Role, others: &[(TextId, String)]) -> Result<Preview, Problem> {
    if let Some((_, other)) = others.iter().find(|(id, _)| *id == preview.id) {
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
    if choice == TagChoice::Universal || has_own_tags(&preview.upos) { Column::Upos } else { Column::Xpos }
}

/// How many words of a file come tagged under a choice of tags.
pub fn tagged_words(preview: &Preview, choice: TagChoice) -> usize {
    summary(preview, column_for(preview, choice)).words
}

pub fn own_tags(drafts: &[Draft]) -> Vec<String> {
    let names =
        corpus_previews(drafts).flat_map(|preview| &summary(preview, column_for(preview, TagChoice::Own)).names);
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

/// CoNLL-U allows no spaces in a tag, and keeps `_` for "none".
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

pub fn new_project(drafts: &[Draft], choice: TagChoice, typed: &str) -> Result<Vec<Change>, Problem> {
    let tags = match choice {
        TagChoice::Universal => TagSet::universal(),
        TagChoice::Own => TagSet::from_names(own_tags(drafts).iter().map(String::as_str).take(limits::TAGS)),
        TagChoice::Typed => parse_tags(typed)?,
    };
    changes(drafts, &Log::default(), 0, tags, |preview| column_for(preview, choice), choice != TagChoice::Typed)
}

/// `words` is the size of the project so far.
pub fn additions(drafts: &[Draft], log: &Log, words: usize) -> Result<Vec<Change>, Problem> {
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
    for (position, (draft, preview)) in (log.texts().len() as u32..).zip(usable(drafts)) {
        let (mut reading, mut names) = (preview.reading.clone(), Vec::new());
        if let (Format::Conllu(read), Role::Corpus) = (&mut reading.format, draft.role) {
            *read = column(preview);
            names = summary(preview, *read).names.clone();
            names.retain(|name| takes_new_tags || tags.named(name).is_some());
        }
        let tags = tags.admit(&names).map_err(|problem| problem.in_file(&draft.name))?;
        changes.push(Change::Text(TextDefinition {
            id: preview.id,
            name: draft.name.clone(),
            position,
            role: draft.role,
            reading,
            tags,
        }));
    }
    limits::check_project(words + corpus_previews(drafts).map(|preview| preview.words).sum::<usize>(), tags.len())?;
    changes.extend(log.new_tags(&tags));
    Ok(changes)
}
