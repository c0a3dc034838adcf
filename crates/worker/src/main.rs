//! Fieldtag's Web Worker: messages in, libraries called, messages out.

mod device;
mod lemmas;
mod preview;
mod project;
mod views;

use fieldtag_active::Job;
use fieldtag_protocol::{Bytes, Call, Event, Request, decode, encode};
use fieldtag_tagger::Device;
use futures::StreamExt;
use js_sys::{Array, Uint8Array};
use project::Project;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(event: &Event) {
    let bytes = Uint8Array::from(&encode(event)[..]);
    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).expect("bytes can be posted");
}

fn report(share: f32) {
    send(&Event::Progress(share));
}

/// Ties a reply to its request's type, so that the compiler checks the protocol.
async fn answer<C: Call>(call: C, handle: impl AsyncFnOnce(C) -> C::Reply) {
    send(&Event::Reply(encode(&handle(call).await).into()));
}

#[derive(Default)]
struct Worker {
    project: Option<Project>,
    device: Option<Device>,
}

impl Worker {
    fn project(&mut self) -> &mut Project {
        self.project.as_mut().expect("the page opens a project first")
    }

    async fn handle(&mut self, request: Request) {
        match request {
            Request::Inspect(call) => answer(call, async |call| preview::inspect(&call)).await,
            Request::Open(call) => {
                self.project = None;
                answer(call, async |call| Ok(self.project.insert(Project::open(call, &mut report).await?).status()))
                    .await;
            }
            Request::Record(call) => answer(call, async |call| self.project().record(call.entries)).await,
            Request::Ask(call) => answer(call, async |call| self.project().ask(call.layer, call.word).await).await,
            Request::Show(call) => answer(call, async |call| self.project().page(call.page, call.lemmas)).await,
            Request::Export(call) => {
                answer(call, async |call| self.project().export(call.human_only, call.lemmas)).await
            }
            Request::ExportLemmas(call) => {
                answer(call, async |call| self.project().export_lemmas(call.human_only)).await
            }
            Request::Withdraw(call) => answer(call, async |call| self.project().withdraw(call.questions)).await,
            Request::Complete(call) => {
                answer(call, async |call| self.project().lemma_session().completions(&call.start)).await
            }
            Request::TakeJob(call) => {
                answer(call, async |_| self.project().session.due_job().map(|job| encode(&job).into())).await;
            }
            Request::Adopt(call) => answer(call, async |call| self.project().adopt(decode(&call.outcome)).await).await,
            Request::ChooseDevice(call) => {
                let (processor, device) = device::choose(call.wanted).await;
                self.device = Some(device);
                answer(call, async |_| processor).await;
            }
            Request::Train(call) => {
                let device = self.device.clone().unwrap_or_else(Device::flex);
                let outcome = decode::<Job>(&call.job).run(&device, &mut report).await;
                answer(call, async |_| Bytes::from(encode(&outcome))).await;
            }
            Request::CompareDevices(call) => answer(call, async |_| device::compare().await).await,
        }
    }
}

fn main() {
    // A panic inside a future reaches no error handler of the page, so it is told.
    std::panic::set_hook(Box::new(|panic| send(&Event::Crashed(panic.to_string()))));
    let (sender, mut requests) = futures::channel::mpsc::unbounded();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let request: Request = decode(&event.data().unchecked_into::<Uint8Array>().to_vec());
        sender.unbounded_send(request).expect("the worker listens for as long as it lives");
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    wasm_bindgen_futures::spawn_local(async move {
        let mut worker = Worker::default();
        send(&Event::Ready);
        while let Some(request) = requests.next().await {
            worker.handle(request).await;
        }
    });
}
