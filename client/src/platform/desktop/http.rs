//! The desktop's HTTP client, for `http` and `https`.

use std::{
    convert::Infallible,
    error::Error,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::stream;
use http_body_util::{BodyExt, Limited, StreamBody, combinators::UnsyncBoxBody};
use hyper::body::{Bytes, Frame};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};

use crate::platform::{HttpRequest, HttpResponse};

/// The largest deck's export is 21 MiB.
const MAX_REPLY_BYTES: usize = 32 << 20;
const CHUNK_BYTES: usize = 64 << 10;

static CLIENT: LazyLock<Client<HttpsConnector<HttpConnector>, UnsyncBoxBody<Bytes, Infallible>>> =
    LazyLock::new(|| {
        let tls = HttpsConnectorBuilder::new().with_tls_config(flipshift_server::outbound::tls_config());
        let connector = tls.https_or_http().enable_http1().build();
        // Servers close idle connections, and an upload sent at that moment would be lost.
        Client::builder(TokioExecutor::new()).pool_idle_timeout(Duration::from_secs(2)).build(connector)
    });

/// Sends a request, and calls `moved` with the uploaded fraction whenever bytes are sent or received. Dropping
/// the future cancels it. An error completes the sentence "It could not be reached: …".
pub async fn exchange(
    request: HttpRequest,
    moved: impl Fn(f32) + Send + Sync + 'static,
) -> Result<HttpResponse, String> {
    try_exchange(request, Arc::new(moved)).await.map_err(|cause| {
        let causes = std::iter::successors(Some(&*cause as &dyn Error), |cause| (*cause).source());
        causes.last().map(ToString::to_string).unwrap_or_default()
    })
}

async fn try_exchange(
    request: HttpRequest,
    moved: Arc<dyn Fn(f32) + Send + Sync>,
) -> Result<HttpResponse, Box<dyn Error + Send + Sync>> {
    let body = Bytes::from(request.body);
    let head = hyper::Request::builder().method(request.method).uri(request.url);
    let head = request.headers.into_iter().fold(head, |head, (name, value)| head.header(name, value));
    let (head, sent) = (head.header("content-length", body.len()), moved.clone());
    let chunks = (0..body.len()).step_by(CHUNK_BYTES).map(move |start| {
        sent(start as f32 / body.len() as f32);
        Ok(Frame::data(body.slice(start..body.len().min(start + CHUNK_BYTES))))
    });
    let response = CLIENT.request(head.body(StreamBody::new(stream::iter(chunks)).boxed_unsync())?).await?;
    let status = response.status().as_u16();
    let body = response.into_body().inspect_frame(|_| moved(1.0));
    Ok(HttpResponse { status, body: Limited::new(body, MAX_REPLY_BYTES).collect().await?.to_bytes().into() })
}
