//! What comes out of a room: a write to store, and messages to send.

use flipshift_protocol::{Event, LeftReason, Problem, RoomCode, SeatIndex, ServerMessage, Snapshot};

use super::command::ConnectionId;
use crate::{
    context::Context,
    record::{Append, GameRecord, ProgressReport, RoomRecord, RoomWrite},
};

pub type Result<T = ()> = std::result::Result<T, Problem>;

pub const LEFT: ServerMessage = ServerMessage::Left { reason: None };
pub const REMOVED: ServerMessage = ServerMessage::Left { reason: Some(LeftReason::Removed) };

/// What a call into a room has caused. No notice may be sent until the write is confirmed.
#[derive(Debug, Default)]
pub struct Outcome {
    pub write: Option<RoomWrite>,
    /// What must be sent, in this order.
    pub notices: Vec<Notice>,
}

/// One message for some of the connections.
#[derive(Debug)]
pub struct Notice {
    pub to: Vec<ConnectionId>,
    pub message: ServerMessage,
}

/// One call into a room, which is passed from part to part.
pub struct Call<'a> {
    pub room: RoomCode,
    pub cx: Context<'a>,
    pub out: PendingOutcome,
}

impl<'a> Call<'a> {
    pub fn new(room: RoomCode, cx: Context<'a>) -> Self {
        Self { room, cx, out: PendingOutcome::default() }
    }
}

/// Collects an [`Outcome`]. Notices are sent first, then the events, the snapshots, and the last notices.
#[derive(Default)]
pub struct PendingOutcome {
    room_changed: bool,
    game: Option<Box<GameRecord>>,
    pub actions: Vec<Append>,
    notices: Vec<Notice>,
    pub events: Vec<Event>,
    snapshot_for: Vec<ConnectionId>,
    snapshot_for_all: bool,
    last_notices: Vec<Notice>,
}

impl PendingOutcome {
    /// Every part calls this when it changes something that is in the room's record.
    pub fn store_room(&mut self) {
        self.room_changed = true;
    }

    pub fn store_game(&mut self, game: &GameRecord) {
        self.game = Some(Box::new(game.clone()));
    }

    pub fn has_write(&self) -> bool {
        self.room_changed || self.game.is_some() || !self.actions.is_empty()
    }

    pub fn tell(&mut self, to: impl IntoIterator<Item = ConnectionId>, message: ServerMessage) {
        self.notices.push(Notice { to: to.into_iter().collect(), message });
    }

    pub fn tell_after_snapshot(&mut self, to: ConnectionId, message: ServerMessage) {
        self.last_notices.push(Notice { to: vec![to], message });
    }

    pub fn refuse(&mut self, to: ConnectionId, why: Problem) {
        self.tell([to], ServerMessage::Error(why.into()));
    }

    /// Sends an event to the players and the spectators.
    pub fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Sends the whole view to one connection, in place of the events that led to it.
    pub fn snapshot_for(&mut self, connection: ConnectionId) {
        self.snapshot_for.push(connection);
    }

    /// Sends everyone the whole view, for a change that no event describes.
    pub fn snapshot_for_all(&mut self) {
        self.snapshot_for_all = true;
    }

    pub fn replace_events_with_snapshot(&mut self) {
        self.events.clear();
        self.snapshot_for_all = true;
    }

    pub fn withhold_seed(&mut self) {
        self.events.retain(|event| !matches!(event, Event::Revealed { .. }));
    }

    /// How many messages will go to everyone. Each has a sequence number.
    pub fn broadcasts(&self) -> u64 {
        u64::from(!self.events.is_empty()) + u64::from(self.snapshot_for_all)
    }

    pub fn take_write(
        &mut self,
        code: RoomCode,
        room: impl FnOnce() -> RoomRecord,
        report: impl FnOnce() -> Option<ProgressReport>,
    ) -> Option<RoomWrite> {
        self.has_write().then(|| RoomWrite {
            code,
            room: self.room_changed.then(room).map(Box::new),
            game: self.game.take(),
            actions: std::mem::take(&mut self.actions),
            report: report().map(Box::new),
        })
    }

    /// Addresses every message. `last_seq` is the sequence number of the last of the broadcasts.
    pub fn into_notices(
        self,
        last_seq: u64,
        players: impl Iterator<Item = (SeatIndex, ConnectionId)> + Clone,
        spectators: impl Iterator<Item = ConnectionId> + Clone,
        view: impl Fn() -> Snapshot,
    ) -> Vec<Notice> {
        let Self { mut notices, events, snapshot_for, snapshot_for_all, last_notices, .. } = self;
        if !events.is_empty() {
            let everyone = players.clone().map(|(_, connection)| connection).chain(spectators.clone());
            let to = everyone.filter(|connection| !snapshot_for.contains(connection)).collect();
            let seq = last_seq - u64::from(snapshot_for_all);
            notices.push(Notice { to, message: ServerMessage::Events { seq, events } });
        }
        let needs_view = |connection: &ConnectionId| snapshot_for_all || snapshot_for.contains(connection);
        let mut show = |you, to| {
            let mut view = Box::new(view());
            view.you = you;
            notices.push(Notice { to, message: ServerMessage::Snapshot(view) });
        };
        for (seat, connection) in players.filter(|(_, connection)| needs_view(connection)) {
            show(Some(seat), vec![connection]);
        }
        let spectators: Vec<_> = spectators.filter(needs_view).collect();
        if !spectators.is_empty() {
            show(None, spectators);
        }
        notices.extend(last_notices);
        notices
    }
}
