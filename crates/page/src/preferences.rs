//! Choices that belong to this browser, not to a project. Losing them loses no work.

use crate::project::Task;
use fieldtag_corpus::{Layer, WordId};
use fieldtag_protocol::Processor;
use gloo_storage::{LocalStorage, Storage};

// Sites of one host may share an origin, hence the prefixes.
const PROCESSOR: &str = "fieldtag.processor";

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
    ["place", "task"].into_iter().for_each(|name| LocalStorage::delete(project_key(name, project)));
}
