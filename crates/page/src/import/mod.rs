//! Files on their way into a project. Nothing is stored until the person has seen the preview and agreed.

mod choices;
mod drop_zone;
mod plan;
mod preview;

pub use drop_zone::{DropZone, TextBox};
pub use plan::{TagChoice, parse_tag_name};
pub use preview::{Drafts, RelatedButton};

use crate::browser::{self, listing::Listing, storage};
use crate::failure::Failure;
use crate::messages::t;
use crate::project::{Phase, Project, new_entries};
use crate::route::{Route, Screen};
use crate::widgets::Attempt;
use fieldtag_archive::Identity;
use fieldtag_corpus::{
    Attachment, Change, Choices, Log, Origin, Purpose, Role, Settings, TagSet, TextDefinition, TextId,
};
use fieldtag_protocol::{Align, File, Inspect, InspectModel, Preview, Rank};
use leptos::{prelude::*, task::spawn_local};
use plan::{Handling, Twin};
use std::sync::Arc;

#[derive(Clone)]
pub struct Draft {
    key: u64,
    file: Arc<File>,
    role: Role,
    choices: Choices,
    /// None while the worker reads the file for the first time.
    preview: Option<Result<Preview, Failure>>,
    /// Whether the preview is yet to follow the choices.
    is_stale: bool,
    twin: Option<Twin>,
    /// For a related treebank: how much it is likely to help.
    kinship: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct Import {
    project: Project,
    drafts: RwSignal<Vec<Draft>>,
    /// Another project's model, and its tags.
    pub model: RwSignal<Option<(Arc<File>, TagSet)>>,
    /// None until the person overrides what the files suggest.
    pub tag_choice: RwSignal<Option<TagChoice>>,
    pub typed_tags: RwSignal<String>,
    pub attempt: Attempt,
}

impl Import {
    pub fn new(project: Project) -> Self {
        let (drafts, model, tag_choice, typed_tags, attempt) = Default::default();
        Self { project, drafts, model, tag_choice, typed_tags, attempt }
    }

    pub fn clear(self) {
        self.drafts.set(Vec::new());
        self.model.set(None);
        self.tag_choice.set(None);
        self.attempt.failure.set(None);
    }

    pub fn is_empty(self) -> bool {
        self.drafts.read().is_empty() && self.model.read().is_none()
    }

    pub fn has_corpus(self) -> bool {
        self.drafts.read().iter().any(|draft| draft.role == Role::Corpus)
    }

    /// Whether the files are all read, and one that can be used has a role that `wanted` accepts.
    pub fn is_ready(self, wanted: impl Fn(Role) -> bool) -> bool {
        let drafts = self.drafts.read();
        let is_usable = plan::usable(&drafts).any(|(draft, _)| wanted(draft.role))
            || self.model.read().is_some() && wanted(Role::Related);
        is_usable && !self.attempt.is_running.get() && drafts.iter().all(|draft| !draft.is_stale)
    }

    /// Takes a file of any kind: a text, a dictionary, a model or a whole project.
    pub fn queue(self, file: Result<File, Failure>, role: Role) {
        let project = self.project;
        match file {
            Ok(file) if fieldtag_archive::is_project_file(&file.bytes) => self.attempt.run(async move {
                match project.id().is_empty() {
                    true => project.receive(file, None, None).await.map(|id| Route::Project(id, Screen::Ask).go()),
                    false => project.merge(file).await.map(|_| project.go(Screen::Team)),
                }
            }),
            // A text may start with the program's name too, but not with a version's zeros after it.
            Ok(file) if file.bytes.starts_with(b"FIELDTAG") && file.bytes.get(11) == Some(&0) => {
                self.attempt.run(async move {
                    let tags = project.worker().call(InspectModel { file: file.clone() }).await??;
                    self.model.set(Some((file.into(), tags)));
                    Ok(())
                })
            }
            file => spawn_local(self.add(
                file.as_ref().map_or_else(|_| t!("unread-file"), |file| file.name.clone()),
                file,
                role,
            )),
        }
    }

    pub async fn add(self, name: String, file: Result<File, Failure>, role: Role) {
        let (key, preview) = (browser::random_id(), file.as_ref().err().cloned().map(Err));
        let (is_stale, file) = (preview.is_none(), file.unwrap_or(File { name, bytes: Default::default() }).into());
        self.attempt.failure.set(None);
        self.drafts.write().push(Draft {
            key,
            file,
            role,
            choices: Choices::default(),
            preview,
            is_stale,
            twin: None,
            kinship: None,
        });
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
        let Some(Draft { file, role, choices, preview: earlier, .. }) = untrack(|| self.draft(key)) else { return };
        let reply = self.project.worker().call(Inspect { file: (*file).clone(), choices: choices.clone() }).await;
        let (is_open, drafts) = (!self.project.id().is_empty(), self.drafts.get_untracked());
        let texts = if is_open { self.project.texts.get_untracked() } else { Vec::new() };
        let before: Vec<_> = plan::usable(&drafts).take_while(|(draft, _)| draft.key != key).collect();
        let preview = reply.and_then(|reply| Ok(plan::admit(reply?, &file.name, role, &texts, &before)?));
        let role =
            if earlier.is_none() && role == Role::Corpus && preview.as_ref().is_ok_and(|preview| preview.is_dictionary)
            {
                Role::Dictionary
            } else {
                role
            };
        let twin = preview.as_ref().ok().and_then(|preview| {
            plan::twin(preview, &file.name, &texts, &self.project.outline.read_untracked(), &before)
        });
        let is_ranked =
            is_open && role == Role::Related && preview.is_ok() && self.project.phase.get_untracked() == Phase::Ready;
        self.change(key, |draft| {
            (draft.is_stale, draft.preview, draft.role, draft.twin) =
                (draft.choices != choices, Some(preview), role, twin)
        });
        if is_ranked
            && let Ok(Ok(scores)) = self.project.reply(Rank { text: None, treebanks: vec![(*file).clone()] }).await
        {
            self.change(key, |draft| draft.kinship = scores.first().copied());
            self.drafts
                .write()
                .sort_by(|one, other| other.kinship.unwrap_or(1.0).total_cmp(&one.kinship.unwrap_or(1.0)));
        }
    }

    /// The tag set that is chosen or suggested.
    pub fn tags(self) -> TagChoice {
        let has_model = self.model.read().is_some();
        let chosen = self.tag_choice.get().filter(|choice| has_model || *choice != TagChoice::Model);
        chosen.unwrap_or_else(|| if has_model { TagChoice::Model } else { plan::suggest_tags(&self.drafts.read()) })
    }

    /// The tags of their own that the files have.
    pub fn own_tags(self) -> Vec<String> {
        plan::own_tags(&self.drafts.read())
    }

    pub fn suggested_name(self) -> String {
        let drafts = self.drafts.read();
        let name = plan::usable(&drafts)
            .find(|(draft, _)| draft.role == Role::Corpus)
            .map(|(draft, _)| draft.file.name.as_str());
        name.map_or_else(|| t!("untitled"), |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned())
    }

    /// `save` gets the drafts, their files, and the change that attaches the model if there is one.
    fn save(
        self,
        save: impl AsyncFnOnce(&[Draft], &[(TextId, &[u8])], Option<Change>) -> Result<(), Failure> + 'static,
    ) {
        let (drafts, model) =
            (self.drafts.get_untracked(), self.model.get_untracked().map(|(file, _)| (TextId::of(&file.bytes), file)));
        self.attempt.run(async move {
            let texts = plan::usable(&drafts).map(|(draft, preview)| (preview.id, &draft.file.bytes[..]));
            let files: Vec<_> = texts.chain(model.iter().map(|(id, file)| (*id, &file.bytes[..]))).collect();
            let attach = |(id, file): &(TextId, Arc<File>)| {
                Change::Attach(Attachment { purpose: Purpose::Model, file: Some(*id), name: file.name.clone() })
            };
            save(&drafts, &files, model.as_ref().map(attach)).await
        });
    }

    pub fn create_project(self, name: String, settings: Settings, passphrase: Option<String>) {
        let (choice, typed, model) =
            untrack(|| (self.tags(), self.typed_tags.get(), self.model.get().map(|(_, tags)| tags)));
        self.save(async move |drafts, files, attach| {
            let changes = plan::new_project(drafts, choice, &typed, model)?
                .into_iter()
                .chain(attach)
                .chain([Change::Settings(settings)]);
            let lock = futures::future::OptionFuture::from(passphrase.map(|typed| self.project.make_lock(typed)))
                .await
                .transpose()?;
            let listing = Listing::new(
                Identity { id: format!("{:016x}", browser::random_id()), name, created: browser::now() },
                lock,
            );
            storage::save(
                &listing.id,
                Some(&listing),
                &new_entries(&Log::default(), "", Origin::Edited, changes),
                files,
            )
            .await?;
            spawn_local(async { _ = browser::keep_storage().await });
            Route::Project(listing.id, Screen::Ask).go();
            Ok(())
        });
    }

    pub fn add_to_project(self) {
        let project = self.project;
        self.save(async move |drafts, files, attach| {
            let mut changes =
                plan::additions(drafts, &project.log.read_untracked(), &project.outline.read_untracked())?;
            for (draft, preview) in plan::usable(drafts) {
                let Some(old) = draft
                    .replaced()
                    .and_then(|id| project.texts.get_untracked().into_iter().find(|text| text.id == id))
                else {
                    continue;
                };
                let successor = project
                    .reply(Align { old: old.id, file: (*draft.file).clone(), reading: preview.reading.clone() })
                    .await??;
                changes.push(Change::Text(TextDefinition { role: Role::Removed, successor: Some(successor), ..old }));
            }
            changes.extend(attach);
            project.restructure(changes, files).await?;
            self.clear();
            Ok(())
        });
    }
}

impl Draft {
    fn handling(&self) -> Handling {
        self.twin.as_ref().filter(|_| self.role == Role::Corpus).map_or(Handling::Add, |twin| twin.handling)
    }

    /// The text that this is a new version of.
    fn replaced(&self) -> Option<TextId> {
        self.twin.as_ref()?.text.filter(|_| self.handling() == Handling::Replace)
    }
}
