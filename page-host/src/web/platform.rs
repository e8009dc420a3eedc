//! The worker's timers, randomness, IndexedDB and `fetch`.

use std::time::Duration;

use async_trait::async_trait;
use flipshift_engine::room::{Entropy, Moment};
use flipshift_host::Runtime;
use futures_util::{FutureExt, future::BoxFuture};
use js_sys::{Array, Promise, Uint8Array};
use tokio::sync::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{
    storage::{Backend, BackendFailed, Changes, Snapshot},
    sync::{Http, HttpReply, HttpRequest},
};

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    fn now() -> f64;
    #[wasm_bindgen(js_name = sleepUntil)]
    fn sleep_until(at: f64) -> Promise;
    fn fill(bytes: &mut [u8]);
    fn read(keys: Vec<String>) -> Promise;
    fn commit(revision: f64, changes: Array) -> Promise;
    fn exchange(method: &str, url: &str, headers: Array, body: Vec<u8>) -> Promise;
}

pub struct Browser;

/// Gives what `read` makes of a promise's value. The host's futures must be `Send`, and a promise is not.
fn settled<T: Send + 'static>(
    promise: Promise,
    read: fn(JsValue) -> Option<T>,
) -> BoxFuture<'static, Option<T>> {
    let (sender, settled) = oneshot::channel();
    spawn_local(async move { _ = sender.send(JsFuture::from(promise).await.ok().and_then(read)) });
    settled.map(|it| it.ok().flatten()).boxed()
}

fn pair(value: JsValue) -> (JsValue, JsValue) {
    let pair: Array = value.unchecked_into();
    (pair.get(0), pair.get(1))
}

fn bytes(value: JsValue) -> Option<Vec<u8>> {
    value.dyn_ref().map(Uint8Array::to_vec)
}

impl Runtime for Browser {
    fn now(&self) -> Moment {
        Moment::START + Duration::from_secs_f64(now() / 1000.0)
    }

    fn sleep_until(&self, moment: Moment) -> BoxFuture<'static, ()> {
        settled(sleep_until((moment - Moment::START).as_secs_f64() * 1000.0), |_| Some(())).map(drop).boxed()
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        spawn_local(task);
    }

    /// The worker has one thread. The timer lets the messages that are due reach the page first.
    fn spawn_blocking(&self, job: Box<dyn FnOnce() + Send>) {
        spawn_local(self.sleep_until(Moment::START).map(|()| job()));
    }
}

impl Entropy for Browser {
    fn fill(&self, bytes: &mut [u8]) {
        fill(bytes);
    }
}

#[async_trait]
impl Backend for Browser {
    async fn read(&self, keys: Vec<String>) -> Result<Snapshot, BackendFailed> {
        let snapshot = settled(read(keys), |answer| {
            let (revision, rows) = pair(answer);
            let rows = rows.unchecked_into::<Array>().into_iter().map(pair);
            let rows = rows.filter_map(|(key, row)| Some((key.as_string()?, bytes(row)?.into()))).collect();
            Some(Snapshot { revision: revision.as_f64()? as u64, rows })
        });
        snapshot.await.ok_or(BackendFailed)
    }

    async fn commit(&self, revision: u64, changes: Changes) -> Result<bool, BackendFailed> {
        let changes = changes.into_iter().map(|(key, row)| {
            Array::of2(&key.into(), &row.map_or(JsValue::NULL, |row| Uint8Array::from(&*row).into()))
        });
        let is_first = settled(commit(revision as f64, changes.collect()), |answer| answer.as_bool());
        is_first.await.ok_or(BackendFailed)
    }
}

#[async_trait]
impl Http for Browser {
    async fn exchange(&self, request: HttpRequest) -> Option<HttpReply> {
        let HttpRequest { method, url, headers, body } = request;
        let headers = headers.into_iter().map(|(name, value)| Array::of2(&name.into(), &value.into()));
        let reply = settled(exchange(method, &url, headers.collect(), body), |answer| {
            let (status, body) = pair(answer);
            Some(HttpReply { status: status.as_f64()? as u16, body: bytes(body)? })
        });
        reply.await
    }
}
