//! A player whose connection another node holds. That node has checked who they are, and their limits.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderValue, StatusCode},
    response::{IntoResponse, Response},
};
use flipshift_engine::room::{ConnectionId, Denial, Unfit};
use flipshift_protocol::{MAX_MESSAGE_BYTES, RoomCode};
use sha2::{Digest, Sha256};
use tokio_tungstenite::tungstenite::Message;

use super::{
    Hub,
    peer::Peer,
    socket::{self, Conversation},
};
use crate::{
    cluster::{Answer, Call, Cluster, PROOF_HEADER, Role, proof},
    hosting::{Guest, Outbox, Refused, Visit},
};

pub async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Response {
    let Some(cluster) = hub.cluster.clone() else { return StatusCode::NOT_FOUND.into_response() };
    let given = request.headers().get(PROOF_HEADER).map_or(&[][..], HeaderValue::as_bytes);
    // As hashes, so that the time of the comparison tells nothing about the proof.
    if Sha256::digest(given) != Sha256::digest(proof(Role::Caller, cluster.key())) {
        return (StatusCode::FORBIDDEN, "This is for the cluster's own nodes.\n").into_response();
    }
    if !cluster.has_lease() {
        return (StatusCode::SERVICE_UNAVAILABLE, "This node has no lease.\n").into_response();
    }
    let header = [(PROOF_HEADER, proof(Role::Host, cluster.key()))];
    let (id, outbox) = (hub.next_connection_id(), Outbox::new(hub.config.limits.send_queue_bytes));
    let relayed = Relayed { hub: Arc::clone(&hub), cluster, id, outbox, visit: None };
    // It keeps its place, but not its pass: one node brings any number of players.
    (header, socket::accept(request, relayed, Arc::clone(&peer.place), peer.leaving(&hub), hub))
        .into_response()
}

struct Relayed {
    hub: Arc<Hub>,
    cluster: Arc<Cluster>,
    id: ConnectionId,
    outbox: Outbox,
    visit: Option<Visit>,
}

impl Relayed {
    async fn answer(&mut self, text: Option<&str>) -> Result<RoomCode, Refused> {
        let call = text.and_then(|text| serde_json::from_str(text).ok());
        let visit = match call.ok_or(Refused::UnknownCall)? {
            Call::Command(command) => {
                let visit = self.visit.as_ref().ok_or(Denial::NoSeat)?;
                return visit.send(command).await.map(|()| visit.code());
            }
            Call::Enter(code, command) => {
                self.cluster.enter_here(code, self.id, &self.outbox, command).await?
            }
            Call::Match(player, settings) => {
                let guest = Guest { connection: self.id, outbox: self.outbox.clone(), player };
                self.hub
                    .matchmaker
                    .as_ref()
                    .ok_or(Denial::Unfit(Unfit::NoLobby))?
                    .pair_now(guest, settings)
                    .await?
            }
        };
        Ok(self.visit.insert(visit).code())
    }
}

impl Conversation for Relayed {
    /// A call wraps a player's message, which may itself be as long as allowed.
    const MOST_MESSAGE_BYTES: usize = 2 * MAX_MESSAGE_BYTES;

    fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    fn is_greeted(&self) -> bool {
        self.visit.is_some()
    }

    async fn receive(&mut self, text: Option<&str>) {
        let answer: Answer = self.answer(text).await.map_err(Into::into);
        let answer = serde_json::to_vec(&answer).expect("answers have only string keys");
        self.outbox.push(Message::binary(answer));
    }
}
