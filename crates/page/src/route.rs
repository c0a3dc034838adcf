//! Screens and their addresses. They live in the hash, so that any static host and sub-path works.

use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Start,
    Lab,
    /// An invitation, with the address of a project file.
    Open(String),
    Project(String, Screen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Ask,
    /// At a word, counted from 0 through all the texts.
    Text(Option<usize>),
    Words(Listing),
    Progress,
    Team,
    Export,
    Settings,
}

/// The lists of the Words screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Lexicon,
    Concordance,
    Review,
}

impl Listing {
    pub const ALL: [Self; 3] = [Self::Lexicon, Self::Concordance, Self::Review];

    /// Also the id of its message.
    pub fn name(self) -> &'static str {
        ["lexicon", "concordance", "review"][self as usize]
    }
}

impl Screen {
    pub const ALL: [Self; 7] = [
        Self::Ask,
        Self::Text(None),
        Self::Words(Listing::Lexicon),
        Self::Progress,
        Self::Team,
        Self::Export,
        Self::Settings,
    ];

    /// Also the id of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Text(_) => "text",
            Self::Words(_) => "words",
            Self::Progress => "progress",
            Self::Team => "team",
            Self::Export => "export",
            Self::Settings => "settings",
        }
    }
}

impl Route {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        if let Some(address) = hash.strip_prefix("#/open?url=") {
            // An address that was pasted as it is may have escapes of its own.
            let decoded = js_sys::decode_uri_component(address).ok().filter(|_| !address.contains('/'));
            return Self::Open(decoded.map_or(address.to_owned(), String::from));
        }
        let (id, screen, detail) = match hash.split('/').collect::<Vec<_>>()[..] {
            ["#", "lab"] => return Self::Lab,
            ["#", "project", id, ref rest @ ..] => {
                (id, rest.first().copied(), rest.get(1).copied().unwrap_or_default())
            }
            _ => return Self::Start,
        };
        let screen = match Screen::ALL.into_iter().find(|known| Some(known.name()) == screen).unwrap_or(Screen::Ask) {
            Screen::Text(_) => Screen::Text(detail.parse::<usize>().ok().map(|word| word.saturating_sub(1))),
            Screen::Words(first) => {
                Screen::Words(Listing::ALL.into_iter().find(|listing| listing.name() == detail).unwrap_or(first))
            }
            screen => screen,
        };
        Self::Project(id.to_owned(), screen)
    }

    pub fn href(&self) -> String {
        match self {
            Self::Start => "#/".into(),
            Self::Lab => "#/lab".into(),
            Self::Open(address) => format!("#/open?url={}", js_sys::encode_uri_component(address)),
            Self::Project(id, Screen::Text(Some(word))) => format!("#/project/{id}/text/{}", word + 1),
            Self::Project(id, Screen::Words(listing)) => format!("#/project/{id}/words/{}", listing.name()),
            Self::Project(id, screen) => format!("#/project/{id}/{}", screen.name()),
        }
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }
}

impl crate::project::Project {
    pub fn href(self, screen: Screen) -> String {
        Route::Project(self.id(), screen).href()
    }

    pub fn go(self, screen: Screen) {
        Route::Project(self.id(), screen).go();
    }
}
