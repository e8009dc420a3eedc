//! From a request for `/ws` to a session.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Request, State},
    response::{IntoResponse, Response},
};

use super::Session;
use crate::net::{Hub, address::client_address, peer::Peer, socket::accept};

pub async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Response {
    let address = client_address(peer.address.ip(), request.headers(), &hub.config.trusted_proxies);
    match peer.pass.is_none().then(|| hub.gate.pass(address)).transpose() {
        Ok(pass) => accept(request, Session::new(Arc::clone(&hub), address), (peer, pass), hub),
        Err(crowded) => {
            hub.metrics().count_refusal(crowded.code());
            crowded.response().into_response()
        }
    }
}
