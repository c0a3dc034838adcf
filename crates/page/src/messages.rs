//! The interface's text, from `locales/`.

use crate::preferences;
use fieldtag_corpus::{Argument, Messages, Tag, Value};
use fieldtag_protocol::ShownValue;
use std::sync::LazyLock;

pub struct Locale {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub is_right_to_left: bool,
    files: [&'static str; 2],
}

macro_rules! locale {
    ($code:literal, $name:literal, $is_right_to_left:literal) => {
        Locale {
            code: $code,
            name: $name,
            is_right_to_left: $is_right_to_left,
            files: [
                include_str!(concat!("../locales/", $code, "/page.ftl")),
                include_str!(concat!("../../corpus/locales/", $code, "/problems.ftl")),
            ],
        }
    };
}

pub static LOCALES: [Locale; 4] = [
    locale!("en", "English", false),
    locale!("es", "Español", false),
    locale!("fr", "Français", false),
    locale!("ar", "العربية", true),
];

/// The one that was chosen, or else the browser's first that there is.
pub static LOCALE: LazyLock<&Locale> = LazyLock::new(|| {
    let wished = preferences::language()
        .into_iter()
        .chain(leptos::prelude::window().navigator().languages().into_iter().filter_map(|code| code.as_string()));
    wished
        .into_iter()
        .find_map(|code| LOCALES.iter().find(|locale| code.split('-').next() == Some(locale.code)))
        .unwrap_or(&LOCALES[0])
});

/// A message that a translation lacks is shown in English.
pub static MESSAGES: LazyLock<Messages> = LazyLock::new(|| {
    let files: Vec<&str> = [&LOCALES[0]]
        .into_iter()
        .filter(|first| first.code != LOCALE.code)
        .chain([*LOCALE])
        .flat_map(|locale| locale.files)
        .collect();
    Messages::new(LOCALE.code, &files).isolating(LOCALE.is_right_to_left)
});

pub fn language() -> &'static str {
    LOCALE.code
}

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

pub fn value_text(value: &ShownValue) -> String {
    if value.value == Value::NotAWord { t!("not-a-word-short") } else { value.text.clone() }
}

pub fn person_name(name: &str) -> String {
    if name.is_empty() { t!("unnamed") } else { name.to_owned() }
}

pub fn percent(share: f32) -> String {
    t!("percent", value = format!("{:.0}", 100.0 * share))
}
