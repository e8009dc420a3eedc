//! An ordinary room, which anyone with its code may join or watch, and whose host sets up its games.

use flipshift_protocol::{Problem, SeatIndex};

use super::Kind;
use crate::{
    record::Player,
    room::{
        command::{Command, ConnectionId, SeatRequest},
        members::{ClaimOf, Members},
        outcome::Call,
        play::Play,
    },
};

pub struct Ordinary;

impl Kind for Ordinary {
    fn create(
        &self,
        players: Vec<(ConnectionId, Player)>,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem> {
        play.series.require_deck(play.series.settings())?;
        members.seat_first_players(players, play, call)?;
        play.start_if_ready(&mut members.seats, call);
        Ok(())
    }

    fn handle(
        &self,
        from: ConnectionId,
        command: Command,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem> {
        match command {
            Command::Numbered(id, command) => self.handle_once(from, (id, *command), members, play, call)?,
            Command::Join(request) => members.join(from, request, play, call)?,
            Command::Claim { player, seat } => {
                members.claim(from, player, seat, ClaimOf::OfflineSeat, play, call)?
            }
            Command::TakeOver { player, seat } => {
                members.claim(from, player, seat, ClaimOf::AnySeat, play, call)?
            }
            Command::Knock => members.knock(from, play, call),
            Command::Rename(name) => members.rename(from, name, play, call)?,
            Command::Leave => members.leave(from, play, call)?,
            Command::Withdraw(player) => members.withdraw(from, player.id, play, call)?,
            Command::Disconnect => members.disconnect(from, play, call),
            Command::TimedOut { silent_for } => members.time_out(from, silent_for, play, call),
            Command::Sync => members.sync(from, call)?,
            Command::Say(post) => members.say(from, post, call)?,
            Command::Point(cell) => members.point(from, cell, play, call),
            Command::Seated(request) => {
                let seat = members.seats.connections.seat_of(from).ok_or(Problem::NoSeat)?;
                match members.seats.get(seat).filter(|_| request.is_rate_limited()).map(|it| it.player.id) {
                    Some(id) => {
                        members.within_rate(id, call.cx, |it| grant(seat, request, it, play, call))?
                    }
                    None => grant(seat, request, members, play, call)?,
                }
            }
        }
        Ok(())
    }
}

/// Carries out what the player in `seat` asks for.
fn grant(
    seat: SeatIndex,
    request: SeatRequest,
    members: &mut Members,
    play: &mut Play,
    call: &mut Call,
) -> Result<(), Problem> {
    let seats = &mut members.seats;
    match request {
        SeatRequest::Move { action, ply } => play.make_move(seat, action, ply, seats, call),
        SeatRequest::Undo { ply, turns } => play.undo(seat, ply, turns, seats, call),
        SeatRequest::Resign => play.resign(seat, seats, call),
        SeatRequest::Start => play.start(seat, seats, call),
        SeatRequest::Rematch => play.ask_for_rematch(seat, seats, call),
        SeatRequest::Configure(setup) => play.configure(seat, &setup, seats, call),
        SeatRequest::StandIn { seat: absent, level } => play.stand_in(absent, level, seats, call),
        SeatRequest::AddBot(level) => members.add_bot(seat, level, play, call),
        SeatRequest::Remove(target) => members.remove(seat, target, play, call),
        SeatRequest::Readmit(name) => members.readmit(seat, name.as_deref(), call),
        SeatRequest::AnswerClaim { seat: of, accept } => members.answer_claim(seat, of, accept, play, call),
        SeatRequest::Options(options) => members.set_options(seat, options, call),
    }
}
