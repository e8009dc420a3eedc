//! The kinds of room. They are made of the same parts, and differ in what each command does with them.

use flipshift_protocol::{Problem, RoomCode, SeatIndex, Snapshot};

use super::{
    command::{Command, ConnectionId, SeatRequest},
    outcome::{Call, Result},
    state::{ClaimOf, RoomState},
};
use crate::{
    challenge::ChallengeState,
    context::Moment,
    games::Action,
    record::{Player, ProgressReport},
};

/// What depends on a room's kind. The defaults are those of an ordinary room.
pub trait Kind: Send + Sync {
    /// Seats the first players.
    fn create(&self, players: Vec<(ConnectionId, Player)>, room: &mut RoomState, call: &mut Call) -> Result;

    fn handle(&self, from: ConnectionId, command: Command, room: &mut RoomState, call: &mut Call) -> Result;

    /// When [`Kind::handle_deadline`] next has something to do.
    fn deadline(&self, _: &RoomState) -> Option<Moment> {
        None
    }

    fn handle_deadline(&self, _: &mut RoomState, _: &mut Call) {}

    /// The challenge that the room belongs to.
    fn challenge(&self) -> Option<RoomCode> {
        None
    }

    fn handle_challenge(&mut self, _: ChallengeState, _: &mut RoomState, _: &mut Call) {}

    /// Whether the seed stays secret after the game, because others may still have to play with it.
    fn hides_seed(&self) -> bool {
        false
    }

    /// Adds what only this kind of room has to a snapshot.
    fn show(&self, _: &mut Snapshot, _: &RoomState, _: Moment) {}

    /// What is stored with each write for the challenge's standings.
    fn progress_report(&self, _: &RoomState) -> Option<ProgressReport> {
        None
    }
}

/// A room that anyone with its code may join or watch, and whose host sets up its games.
pub struct Ordinary;

impl Kind for Ordinary {
    fn create(&self, players: Vec<(ConnectionId, Player)>, room: &mut RoomState, call: &mut Call) -> Result {
        room.play.series.require_deck(room.play.series.settings())?;
        room.seat_first_players(players, call)?;
        room.play.start_if_ready(&mut room.seats, call);
        Ok(())
    }

    fn handle(&self, from: ConnectionId, command: Command, room: &mut RoomState, call: &mut Call) -> Result {
        match command {
            Command::Numbered(id, inner) => {
                room.handle_once(from, id, *inner, call, |it, room, call| self.handle(from, it, room, call))?
            }
            Command::Join(request) => room.join(from, request, call)?,
            Command::Claim { player, seat } => room.claim(from, player, seat, ClaimOf::OfflineSeat, call)?,
            Command::TakeOver { player, seat } => room.claim(from, player, seat, ClaimOf::AnySeat, call)?,
            Command::Knock => room.knock(from, call),
            Command::Rename(player) => room.rename(from, player, call)?,
            Command::Leave => room.leave(from, call)?,
            Command::Withdraw(player) => room.withdraw(from, player.id, call)?,
            Command::Disconnect => room.disconnect(from, call),
            Command::TimedOut { silent_for } => room.time_out(from, silent_for, call),
            Command::Sync => room.sync(from, call)?,
            Command::Say(post) => room.say(from, post, call)?,
            Command::Point(cell) => room.point(from, cell, call),
            Command::Seated(request) => {
                let seat = room.seats.connections.seat_of(from).ok_or(Problem::NoSeat)?;
                match room.seats.get(seat).filter(|_| request.is_rate_limited()).map(|it| it.player.id) {
                    Some(id) => room.within_rate(id, call.cx, |room| grant(seat, request, room, call))?,
                    None => grant(seat, request, room, call)?,
                }
            }
        }
        Ok(())
    }
}

/// Carries out what the player in `seat` asks for.
fn grant(seat: SeatIndex, request: SeatRequest, room: &mut RoomState, call: &mut Call) -> Result {
    let RoomState { play, seats, .. } = room;
    match request {
        SeatRequest::Move { action, ply } => play.make_move(seat, action, ply, seats, call),
        SeatRequest::Undo { ply, turns } => match play.game().map(|game| game.rules().turns()) {
            Some(played) if played != turns => Err(Problem::StaleUndo { turns: played }),
            _ => play.make_move(seat, Action::Undo, ply, seats, call),
        },
        SeatRequest::Resign => play.resign(seat, seats, call),
        SeatRequest::Start => play.start(seat, seats, call),
        SeatRequest::Rematch => play.ask_for_rematch(seat, seats, call),
        SeatRequest::Configure(setup) => play.configure(seat, &setup, seats, call),
        SeatRequest::StandIn { seat: absent, level } => play.stand_in(absent, level, seats, call),
        SeatRequest::AddBot(level) => room.add_bot(seat, level, call),
        SeatRequest::Remove(target) => room.remove(seat, target, call),
        SeatRequest::Readmit(name) => room.readmit(seat, name.as_deref(), call),
        SeatRequest::AnswerClaim { seat: claimed, accept } => room.answer_claim(seat, claimed, accept, call),
        SeatRequest::Options(options) => room.set_options(seat, options, call),
    }
}
