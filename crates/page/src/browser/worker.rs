//! A Web Worker, called like an asynchronous function.

use crate::failure::Failure;
use fieldtag_protocol::{Bytes, Call, Event, Progress, Request, decode, encode};
use futures::channel::oneshot;
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, on_grant: &JsValue);
}

pub enum Notice {
    Progress(Progress),
    /// It crashed or was killed, and not by the page.
    Died(Failure),
}

/// Clones share one worker.
#[derive(Clone)]
pub struct Worker {
    worker: web_sys::Worker,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    is_ready: bool,
    /// Requests made before the worker listened.
    held: Vec<Uint8Array>,
    /// Replies come in the order of their requests.
    waiting: VecDeque<oneshot::Sender<Bytes>>,
    ended: Option<Failure>,
}

impl Worker {
    pub fn start(on_notice: impl Fn(Notice) + 'static) -> Self {
        let worker = web_sys::Worker::new(&super::asset("fieldtag-worker_loader.js")).expect("the address is valid");
        let this = Self { worker, state: Rc::default() };
        let (on_notice, listener) = (Rc::new(on_notice), this.clone());
        let die = {
            let (on_notice, listener) = (on_notice.clone(), listener.clone());
            Rc::new(move |cause: String| {
                if !listener.has_ended() {
                    listener.stop(Failure::Worker(cause.clone()));
                    on_notice(Notice::Died(Failure::Worker(cause)));
                }
            })
        };
        let on_error = Closure::<dyn Fn(JsValue)>::new({
            let die = die.clone();
            move |error: JsValue| die(error.dyn_ref().map(ErrorEvent::message).unwrap_or_default())
        });
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            match decode(&message.data().unchecked_into::<Uint8Array>().to_vec()) {
                Event::Ready(lock) => {
                    let die = die.clone();
                    lock.inspect(|name| request_lock(name, &Closure::once_into_js(move || die("killed".into()))));
                    let mut state = listener.state.borrow_mut();
                    state.is_ready = true;
                    state.held.drain(..).for_each(|request| listener.post(&request));
                }
                Event::Progress(progress) => on_notice(Notice::Progress(progress)),
                Event::Reply(reply) => {
                    drop(listener.state.borrow_mut().waiting.pop_front().map(|call| call.send(reply)))
                }
                Event::Crashed(cause) => {
                    leptos::logging::error!("{cause}");
                    die(cause);
                }
            }
        });
        this.worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        this.worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        this
    }

    fn post(&self, request: &Uint8Array) {
        self.worker.post_message_with_transfer(request, &Array::of1(&request.buffer())).expect("bytes can be posted");
    }

    /// Stops the worker at once. Open and later calls fail.
    pub fn end(&self) {
        self.stop(Failure::Left);
    }

    fn stop(&self, cause: Failure) {
        self.worker.terminate();
        let mut state = self.state.borrow_mut();
        state.ended.get_or_insert(cause);
        state.waiting.clear();
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }

    pub fn has_ended(&self) -> bool {
        self.state.borrow().ended.is_some()
    }

    pub async fn call<C: Call>(&self, call: C) -> Result<C::Reply, Failure> {
        let reply = self.send(&call.into()).await;
        reply.map(|reply| decode(&reply)).map_err(|_| self.state.borrow().ended.clone().unwrap_or(Failure::Left))
    }

    /// Makes a call without waiting for it. If it fails, so does the next.
    pub fn tell(&self, call: impl Call<Reply = ()>) {
        drop(self.send(&call.into()));
    }

    fn send(&self, request: &Request) -> oneshot::Receiver<Bytes> {
        let (sender, receiver) = oneshot::channel();
        let (mut state, request) = (self.state.borrow_mut(), Uint8Array::from(&encode(request)[..]));
        if state.ended.is_none() {
            state.waiting.push_back(sender);
            if state.is_ready { self.post(&request) } else { state.held.push(request) }
        }
        receiver
    }
}
