//! Telling other tabs that a project has changed.

use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    /// A channel does not hear itself.
    static CHANNEL: BroadcastChannel = BroadcastChannel::new("fieldtag").expect("the name is valid");
}

pub fn announce(project: &str) {
    CHANNEL.with(|channel| drop(channel.post_message(&project.into())));
}

pub fn listen(on_change: impl Fn(String) + 'static) {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        on_change(message.data().as_string().unwrap_or_default())
    });
    CHANNEL.with(|channel| channel.set_onmessage(Some(listener.into_js_value().unchecked_ref())));
}
