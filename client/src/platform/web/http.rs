//! One HTTP exchange. Not by `fetch`, which tells nothing of how an upload goes.

use gloo_events::EventListener;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ProgressEvent, XmlHttpRequest, XmlHttpRequestResponseType};

use crate::platform::{Reply, Request};

/// `sent` hears what share of the body has gone. A failure's cause finishes "It could not be reached: …".
pub async fn exchange(request: Request, sent: impl Fn(f32) + 'static) -> Result<Reply, String> {
    let reply = try_exchange(request, sent).await.ok().filter(|reply| reply.status != 0);
    reply.ok_or_else(|| t!("cause-failed"))
}

async fn try_exchange(request: Request, sent: impl Fn(f32) + 'static) -> Result<Reply, JsValue> {
    let http = XmlHttpRequest::new()?;
    http.open(request.method, &request.url)?;
    http.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    http.set_timeout(request.patience.as_millis() as u32);
    request.headers.iter().try_for_each(|(name, value)| http.set_request_header(name, value))?;
    let _progress = EventListener::new(&http.upload()?.into(), "progress", move |event| {
        event
            .dyn_ref()
            .into_iter()
            .for_each(|it: &ProgressEvent| sent((it.loaded() / it.total().max(1.0)) as f32));
    });
    let ended = Promise::new(&mut |resolve, _| http.set_onloadend(Some(&resolve)));
    http.send_with_opt_u8_array(Some(&*request.body).filter(|body| !body.is_empty()))?;
    JsFuture::from(ended).await?;
    Ok(Reply { status: http.status()?, body: Uint8Array::new(&http.response()?).to_vec() })
}
