//! The ways out of a room: going offline, leaving, and being removed.

use std::time::Duration;

use flipshift_protocol::{Event, HostAction, Problem, SeatIndex, ServerMessage};

use super::RoomState;
use crate::{
    record::PlayerId,
    room::{
        command::ConnectionId,
        outcome::{Call, LEFT, REMOVED, Result},
    },
};

impl RoomState {
    pub fn disconnect(&mut self, from: ConnectionId, Call { cx, out, .. }: &mut Call) {
        self.claims.withdraw(from, out);
        self.spectators.remove(from, out);
        self.knocks.remove(from, out);
        if let Some(seat) = self.seats.connections.seat_of(from) {
            // No event says that an offer has lapsed.
            if self.play.offers_rematch(seat, &self.seats) {
                out.snapshot_for_all();
            }
            self.seats.connections.disconnect(seat, *cx);
            out.announce(Event::Presence { seat, online: false });
        }
    }

    /// A phone that goes to sleep closes no socket, so its player may only have seemed present when the game began.
    pub fn time_out(&mut self, from: ConnectionId, silent_for: Duration, call: &mut Call) {
        if let Some((seat, game)) = self.seats.connections.seat_of(from).zip(self.play.running_game_mut())
            && self.seats.connections.game_began.is_some_and(|began| call.cx.now - began < silent_for)
        {
            game.mark_unseen(seat, &mut call.out);
        }
        self.disconnect(from, call);
    }

    pub fn leave(&mut self, from: ConnectionId, call: &mut Call) -> Result {
        if let Some(seat) = self.seats.connections.seat_of(from) {
            self.vacate(seat, LEFT, call);
        } else if self.claims.withdraw(from, &mut call.out) || self.spectators.remove(from, &mut call.out) {
            call.out.tell([from], LEFT);
        } else {
            return Err(Problem::NoSeat);
        }
        Ok(())
    }

    /// Gives up a seat without returning to it. A game that began while its player was away stays
    /// unseen, so leaving it is no loss.
    pub fn withdraw(&mut self, from: ConnectionId, player: PlayerId, call: &mut Call) -> Result {
        let seat = self.seats.seat_to_withdraw(from, player)?;
        if self.seats.connections.get(seat) != Some(from) {
            call.out.tell([from], LEFT);
        }
        // Clients would take the resignation of an absent seat for its removal.
        if self.seats.connections.is_absent(seat) {
            call.out.announce(Event::Presence { seat, online: false });
        }
        self.vacate(seat, LEFT, call);
        Ok(())
    }

    /// Anyone may remove an absent seat. The host may also remove a bot, and between games, anyone.
    pub fn remove(&mut self, by: SeatIndex, seat: SeatIndex, call: &mut Call) -> Result {
        if !self.seats.connections.is_absent(seat) {
            if self.play.is_running() && !self.seats.is_bot(seat) {
                return Err(Problem::StillPlaying);
            }
            self.seats.require_host(by, HostAction::Remove)?;
        }
        if seat == by {
            return Err(Problem::OwnSeat);
        }
        let player = self.seats.get(seat).ok_or(Problem::FreeSeat)?.player.clone();
        match self.play.running_game_mut() {
            _ if player.bot.is_some() => {}
            // They are only put out of a game that was waiting for them, and may join the next.
            Some(game) => game.mark_removed(seat, &mut call.out),
            None if by == self.seats.host() => {
                self.bans.add(player, &mut call.out);
                self.spectators.remove_banned(&self.bans, &mut call.out);
            }
            None => {}
        }
        self.vacate(seat, REMOVED, call);
        Ok(())
    }

    pub fn readmit(&mut self, by: SeatIndex, name: Option<&str>, call: &mut Call) -> Result {
        self.seats.require_host(by, HostAction::Readmit)?;
        self.bans.lift(name, &mut call.out)
    }

    /// Frees the seats of those who were erased, so that the game goes on without them.
    pub fn dismiss_former_players(&mut self, call: &mut Call) {
        while let Some(seat) = self.seats.seat_of(PlayerId::FORMER) {
            self.vacate(seat, REMOVED, call);
        }
    }

    fn vacate(&mut self, seat: SeatIndex, farewell: ServerMessage, call: &mut Call) {
        if let Some(connection) = self.seats.connections.clear(seat) {
            call.out.tell([connection], farewell);
        }
        self.claims.refuse(seat, Problem::SeatGivenUp, &mut call.out);
        self.play.free_seat(seat, &mut self.seats, call);
        // Bots go with the last person, or they would hold the room in a game that never moves.
        if self.seats.people().next().is_none() {
            let bots: Vec<SeatIndex> = self.seats.occupants().map(|(seat, _)| seat).collect();
            bots.into_iter().for_each(|bot| self.play.free_seat(bot, &mut self.seats, call));
        }
        self.play.rematch_if_agreed(&mut self.seats, call);
    }
}
