//! The WebSocket on which another node relays one player, or asks one question. That node has checked who they
//! are, and their limits.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderValue, StatusCode},
    response::{IntoResponse, Response},
};
use flipshift_host::{
    Host,
    outbox::{Frame, Outbox},
    rooms::{Connection, Guest, RoomHandle},
};
use flipshift_protocol::{ErrorCode, MAX_MESSAGE_BYTES, Problem};
use sha2::{Digest, Sha256};

use super::{App, peer::Peer};
use crate::{
    cluster::{Answer, Call, Cluster, PROOF_HEADER, Reply, Role, proof},
    transport::SocketHandler,
};

pub async fn upgrade(State(app): App, Extension(peer): Extension<Arc<Peer>>, request: Request) -> Response {
    let Some(cluster) = app.cluster.clone() else { return StatusCode::NOT_FOUND.into_response() };
    let given = request.headers().get(PROOF_HEADER).map_or(&[][..], HeaderValue::as_bytes);
    // Comparing hashes takes a time that tells nothing about the proof.
    if Sha256::digest(given) != Sha256::digest(proof(Role::Caller, &cluster.key)) {
        return (StatusCode::FORBIDDEN, "This is for the cluster's own nodes.\n").into_response();
    }
    if !cluster.has_lease() {
        return (StatusCode::SERVICE_UNAVAILABLE, "This node has no lease.\n").into_response();
    }
    let (header, host) = ([(PROOF_HEADER, proof(Role::Callee, &cluster.key))], Arc::clone(&app.host));
    let connection =
        Connection { id: host.next_connection_id(), outbox: Outbox::new(app.config.limits.send_queue_bytes) };
    let relayed = RelayedPlayer { host, cluster, connection, room: None };
    // The socket counts against the server but not against an address, since one node brings any number of players.
    (header, app.sockets.accept(request, relayed, Arc::clone(&peer.slot), None, peer.disconnect(&app)))
        .into_response()
}

struct RelayedPlayer {
    host: Arc<Host>,
    cluster: Arc<Cluster>,
    connection: Connection,
    room: Option<RoomHandle>,
}

impl RelayedPlayer {
    async fn answer(&mut self, text: Option<&str>) -> Result<Reply, Problem> {
        let not_a_call = |_| Problem::bad_request(ErrorCode::BadMessage, "That is not a node's call.");
        let room = match serde_json::from_str(text.unwrap_or_default()).map_err(not_a_call)? {
            Call::Command(command) => {
                let room = self.room.as_ref().ok_or(Problem::NoSeat)?;
                return room.send(command).await.map(|()| Reply::Room(room.code));
            }
            Call::Waiting(tables) => return Ok(Reply::Waiting(self.host.rooms.waiting(tables).await)),
            Call::CatchUp => return Ok(self.host.catch_up().await.map(|()| Reply::Done)?),
            Call::Enter(code, command) => self.cluster.enter_here(code, &self.connection, command).await?,
            Call::Match(player, settings) => {
                let guest = Guest { connection: self.connection.clone(), player };
                self.host.matchmaker.as_ref().ok_or(Problem::NoLobby)?.pair_now(guest, settings).await?
            }
        };
        Ok(Reply::Room(self.room.insert(room).code))
    }
}

impl SocketHandler for RelayedPlayer {
    /// A call wraps a player's message, which may itself be as long as allowed.
    const MAX_MESSAGE_BYTES: usize = 2 * MAX_MESSAGE_BYTES;

    fn outbox(&self) -> &Outbox {
        &self.connection.outbox
    }

    fn is_greeted(&self) -> bool {
        self.room.is_some()
    }

    async fn receive(&mut self, text: Option<&str>) {
        let answer: Answer = self.answer(text).await.map_err(Into::into);
        let answer = serde_json::to_vec(&answer).expect("answers have only string keys");
        self.outbox().push(Frame::Binary(answer.into()));
    }
}
