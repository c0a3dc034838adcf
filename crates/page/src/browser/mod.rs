//! The browser's APIs, each behind one thin function.

pub mod storage;
pub mod worker;

use crate::failure::Failure;
use fieldtag_corpus::limits;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Response, Url};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_id() -> u64 {
    let mut bytes = [0; 8];
    let crypto = window().crypto().expect("browsers with WebAssembly have crypto");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("eight bytes are within the quota");
    u64::from_le_bytes(bytes)
}

/// The address of one of this build's files. Their folder is named by their hash, so builds are never mixed.
pub fn asset(name: &str) -> String {
    let folder = document().query_selector("meta[name=fieldtag-assets]").ok().flatten();
    format!("{}/{name}", folder.and_then(|meta| meta.get_attribute("content")).unwrap_or_default())
}

pub async fn fetch_asset(name: &str) -> Result<Vec<u8>, Failure> {
    let fetch = async {
        let response: Response = JsFuture::from(window().fetch_with_str(&asset(name))).await.ok()?.unchecked_into();
        let body = response.ok().then(|| response.array_buffer().ok())??;
        Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
    };
    fetch.await.ok_or_else(|| Failure::Download(name.to_owned()))
}

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

pub async fn read_file(file: &File) -> Result<Vec<u8>, Failure> {
    limits::check_file_size(file.size() as u64).map_err(|problem| problem.in_file(&file.name()))?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Failure::Unreadable(file.name()))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    // With a text type, some browsers would add .txt to the name.
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).expect("bytes make a blob");
    let address = Url::create_object_url_with_blob(&blob).expect("a blob has an address");
    let link: HtmlAnchorElement = document().create_element("a").expect("a is an element").unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
}

/// Asks the browser not to evict the projects when space runs low. It may refuse.
pub fn ask_to_keep_storage() {
    if window().is_secure_context() {
        let _ = window().navigator().storage().persist();
    }
}
