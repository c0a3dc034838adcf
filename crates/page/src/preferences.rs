//! Choices that belong to this browser, not to a project. Losing them loses no work.

use crate::project::Task;
use fieldtag_corpus::{Layer, TextId, WordId};
use fieldtag_protocol::Processor;
use gloo_storage::{LocalStorage, Storage};

// Sites of one host may share an origin, hence the prefixes.
const PROCESSOR: &str = "fieldtag.processor";

const LANGUAGE: &str = "fieldtag.language";
const TEXT_SIZE: &str = "fieldtag.text-size";
const TOURED: &str = "fieldtag.toured";

fn project_key(name: &str, project: &str) -> String {
    format!("fieldtag.{name}.{project}")
}

/// None lets a trial decide.
pub fn processor() -> Option<Processor> {
    LocalStorage::get(PROCESSOR).ok().flatten()
}

pub fn set_processor(processor: Option<Processor>) {
    let _ = LocalStorage::set(PROCESSOR, processor);
}

pub fn language() -> Option<String> {
    LocalStorage::get(LANGUAGE).ok()
}

pub fn set_language(code: &str) {
    let _ = LocalStorage::set(LANGUAGE, code);
}

/// In percent.
pub fn text_size() -> Option<u32> {
    LocalStorage::get(TEXT_SIZE).ok()
}

pub fn set_text_size(percent: u32) {
    let _ = LocalStorage::set(TEXT_SIZE, percent);
}

pub fn has_toured() -> bool {
    LocalStorage::get(TOURED).unwrap_or(false)
}

pub fn set_toured() {
    let _ = LocalStorage::set(TOURED, true);
}

/// Names are part of a project, which may be locked, so only their hash is kept here.
pub fn name_hash(name: &str) -> TextId {
    TextId::of(name.as_bytes())
}

/// Who last sat down, and when.
pub fn author(project: &str) -> Option<(TextId, u64)> {
    LocalStorage::get(project_key("author", project)).ok()
}

pub fn set_author(project: &str, name: &str) {
    let _ = LocalStorage::set(project_key("author", project), (name_hash(name), crate::browser::now()));
}

/// A question: its word, its layer, and whether it is a second look.
pub type Place = (WordId, Layer, bool);

pub fn place(project: &str) -> Option<Place> {
    LocalStorage::get(project_key("place", project)).ok()
}

pub fn set_place(project: &str, place: Place) {
    let _ = LocalStorage::set(project_key("place", project), place);
}

pub fn task(project: &str) -> Option<Task> {
    LocalStorage::get(project_key("task", project)).ok()
}

pub fn set_task(project: &str, task: Task) {
    let _ = LocalStorage::set(project_key("task", project), task);
}

pub fn forget(project: &str) {
    ["place", "task", "author"].into_iter().for_each(|name| LocalStorage::delete(project_key(name, project)));
}
