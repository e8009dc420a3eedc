//! From a request for `/ws` to a session.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Request, State},
    response::Response,
};

use super::Session;
use crate::{
    limits::Requester,
    net::{Hub, peer::Peer, socket::accept},
};

pub async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Response {
    let address = peer.address(request.headers(), &hub);
    let session = Session::new(Arc::clone(&hub), address, peer.outsider.clone());
    session.outbox.set_requester(Requester::Anonymous(address));
    let leaving = peer.leaving(&hub);
    accept(request, session, peer, leaving, hub)
}
