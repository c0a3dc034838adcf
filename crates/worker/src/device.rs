//! Choosing between WebGPU and the CPU.

use fieldtag_active::trial::{self, Size};
use fieldtag_protocol::Processor;
use fieldtag_tagger::Device;
use js_sys::{Date, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Whether the browser's adapter is hardware; None if it has no adapter.
async fn adapter_is_real() -> Option<bool> {
    let gpu = property(&crate::scope().navigator(), "gpu")?;
    let request = property(&gpu, "requestAdapter")?.unchecked_into::<Function>().call0(&gpu).ok()?;
    let adapter = JsFuture::from(request.unchecked_into::<Promise>()).await.ok().filter(JsValue::is_truthy)?;
    Some(property(&adapter, "info").and_then(|info| property(&info, "isFallbackAdapter")).is_none())
}

#[cfg(feature = "webgpu")]
async fn start_webgpu() -> Option<Device> {
    Device::wgpu_options().init_async().await.ok()
}

#[cfg(not(feature = "webgpu"))]
async fn start_webgpu() -> Option<Device> {
    None
}

/// The largest gap between a device's results and the CPU's, and whether they agree.
async fn check(device: &Device) -> (f32, bool) {
    trial::run(Size::Tiny, device).await.compare(&trial::run(Size::Tiny, &Device::flex()).await)
}

pub async fn compare() -> Option<(f32, bool)> {
    adapter_is_real().await?;
    Some(check(&start_webgpu().await?).await)
}

/// Milliseconds for a trial, once its shaders are compiled.
async fn time(device: &Device) -> f64 {
    trial::run(Size::Real, device).await;
    let start = Date::now();
    trial::run(Size::Real, device).await;
    Date::now() - start
}

/// The wanted device if the browser has it. With no wish, WebGPU if it is real, right and faster on this machine.
pub async fn choose(wanted: Option<Processor>) -> (Processor, Device) {
    let is_forced = wanted == Some(Processor::WebGpu);
    if wanted != Some(Processor::Cpu)
        && adapter_is_real().await.is_some_and(|is_real| is_real || is_forced)
        && let Some(gpu) = start_webgpu().await
        && (is_forced || check(&gpu).await.1 && time(&gpu).await < time(&Device::flex()).await)
    {
        return (Processor::WebGpu, gpu);
    }
    (Processor::Cpu, Device::flex())
}
