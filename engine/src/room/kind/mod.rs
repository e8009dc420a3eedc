//! The kinds of room. They are made of the same parts, and differ in what each command does with them.

mod attempt;
mod ordinary;

use flipshift_protocol::{self as protocol, Problem, RequestId, RoomCode};

use super::{
    command::{Command, ConnectionId},
    members::Members,
    outcome::Call,
    play::Play,
};
use crate::{
    challenge::ChallengeState,
    context::Moment,
    record::{Player, ProgressReport, RoomRecord},
};

/// The one place where a room's kind is chosen.
pub fn of(record: &RoomRecord, state: Option<ChallengeState>) -> Box<dyn Kind> {
    match record.challenge {
        Some(challenge) => Box::new(attempt::Attempt::new(challenge, state)),
        None => Box::new(ordinary::Ordinary),
    }
}

/// What depends on a room's kind. The defaults are those of an ordinary room.
pub trait Kind: Send + Sync {
    /// Seats the first players.
    fn create(
        &self,
        players: Vec<(ConnectionId, Player)>,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem>;

    fn handle(
        &self,
        from: ConnectionId,
        command: Command,
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem>;

    /// Handles a numbered command, which counts once however often it is sent.
    fn handle_once(
        &self,
        from: ConnectionId,
        (id, command): (RequestId, Command),
        members: &mut Members,
        play: &mut Play,
        call: &mut Call,
    ) -> Result<(), Problem> {
        let Some(sender) = members.sender(from) else {
            return self.handle(from, command, members, play, call);
        };
        let is_chat = matches!(command, Command::Say(_));
        if members.is_repeat(sender, id, is_chat)? {
            return Ok(());
        }
        if id.round.is_some_and(|round| round != play.series.round()) {
            return Err(Problem::EarlierRound);
        }
        self.handle(from, command, members, play, call)?;
        members.note_request(sender, id, is_chat, &mut call.out);
        Ok(())
    }

    /// When [`Kind::handle_deadline`] next has something to do.
    fn deadline(&self, _: &Members, _: &Play) -> Option<Moment> {
        None
    }

    fn handle_deadline(&self, _: &mut Members, _: &mut Play, _: &mut Call) {}

    /// The challenge that the room belongs to.
    fn challenge(&self) -> Option<RoomCode> {
        None
    }

    fn handle_challenge(&mut self, _: ChallengeState, _: &mut Members, _: &mut Play, _: &mut Call) {}

    /// Whether the seed stays secret after the game, because others may still have to play with it.
    fn hides_seed(&self) -> bool {
        false
    }

    fn attempt_view(&self, _: &Play, _: Moment) -> Option<Box<protocol::Attempt>> {
        None
    }

    /// What is stored with each write for the challenge's standings.
    fn progress_report(&self, _: &Members, _: &Play) -> Option<ProgressReport> {
        None
    }
}
