//! Choices that belong to this browser, not to a project. Losing them loses no work.

use fieldtag_corpus::WordId;
use fieldtag_protocol::Processor;
use gloo_storage::{LocalStorage, Storage};

// Sites of one host may share an origin, hence the prefixes.
const PROCESSOR: &str = "fieldtag.processor";

fn place_key(project: &str) -> String {
    format!("fieldtag.place.{project}")
}

/// None lets a trial decide.
pub fn processor() -> Option<Processor> {
    LocalStorage::get(PROCESSOR).ok().flatten()
}

pub fn set_processor(processor: Option<Processor>) {
    let _ = LocalStorage::set(PROCESSOR, processor);
}

/// The word that was on screen, and whether it was a second look.
pub fn place(project: &str) -> Option<(WordId, bool)> {
    LocalStorage::get(place_key(project)).ok()
}

pub fn set_place(project: &str, place: Option<(WordId, bool)>) {
    match place {
        Some(place) => drop(LocalStorage::set(place_key(project), place)),
        None => LocalStorage::delete(place_key(project)),
    }
}
