//! `GET /ws`: a player's WebSocket, which carries one of the host's sessions.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{Request, State},
    response::Response,
};
use flipshift_engine::record::PlayerId;
use flipshift_host::{Session, Transport, limits::Address, outbox::Outbox, rooms::RoomRouter};
use flipshift_protocol::{MAX_MESSAGE_BYTES, ServerUrl, Welcome};

use super::{App, AppState, peer::Peer};
use crate::{
    cluster::{CLIENTS_PING_AFTER_MS, CLIENTS_PULSE},
    transport::{RemoteGuest, SocketHandler},
};

pub async fn upgrade(State(app): App, Extension(peer): Extension<Arc<Peer>>, request: Request) -> Response {
    let session = new_session(&app, peer.address(request.headers(), &app), peer.guest.clone());
    let (throttle, disconnect) = (peer.throttle(), peer.disconnect(&app));
    app.sockets.accept(request, session, peer, throttle, disconnect)
}

pub fn new_session(app: &Arc<AppState>, address: Address, guest: Option<Arc<RemoteGuest>>) -> Session {
    Session::new(&app.host, address, ClientTransport { app: Arc::clone(app), guest })
}

struct ClientTransport {
    app: Arc<AppState>,
    guest: Option<Arc<RemoteGuest>>,
}

impl Transport for ClientTransport {
    fn is_invited_only(&self, player: PlayerId) -> bool {
        self.app.is_invited_only(self.guest.as_deref(), player)
    }

    fn public_url(&self) -> Option<ServerUrl> {
        self.app.public_url.get()
    }

    fn public_url_changes(&self) -> u32 {
        self.app.public_url.changes()
    }

    fn add_pulse(&self, welcome: &mut Welcome) {
        // A relay keeps a guest's socket open for a while after its tunnel has died.
        let is_tunnelled = self.guest.as_ref().is_some_and(|guest| guest.is_tunnelled);
        welcome.ping_after_ms = (is_tunnelled || self.app.cluster.is_some()).then_some(CLIENTS_PING_AFTER_MS);
        welcome.pulse = self.app.cluster.is_some().then_some(CLIENTS_PULSE);
    }

    fn router(&self) -> Option<&dyn RoomRouter> {
        Some(self.app.cluster.as_deref()?)
    }

    fn set_in_room(&self, in_room: bool) {
        if let Some(guest) = &self.guest {
            guest.set_in_room(in_room);
        }
    }
}

impl SocketHandler for Session {
    const MAX_MESSAGE_BYTES: usize = MAX_MESSAGE_BYTES;

    fn outbox(&self) -> &Outbox {
        self.outbox()
    }

    fn is_greeted(&self) -> bool {
        self.is_greeted()
    }

    fn receive(&mut self, text: Option<&str>) -> impl Future<Output = ()> + Send {
        self.receive(text)
    }

    fn time_out(&mut self, silent_for: Duration) -> impl Future<Output = ()> + Send {
        self.time_out(silent_for)
    }
}
