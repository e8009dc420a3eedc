//! One entrant's attempt at a challenge: a room with one seat, one game, and nobody else.

use flipshift_protocol::{self as protocol, Event, Problem, RoomCode, SeatIndex};

use super::{Kind, ordinary::Ordinary};
use crate::{
    challenge::ChallengeState,
    context::Moment,
    games::Action,
    record::{Player, Progress, ProgressReport},
    room::{
        command::{Command, ConnectionId, SeatRequest},
        members::Members,
        outcome::{Call, LEFT},
        play::{CurrentGame, Play},
    },
};

const ENTRANT: SeatIndex = 0;

pub struct Attempt {
    challenge: RoomCode,
    /// `None` if the room woke without it. The challenge then counts as open.
    state: Option<ChallengeState>,
}

impl Attempt {
    pub fn new(challenge: RoomCode, state: Option<ChallengeState>) -> Self {
        Self { challenge, state }
    }

    fn is_open(&self) -> bool {
        self.state.as_ref().is_none_or(ChallengeState::is_open)
    }

    /// The name that the entrant must keep, once they have moved or the challenge has closed.
    fn fixed_name(&self, members: &Members, play: &Play) -> Option<String> {
        let has_begun = play.game().is_some_and(|it| it.has_moves() || !it.is_running());
        let entrant = members.seats.get(ENTRANT).filter(|_| has_begun || !self.is_open())?;
        Some(entrant.own_name().to_owned())
    }

    /// Gives the game up. The seat stays, so that entering again shows the result.
    fn leave(&self, from: ConnectionId, members: &mut Members, play: &mut Play, call: &mut Call) {
        self.end_if_closed(members, play, call);
        play.resign_if_playing(ENTRANT, &mut members.seats, call);
        call.out.tell([from], LEFT);
        members.disconnect(from, play, call);
    }

    /// Ends the game as it stood at the close, which is how the standings have it, however late the
    /// room hears of the close.
    fn end_if_closed(&self, members: &mut Members, play: &mut Play, call: &mut Call) {
        let closed_at = self.state.as_ref().and_then(|state| state.closed_at);
        let Some((game, closed_at)) = play.running_game().zip(closed_at) else { return };
        let now = call.cx.now;
        call.cx.now = closed_at.min(now);
        let is_time_up = Some(game.time_played(call.cx.now)) == game.record().settings.time_allowed();
        let end = if is_time_up { Action::TimeUp } else { Action::Close };
        play.apply(end, &mut members.seats, call).expect("a running game can be ended");
        call.cx.now = now;
    }
}

impl Kind for Attempt {
    /// It needs no deck, because the challenge has drawn its pairs already and outlasts its deck.
    fn create(
        &self,
        players: Vec<(ConnectionId, Player)>,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem> {
        members.seat_first_players(players, play, call)?;
        self.handle_deadline(members, play, call);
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
        let is_seated = members.seats.connections.seat_of(from).is_some();
        match command {
            Command::Numbered(id, command) => self.handle_once(from, (id, *command), members, play, call)?,
            Command::Join(mut join)
                if join.returning_only || members.seats.seat_of(join.player.id).is_some() =>
            {
                join.player.name = self.fixed_name(members, play).unwrap_or(join.player.name);
                members.join(from, join, play, call)?;
                self.handle_deadline(members, play, call);
            }
            Command::Join(_) | Command::Claim { .. } | Command::TakeOver { .. } | Command::Knock => {
                return Err(Problem::PrivateAttempt { challenge: self.challenge });
            }
            Command::Rename(name) => {
                members.rename(from, self.fixed_name(members, play).unwrap_or(name), play, call)?;
            }
            Command::Leave if is_seated => self.leave(from, members, play, call),
            Command::Leave => return Err(Problem::NoSeat),
            Command::Withdraw(player) => {
                members.seats.seat_to_withdraw(from, player.id)?;
                if is_seated {
                    self.leave(from, members, play, call);
                } else {
                    call.out.tell([from], LEFT);
                    play.resign_if_playing(ENTRANT, &mut members.seats, call);
                }
            }
            // An attempt counts even if its entrant never saw it begin.
            Command::Disconnect | Command::TimedOut { .. } => members.disconnect(from, play, call),
            Command::Seated(SeatRequest::Move { .. }) if !self.is_open() => {
                return Err(Problem::NoGameToMoveIn);
            }
            Command::Seated(SeatRequest::Resign) if !self.is_open() => return Err(Problem::NoGame),
            Command::Seated(SeatRequest::Move { .. } | SeatRequest::Resign)
            | Command::Sync
            | Command::Say(_)
            | Command::Point(_) => Ordinary.handle(from, command, members, play, call)?,
            Command::Seated(_) => return Err(Problem::OneAttempt),
        }
        Ok(())
    }

    /// When the game must begin or end because of its challenge.
    fn deadline(&self, members: &Members, play: &Play) -> Option<Moment> {
        let state = self.state.as_ref()?;
        match play.game() {
            None => state.starts_at.filter(|_| state.is_open() && members.seats.connections.any_online()),
            Some(game) => (game.is_running() && !state.is_open()).then_some(Moment::START),
        }
    }

    fn handle_deadline(&self, members: &mut Members, play: &mut Play, call: &mut Call) {
        let Some(state) = &self.state else { return };
        self.end_if_closed(members, play, call);
        play.handle_deadline(&mut members.seats, call);
        if self.deadline(members, play).is_some_and(|at| at <= call.cx.now) {
            play.start_game(Some(&state.record), &mut members.seats, call);
        }
    }

    fn challenge(&self) -> Option<RoomCode> {
        Some(self.challenge)
    }

    fn handle_challenge(
        &mut self,
        new: ChallengeState,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) {
        if self.state.as_ref().is_none_or(|state| *state == new) {
            return;
        }
        // The room withholds this event again if the challenge is still open.
        if let Some(game) =
            play.game().filter(|it| self.is_open() && !it.is_running()).map(CurrentGame::record)
        {
            call.out.announce(Event::Revealed { game: game.id, seed: game.seed.reveal() });
        }
        self.state = Some(new);
        call.out.snapshot_for_all();
        self.handle_deadline(members, play, call);
    }

    fn hides_seed(&self) -> bool {
        self.is_open()
    }

    fn attempt_view(&self, play: &Play, now: Moment) -> Option<Box<protocol::Attempt>> {
        let state = self.state.as_ref()?;
        let title = state.record.terms.title.clone();
        let mut view = protocol::Attempt::new(self.challenge, title, state.record.par(), state.is_open());
        let timed = play.running_game().filter(|game| game.has_moves());
        view.played_ms = timed.map(|game| game.time_played(now).as_millis() as u64);
        (view.game, view.starts_in_ms) = (play.game_id(), state.starts_in_ms(now));
        Some(Box::new(view))
    }

    /// Every write has one until the close, so that the store can refuse whatever comes after it.
    fn progress_report(&self, members: &Members, play: &Play) -> Option<ProgressReport> {
        let Player { id, name, .. } = members.seats.get(ENTRANT).filter(|_| self.is_open())?.player.clone();
        let progress = play.game().map(|game| game.progress(ENTRANT)).unwrap_or_default();
        Some(ProgressReport {
            challenge: self.challenge,
            player: id,
            progress: Progress { name, ..progress },
        })
    }
}
