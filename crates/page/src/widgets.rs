//! Small pieces that several screens use.

use crate::browser;
use crate::failure::Failure;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

pub fn direction(right_to_left: bool) -> &'static str {
    if right_to_left { "rtl" } else { "ltr" }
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
    #[prop(optional)] group: Option<&'static str>,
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
