//! The choices that change how a file is read.

use super::Import;
use crate::messages::t;
use crate::widgets::{Check, Field, Select};
use fieldtag_corpus::experiment::name_of;
use fieldtag_corpus::{Format, Kind, Offer, Splitting};
use fieldtag_protocol::Preview;
use leptos::prelude::*;

/// WHATWG labels, each also the end of a message id.
const ENCODINGS: [&str; 16] = [
    "utf-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "windows-1258",
    "windows-874",
    "macintosh",
    "koi8-r",
    "gb18030",
    "shift_jis",
    "euc-kr",
];

#[component]
pub fn EncodingChoice(key: u64, encoding: Memo<Option<String>>) -> impl IntoView {
    let import = expect_context::<Import>();
    view! {
        <Select
            label=t!("encoding")
            options=ENCODINGS.map(|label| (label.to_owned(), t!(&format!("encoding-{label}")))).to_vec()
            value=Signal::derive(move || encoding.get().unwrap_or_else(|| ENCODINGS[0].into()))
            on_change=move |label| import.choose(key, |choices| choices.encoding = Some(label))
        />
    }
}

/// Which tier, marker, column or writing system holds what.
#[component]
pub fn PartChoices(key: u64, preview: Memo<Option<Preview>>) -> impl IntoView {
    let import = expect_context::<Import>();
    let layout = Memo::new(move |_| {
        if let Format::Structured(kind, layout) = preview.get()?.reading.format { Some((kind, layout)) } else { None }
    });
    let offers = Memo::new(move |_| preview.get().map(|preview| preview.offers).unwrap_or_default());
    let choice = move |Offer { field, options }| {
        let chosen =
            Signal::derive(move || layout.get().map(|(_, layout)| layout.all(field).to_vec()).unwrap_or_default());
        let choose = move |parts: Vec<String>| {
            import.choose(key, |choices| {
                // What the others can be depends on where the words are.
                choices.fields.retain(|other, _| field > fieldtag_corpus::Field::Words || *other < field);
                choices.fields.insert(field, parts);
            });
        };
        let label = t!(&format!("field-{}", name_of(field)));
        if layout.get_untracked().is_some_and(|(kind, _)| kind == Kind::Elan) {
            let check = move |name: String| {
                let (label, own) = (name.clone(), name.clone());
                let change = move |is_on: bool| {
                    choose(
                        chosen
                            .get_untracked()
                            .into_iter()
                            .filter(|other| *other != name)
                            .chain(is_on.then(|| name.clone()))
                            .collect(),
                    )
                };
                view! { <Check label checked=Signal::derive(move || chosen.read().contains(&own)) on_change=change /> }
            };
            return view! { <fieldset class="ticks"><legend>{label}</legend> {options.into_iter().map(check).collect_view()}</fieldset> }.into_any();
        }
        let none = (field > fieldtag_corpus::Field::Words).then(|| (None, t!("none")));
        let options = none.into_iter().chain(options.into_iter().map(|name| (Some(name.clone()), name))).collect();
        view! { <Select<Option<String>, _> label options value=Signal::derive(move || chosen.get().pop()) on_change=move |part| choose(part.into_iter().collect()) /> }.into_any()
    };
    view! {
        <details hidden=move || offers.read().is_empty()>
            <summary>{t!("parts")}</summary>
            <div class="parts"><For each=move || offers.get() key=|offer| (offer.field, offer.options.clone()) children=choice /></div>
        </details>
    }
}

#[component]
pub fn SplittingChoices(key: u64, splitting: Signal<Splitting>) -> impl IntoView {
    let import = expect_context::<Import>();
    let change = move |change: &dyn Fn(&mut Splitting)| {
        let mut changed = splitting.get_untracked();
        change(&mut changed);
        import.choose(key, |choices| choices.splitting = Some(changed));
    };
    let signs = |typed: &str| typed.split_whitespace().collect::<String>();
    view! {
        <details>
            <summary>{t!("splitting")}</summary>
            <Check
                label=t!("as-it-is")
                checked=Signal::derive(move || splitting.read().as_it_is)
                on_change=move |is_on| change(&|splitting| splitting.as_it_is = is_on)
            />
            <fieldset class="plain" disabled=move || splitting.read().as_it_is>
                <Check
                    label=t!("line-ends-sentence")
                    checked=Signal::derive(move || splitting.read().line_ends_sentence)
                    on_change=move |is_on| change(&|splitting| splitting.line_ends_sentence = is_on)
                />
                <Field
                    label=t!("signs-anywhere")
                    value=Signal::derive(move || splitting.get().anywhere)
                    on_change=move |typed| change(&|splitting| splitting.anywhere = signs(&typed))
                />
                <Field
                    label=t!("signs-inside")
                    value=Signal::derive(move || splitting.get().inside)
                    on_change=move |typed| change(&|splitting| splitting.inside = signs(&typed))
                />
            </fieldset>
        </details>
    }
}
