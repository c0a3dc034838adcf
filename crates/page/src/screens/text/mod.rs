//! The Text screen: any text of the corpus, interlinear, with every value open to correction.

mod blocks;
mod cursor;
mod editor;

pub use cursor::Reading;

use super::interlinear::standing_name;
use super::keys::{self, Command};
use crate::messages::t;
use crate::project::Project;
use crate::widgets::Select;
use blocks::Blocks;
use cursor::Cursor;
use editor::Editor;
use fieldtag_protocol::Standing;
use leptos::{ev, prelude::*};

#[component]
pub fn TextScreen(at: Option<usize>) -> impl IntoView {
    let project = expect_context::<Project>();
    let cursor = Cursor::new(project, expect_context(), at);
    let tag_keys = Memo::new(move |_| keys::assign(&project.tags.read()));
    let listener = window_event_listener(ev::keydown, move |event| {
        let Some(command) = keys::command(&event, Some(&tag_keys.read_untracked())) else { return };
        event.prevent_default();
        let is_forward = cursor.text.get_untracked().is_some_and(|text| !text.right_to_left);
        // Only moving may repeat.
        match command {
            Command::Skip => cursor.step(is_forward),
            Command::Find => cursor.step(!is_forward),
            Command::Others => cursor.leave_sentence(true),
            Command::Note => cursor.leave_sentence(false),
            _ if event.repeat() => {}
            Command::Accept => cursor.confirm_sentence(),
            Command::OneOf => cursor.next_doubt(),
            Command::Tag(tag) => cursor.set_tag(Some(tag)),
            Command::NotAWord => cursor.set_tag(None),
            Command::Undo => project.undo(false),
            _ => {}
        }
    });
    on_cleanup(move || listener.remove());
    let chooser = move || {
        let texts: Vec<_> =
            project.outline.read().texts.iter().map(|text| (text.words.start, text.name.clone())).collect();
        let shown = Signal::derive(move || cursor.text.get().map_or(0, |text| text.words.start));
        (texts.len() > 1).then(|| view! { <Select<usize, _> label=t!("which-text") options=texts value=shown on_change=move |start| cursor.go(start) /> })
    };
    let key = |standing| view! { <span class=format!("value tag {}", standing_name(standing))>{t!(&format!("legend-{}", standing_name(standing)))}</span> };
    let text_id = Memo::new(move |_| cursor.text.get().map(|text| (text.id, text.right_to_left)));
    view! {
        <div class="text-head">
            <h1><bdi>{move || cursor.text.get().map(|text| text.name)}</bdi></h1>
            {chooser}
        </div>
        <p class="legend">{[Standing::Answered, Standing::Imported, Standing::Machine, Standing::Doubtful].map(key)} <span class="note">{t!("text-about")}</span></p>
        {move || text_id.get().map(|(text, right_to_left)| view! { <Blocks cursor text right_to_left /> })}
        <Editor cursor tag_keys />
    }
}
