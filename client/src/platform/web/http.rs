//! The browser's HTTP client. It uses `XMLHttpRequest` because `fetch` reports no upload progress.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ProgressEvent, XmlHttpRequest, XmlHttpRequestResponseType};

use crate::platform::{HttpRequest, HttpResponse};

/// Aborts its request when dropped, which has no effect on a finished one.
struct Abort(XmlHttpRequest);

impl Drop for Abort {
    fn drop(&mut self) {
        _ = self.0.abort();
    }
}

/// Sends a request, and calls `moved` with the uploaded fraction whenever bytes are sent or received. Dropping
/// the future cancels it. An error completes the sentence "It could not be reached: …".
pub async fn exchange(request: HttpRequest, moved: impl Fn(f32) + 'static) -> Result<HttpResponse, String> {
    let reply = try_exchange(request, Rc::new(moved)).await.ok().filter(|reply| reply.status != 0);
    reply.ok_or_else(|| t!("cause-failed"))
}

async fn try_exchange(request: HttpRequest, moved: Rc<dyn Fn(f32)>) -> Result<HttpResponse, JsValue> {
    let http = XmlHttpRequest::new()?;
    let _abort = Abort(http.clone());
    http.open(request.method, &request.url)?;
    http.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    request.headers.iter().try_for_each(|(name, value)| http.set_request_header(name, value))?;
    let sent = moved.clone();
    let _upload = EventListener::new(&http.upload()?.into(), "progress", move |event| {
        if let Some(progress) = event.dyn_ref::<ProgressEvent>() {
            sent((progress.loaded() / progress.total().max(1.0)) as f32);
        }
    });
    let _download = EventListener::new(&http, "progress", move |_| moved(1.0));
    let ended = Promise::new(&mut |resolve, _| http.set_onloadend(Some(&resolve)));
    http.send_with_opt_u8_array(Some(&*request.body).filter(|body| !body.is_empty()))?;
    JsFuture::from(ended).await?;
    Ok(HttpResponse { status: http.status()?, body: Uint8Array::new(&http.response()?).to_vec() })
}
