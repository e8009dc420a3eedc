//! The ways into a room: knocking, sitting down, returning, watching, and claiming a taken seat.

use flipshift_protocol::{Event, HostAction, LeftReason, Level, Problem, SeatIndex, ServerMessage};

use super::RoomState;
use crate::{
    bots,
    context::Context,
    record::{Player, PlayerId},
    room::{
        command::{ConnectionId, JoinRequest},
        outcome::{Call, PendingOutcome, Result},
    },
};

/// Which seats a claim may be for.
#[derive(PartialEq)]
pub enum ClaimOf {
    OfflineSeat,
    AnySeat,
}

impl RoomState {
    /// Says whose room it is, and tells the room that someone is on the way.
    pub fn knock(&mut self, from: ConnectionId, call: &mut Call) {
        let (host, mode) = (self.seats.name_of(self.seats.host()), self.play.series.settings().rules.mode());
        call.out.tell([from], ServerMessage::Invited { host, mode: mode.to_owned() });
        let is_new = self.audience().chain(self.claims.connections()).all(|it| it != from);
        let may_come = is_new && self.free_seat().is_ok();
        if may_come && self.knocks.accepts(from) && self.admission.count_knock(call.cx) {
            self.knocks.add(from, &mut call.out);
        }
    }

    pub fn seat_first_players(&mut self, players: Vec<(ConnectionId, Player)>, call: &mut Call) -> Result {
        let is_quick_match = players.len() > 1;
        for (from, player) in players {
            self.note_visit(player.id, false, None);
            self.sit_down(self.free_seat()?, from, player, is_quick_match, &mut call.out);
        }
        self.seats.set_match_only(is_quick_match && call.cx.policy.create_key, &mut call.out);
        Ok(())
    }

    pub fn join(&mut self, from: ConnectionId, request: JoinRequest, call: &mut Call) -> Result {
        let player = request.player.id;
        self.admit(player, request.unconfirmed, call.cx, |room| room.enter(from, request, call))?;
        self.knocks.remove(from, &mut call.out);
        // A player gets the chat since their first visit, and none from before it.
        if let Some(recent) = self.admission.lines_before(player).and_then(|count| self.chat.recent(count)) {
            call.out.tell_after_snapshot(from, recent);
        }
        Ok(())
    }

    /// Lets a player `enter`, unless they are banned or over their rate.
    fn admit(
        &mut self,
        player: PlayerId,
        unconfirmed: Option<u64>,
        cx: Context,
        enter: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        if self.bans.contains(player) {
            return Err(Problem::Barred);
        }
        let had_seat = self.seats.seat_of(player).is_some();
        self.within_rate(player, cx, enter)?;
        self.note_visit(player, had_seat, unconfirmed);
        Ok(())
    }

    /// Whoever had a seat before the room woke may read all of its chat.
    fn note_visit(&mut self, player: PlayerId, had_seat: bool, unconfirmed: Option<u64>) {
        let lines_before = if had_seat { 0 } else { self.chat.total };
        let is_present =
            |id| self.seats.seat_of(id).is_some() || self.spectators.players().any(|it| it.id == id);
        self.admission.note_visit(player, lines_before, unconfirmed, is_present);
    }

    fn enter(&mut self, from: ConnectionId, request: JoinRequest, call: &mut Call) -> Result {
        let JoinRequest { player, to_watch, returning_only, asks_first, friend, overtaken_by, .. } = request;
        match self.seats.seat_of(player.id) {
            Some(seat) if self.seats.connections.get(seat).is_some_and(|it| overtaken_by.contains(&it)) => {
                return Err(Problem::Replaced);
            }
            Some(seat) => {
                self.return_to(seat, from, player, call);
                if let Some(friend) = friend.filter(|_| !returning_only) {
                    self.ask_to_play(seat, friend, false, call);
                }
            }
            None if returning_only => return Err(Problem::SeatGone),
            None if to_watch => self.watch(from, player, &mut call.out)?,
            None => {
                let seat = self.free_seat().map_err(|cause| self.room_full(cause))?;
                if asks_first && !self.seats.held(false).is_empty() {
                    return Err(self.room_full(Problem::SeatsOffline));
                }
                self.claims.supersede(from, player.id, &mut call.out);
                self.spectators.remove(from, &mut call.out);
                self.sit_down(seat, from, player, self.seats.options().listed, &mut call.out);
                match friend {
                    Some(friend) => self.ask_to_play(seat, friend, true, call),
                    None => self.play.start_if_ready(&mut self.seats, call),
                }
            }
        }
        Ok(())
    }

    fn free_seat(&self) -> Result<SeatIndex> {
        if self.play.is_running() { Err(Problem::Started) } else { self.seats.first_free() }
    }

    /// Says why there is no seat, and what can be done instead.
    fn room_full(&self, cause: Problem) -> Problem {
        let (offline, online) = (self.seats.held(false), self.seats.held(true));
        let can_watch = self.spectators.require_space(self.seats.options()).is_ok();
        Problem::RoomFull { cause: Box::new(cause), offline, online, can_watch }
    }

    /// Whoever sits down after a game counts as asking for the next.
    fn sit_down(
        &mut self,
        seat: SeatIndex,
        from: ConnectionId,
        player: Player,
        stranger: bool,
        out: &mut PendingOutcome,
    ) {
        self.seats.connections.connect(seat, from, player.id);
        self.play.note_rematch_offer(seat, &mut self.seats);
        out.snapshot_for(from);
        let name = self.name_for(&player);
        self.seats.fill(seat, player, name, stranger, out);
    }

    fn return_to(&mut self, seat: SeatIndex, from: ConnectionId, player: Player, call: &mut Call) {
        self.spectators.remove(from, &mut call.out);
        self.play.welcome_back(seat, &mut self.seats, call);
        match self.seats.connections.get(seat) {
            Some(older) if older != from => call.out.refuse(older, Problem::Replaced),
            Some(_) => {}
            None => {
                call.out.announce(Event::Presence { seat, online: true });
                self.claims.refuse(seat, Problem::OwnerBack, &mut call.out);
            }
        }
        self.seats.connections.connect(seat, from, player.id);
        call.out.snapshot_for(from);
        self.rename_seat(seat, player, &mut call.out);
    }

    fn watch(&mut self, from: ConnectionId, player: Player, out: &mut PendingOutcome) -> Result {
        if self.spectators.get(from).is_none() {
            self.spectators.require_space(self.seats.options())?;
            self.claims.withdraw(from, out);
            self.insert_spectator(from, player, out);
        }
        out.snapshot_for(from);
        Ok(())
    }

    pub fn add_bot(&mut self, by: SeatIndex, level: Level, call: &mut Call) -> Result {
        self.seats.require_not_match_only()?;
        self.seats.require_host(by, HostAction::AddBot)?;
        let seat = self.free_seat()?;
        let bot = Player {
            id: call.cx.entropy.player_id(),
            name: bots::name(seat).into(),
            picture: None,
            bot: Some(level),
        };
        let name = self.name_for(&bot);
        self.seats.fill(seat, bot, name, false, &mut call.out);
        // After a game, whoever fills the last seat with a bot wants to play it.
        if self.seats.first_free().is_err() {
            self.play.note_rematch_offer(by, &mut self.seats);
        }
        self.play.start_if_ready(&mut self.seats, call);
        Ok(())
    }

    /// Asks the room for a taken seat.
    pub fn claim(
        &mut self,
        from: ConnectionId,
        player: Player,
        seat: SeatIndex,
        of: ClaimOf,
        call: &mut Call,
    ) -> Result {
        self.admit(player.id, None, call.cx, |room| {
            let (seats, is_attended) = (&room.seats, room.seats.connections.any_online());
            // In a room where one person has only waited, nobody can vouch for the seat, and it has nothing to lose.
            let is_unused = room.play.series.round == 0 && seats.people().count() == 1 && !is_attended;
            if seats.seat_of(player.id).is_some() {
                return Err(Problem::SeatedAlready);
            } else if seats.get(seat).is_none() {
                return Err(Problem::ClaimOfFreeSeat);
            } else if seats.is_bot(seat) || of == ClaimOf::OfflineSeat && seats.connections.is_online(seat) {
                return Err(Problem::OwnerOnline);
            } else if !is_attended && !is_unused {
                return Err(Problem::NobodyToAgree);
            } else if room.claims.claimant(seat).is_some_and(|other| other.id != player.id) {
                return Err(Problem::ClaimContested);
            }
            room.claims.supersede(from, player.id, &mut call.out);
            room.spectators.remove(from, &mut call.out);
            room.claims.open(seat, from, player, call);
            if is_unused { room.agree_to_claim(seat, call) } else { Ok(()) }
        })?;
        self.knocks.remove(from, &mut call.out);
        Ok(())
    }

    pub fn answer_claim(&mut self, by: SeatIndex, seat: SeatIndex, accept: bool, call: &mut Call) -> Result {
        if self.claims.claimant(seat).is_none() {
            Err(Problem::NoClaim)
        } else if by != seat && self.seats.connections.is_online(seat) {
            Err(Problem::OwnerDecides)
        } else if accept {
            self.agree_to_claim(seat, call)
        } else {
            self.claims.refuse(seat, Problem::NotAgreed, &mut call.out);
            Ok(())
        }
    }

    fn agree_to_claim(&mut self, seat: SeatIndex, call: &mut Call) -> Result {
        self.claims.agree(seat)?;
        self.hand_over_seats(call);
        if self.claims.claimant(seat).is_some() {
            call.out.announce(Event::ClaimAgreed { seat });
        }
        Ok(())
    }

    /// Grants the agreed claims on seats that have been offline for long enough, or whose own players agreed.
    pub fn hand_over_seats(&mut self, call: &mut Call) {
        let due = self.claims.handovers(&self.seats.connections).filter(|&(_, at)| at <= call.cx.now);
        let due = due.filter_map(|(seat, _)| Some((seat, self.claims.claimant(seat)?.clone())));
        for (seat, player) in due.collect::<Vec<_>>() {
            if let Some(earlier) = self.seats.connections.get(seat) {
                call.out.tell([earlier], ServerMessage::Left { reason: Some(LeftReason::Moved) });
            }
            // It is the same person on another device, so the seat keeps its name.
            self.change_player(seat, player, self.seats.name_of(seat), &mut call.out);
            self.play.welcome_back(seat, &mut self.seats, call);
            self.claims.grant(seat, &mut self.seats.connections, &mut call.out);
        }
    }
}
