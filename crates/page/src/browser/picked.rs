//! Files that the page may write back to, in browsers with the File System Access API.

use crate::failure::Failure;
use js_sys::{Array, JSON, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Picked;
    type Stream;

    #[wasm_bindgen(catch, js_name = showSaveFilePicker)]
    async fn pick_to_save(options: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = showOpenFilePicker)]
    async fn pick_to_open() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Picked) -> String;
    #[wasm_bindgen(method, catch, js_name = getFile)]
    async fn file(this: &Picked) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = queryPermission)]
    async fn permission(this: &Picked, options: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = requestPermission)]
    async fn ask_permission(this: &Picked, options: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = createWritable)]
    async fn stream(this: &Picked) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn write(this: &Stream, bytes: Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn close(this: &Stream) -> Result<JsValue, JsValue>;
}

fn options(name: &str, value: &str) -> JsValue {
    JSON::parse(&serde_json::json!({ name: value }).to_string()).expect("it is JSON")
}

impl Picked {
    pub fn is_possible() -> bool {
        super::has(&window(), "showSaveFilePicker")
    }

    /// None if the person cancels.
    pub async fn new_file(suggested: &str) -> Option<Self> {
        pick_to_save(options("suggestedName", suggested)).await.ok().map(JsCast::unchecked_into)
    }

    pub async fn existing_file() -> Option<Self> {
        pick_to_open().await.ok().map(|files| files.unchecked_into::<Array>().get(0).unchecked_into())
    }

    /// Browsers ask again after a reload, and only just after a click.
    pub async fn is_writable(&self, may_ask: bool) -> bool {
        let mode = options("mode", "readwrite");
        if may_ask { self.ask_permission(mode).await } else { self.permission(mode).await }
            .is_ok_and(|state| state == "granted")
    }

    pub async fn read(&self) -> Result<fieldtag_protocol::File, Failure> {
        super::read_file(&self.file().await.map_err(|_| Failure::Unreadable(self.name()))?.unchecked_into()).await
    }

    /// The browser replaces the file only when all is written.
    pub async fn replace(&self, bytes: &[u8]) -> Result<(), Failure> {
        let write = async {
            let stream: Stream = self.stream().await?.unchecked_into();
            stream.write(bytes.into()).await?;
            stream.close().await
        };
        write.await.map(drop).map_err(|_| Failure::Unwritable(self.name()))
    }
}
