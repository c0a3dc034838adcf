//! Small pieces that several screens use.

use crate::browser;
use crate::failure::Failure;
use crate::messages::t;
use leptos::{ev, html, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};

pub fn direction(right_to_left: bool) -> &'static str {
    if right_to_left { "rtl" } else { "ltr" }
}

/// What was typed, with its spaces tidied; none if that leaves nothing.
pub fn tidied(typed: &str) -> Option<String> {
    Some(typed.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// Clicks leave the focus where it was, so that keys keep their meaning.
pub fn keep_focus(event: ev::MouseEvent) {
    event.prevent_default();
}

/// Gives the keys back to the screen.
pub fn drop_focus() {
    let _ = document().active_element().map(|focused| focused.unchecked_into::<web_sys::HtmlElement>().blur());
}

/// Runs actions that take time and may fail, and keeps the last failure for showing.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub failure: RwSignal<Option<Failure>>,
    pub is_running: RwSignal<bool>,
}

impl Attempt {
    pub fn run(self, action: impl Future<Output = Result<(), Failure>> + 'static) {
        self.is_running.try_set(true);
        self.failure.try_set(None);
        spawn_local(async move {
            if let Some(failure) = action.await.err().filter(|failure| *failure != Failure::Left) {
                self.failure.try_set(Some(failure));
            }
            self.is_running.try_set(false);
        });
    }
}

#[component]
pub fn Alert(#[prop(into)] failure: Signal<Option<Failure>>) -> impl IntoView {
    move || failure.get().map(|failure| view! { <p class="alert" role="alert">{failure.describe()}</p> })
}

#[component]
pub fn FileButton(label: String, on_files: impl Fn(Vec<File>) + 'static) -> impl IntoView {
    let take = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_files(browser::files(input.files()));
        // Choosing the same file again, once it is mended, must count as a change.
        input.set_value("");
    };
    view! { <label class="button">{label} <input class="unseen" type="file" multiple on:change=take /></label> }
}

/// A checkbox, or with a `group` a radio button.
#[component]
pub fn Check(
    label: String,
    #[prop(optional, into)] group: Option<String>,
    #[prop(into)] checked: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    let kind = if group.is_some() { "radio" } else { "checkbox" };
    view! {
        <label class="check">
            <input type=kind name=group prop:checked=checked on:change=move |event| on_change(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
}

/// A line of text, reported when the person has finished typing it.
#[component]
pub fn Field(
    label: String,
    #[prop(into)] value: Signal<String>,
    on_change: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" dir="auto" spellcheck="false" prop:value=value on:change=move |event| on_change(event_target_value(&event)) />
        </label>
    }
}

#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static, F: Fn(T) + 'static>(
    label: String,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    on_change: F,
) -> impl IntoView {
    let option =
        |(option, label): (T, String)| view! { <option prop:selected=move || value.get() == option>{label}</option> };
    let shown = options.iter().cloned().map(option).collect_view();
    let take = move |event| {
        let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some((option, _)) = options.get(index as usize) {
            on_change(option.clone());
        }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=take>{shown}</select>
        </label>
    }
}

/// A line of text, reported at every key. It is never changed under the person's hands.
#[component]
pub fn LiveField(
    label: String,
    #[prop(into)] value: Signal<String>,
    on_input: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input class="language" type="text" dir="auto" autocapitalize="off" autocomplete="off" spellcheck="false" value=value.get_untracked() on:input=move |event| on_input(event_target_value(&event)) />
        </label>
    }
}

/// One line and its button. A form, since browsers know not to submit one on the Enter that ends a composition.
#[component]
pub fn Prompt(
    label: String,
    action: String,
    #[prop(default = "text")] kind: &'static str,
    #[prop(optional)] attempt: Option<Attempt>,
    on_submit: impl Fn(String) + 'static,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let typed = std::mem::take(&mut *typed.write());
        if kind == "password" { Some(typed) } else { tidied(&typed) }.into_iter().for_each(&on_submit);
    };
    view! {
        <form class="row" on:submit=submit>
            <label class="field"><span>{label}</span> <input type=kind dir="auto" autocomplete="off" spellcheck="false" required bind:value=typed /></label>
            <button disabled=move || attempt.is_some_and(|attempt| attempt.is_running.get())>{action}</button>
        </form>
    }
}

/// A modal dialog. Its contents exist only while it is open.
#[component]
pub fn Dialog(
    label: String,
    #[prop(into)] is_open: Signal<bool>,
    on_close: impl Fn() + Copy + Send + Sync + 'static,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = Memo::new(move |_| is_open.get());
    move || {
        let element = NodeRef::<html::Dialog>::new();
        Effect::new(move || drop(element.get().map(|element| element.show_modal())));
        is_open.get().then(|| view! { <dialog node_ref=element aria-label=label.clone() on:close=move |_| on_close()>{children()}</dialog> })
    }
}

/// A table that scrolls sideways on a narrow screen. `headings` are message ids.
#[component]
pub fn Table(id: &'static str, label: String, headings: &'static [&'static str], children: Children) -> impl IntoView {
    view! {
        <div class="scroller" tabindex="0" role="region" aria-label=label>
            <table id=id>
                <thead><tr>{headings.iter().map(|id| view! { <th>{t!(id)}</th> }).collect_view()}</tr></thead>
                <tbody>{children()}</tbody>
            </table>
        </div>
    }
}

/// The worker draws it, and escapes every label.
#[component]
pub fn Chart(svg: String) -> impl IntoView {
    view! { <div class="chart" inner_html=svg /> }
}
