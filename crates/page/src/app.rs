//! The frame around the screens.

use crate::failure::Failure;
use crate::import::Import;
use crate::messages::{LOCALE, t};
use crate::project::{Phase, Project, SaveState};
use crate::route::{Route, Screen};
use crate::screens::*;
use crate::widgets::Alert;
use leptos::{ev, html, prelude::*};

#[component]
pub fn App() -> impl IntoView {
    let project = Project::new();
    let import = Import::new(project);
    provide_context(project);
    provide_context(import);
    provide_context(Reading::default());
    provide_context(Concordance::default());
    provide_context(Offline::install());
    if let Some(root) = document().document_element() {
        let _ = root
            .set_attribute("lang", LOCALE.code)
            .and(root.set_attribute("dir", crate::widgets::direction(LOCALE.is_right_to_left)));
    }
    let route = RwSignal::new(Route::current());
    window_event_listener(ev::hashchange, move |_| route.set(Route::current()));
    window_event_listener(ev::beforeunload, move |event| {
        if project.save_state.get_untracked() != SaveState::Saved {
            event.prevent_default();
        }
    });
    // A file dropped beside a drop zone would otherwise replace the page.
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, |event| event.prevent_default());

    let open_id = Memo::new(move |_| if let Route::Project(id, _) = route.get() { Some(id) } else { None });
    let screen = Memo::new(move |_| if let Route::Project(_, screen) = route.get() { Some(screen) } else { None });
    let outside = Memo::new(move |_| Some(route.get()).filter(|route| !matches!(route, Route::Project(..))));
    Effect::new(move || {
        import.clear();
        match open_id.get() {
            Some(id) => untrack(|| project.open(id)),
            None => untrack(|| project.close()),
        }
    });
    let main = NodeRef::<html::Main>::new();
    Effect::new(move || {
        let title = screen
            .get()
            .map(|screen| t!("title-of-screen", screen = t!(screen.name()), project = project.listing.get().name));
        document().set_title(&title.unwrap_or_else(|| t!("title")));
    });
    Effect::new(move || {
        route.track();
        // Keys then reach the screen, not the link that led to it.
        if let Some(main) = main.get() {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let is_ready = move || screen.get().is_some() && project.phase.get() == Phase::Ready;

    view! {
        <header class="bar">
            <a class="brand" href=Route::Start.href()>{t!("title")}</a>
            {move || open_id.get().map(|id| view! { <Navigation id screen /> })}
            <Preferences />
        </header>
        <SaveFailure />
        <main node_ref=main tabindex="-1">
            {move || match outside.get() {
                Some(Route::Lab) => view! { <LabScreen /> }.into_any(),
                Some(Route::Open(address)) => view! { <Invitation address /> }.into_any(),
                Some(_) => view! { <StartScreen /> }.into_any(),
                None => (move || screen.get().map(|screen| view! { <ProjectScreen screen /> })).into_any(),
            }}
            <PassphraseDialog />
            <Show when=is_ready>
                <WhoIsThere />
            </Show>
        </main>
        <Show when=is_ready>
            <StatusLine />
        </Show>
    }
}

#[component]
fn Navigation(id: String, screen: Memo<Option<Screen>>) -> impl IntoView {
    let project = expect_context::<Project>();
    let link = |target: Screen| {
        let is_current = move || screen.get().is_some_and(|screen| screen.name() == target.name()).then_some("page");
        view! { <a href=Route::Project(id.clone(), target).href() aria-current=is_current>{t!(target.name())}</a> }
    };
    view! {
        <bdi class="project-name">{move || project.listing.get().name}</bdi>
        <nav aria-label=t!("screens")>{Screen::ALL.map(link)}</nav>
    }
}

#[component]
fn ProjectScreen(screen: Screen) -> impl IntoView {
    let project = expect_context::<Project>();
    let phase = Memo::new(move |_| project.phase.get());
    // These two stay on screen while the worker starts afresh. Settings need only the log, so also when it cannot.
    let is_loaded = Memo::new(move |_| project.log.read().entries().len() > 0);
    let stays = Memo::new(move |_| {
        is_loaded.get()
            && (screen == Screen::Settings || screen == Screen::Team && !matches!(phase.get(), Phase::Failed(_)))
    });
    let rest = move || match (phase.get(), screen) {
        (Phase::Failed(Failure::Locked), _) => view! { <UnlockScreen /> }.into_any(),
        (Phase::Failed(failure), _) => view! {
            <Alert failure=Some(failure) />
            <p class="actions">
                <button on:click=move |_| project.open(project.id())>{t!("try-again")}</button>
                <a href=Route::Start.href()>{t!("to-start")}</a>
            </p>
        }
        .into_any(),
        _ if stays.get() => ().into_any(),
        (Phase::Opening, _) | (_, Screen::Settings | Screen::Team) => view! {
            <div class="waiting">
                <h1>{t!("opening")}</h1>
                <progress aria-label=t!("opening") value=move || project.progress.get() />
                <a href=Route::Start.href()>{t!("cancel")}</a>
            </div>
        }
        .into_any(),
        (_, Screen::Ask) => view! { <AskScreen /> }.into_any(),
        (_, Screen::Text(at)) => view! { <TextScreen at /> }.into_any(),
        (_, Screen::Words(listing)) => view! { <WordsScreen listing /> }.into_any(),
        (_, Screen::Progress) => view! { <ProgressScreen /> }.into_any(),
        (_, Screen::Export) => view! { <ExportScreen /> }.into_any(),
    };
    view! {
        {rest}
        <Show when=move || stays.get()>
            {if screen == Screen::Team { view! { <TeamScreen /> }.into_any() } else { view! { <SettingsScreen /> }.into_any() }}
        </Show>
    }
}
