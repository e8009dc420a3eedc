//! One entrant's attempt at a challenge: a room with one seat, one game, and nobody else.

use flipshift_protocol::{self as protocol, Event, Problem, RoomCode, SeatIndex, Snapshot};

use super::{
    command::{Command, ConnectionId, SeatRequest},
    kind::{Kind, Ordinary},
    outcome::{Call, LEFT, Result},
    state::RoomState,
};
use crate::{
    challenge::ChallengeState,
    context::Moment,
    games::Action,
    record::{Player, Progress, ProgressReport},
};

const ENTRANT: SeatIndex = 0;

pub struct Attempt {
    pub challenge: RoomCode,
    /// `None` if the room woke without it. The challenge then counts as open.
    pub state: Option<ChallengeState>,
}

impl Attempt {
    fn is_open(&self) -> bool {
        self.state.as_ref().is_none_or(ChallengeState::is_open)
    }

    /// The entrant keeps their name and picture, once they have moved or the challenge has closed.
    fn as_entered(&self, player: Player, room: &RoomState) -> Player {
        let has_begun = room.play.game().is_some_and(|it| it.has_moves() || !it.is_running());
        match room.seats.get(ENTRANT).filter(|_| has_begun || !self.is_open()) {
            Some(it) => Player { name: it.own_name().to_owned(), picture: it.player.picture, ..player },
            None => player,
        }
    }

    /// Gives the game up. The seat stays, so that entering again shows the result.
    fn leave(&self, from: ConnectionId, room: &mut RoomState, call: &mut Call) {
        self.end_if_closed(room, call);
        room.play.resign_if_playing(ENTRANT, &mut room.seats, call);
        call.out.tell([from], LEFT);
        room.disconnect(from, call);
    }

    /// Ends the game as it stood at the close, which is how the standings have it, however late the
    /// room hears of the close.
    fn end_if_closed(&self, room: &mut RoomState, call: &mut Call) {
        let closed_at = self.state.as_ref().and_then(|state| state.closed_at);
        let Some((game, closed_at)) = room.play.running_game().zip(closed_at) else { return };
        let now = call.cx.now;
        call.cx.now = closed_at.min(now);
        let is_time_up = Some(game.time_played(call.cx.now)) == game.record().settings.time_allowed();
        let end = if is_time_up { Action::TimeUp } else { Action::Close };
        room.play.apply(end, &mut room.seats, call).expect("a running game can be ended");
        call.cx.now = now;
    }
}

impl Kind for Attempt {
    /// It needs no deck, because the challenge has drawn its pairs already and outlasts its deck.
    fn create(&self, players: Vec<(ConnectionId, Player)>, room: &mut RoomState, call: &mut Call) -> Result {
        room.seat_first_players(players, call)?;
        self.handle_deadline(room, call);
        Ok(())
    }

    fn handle(&self, from: ConnectionId, command: Command, room: &mut RoomState, call: &mut Call) -> Result {
        let (is_seated, is_closed) = (room.seats.connections.seat_of(from).is_some(), !self.is_open());
        match command {
            Command::Numbered(id, inner) => {
                room.handle_once(from, id, *inner, call, |it, room, call| self.handle(from, it, room, call))?
            }
            Command::Join(mut join)
                if join.returning_only || room.seats.seat_of(join.player.id).is_some() =>
            {
                join.player = self.as_entered(join.player, room);
                room.join(from, join, call)?;
                self.handle_deadline(room, call);
            }
            Command::Join(_) | Command::Claim { .. } | Command::TakeOver { .. } | Command::Knock => {
                return Err(Problem::PrivateAttempt { challenge: self.challenge });
            }
            Command::Rename(player) => room.rename(from, self.as_entered(player, room), call)?,
            Command::Leave if is_seated => self.leave(from, room, call),
            Command::Leave => return Err(Problem::NoSeat),
            Command::Withdraw(player) => {
                room.seats.seat_to_withdraw(from, player.id)?;
                if is_seated {
                    self.leave(from, room, call);
                } else {
                    call.out.tell([from], LEFT);
                    room.play.resign_if_playing(ENTRANT, &mut room.seats, call);
                }
            }
            // An attempt counts even if its entrant never saw it begin.
            Command::Disconnect | Command::TimedOut { .. } => room.disconnect(from, call),
            Command::Seated(SeatRequest::Move { .. }) if is_closed => return Err(Problem::NoGameToMoveIn),
            Command::Seated(SeatRequest::Resign) if is_closed => return Err(Problem::NoGame),
            Command::Seated(SeatRequest::Move { .. } | SeatRequest::Resign)
            | Command::Sync
            | Command::Say(_)
            | Command::Point(_) => Ordinary.handle(from, command, room, call)?,
            Command::Seated(_) => return Err(Problem::OneAttempt),
        }
        Ok(())
    }

    /// When the game must begin or end because of its challenge.
    fn deadline(&self, room: &RoomState) -> Option<Moment> {
        let state = self.state.as_ref()?;
        match room.play.game() {
            None => state.starts_at.filter(|_| state.is_open() && room.seats.connections.any_online()),
            Some(game) => (game.is_running() && !state.is_open()).then_some(Moment::START),
        }
    }

    fn handle_deadline(&self, room: &mut RoomState, call: &mut Call) {
        let Some(state) = &self.state else { return };
        self.end_if_closed(room, call);
        room.play.handle_deadline(&mut room.seats, call);
        if self.deadline(room).is_some_and(|at| at <= call.cx.now) {
            room.play.start_game(Some(&state.record), &mut room.seats, call);
        }
    }

    fn challenge(&self) -> Option<RoomCode> {
        Some(self.challenge)
    }

    fn handle_challenge(&mut self, new: ChallengeState, room: &mut RoomState, call: &mut Call) {
        if self.state.as_ref().is_none_or(|state| *state == new) {
            return;
        }
        // The room withholds this event again if the challenge is still open.
        if let Some(game) = room.play.game().filter(|it| self.is_open() && !it.is_running()) {
            call.out.announce(Event::Revealed { game: game.record().id, seed: game.record().seed.reveal() });
        }
        self.state = Some(new);
        call.out.snapshot_for_all();
        self.handle_deadline(room, call);
    }

    fn hides_seed(&self) -> bool {
        self.is_open()
    }

    fn show(&self, view: &mut Snapshot, room: &RoomState, now: Moment) {
        let Some(state) = &self.state else { return };
        let timed = room.play.running_game().filter(|game| game.has_moves());
        view.attempt = Some(Box::new(protocol::Attempt {
            challenge: self.challenge,
            title: state.record.terms.title.clone(),
            par: state.record.par(),
            open: state.is_open(),
            game: room.play.game_id(),
            starts_in_ms: state.starts_in_ms(now),
            played_ms: timed.map(|game| game.time_played(now).as_millis() as u64),
        }));
    }

    /// Every write has one until the close, so that the store can refuse whatever comes after it.
    fn progress_report(&self, room: &RoomState) -> Option<ProgressReport> {
        let Player { id, name, picture, .. } =
            room.seats.get(ENTRANT).filter(|_| self.is_open())?.player.clone();
        let progress = room.play.game().map(|game| game.progress(ENTRANT)).unwrap_or_default();
        let progress = Progress { name, picture, ..progress };
        Some(ProgressReport { challenge: self.challenge, player: id, progress })
    }
}
