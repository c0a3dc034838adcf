//! What `benchmarks/network.js` calls.

use crate::{Work, stock};
use fieldtag_tagger::network::{Input, Reader, Weights};
use fieldtag_tagger::stored::{self, Kind};
use fieldtag_tagger::{Device, Profiler};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Bench {
    work: Work,
    device: Device,
}

#[wasm_bindgen]
impl Bench {
    #[wasm_bindgen(constructor)]
    pub fn new(conllu: &[u8]) -> Self {
        Self { work: Work::new(conllu), device: Device::flex() }
    }

    pub fn load(&mut self, conllu: &[u8]) {
        self.work = Work::new(conllu);
    }

    /// A module can start WebGPU only once.
    #[cfg(feature = "webgpu")]
    pub async fn use_webgpu(&mut self) {
        self.device = Device::wgpu_options().init_async().await.expect("the browser has WebGPU");
    }

    pub async fn train(&self) {
        self.work.train(&self.device).await;
    }

    pub async fn train_stock(&self) {
        stock::train(&self.work, &self.device).await;
    }

    pub async fn encode(&self, starter: Vec<u8>) {
        let weights: Weights = stored::from_bytes(Kind::Starter, &starter).expect("it is the starter");
        let tokens = &self.work.treebank.tokens;
        let (network, input) = (weights.load(&self.device), Input::new(tokens, Some(&Profiler::new(tokens)), 0));
        Reader::new(&network, &input).await.encode(|_, _| ()).await;
    }
}
