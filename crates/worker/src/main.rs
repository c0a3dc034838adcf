//! Fieldtag's Web Worker: messages in, libraries called, messages out.

mod device;
mod lab;
mod preview;
mod project;

use fieldtag_active::{Job, Model};
use fieldtag_archive::{Archive, Key, Lock};
use fieldtag_corpus::{Problem, Tokens};
use fieldtag_protocol::{Bytes, Call, Event, Progress, Rank, Request, Unpack, decode, encode};
use fieldtag_tagger::Device;
use futures::StreamExt;
use js_sys::{Array, Promise, Uint8Array};
use project::Project;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, hold: &JsValue) -> Result<Promise, JsValue>;
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(event: &Event) {
    let bytes = Uint8Array::from(&encode(event)[..]);
    scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).expect("bytes can be posted");
}

fn report(share: f32) {
    send(&Event::Progress(Progress::Share(share)));
}

/// Ties a reply to its request's type, so that the compiler checks the protocol.
async fn answer<C: Call>(call: C, handle: impl AsyncFnOnce(C) -> C::Reply) {
    send(&Event::Reply(encode(&handle(call).await).into()));
}

/// A `match` over requests, in which each arm is the reply.
macro_rules! replies {
    ($request:expr; $($name:ident($call:pat) => $reply:expr,)*) => {
        match $request {
            $(Request::$name(call) => answer(call, async |$call| $reply).await,)*
        }
    };
}

#[derive(Default)]
struct Worker {
    project: Option<Project>,
    cache: Vec<u8>,
    device: Option<Device>,
    material: Option<fieldtag_lab::Material>,
}

fn unpack(Unpack { file, keys, passphrase }: Unpack) -> Result<(Archive, Option<(Lock, Key)>), Problem> {
    let unpack = || {
        let Some(lock) = fieldtag_archive::lock_of(&file.bytes)? else {
            return Ok((Archive::from_bytes(&file.bytes, None)?, None));
        };
        let key = keys
            .into_iter()
            .find(|key| lock.fits(key))
            .map(Ok)
            .or_else(|| passphrase.map(|typed| lock.unlock(&typed)))
            .transpose()?;
        Ok((Archive::from_bytes(&file.bytes, key.as_ref())?, key.map(|key| (lock, key))))
    };
    unpack().map_err(|problem: Problem| problem.in_file(&file.name))
}

impl Worker {
    fn project(&mut self) -> &mut Project {
        self.project.as_mut().expect("the page opens a project first")
    }

    fn rank(&mut self, Rank { text, treebanks }: Rank) -> Result<Vec<f32>, Problem> {
        match text {
            Some(text) => lab::rank(&Tokens::new(lab::read(&text)?.1.sentence_forms()), &treebanks),
            None => lab::rank(self.project().session.tokens(), &treebanks),
        }
    }

    async fn handle(&mut self, request: Request) {
        replies! { request;
            Inspect(call) => preview::inspect(&call.file, &call.choices),
            InspectModel(call) => Model::from_bytes(&call.file.bytes).map(|model| model.tags).map_err(|problem| problem.in_file(&call.file.name)),
            Rank(call) => self.rank(call),
            Pack(call) => call.archive.to_bytes(call.lock.as_ref().map(|(lock, key, nonce)| (lock, key, *nonce))).into(),
            Unpack(call) => unpack(call),
            MakeLock(call) => Lock::new(&call.passphrase, call.salt, call.nonce),
            Unlock(call) => call.lock.unlock(&call.passphrase),
            GiveCache(call) => {
                self.cache.truncate(if call.number == 0 { 0 } else { usize::MAX });
                self.cache.extend_from_slice(&call.part);
            },
            Open(call) => {
                self.project = None;
                let (project, update) = Project::open(call, std::mem::take(&mut self.cache), &mut report).await?;
                self.project = Some(project);
                Ok(update)
            },
            TakeCache(call) => self.project().cache_part(call.number),
            SitDown(call) => self.project().sit_down(call.author),
            Record(call) => self.project().record(call.entries, &mut report).await,
            Ask(call) => self.project().ask(call.layer, call.wish).await,
            Complete(call) => self.project().lemma_session().await.completions(&call.start),
            Draw(call) => self.project().draw(call.count, call.seed),
            Align(call) => self.project().align(call.old, &call.file, &call.reading),
            Blocks(call) => self.project().blocks(call.text),
            Show(call) => self.project().show(call.words, call.lemmas).await,
            NextDoubt(call) => self.project().next_doubt(call.after),
            Correct(call) => self.project().correct(call.word, &call.correction),
            Lexicon(call) => self.project().lexicon(call.by_lemma, &call.start, call.lemmas, call.page).await,
            Search(call) => self.project().search(&call.query, call.lemmas, call.page).await,
            Unspoken(call) => self.project().unspoken(&call.query, &call.layer).await,
            Oddities(_) => self.project().oddities().await,
            Survey(_) => self.project().survey().await,
            Assess(call) => self.project().assess(call.layer, call.labels).await,
            Score(call) => self.project().score(&call.file).await,
            Export(call) => self.project().export(call).await,
            TagFile(call) => self.project().tag_file(&call.file, call.output, call.lemmas).await,
            SaveModel(call) => self.project().model(call.lemmas).await.map(|model| model.to_bytes().into()),
            TakeJob(_) => self.project().session.due_job().map(|job| encode(&job).into()),
            Adopt(call) => self.project().adopt(decode(&call.outcome)).await,
            ChooseDevice(call) => {
                let (processor, device) = device::choose(call.wanted).await;
                self.device = Some(device);
                processor
            },
            Train(call) => {
                let device = self.device.clone().unwrap_or_else(Device::flex);
                Bytes::from(encode(&decode::<Job>(&call.job).run(&device, &mut report).await))
            },
            CompareDevices(_) => device::compare().await,
            Prepare(call) => lab::prepare(call).map(|material| self.material = Some(material)),
            Simulate(call) => lab::simulate(self.material.as_ref().expect("the page prepares first"), &call.trial).await,
            Compare(call) => lab::compare(call),
        }
    }
}

/// A worker that is killed sends no event, but its locks are released, and the page can wait for that.
fn announce() {
    let name = format!("fieldtag-worker-{}", js_sys::Math::random());
    let held = name.clone();
    let hold = Closure::once_into_js(move || {
        send(&Event::Ready(Some(held)));
        Promise::new(&mut |_, _| ())
    });
    // There are no locks on a page without HTTPS.
    if request_lock(&name, &hold).is_err() {
        send(&Event::Ready(None));
    }
}

/// Unless the module runs its constructors itself, the linker runs them again at every call from JavaScript.
#[allow(unsafe_code)]
fn construct_once() {
    #[cfg(target_family = "wasm")]
    {
        unsafe extern "C" {
            safe fn __wasm_call_ctors();
        }
        __wasm_call_ctors();
    }
}

fn main() {
    construct_once();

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
        announce();
        while let Some(request) = requests.next().await {
            worker.handle(request).await;
        }
    });
}
