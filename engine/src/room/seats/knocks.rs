//! The people who have opened a room's link and are still loading the game. They are not stored.

use flipshift_protocol::Event;

use crate::room::{command::ConnectionId, outcome::PendingOutcome};

/// This is as many as a room can have seats.
const MAX_KNOCKS: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Knocks(Vec<ConnectionId>);

impl Knocks {
    pub fn connections(&self) -> &[ConnectionId] {
        &self.0
    }

    pub fn accepts(&self, connection: ConnectionId) -> bool {
        self.0.len() < MAX_KNOCKS && !self.0.contains(&connection)
    }

    pub fn add(&mut self, connection: ConnectionId, out: &mut PendingOutcome) {
        self.0.push(connection);
        out.announce(Event::OnTheWay { count: self.0.len() });
    }

    /// Forgets a connection that has come in, or has given up.
    pub fn remove(&mut self, connection: ConnectionId, out: &mut PendingOutcome) {
        if self.0.extract_if(.., |it| *it == connection).count() > 0 {
            out.announce(Event::OnTheWay { count: self.0.len() });
        }
    }
}
