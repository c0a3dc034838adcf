//! The interface's language and the size of text, on every screen.

use crate::messages::{LOCALE, LOCALES, percent, t};
use crate::preferences;
use crate::widgets::Select;
use leptos::prelude::*;

const SIZES: [u32; 5] = [100, 115, 130, 150, 200];

#[component]
pub fn Preferences() -> impl IntoView {
    let size = RwSignal::new(preferences::text_size().unwrap_or(SIZES[0]));
    Effect::new(move || {
        let root = document().document_element().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>);
        let _ =
            root.map(|root| web_sys::HtmlElement::style(&root).set_property("font-size", &format!("{}%", size.get())));
    });
    let set_language = |code: &'static str| {
        preferences::set_language(code);
        let _ = window().location().reload();
    };
    let set_size = move |percent| {
        preferences::set_text_size(percent);
        size.set(percent);
    };
    view! {
        <details class="preferences">
            <summary aria-label=t!("preferences") title=t!("preferences")>"Aع"</summary>
            <div class="card">
                <Select<&'static str, _>
                    label=t!("language")
                    options={LOCALES.iter().map(|locale| (locale.code, locale.name.to_owned())).collect()}
                    value=Signal::stored(LOCALE.code)
                    on_change=set_language
                />
                <p class="note">{t!("translation-note")}</p>
                <Select<u32, _> label=t!("text-size") options=SIZES.map(|size| (size, percent(size as f32 / 100.0))).into() value=size on_change=set_size />
            </div>
        </details>
    }
}
