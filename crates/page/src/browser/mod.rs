//! The browser's APIs, each behind one thin function.

pub mod listing;
pub mod offline;
pub mod picked;
pub mod storage;
pub mod tabs;
pub mod worker;

use crate::failure::Failure;
use fieldtag_corpus::limits;
use fieldtag_protocol::File;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, FileList, FontFace, HtmlAnchorElement, ReferrerPolicy, RequestCredentials, RequestInit,
    Response, Url,
};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn date(time: u64) -> String {
    js_sys::Date::new(&(time as f64).into())
        .to_locale_date_string(crate::messages::language(), &JsValue::UNDEFINED)
        .into()
}

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    let crypto = window().crypto().expect("browsers with WebAssembly have crypto");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("a few bytes are within the quota");
    bytes
}

pub fn random_id() -> u64 {
    u64::from_le_bytes(random())
}

/// Lets the browser draw and take input. Timers are slowed in a hidden tab, where nobody is waiting to.
pub async fn pause() {
    if !document().hidden() {
        let (sender, receiver) = futures::channel::oneshot::channel();
        set_timeout(move || sender.send(()).unwrap_or_default(), Duration::ZERO);
        let _ = receiver.await;
    }
}

fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

/// The address of one of this build's files. Their folder is named by their hash, so builds are never mixed.
pub fn asset(name: &str) -> String {
    let folder = document().query_selector("meta[name=fieldtag-assets]").ok().flatten();
    format!("{}/{name}", folder.and_then(|meta| meta.get_attribute("content")).unwrap_or_default())
}

pub async fn fetch_asset(name: &str) -> Result<Vec<u8>, Failure> {
    fetch(&asset(name)).await.ok_or_else(|| Failure::Download(name.to_owned()))
}

/// Tells the host nothing about who asks, or from where.
pub async fn fetch(address: &str) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_credentials(RequestCredentials::SameOrigin);
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(address, &options)).await.ok()?.unchecked_into();
    let body: Blob = JsFuture::from(response.ok().then(|| response.blob().ok())??).await.ok()?.unchecked_into();
    limits::check_file_size(body.size() as u64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(body.array_buffer()).await.ok()?).to_vec())
}

pub fn files(list: Option<FileList>) -> Vec<web_sys::File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

pub async fn read_file(file: &web_sys::File) -> Result<File, Failure> {
    limits::check_file_size(file.size() as u64).map_err(|problem| problem.in_file(&file.name()))?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Failure::Unreadable(file.name()))?;
    Ok(File { name: file.name(), bytes: Uint8Array::new(&buffer).to_vec().into() })
}

pub fn download(name: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    // With a text type, some browsers would add .txt to the name.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
        .expect("bytes make a blob");
    let address = Url::create_object_url_with_blob(&blob).expect("a blob has an address");
    let link: HtmlAnchorElement = document().create_element("a").expect("a is an element").unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

/// Asks the browser not to evict the projects when space runs low. Returns whether it agrees.
pub async fn keep_storage() -> bool {
    let request =
        has(&window().navigator(), "storage").then(|| window().navigator().storage().persist().ok()).flatten();
    futures::future::OptionFuture::from(request.map(JsFuture::from))
        .await
        .is_some_and(|answer| answer.is_ok_and(|answer| answer.is_truthy()))
}

/// None if the bytes are no font.
pub async fn load_font(bytes: &[u8]) -> Option<FontFace> {
    let font = FontFace::new_with_array_buffer("Project font", &Uint8Array::from(bytes).buffer()).ok()?;
    JsFuture::from(font.load().ok()?).await.ok().map(|_| font)
}

/// The style sheet lists this font first for the corpus's text.
pub fn use_font(font: Option<FontFace>) {
    document().fonts().clear();
    let _ = font.map(|font| document().fonts().add(&font));
}
