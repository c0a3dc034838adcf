//! Files on their way into a project. Nothing is stored until the person has seen the preview and agreed.

mod drop_zone;
mod plan;
mod preview;

pub use drop_zone::DropZone;
pub use plan::{TagChoice, parse_tag_name};
pub use preview::{Drafts, RelatedButton};

use crate::browser::{self, storage};
use crate::failure::Failure;
use crate::messages::t;
use crate::project::{Project, new_entries};
use crate::route::{Route, Screen};
use fieldtag_corpus::{Change, Choices, Log, Origin, Role, Settings, TextId};
use fieldtag_protocol::{Inspect, Preview};
use leptos::{prelude::*, task::spawn_local};
use std::sync::Arc;

#[derive(Clone)]
pub struct Draft {
    key: u64,
    name: String,
    role: Role,
    bytes: Arc<[u8]>,
    choices: Choices,
    /// None while the worker reads the file for the first time.
    preview: Option<Result<Preview, Failure>>,
    /// Whether the preview is yet to follow the choices.
    is_stale: bool,
}

#[derive(Clone, Copy)]
pub struct Import {
    project: Project,
    drafts: RwSignal<Vec<Draft>>,
    /// None until the person overrides what the files suggest.
    pub tag_choice: RwSignal<Option<TagChoice>>,
    pub typed_tags: RwSignal<String>,
    pub failure: RwSignal<Option<Failure>>,
    is_saving: RwSignal<bool>,
}

impl Import {
    pub fn new(project: Project) -> Self {
        let (drafts, tag_choice, typed_tags, failure, is_saving) = Default::default();
        Self { project, drafts, tag_choice, typed_tags, failure, is_saving }
    }

    pub fn clear(self) {
        self.drafts.set(Vec::new());
        self.tag_choice.set(None);
        self.failure.set(None);
    }

    pub fn is_empty(self) -> bool {
        self.drafts.read().is_empty()
    }

    /// Whether the files are all read, and one that can be used has a role that `wanted` accepts.
    pub fn is_ready(self, wanted: impl Fn(Role) -> bool) -> bool {
        let drafts = self.drafts.read();
        let is_usable = plan::usable(&drafts).any(|(draft, _)| wanted(draft.role));
        is_usable && !self.is_saving.get() && drafts.iter().all(|draft| !draft.is_stale)
    }

    pub fn add_files(self, files: Vec<web_sys::File>, role: Role) {
        spawn_local(async move {
            for file in files {
                self.add(file.name(), browser::read_file(&file).await, role).await;
            }
        });
    }

    pub async fn add(self, name: String, bytes: Result<Vec<u8>, Failure>, role: Role) {
        let (key, preview) = (browser::random_id(), bytes.as_ref().err().cloned().map(Err));
        let is_stale = preview.is_none();
        let draft = Draft {
            key,
            name,
            role,
            bytes: bytes.unwrap_or_default().into(),
            choices: Choices::default(),
            preview,
            is_stale,
        };
        self.failure.set(None);
        self.drafts.write().push(draft);
        if is_stale {
            self.inspect(key).await;
        }
    }

    fn draft(self, key: u64) -> Option<Draft> {
        self.drafts.read().iter().find(|draft| draft.key == key).cloned()
    }

    fn change(self, key: u64, change: impl FnOnce(&mut Draft)) {
        self.drafts.write().iter_mut().find(|draft| draft.key == key).map(change);
    }

    fn choose(self, key: u64, choose: impl FnOnce(&mut Choices)) {
        self.change(key, |draft| {
            choose(&mut draft.choices);
            draft.is_stale = true;
        });
        spawn_local(self.inspect(key));
    }

    async fn inspect(self, key: u64) {
        let Some(Draft { name, role, bytes, choices, .. }) = untrack(|| self.draft(key)) else { return };
        let call = Inspect { name: name.clone(), bytes: bytes.to_vec().into(), choices: choices.clone() };
        let reply = self.project.worker().call(call).await;
        let others: Vec<(TextId, String)> = untrack(|| {
            let drafts = self.drafts.read();
            let drafts = plan::usable(&drafts).filter(|(draft, _)| draft.key != key);
            let mut others: Vec<_> = drafts.map(|(draft, preview)| (preview.id, draft.name.clone())).collect();
            if !self.project.id().is_empty() {
                others.extend(self.project.texts.get().into_iter().map(|text| (text.id, text.name)));
            }
            others
        });
        let preview = reply.and_then(|reply| Ok(plan::admit(reply?, &name, role, &others)?));
        self.change(key, |draft| (draft.is_stale, draft.preview) = (draft.choices != choices, Some(preview)));
    }

    /// The tag set that is chosen or suggested.
    pub fn tags(self) -> TagChoice {
        self.tag_choice.get().unwrap_or_else(|| plan::suggest_tags(&self.drafts.read()))
    }

    /// The tags of their own that the files have.
    pub fn own_tags(self) -> Vec<String> {
        plan::own_tags(&self.drafts.read())
    }

    pub fn suggested_name(self) -> String {
        let drafts = self.drafts.read();
        let name =
            plan::usable(&drafts).find(|(draft, _)| draft.role == Role::Corpus).map(|(draft, _)| draft.name.as_str());
        name.map_or_else(|| t!("untitled"), |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned())
    }

    fn save(self, save: impl AsyncFnOnce(&[Draft], &[(TextId, &[u8])]) -> Result<(), Failure> + 'static) {
        self.is_saving.set(true);
        spawn_local(async move {
            let drafts = self.drafts.get_untracked();
            let files: Vec<_> = plan::usable(&drafts).map(|(draft, preview)| (preview.id, &*draft.bytes)).collect();
            self.failure.set(save(&drafts, &files).await.err());
            self.is_saving.set(false);
        });
    }

    pub fn create_project(self, name: String, settings: Settings) {
        let (choice, typed) = untrack(|| (self.tags(), self.typed_tags.get()));
        self.save(async move |drafts, files| {
            let mut changes = plan::new_project(drafts, choice, &typed)?;
            changes.push(Change::Settings(settings));
            let listing =
                storage::Listing { id: format!("{:016x}", browser::random_id()), name, created: browser::now() };
            storage::save(&listing.id, Some(&listing), &new_entries(&Log::default(), Origin::Edited, changes), files)
                .await?;
            browser::ask_to_keep_storage();
            Route::Project(listing.id, Screen::Ask).go();
            Ok(())
        });
    }

    pub fn add_to_project(self) {
        self.save(async move |drafts, files| {
            let words = self.project.status.read_untracked().words;
            let changes = plan::additions(drafts, &self.project.log.read_untracked(), words)?;
            self.project.restructure(changes, files).await?;
            self.clear();
            Ok(())
        });
    }
}
