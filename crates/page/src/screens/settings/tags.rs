//! Adding, renaming and merging tags. Answers name tags by id, so they follow.

use super::Editor;
use crate::import::parse_tag_name;
use crate::messages::{t, tag_hint};
use crate::widgets::{Field, Prompt, Select};
use fieldtag_corpus::{Cause, Change, Layer, Origin, Tag, TagDefinition, TagId, limits};
use leptos::prelude::*;

impl Editor {
    fn edit_tag(self, id: &TagId, edit: impl FnOnce(&mut TagDefinition)) {
        let known = self
            .project
            .log
            .read_untracked()
            .tag_definitions(&Layer::pos())
            .into_iter()
            .find(|tag| tag.id == *id)
            .cloned();
        self.attempt.failure.set(None);
        if let Some(mut definition) = known {
            edit(&mut definition);
            self.project.commit(Origin::Edited, vec![Change::Tag(definition)]);
        }
    }

    /// A typed name, if it can be given to a tag.
    fn free_name(self, typed: &str) -> Option<String> {
        let name = parse_tag_name(typed)?;
        if self.project.tags.read_untracked().named(&name).is_some() {
            self.refuse(Cause::TagNameTaken.with(name));
            return None;
        }
        Some(name)
    }

    fn add_tag(self, typed: &str) {
        let Some(name) = self.free_name(typed) else { return };
        let mut tags = self.project.tags.get_untracked();
        let words = self.project.outline.read_untracked().words;
        match tags.admit(&[name]).and_then(|_| limits::check_project(words, tags.len())) {
            Ok(()) => self.project.commit(Origin::Edited, self.project.log.with_untracked(|log| log.new_tags(&tags))),
            Err(problem) => self.refuse(problem),
        }
    }
}

#[component]
pub(super) fn TagEditor(editor: Editor) -> impl IntoView {
    let tags = editor.project.tags;
    view! {
        <details>
            <summary>{move || t!("edit-tags", count = tags.read().len())}</summary>
            <For each=move || tags.read().tags().to_vec() key=|tag| tag.id.clone() let(tag)>
                <TagRow editor tag />
            </For>
        </details>
        <Prompt label=t!("new-tag") action=t!("add-tag") on_submit=move |typed| editor.add_tag(&typed) />
        {move || view! { <Merge editor tags=tags.read().tags().to_vec() /> }}
    }
}

#[component]
fn TagRow(editor: Editor, tag: Tag) -> impl IntoView {
    let id = StoredValue::new(tag.id.clone());
    let tag = Signal::derive(move || {
        let tags = editor.project.tags.read();
        // A refused name is put back.
        editor.attempt.failure.track();
        tags.index_of(&tag.id).map_or(&tag, |index| &tags[index]).clone()
    });
    let rename = move |typed: String| {
        if let Some(name) = editor.free_name(&typed) {
            editor.edit_tag(&id.get_value(), |tag| tag.name = name);
        }
    };
    view! {
        <div class="row tag-row" role="group" aria-label=move || tag.get().name>
            <Field label=t!("tag-name") value=Signal::derive(move || tag.get().name) on_change=rename />
            <Field
                label=t!("tag-hint")
                value=Signal::derive(move || tag_hint(&tag.get()))
                on_change=move |hint| editor.edit_tag(&id.get_value(), |tag| tag.hint = hint)
            />
        </div>
    }
}

#[component]
fn Merge(editor: Editor, tags: Vec<Tag>) -> impl IntoView {
    let (from, into) = (RwSignal::new(None::<Tag>), RwSignal::new(None::<Tag>));
    let options =
        std::iter::once((None, String::new())).chain(tags.into_iter().map(|tag| (Some(tag.clone()), tag.name)));
    let options: Vec<_> = options.collect();
    let pair = move || from.get().zip(into.get()).filter(|(from, into)| from != into);
    let merge = move |_| {
        if let Some((from, into)) = untrack(pair)
            && crate::browser::confirm(&t!("merge-confirm", from = &from.name, into = &into.name))
        {
            editor.edit_tag(&from.id, |tag| tag.merged_into = Some(into.id));
        }
    };
    view! {
        <div class="row">
            <Select<Option<Tag>, _> label=t!("merge-from") options=options.clone() value=from on_change=move |tag| from.set(tag) />
            <Select<Option<Tag>, _> label=t!("merge-into") options value=into on_change=move |tag| into.set(tag) />
            <button disabled=move || pair().is_none() on:click=merge>{t!("merge")}</button>
        </div>
    }
}
