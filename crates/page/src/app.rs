//! The frame around the screens.

use crate::import::Import;
use crate::messages::t;
use crate::project::{Phase, Project, SaveState};
use crate::route::{Route, Screen};
use crate::screens::{AskScreen, ExportScreen, SaveFailure, SettingsScreen, StartScreen, StatusLine, TextScreen};
use crate::widgets::Alert;
use leptos::{ev, html, prelude::*};

#[component]
pub fn App() -> impl IntoView {
    let project = Project::new();
    let import = Import::new(project);
    provide_context(project);
    provide_context(import);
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
        screen.track();
        // Keys then reach the screen, not the link that led to it.
        if let Some(main) = main.get() {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    view! {
        <header class="bar">
            <a class="brand" href=Route::Start.href()>{t!("title")}</a>
            {move || open_id.get().map(|id| view! { <Navigation id screen /> })}
        </header>
        <SaveFailure />
        <main node_ref=main tabindex="-1">
            {move || match screen.get() {
                None => view! { <StartScreen /> }.into_any(),
                Some(screen) => view! { <ProjectScreen screen /> }.into_any(),
            }}
        </main>
        <Show when=move || screen.get().is_some() && project.phase.get() == Phase::Ready>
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
        <nav aria-label=t!("screens")>{[Screen::Ask, Screen::Text { page: 0 }, Screen::Export, Screen::Settings].map(link)}</nav>
    }
}

#[component]
fn ProjectScreen(screen: Screen) -> impl IntoView {
    let project = expect_context::<Project>();
    let phase = Memo::new(move |_| project.phase.get());
    // Settings need only the log, so they stay on screen while the worker starts afresh, and when it cannot.
    let shows_settings = Memo::new(move |_| screen == Screen::Settings && project.listing.read().created > 0);
    let rest = move || match (phase.get(), screen) {
        (Phase::Failed(failure), _) => view! {
            <Alert failure=Some(failure) />
            <p class="actions">
                <button on:click=move |_| project.open(project.id())>{t!("try-again")}</button>
                <a href=Route::Start.href()>{t!("to-start")}</a>
            </p>
        }
        .into_any(),
        _ if shows_settings.get() => ().into_any(),
        (Phase::Opening, _) | (_, Screen::Settings) => view! {
            <div class="waiting">
                <h1>{t!("opening")}</h1>
                <progress aria-label=t!("opening") value=move || project.progress.get() />
                <a href=Route::Start.href()>{t!("cancel")}</a>
            </div>
        }
        .into_any(),
        (_, Screen::Ask) => view! { <AskScreen /> }.into_any(),
        (_, Screen::Text { page }) => view! { <TextScreen page /> }.into_any(),
        (_, Screen::Export) => view! { <ExportScreen /> }.into_any(),
    };
    view! {
        {rest}
        <Show when=move || shows_settings.get()>
            <SettingsScreen />
        </Show>
    }
}
