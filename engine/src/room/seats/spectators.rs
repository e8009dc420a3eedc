//! The people who watch a room. They are not stored.

use std::{collections::BTreeMap, mem};

use flipshift_protocol::{Event, Problem, RoomOptions};

use super::bans::Bans;
use crate::{
    record::{Player, PlayerId},
    room::{
        command::ConnectionId,
        outcome::{PendingOutcome, REMOVED, Result},
    },
};

/// Every move is sent to each spectator, so this bounds what one room can cost.
const MAX_SPECTATORS: usize = 100;

/// Each player has the name that they go by in this room.
#[derive(Clone, Debug, Default)]
pub struct Spectators(BTreeMap<ConnectionId, Player>);

impl Spectators {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, connection: ConnectionId) -> Option<&Player> {
        self.0.get(&connection)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> + Clone {
        self.0.keys().copied()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.0.values()
    }

    pub fn require_space(&self, options: RoomOptions) -> Result {
        if !options.watching {
            Err(Problem::WatchingOff)
        } else if self.count() >= MAX_SPECTATORS {
            Err(Problem::TooManyWatchers { count: MAX_SPECTATORS })
        } else {
            Ok(())
        }
    }

    /// Adds a spectator, or renames the one on this connection.
    pub fn insert(&mut self, connection: ConnectionId, player: Player, out: &mut PendingOutcome) {
        if self.0.insert(connection, player).is_none() {
            out.announce(Event::Watchers { count: self.count() });
        }
    }

    /// Says whether `connection` was watching.
    pub fn remove(&mut self, connection: ConnectionId, out: &mut PendingOutcome) -> bool {
        let gone = self.0.remove(&connection);
        gone.inspect(|_| out.announce(Event::Watchers { count: self.count() })).is_some()
    }

    /// A player who is banned may be watching from another window.
    pub fn remove_banned(&mut self, bans: &Bans, out: &mut PendingOutcome) {
        while let Some((&connection, _)) = self.0.iter().find(|(_, player)| bans.contains(player.id)) {
            self.remove(connection, out);
            out.tell([connection], REMOVED);
        }
    }

    /// Drops a spectator without telling anyone, and says whether they were watching.
    pub fn forget(&mut self, player: PlayerId) -> bool {
        self.0.extract_if(.., |_, it| it.id == player).count() > 0
    }

    pub fn remove_all(&mut self, out: &mut PendingOutcome) {
        out.tell(mem::take(&mut self.0).into_keys(), REMOVED);
    }
}
