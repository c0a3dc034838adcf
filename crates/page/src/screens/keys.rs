//! Which key does what.

use fieldtag_corpus::{TagIndex, TagSet, UNIVERSAL_TAGS};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// In the order of [`UNIVERSAL_TAGS`].
const UNIVERSAL_KEYS: &str = "NVARPMDOUQCSTIFYX";
const ALL_KEYS: &str = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM";
/// What `keyCode` is while an input method handles the key.
const COMPOSING: u32 = 229;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Tag(TagIndex),
    /// One of the proposed lemmas.
    Pick(usize),
    /// A letter that starts a typed lemma.
    Type,
    Accept,
    OneOf,
    NotAWord,
    Skip,
    Note,
    Others,
    Undo,
    /// Goes to the text field: to find a tag, or to edit the guessed lemma.
    Find,
    Listen,
}

/// A key for each tag while they last: its usual one, a letter of its name, or any.
pub fn assign(tags: &TagSet) -> Vec<Option<char>> {
    let usual = |name: &str| UNIVERSAL_KEYS.chars().nth(UNIVERSAL_TAGS.iter().position(|tag| *tag == name)?);
    let mut keys: Vec<Option<char>> = tags.tags().iter().map(|tag| usual(&tag.id.0)).collect();
    for (index, tag) in tags.tags().iter().enumerate() {
        let letters = tag.name.chars().map(|letter| letter.to_ascii_uppercase()).filter(char::is_ascii_alphanumeric);
        keys[index] = keys[index].or_else(|| letters.chain(ALL_KEYS.chars()).find(|key| !keys.contains(&Some(*key))));
    }
    keys
}

/// The Latin letter or digit printed on a key.
///
/// On Latin layouts such as AZERTY a key shows the letter that it types. Keyboards for other scripts carry
/// the QWERTY letters too, so there the key's place decides, as it does for digits that need Shift.
fn legend(event: &KeyboardEvent) -> Option<char> {
    let typed = event.key().parse::<char>().ok();
    let code = event.code();
    let by_place = |prefix: &str| code.strip_prefix(prefix)?.parse::<char>().ok();
    match typed {
        Some(typed) if typed.is_ascii_alphanumeric() => Some(typed.to_ascii_uppercase()),
        // Russian and Greek layouts put a sign on a letter's key, but AZERTY puts its comma on M's.
        Some(',' | '?') if code == "KeyM" => None,
        _ => by_place("Digit").or_else(|| by_place("Key")),
    }
}

/// `keys` are the tags' keys, or none if the question is about a lemma.
pub fn command(event: &KeyboardEvent, keys: Option<&[Option<char>]>) -> Option<Command> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    if event.is_composing()
        || event.key_code() == COMPOSING
        || event.alt_key()
        || is_in("input:not([type=radio]), textarea, select")
        || leptos::prelude::document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some())
    {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return (legend(event) == Some('Z')).then_some(Command::Undo);
    }
    match event.key().as_str() {
        "Enter" | " " if is_in("a, button, summary") && !event.repeat() => None,
        key if is_in("input") && (key == " " || key.starts_with("Arrow")) => None,
        "Enter" => Some(Command::Accept),
        " " => Some(Command::OneOf),
        "Delete" => Some(Command::NotAWord),
        "Backspace" => Some(Command::Undo),
        "ArrowRight" => Some(Command::Skip),
        "ArrowUp" => Some(Command::Note),
        "ArrowDown" => Some(Command::Others),
        "ArrowLeft" => Some(Command::Find),
        "Home" => Some(Command::Listen),
        key => match (keys, legend(event)) {
            (Some(keys), legend) => keys
                .iter()
                .position(|&other| other.is_some() && other == legend)
                .map(|tag| Command::Tag(tag as TagIndex)),
            // AZERTY and Czech keyboards have letters on the digit keys, and lemmas start with them.
            (None, Some(digit @ '1'..='5')) if !key.starts_with(char::is_alphabetic) => {
                Some(Command::Pick(digit as usize - '1' as usize))
            }
            (None, _) => (key.chars().count() == 1 || key == "Dead").then_some(Command::Type),
        },
    }
}
