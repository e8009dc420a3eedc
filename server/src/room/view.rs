//! What the room tells the players.

use std::{mem, time::Instant};

use flipshift_protocol::{Phase, Seat, SeatIndex, ServerMessage, Snapshot};

use super::{Notice, Room, attendance::Presence, sitting::Sitting};
use crate::{games::Stage, store::Occupant};

impl Room {
    /// The public view, which is the same for everyone but for `you`.
    pub fn view(&self, now: Instant) -> Snapshot {
        let mut view = Snapshot::new(self.code, self.record.settings.clone(), self.record.seats.len());
        view.seq = self.attendance.seq;
        view.host = self.record.host;
        view.round = self.record.round;
        view.ply = self.ply();
        for (seat, occupant) in self.occupants() {
            view.seats[seat] = Some(self.seat_view(seat, occupant));
        }
        if let Some(sitting) = &self.sitting {
            self.show_game(sitting, &mut view, now);
        }
        view
    }

    fn seat_view(&self, seat: SeatIndex, occupant: &Occupant) -> Seat {
        let mut view = Seat::new(occupant.player.name.clone());
        view.wins = occupant.wins;
        view.rematch = occupant.wants_rematch;
        view.online = self.attendance.connection(seat).is_some();
        view.absent = self.attendance.presence(seat) == Some(Presence::Absent);
        view.claim = self.attendance.claims.get(&seat).map(|claim| claim.player.name.clone());
        let sitting = self.sitting.as_ref().filter(|_| occupant.in_game);
        if let Some(standing) = sitting.and_then(|sitting| sitting.game.standing(seat)) {
            view.score = standing.score;
            view.won = standing.won;
            view.resigned = standing.resigned;
        }
        view
    }

    fn show_game(&self, sitting: &Sitting, view: &mut Snapshot, now: Instant) {
        view.phase = Phase::Playing;
        view.board = Some(sitting.game.board());
        view.turns = sitting.game.turns();
        match sitting.game.stage() {
            Stage::Move { seat, expects } => {
                view.turn = Some(seat);
                view.expects = Some(expects);
                view.time_left_ms = sitting.deadline().map(|(at, _)| (at - now).as_millis() as u64);
            }
            Stage::Reveal { seat, .. } => view.revealing = Some(seat),
            Stage::Over { mut winners, reason, duration_ms } => {
                winners.retain(|&seat| self.occupant(seat).is_some_and(|occupant| occupant.in_game));
                view.phase = Phase::Finished;
                view.winners = Some(winners);
                view.reason = Some(reason);
                view.duration_ms = Some(duration_ms);
            }
        }
    }

    /// Addresses what the draft has to say: its own notices, then the events, then the snapshots.
    pub(super) fn take_notices(&mut self, now: Instant) -> Vec<Notice> {
        let mut notices = mem::take(&mut self.draft.notices);
        let events = mem::take(&mut self.draft.events);
        let newcomer = self.draft.snapshot_for.take();
        let for_all = mem::take(&mut self.draft.snapshot_for_all);

        if !events.is_empty() {
            self.attendance.seq += 1;
            let followers = self.attendance.online().filter(|&(seat, _)| Some(seat) != newcomer);
            let to = followers.map(|(_, connection)| connection).collect();
            notices.push(Notice { to, message: ServerMessage::Events { seq: self.attendance.seq, events } });
        }
        self.attendance.seq += u64::from(for_all);
        for (seat, connection) in self.attendance.online() {
            if for_all || Some(seat) == newcomer {
                let mut view = Box::new(self.view(now));
                view.you = Some(seat);
                notices.push(Notice { to: vec![connection], message: ServerMessage::Snapshot(view) });
            }
        }
        notices
    }
}
