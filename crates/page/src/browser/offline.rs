//! The service worker, which keeps one whole build for use without a network.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration};

/// None without HTTPS, and in some private windows.
fn container() -> Option<ServiceWorkerContainer> {
    super::has(&window().navigator(), "serviceWorker").then(|| window().navigator().service_worker())
}

async fn settled<T: JsCast>(promise: js_sys::Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

/// Resolves once this build is kept.
pub async fn install() -> Option<()> {
    let container = container()?;
    settled::<ServiceWorkerRegistration>(container.register("service-worker.js")).await?;
    settled::<ServiceWorkerRegistration>(container.ready().ok()?).await.map(drop)
}

/// A newer build that has been fetched, and takes over when every tab of this one has closed.
pub async fn waiting() -> Option<ServiceWorker> {
    settled::<ServiceWorkerRegistration>(container()?.get_registration()).await?.waiting()
}

/// Loads the newer build now. Nothing happens while another tab is open.
pub fn take_over(waiting: &ServiceWorker) {
    let reload = Closure::<dyn Fn()>::new(|| drop(window().location().reload())).into_js_value();
    container().inspect(|container| container.set_oncontrollerchange(Some(reload.unchecked_ref())));
    let _ = waiting.post_message(&"take-over".into());
}
