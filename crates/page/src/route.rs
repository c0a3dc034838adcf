//! Screens and their addresses. They live in the hash, so that any static host and sub-path works.

use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Start,
    Project(String, Screen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Ask,
    /// Counted from 0.
    Text {
        page: usize,
    },
    Export,
    Settings,
}

impl Screen {
    /// Also the id of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Text { .. } => "text",
            Self::Export => "export",
            Self::Settings => "settings",
        }
    }
}

impl Route {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let parts: Vec<&str> = hash.split('/').collect();
        let ["#", "project", id, rest @ ..] = &parts[..] else { return Self::Start };
        let screen = match rest {
            ["text", page @ ..] => Screen::Text {
                page: page.first().and_then(|page| page.parse::<usize>().ok()).unwrap_or(1).saturating_sub(1),
            },
            ["export"] => Screen::Export,
            ["settings"] => Screen::Settings,
            _ => Screen::Ask,
        };
        Self::Project((*id).to_owned(), screen)
    }

    pub fn href(&self) -> String {
        match self {
            Self::Start => "#/".into(),
            Self::Project(id, Screen::Text { page }) => format!("#/project/{id}/text/{}", page + 1),
            Self::Project(id, screen) => format!("#/project/{id}/{}", screen.name()),
        }
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }
}
