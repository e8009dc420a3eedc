//! The parts that every kind of room is made of. The methods here coordinate them as people come, chat and go.

mod admission;
mod friends;
mod joining;
mod leaving;

use std::sync::Arc;

use flipshift_protocol::{
    CellIndex, HostAction, Problem, RequestId, RoomOptions, SeatIndex, ServerMessage, Snapshot,
};

pub use joining::ClaimOf;

use self::admission::Admission;
use super::{
    chat::Chat,
    command::{ChatPost, Command, ConnectionId},
    outcome::{Call, Notice, PendingOutcome, REMOVED, Result},
    play::{CurrentGame, Play},
    seats::{Bans, Claims, Connections, Knocks, Seats, Spectators},
};
use crate::{
    context::{Context, Moment},
    record::{Player, PlayerId, RoomRecord, names::distinct},
};

pub struct RoomState {
    pub seats: Seats,
    pub play: Play,
    bans: Bans,
    claims: Claims,
    spectators: Spectators,
    knocks: Knocks,
    chat: Chat,
    /// It is shared, because a room's presence is copied after every move.
    admission: Arc<Admission>,
    /// The number of the last message that went to everyone.
    seq: u64,
}

/// The parts of a room that are not stored. Its caller keeps a copy, with which the room can be loaded again.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    connections: Connections,
    claims: Claims,
    spectators: Spectators,
    knocks: Knocks,
    chat: Chat,
    admission: Arc<Admission>,
    seq: u64,
}

impl Presence {
    /// The players and the spectators, and whoever claims a seat or has knocked.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        let players = self.connections.online().map(|(_, connection)| connection);
        let waiting = self.claims.connections().chain(self.knocks.connections().iter().copied());
        players.chain(self.spectators.connections()).chain(waiting)
    }

    /// Drops an erased player's lines, claim and place among the spectators. Says whether there were any.
    pub fn forget(&mut self, erased: PlayerId) -> bool {
        self.chat.forget(erased) | self.claims.forget(erased) | self.spectators.forget(erased)
    }
}

impl RoomState {
    pub fn load(record: &RoomRecord, game: Option<CurrentGame>, presence: Presence) -> Self {
        let Presence { connections, claims, spectators, knocks, chat, admission, seq } = presence;
        let (seats, bans) = (Seats::load(record, connections), Bans { players: record.barred.clone() });
        Self { seats, play: Play::load(record, game), bans, claims, spectators, knocks, chat, admission, seq }
    }

    pub fn to_record(&self) -> RoomRecord {
        let mut record = RoomRecord { barred: self.bans.players.clone(), ..self.play.to_record() };
        self.seats.save(&mut record);
        record.departed =
            self.play.game().map(|game| record.departed_from(game.record())).unwrap_or_default();
        record
    }

    pub fn presence(&self) -> Presence {
        Presence {
            connections: self.seats.connections.clone(),
            claims: self.claims.clone(),
            spectators: self.spectators.clone(),
            knocks: self.knocks.clone(),
            chat: self.chat.clone(),
            admission: self.admission.clone(),
            seq: self.seq,
        }
    }

    /// Fits the presence to a record that has just been read. They differ when the room has slept,
    /// or when a write that was reported as failed did happen.
    pub fn reconcile(&mut self, Call { cx, out, .. }: &mut Call) {
        self.enforce_options(out);
        self.spectators.remove_banned(&self.bans, out);
        for seat in 0..self.seats.count().max(self.seats.connections.count()) {
            let owner = self.seats.get(seat).filter(|it| it.player.bot.is_none()).map(|it| it.player.id);
            if let Some(connection) = self.seats.connections.reconcile(seat, owner, *cx) {
                out.tell([connection], REMOVED);
            }
            let Some(claimant) = self.claims.claimant(seat).map(|it| it.id) else { continue };
            if owner.is_none() {
                self.claims.refuse(seat, Problem::SeatGivenUp, out);
            } else if owner == Some(claimant) {
                self.claims.grant(seat, &mut self.seats.connections, out);
            } else if self.seats.seat_of(claimant).is_some() {
                self.claims.refuse(seat, Problem::AskedElsewhere, out);
            }
        }
    }

    pub fn show(&self, view: &mut Snapshot) {
        self.seats.show(view);
        self.claims.show(view);
        view.seq = self.seq;
        (view.watchers, view.on_the_way) = (self.spectators.count(), self.knocks.connections().len());
        view.barred = self.bans.players.iter().map(|banned| banned.name.clone()).collect();
    }

    /// When a seat next becomes absent or changes hands, or a clock of the game runs out.
    pub fn deadline(&self) -> Option<Moment> {
        let handovers = self.claims.handovers(&self.seats.connections).map(|(_, at)| at);
        handovers.chain(self.seats.connections.next_absence()).chain(self.play.deadline()).min()
    }

    /// Ends a call: drops the claims that nobody is left to answer, and numbers the broadcasts.
    pub fn conclude(&mut self, out: &mut PendingOutcome) {
        if !self.seats.connections.any_online() {
            self.claims.refuse_unanswered(out);
        }
        self.seq += out.broadcasts();
    }

    pub fn address(&self, out: PendingOutcome, view: impl Fn() -> Snapshot) -> Vec<Notice> {
        out.into_notices(self.seq, self.seats.connections.online(), self.spectators.connections(), view)
    }

    /// The players and the spectators who are connected.
    fn audience(&self) -> impl Iterator<Item = ConnectionId> {
        self.seats.connections.online().map(|(_, connection)| connection).chain(self.spectators.connections())
    }

    /// The player or spectator on a connection, with their seat.
    fn member(&self, connection: ConnectionId) -> Option<(&Player, Option<SeatIndex>)> {
        let seat = self.seats.connections.seat_of(connection);
        let seated = seat.and_then(|seat| Some(&self.seats.get(seat)?.player));
        Some((seated.or(self.spectators.get(connection))?, seat))
    }

    /// Passes a numbered command to `handle`, so that it counts once however often it is sent.
    pub fn handle_once(
        &mut self,
        from: ConnectionId,
        id: RequestId,
        command: Command,
        call: &mut Call,
        handle: impl FnOnce(Command, &mut Self, &mut Call) -> Result,
    ) -> Result {
        let Some((&Player { id: player, .. }, seat)) = self.member(from) else {
            return handle(command, self, call);
        };
        let is_chat = matches!(command, Command::Say(_));
        let stored = seat.and_then(|seat| self.seats.get(seat)?.last_request);
        if [stored, self.admission.last_post(player)].into_iter().flatten().any(|last| id.repeats(last)) {
            return Ok(());
        } else if is_chat && self.admission.is_in_doubt(player, id) {
            return Err(Problem::ChatUnconfirmed);
        } else if id.round.is_some_and(|round| round != self.play.series.round) {
            return Err(Problem::EarlierRound);
        }
        handle(command, self, call)?;
        // Only the number of a stored change or of chat is kept. Anything else, such as the offer of a
        // rematch, lapses with its connection and is to be sent again.
        if let Some(seat) = seat.filter(|&seat| call.out.has_write() && self.seats.get(seat).is_some()) {
            self.seats.edit(seat, &mut call.out).last_request = Some(id.number);
        } else if is_chat {
            self.admission.note_post(player, id.number);
        }
        Ok(())
    }

    /// Makes a change within the player's rate. One that is refused is not counted.
    pub fn within_rate(
        &mut self,
        player: PlayerId,
        cx: Context,
        change: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        self.admission.allow_change(player, self.seats.seat_of(player).is_some(), cx)?;
        change(self)?;
        self.admission.count_change(player, cx);
        Ok(())
    }

    pub fn sync(&self, from: ConnectionId, call: &mut Call) -> Result {
        self.member(from).map(|_| call.out.snapshot_for(from)).ok_or(Problem::NoSeat)
    }

    pub fn say(&mut self, from: ConnectionId, post: ChatPost, call: &mut Call) -> Result {
        let (player, seat) = self.member(from).ok_or(Problem::ChatOutsider)?;
        let author = player.clone();
        if !self.seats.options().chat {
            return Err(Problem::ChatOffInRoom);
        }
        self.admission.count_post(author.id, seat.is_some(), call.cx)?;
        let message = self.chat.post(seat, author, post);
        call.out.tell(self.audience(), message);
        Ok(())
    }

    /// Shows the others the card that the mover points at. Anything else is dropped silently, as it may only be late.
    pub fn point(&mut self, from: ConnectionId, cell: CellIndex, call: &mut Call) {
        if let Some((seat, game)) = self.seats.connections.seat_of(from).zip(self.play.game())
            && game.may_point(seat, cell)
            && self.chat.allow_pointing(call.cx)
        {
            call.out.tell(self.audience().filter(|&it| it != from), ServerMessage::Pointing { seat, cell });
        }
    }

    /// Gives the player or spectator on a connection the name and the picture of `wanted`.
    pub fn rename(&mut self, from: ConnectionId, wanted: Player, call: &mut Call) -> Result {
        let Some((known, seat)) = self.member(from) else { return Ok(()) };
        let player = Player { id: known.id, ..wanted };
        self.within_rate(player.id, call.cx, |room| {
            match seat {
                Some(seat) => room.rename_seat(seat, player, &mut call.out),
                None => room.insert_spectator(from, player, &mut call.out),
            }
            Ok(())
        })
    }

    fn rename_seat(&mut self, seat: SeatIndex, player: Player, out: &mut PendingOutcome) {
        let Some(occupant) = self.seats.get(seat) else { return };
        if occupant.own_name() != player.name {
            let name = self.name_for(&player);
            self.change_player(seat, player, name, out);
        } else if occupant.player.picture != player.picture {
            self.change_player(seat, player, self.seats.name_of(seat), out);
        }
    }

    /// Changes whose a seat is, or what it is called. A running game will go into that player's history.
    fn change_player(&mut self, seat: SeatIndex, player: Player, name: String, out: &mut PendingOutcome) {
        let occupant = self.seats.edit(seat, out);
        occupant.seat(player, name);
        if let Some(game) = self.play.running_game_mut() {
            game.change_player(seat, occupant.player.clone(), out);
        }
        self.seats.note_pair(self.play.running_game().and_then(|game| game.record().pair()), out);
        out.snapshot_for_all();
    }

    fn insert_spectator(&mut self, from: ConnectionId, player: Player, out: &mut PendingOutcome) {
        self.spectators.insert(from, Player { name: self.name_for(&player), ..player }, out);
    }

    /// The player's name, with a number if someone else in the room goes by it.
    fn name_for(&self, player: &Player) -> String {
        let seated = self.seats.occupants().map(|(_, occupant)| &occupant.player);
        // Someone who has left a running game is still on its scoreboard.
        let playing =
            self.play.running_game().into_iter().flat_map(|it| it.record().players.iter().flatten());
        let everyone = seated.chain(playing).chain(self.spectators.players());
        distinct(&player.name, everyone.filter(|other| other.id != player.id))
    }

    pub fn set_options(&mut self, by: SeatIndex, options: RoomOptions, call: &mut Call) -> Result {
        self.seats.require_host(by, HostAction::Options)?;
        if options.listed {
            if !self.seats.options().listed && !call.cx.policy.lobby {
                return Err(Problem::NoLobby);
            }
            self.seats.require_not_match_only()?;
        }
        self.seats.set_options(options, &mut call.out);
        self.enforce_options(&mut call.out);
        call.out.snapshot_for_all();
        Ok(())
    }

    fn enforce_options(&mut self, out: &mut PendingOutcome) {
        if !self.seats.options().chat {
            self.chat.clear();
        }
        if !self.seats.options().watching {
            self.spectators.remove_all(out);
        }
    }
}
