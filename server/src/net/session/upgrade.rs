//! From a request for `/ws` to a session.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Request, State},
    response::{IntoResponse, Response},
};

use super::Session;
use crate::net::{Hub, peer::Peer, socket::accept};

pub async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Response {
    let address = peer.address(request.headers(), &hub);
    match peer.is_proxy.then(|| hub.gate.pass(address)).transpose() {
        Ok(pass) => {
            let session = Session::new(Arc::clone(&hub), address, peer.outsider.clone());
            let leaving = peer.leaving(&hub);
            accept(request, session, (peer, pass), leaving, hub)
        }
        Err(crowded) => {
            hub.metrics().count_refusal(crowded.code());
            crowded.response().into_response()
        }
    }
}
