//! A room as the table that two friends share.

use flipshift_protocol::{Event, Phase, SeatIndex};

use super::RoomState;
use crate::{record::PlayerId, room::outcome::Call};

impl RoomState {
    /// Whether the room is still these two people's alone, and can seat both.
    pub fn is_table_of(&self, two: [PlayerId; 2]) -> bool {
        let seats = &self.seats;
        let unseated = two.iter().filter(|&&id| seats.seat_of(id).is_none()).count();
        let free = if self.play.is_running() { 0 } else { seats.count() - seats.occupants().count() };
        let is_welcome = |id| seats.pair().is_some_and(|pair| pair.contains(&id)) && !self.bans.contains(id);
        two.into_iter().all(is_welcome) && unseated <= free && seats.require_not_match_only().is_ok()
    }

    pub fn is_online(&self, player: PlayerId) -> bool {
        self.seats.seat_of(player).is_some_and(|seat| self.seats.connections.is_online(seat))
    }

    /// The player in `seat` has come to play `friend` again. No bot takes the friend's place in that game.
    pub(super) fn ask_to_play(&mut self, seat: SeatIndex, friend: PlayerId, is_new: bool, call: &mut Call) {
        let (both_are_here, phase) = (self.is_online(friend), self.play.phase());
        let Self { play, seats, .. } = self;
        // Whoever waits may choose the game meanwhile.
        if !both_are_here && phase != Phase::Playing {
            seats.set_host(seat, &mut call.out);
        }
        match phase {
            Phase::Waiting if both_are_here => play.start_game(None, seats, call),
            Phase::Waiting if is_new && seats.seat_of(friend).is_some() => play.start_if_ready(seats, call),
            Phase::Waiting | Phase::Playing => {}
            Phase::Finished => {
                if !play.offers_rematch(seat, seats) {
                    play.note_rematch_offer(seat, seats);
                    call.out.announce(Event::Rematch { seat });
                }
                if both_are_here || seats.occupants().count() == 1 {
                    play.rematch_if_agreed(seats, call);
                }
            }
        }
    }
}
