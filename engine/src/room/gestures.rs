//! What the table sees coming, and nothing stores: a friend on the way, and the mover's hand.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{CellIndex, Event, Invited, Piece, ServerMessage};

use super::{ConnectionId, Context, Notice, Rate, Room};
use crate::games::Stage;

/// Beyond it, a hand is not passed on.
const POINTS: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(1));
/// As many as a table has seats.
const MOST_ON_THE_WAY: usize = 6;

impl Room {
    pub(super) fn knock(&mut self, from: ConnectionId, cx: Context) {
        let invited =
            Invited::new(self.name_of(self.record.host).to_owned(), self.record.settings.rules.mode());
        self.draft.tell(from, ServerMessage::Invited(invited));
        let is_expected = self.free_seat().is_ok()
            && self.attendance.on_the_way.len() < MOST_ON_THE_WAY
            && self.attendance.connections().all(|known| known != from);
        if is_expected && Arc::make_mut(&mut self.attendance.visitors).take_knock(cx) {
            self.attendance.on_the_way.push(from);
            self.announce_knocks();
        }
    }

    /// They have come in, or given up.
    pub(super) fn stop_expecting(&mut self, connection: ConnectionId) {
        if self.attendance.on_the_way.extract_if(.., |it| *it == connection).count() > 0 {
            self.announce_knocks();
        }
    }

    fn announce_knocks(&mut self) {
        self.draft.events.push(Event::OnTheWay { count: self.attendance.on_the_way.len() });
    }

    /// A hand that is out of place is dropped without a word, as it may only be late.
    pub(super) fn point(&mut self, from: ConnectionId, cell: CellIndex, cx: Context) {
        let Some((game, seat)) = self.sitting.as_ref().map(|it| it.game()).zip(self.attendance.seat_of(from))
        else {
            return;
        };
        let is_due = matches!(game.stage(), Stage::Move { seat: mover, .. } if mover == seat)
            && matches!(game.board().piece(cell), Some(Piece::FaceDown | Piece::FaceUp(_)));
        if is_due && (!cx.policy.rate_limited || self.attendance.points.take(POINTS, cx.now)) {
            let to = self.attendance.audience().filter(|&other| other != from).collect();
            self.draft.notices.push(Notice { to, message: ServerMessage::Pointing { seat, cell } });
        }
    }
}
