//! The open connections of each player, so that a token that ends can be turned out at once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use flipshift_engine::{record::PlayerId, room::ConnectionId};
use flipshift_protocol::{DeviceId, Persona, Problem, ServerMessage};

use super::{Caller, PlayerService, identity::Identity};
use crate::{lock, outbox::Outbox, store::TokenHash};

#[derive(Clone, Default)]
pub struct Connections(Arc<Mutex<HashMap<PlayerId, Vec<Open>>>>);

struct Open {
    id: ConnectionId,
    device: DeviceId,
    outbox: Outbox,
}

/// Keeps a connection among its player's, until it is dropped.
pub struct SignedIn {
    pub caller: Caller,
    pub token: TokenHash,
    /// The persona of the `hello`, for as long as that is not stored.
    pub unstored: Option<Persona>,
    id: ConnectionId,
    connections: Connections,
}

impl PlayerService {
    pub(crate) fn sign_in(&self, identity: &Identity, id: ConnectionId, outbox: &Outbox) -> SignedIn {
        let (caller, connections) = (identity.caller, self.connections.clone());
        let open = Open { id, device: caller.device, outbox: outbox.clone() };
        lock(&connections.0).entry(caller.player).or_insert_with(|| Vec::with_capacity(1)).push(open);
        let unstored = identity.is_unnamed.then(|| identity.persona.clone());
        SignedIn { caller, token: TokenHash::of(&identity.token), unstored, id, connections }
    }

    /// Closes the player's connections, or `only` those of one device.
    pub(crate) fn sign_out(&self, player: PlayerId, only: Option<DeviceId>) {
        if let Some(open) = lock(&self.connections.0).get(&player) {
            let ended = open.iter().filter(|it| only.is_none_or(|device| device == it.device));
            Outbox::send_to_all(ended.map(|it| &it.outbox), &ServerMessage::Error(Problem::SignedOut.into()));
        }
    }
}

impl Drop for SignedIn {
    fn drop(&mut self) {
        let mut connections = lock(&self.connections.0);
        let Some(open) = connections.get_mut(&self.caller.player) else { return };
        open.retain(|it| it.id != self.id);
        if open.is_empty() {
            connections.remove(&self.caller.player);
        }
    }
}
