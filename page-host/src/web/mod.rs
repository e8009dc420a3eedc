//! Runs the host in a browser's worker. `worker.js` has the other half.

mod platform;

use std::{cell::OnceCell, sync::Arc};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use self::platform::Browser;
use crate::{device::Platform, worker::Worker};

thread_local! {
    static WORKER: OnceCell<Arc<Worker>> = const { OnceCell::new() };
}

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    fn tell(message: &str, body: Vec<u8>);
    fn complain(text: &str);
    fn attempt(job: &mut dyn FnMut());
}

/// Takes a message from the page. The first starts the host.
#[wasm_bindgen]
pub fn receive(message: &str, body: Vec<u8>) {
    let message = serde_json::from_str(message).expect("the page is of the same build");
    WORKER.with(|worker| worker.get_or_init(start).receive(message, body));
}

fn start() -> Arc<Worker> {
    std::panic::set_hook(Box::new(|panic| complain(&panic.to_string())));
    flipshift_decks::catch_panics_with(|mut job| attempt(&mut job));
    let (browser, clock) = (Arc::new(Browser), Arc::new(|| js_sys::Date::now() as i64));
    let platform =
        Platform { backend: browser.clone(), runtime: browser.clone(), entropy: browser.clone(), clock };
    let (worker, mut messages) = Worker::start(platform, browser);
    spawn_local(async move {
        while let Some((message, body)) = messages.recv().await {
            tell(&serde_json::to_string(&message).expect("its keys are strings"), body);
        }
    });
    worker
}
