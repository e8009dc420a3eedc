//! The worker in which this tab is its own host. It starts when it is first needed, and again after a crash.

use std::{cell::RefCell, collections::HashMap};

use flipshift_page_messages::{FromHost, Number, RequestHead, StorageState, ToHost};
use js_sys::{Function, Reflect, Uint8Array};
use tokio::sync::{mpsc, oneshot};
use wasm_bindgen::prelude::*;

use super::{inbox, page, storage};
use crate::platform::{HttpResponse, SocketEvent};

#[derive(Default)]
struct State {
    /// Sends to the worker, while there is one.
    post: Option<Function>,
    last_number: Number,
    sockets: HashMap<Number, mpsc::UnboundedSender<SocketEvent>>,
    requests: HashMap<Number, oneshot::Sender<HttpResponse>>,
    storage: StorageState,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl State {
    fn next_number(&mut self) -> Number {
        self.last_number += 1;
        self.last_number
    }

    fn post(&mut self, message: &ToHost, body: &[u8]) {
        let message = serde_json::to_string(message).expect("its keys are strings");
        _ = self.post.get_or_insert_with(start).call2(
            &JsValue::NULL,
            &message.into(),
            &Uint8Array::from(body),
        );
    }
}

/// `device-host.js` calls neither closure before it has returned.
fn start() -> Function {
    let start = Reflect::get(&page::window(), &"startDeviceHost".into()).unwrap_or_default();
    let hear = Closure::<dyn Fn(String, Vec<u8>)>::new(hear).into_js_value();
    let fail = Closure::<dyn Fn()>::new(fail).into_js_value();
    let name = format!("{} host", storage::key()).into();
    let post = start.unchecked_into::<Function>().call3(&JsValue::NULL, &name, &hear, &fail);
    post.expect("the loader provides this").unchecked_into()
}

fn hear(message: String, body: Vec<u8>) {
    STATE.with_borrow_mut(|state| {
        match serde_json::from_slice(message.as_bytes()).expect("the host is of the same build") {
            FromHost::Text(socket) => {
                let text = SocketEvent::Text(String::from_utf8_lossy(&body).into());
                _ = state.sockets.get(&socket).map(|events| events.send(text));
            }
            FromHost::Closed(socket) => _ = state.sockets.remove(&socket).map(close),
            FromHost::Reply(request, status) => {
                _ = state.requests.remove(&request).map(|reply| reply.send(HttpResponse { status, body }));
            }
            FromHost::Storage(storage) => {
                state.storage = storage;
                inbox::post(|_| ());
            }
        }
    });
}

fn fail() {
    STATE.with_borrow_mut(|state| {
        state.post = None;
        state.requests.clear();
        state.sockets.drain().for_each(|(_, events)| close(events));
    });
}

fn close(events: mpsc::UnboundedSender<SocketEvent>) {
    _ = events.send(SocketEvent::Closed(t!("cause-failed")));
}

/// A socket to the worker. Dropping it closes it.
pub struct Connection(Number);

impl Connection {
    /// It counts as open at once, since the worker keeps what is sent until it has started.
    pub fn open(events: mpsc::UnboundedSender<SocketEvent>) -> Self {
        _ = events.send(SocketEvent::Opened);
        STATE.with_borrow_mut(|state| {
            let number = state.next_number();
            state.sockets.insert(number, events);
            state.post(&ToHost::Open(number), &[]);
            Self(number)
        })
    }

    pub fn send(&self, text: &str) {
        self.post_if_open(&ToHost::Text(self.0), text);
    }

    fn post_if_open(&self, message: &ToHost, text: &str) {
        STATE.with_borrow_mut(|state| {
            if state.sockets.contains_key(&self.0) {
                state.post(message, text.as_bytes());
            }
        });
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.post_if_open(&ToHost::Close(self.0), "");
        STATE.with_borrow_mut(|state| state.sockets.remove(&self.0));
    }
}

/// An error completes the sentence "It could not be reached: …". Dropping the future does not cancel the request.
pub async fn ask_worker(head: RequestHead, body: Vec<u8>) -> Result<HttpResponse, String> {
    let (sender, reply) = oneshot::channel();
    STATE.with_borrow_mut(|state| {
        let number = state.next_number();
        state.requests.insert(number, sender);
        state.post(&ToHost::Request(number, head), &body);
    });
    reply.await.map_err(|_| t!("cause-failed"))
}

pub fn worker_storage() -> StorageState {
    STATE.with_borrow(|state| state.storage)
}
