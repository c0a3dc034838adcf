//! The interface's text, from `locales/`.

use fieldtag_corpus::{Argument, Messages, PROBLEM_MESSAGES, Tag};
use std::sync::LazyLock;

pub static MESSAGES: LazyLock<Messages> =
    LazyLock::new(|| Messages::new("en", &[include_str!("../locales/en/page.ftl"), PROBLEM_MESSAGES]));

pub fn lookup(id: &str, arguments: &[(&str, Argument)]) -> String {
    MESSAGES.get(id, arguments).unwrap_or_else(|| id.to_owned())
}

/// `t!("answers", count = 3)`
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)*) => {
        $crate::messages::lookup($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// A universal tag's plain name, or the name that the project gave.
pub fn tag_label(tag: &Tag) -> String {
    match tag.universal() {
        Some(universal) if universal == tag.name => t!(&format!("tag-{universal}")),
        _ => tag.name.clone(),
    }
}

pub fn tag_hint(tag: &Tag) -> String {
    match tag.universal() {
        Some(universal) if tag.hint.is_empty() => t!(&format!("hint-{universal}")),
        _ => tag.hint.clone(),
    }
}
