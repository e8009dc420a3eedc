//! What the room tells its players, its spectators and the lobby.

use std::mem;

use flipshift_protocol::{Event, ListedRoom, Phase, Seat, SeatIndex, ServerMessage, Snapshot};

use super::{ConnectionId, Moment, Notice, Room, attendance::SeatPresence, sitting::Sitting};
use crate::{games::Stage, record::Occupant};

impl Room {
    /// The public view, which is the same for everyone but for `you`.
    pub fn view(&self, now: Moment) -> Snapshot {
        let mut view = Snapshot::new(self.code, self.record.settings.clone(), self.record.seats.len());
        view.seq = self.attendance.seq;
        view.phase = self.phase();
        view.host = self.record.host;
        (view.options, view.match_only) = (self.record.options, self.record.match_only);
        view.watchers = self.attendance.watchers.len();
        view.on_the_way = self.attendance.on_the_way.len();
        view.round = self.record.round;
        view.ply = self.ply();
        view.attempt = self.attempt_view(now);
        view.barred = self.record.barred.iter().map(|barred| barred.name.clone()).collect();
        for (seat, occupant) in self.occupants() {
            view.seats[seat] = Some(self.seat_view(seat, occupant));
        }
        if let Some(sitting) = &self.sitting {
            self.show_game(sitting, &mut view, now);
        }
        view
    }

    /// The room's entry in the lobby. Without its host, a room might never start.
    pub fn listing(&self) -> Option<ListedRoom> {
        (self.record.options.listed && self.attendance.connection(self.record.host).is_some()).then(|| {
            ListedRoom {
                room: self.code,
                host: self.name_of(self.record.host).to_owned(),
                // Knowing a deck's id is the permission to see it.
                game: self.record.settings.clone().without_deck(),
                players: self.occupants().count(),
                seats: self.record.seats.len(),
                phase: self.phase(),
                watching: self.record.options.watching,
            }
        })
    }

    fn phase(&self) -> Phase {
        match &self.sitting {
            None => Phase::Waiting,
            Some(sitting) if sitting.is_running() => Phase::Playing,
            Some(_) => Phase::Finished,
        }
    }

    fn seat_view(&self, seat: SeatIndex, occupant: &Occupant) -> Seat {
        let mut view = Seat::new(occupant.player.name.clone());
        (view.wins, view.ties) = (occupant.wins, occupant.ties);
        view.rematch = self.offers_rematch(seat);
        view.unseen = self.is_unseen(seat);
        view.bot = occupant.player.bot;
        view.stand_in = occupant.stand_in;
        view.online = view.bot.is_some() || self.attendance.connection(seat).is_some();
        view.absent = self.attendance.presence(seat) == Some(SeatPresence::Absent);
        if let Some(claim) = self.attendance.claims.get(&seat) {
            (view.claim, view.claim_agreed) = (Some(claim.player.name.clone()), claim.agreed);
        }
        let sitting = self.sitting.as_ref().filter(|_| occupant.in_game);
        if let Some(standing) = sitting.and_then(|sitting| sitting.game().standing(seat)) {
            view.score = standing.score;
            view.won = standing.won;
            view.resigned = standing.resigned;
        }
        view
    }

    fn show_game(&self, sitting: &Sitting, view: &mut Snapshot, now: Moment) {
        view.commitment = Some(sitting.record().seed.commitment());
        view.board = Some(sitting.game().board());
        (view.faces, view.sides) = (sitting.record().faces.clone(), sitting.game().sides());
        view.turns = sitting.game().turns();
        (view.found, view.undoable) = (sitting.game().found(), sitting.game().undoable());
        view.to_beat = self.to_beat(sitting.record());
        let time_left_ms = sitting.stage_deadline().map(|(at, _)| (at - now).as_millis() as u64);
        match sitting.game().stage() {
            Stage::Move { seat, expects } => {
                view.turn = Some(seat);
                view.expects = Some(expects);
                view.time_left_ms = time_left_ms;
            }
            Stage::Look { seat, .. } => (view.looking, view.time_left_ms) = (Some(seat), time_left_ms),
            Stage::Reveal { seat, .. } => view.revealing = Some(seat),
            Stage::Over { .. } => {}
        }
        let is_seated = |&seat: &SeatIndex| self.occupant(seat).is_some_and(|occupant| occupant.in_game);
        view.lineup = sitting.lineup();
        view.lineup.iter_mut().for_each(|player| player.left = !is_seated(&player.seat));
        if let Some(result) = &sitting.record().result {
            // These are indexes into `seats`, so they leave out whoever has gone. The lineup has everyone.
            view.winners = Some(result.winners.iter().copied().filter(is_seated).collect());
            view.reason = Some(result.reason);
            view.duration_ms = Some(result.duration_ms);
            if !self.is_sealed() {
                (view.game_id, view.seed) = (Some(sitting.record().id), Some(sitting.record().seed.reveal()));
            }
        }
    }

    /// Addresses what the draft has to say: its notices, the events, the snapshots, and its postscripts.
    pub(super) fn take_notices(&mut self, now: Moment) -> Vec<Notice> {
        let mut notices = mem::take(&mut self.draft.notices);
        let mut events = mem::take(&mut self.draft.events);
        if self.is_sealed() {
            events.retain(|event| !matches!(event, Event::Revealed { .. }));
        }
        let newcomers = mem::take(&mut self.draft.snapshot_for);
        let for_all = mem::take(&mut self.draft.snapshot_for_all);

        if !events.is_empty() {
            self.attendance.seq += 1;
            let to =
                self.attendance.audience().filter(|connection| !newcomers.contains(connection)).collect();
            notices.push(Notice { to, message: ServerMessage::Events { seq: self.attendance.seq, events } });
        }
        self.attendance.seq += u64::from(for_all);
        let needs_view = |connection: &ConnectionId| for_all || newcomers.contains(connection);
        let mut show = |you, to| {
            let mut view = Box::new(self.view(now));
            view.you = you;
            notices.push(Notice { to, message: ServerMessage::Snapshot(view) });
        };
        for (seat, connection) in self.attendance.online().filter(|(_, connection)| needs_view(connection)) {
            show(Some(seat), vec![connection]);
        }
        let watchers: Vec<_> = self.attendance.watchers.keys().copied().filter(needs_view).collect();
        if !watchers.is_empty() {
            show(None, watchers);
        }
        notices.append(&mut self.draft.postscripts);
        notices
    }
}
