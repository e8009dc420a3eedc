//! Moves in the running game.

use flipshift_engine::{
    games::Action,
    room::{Command, SeatRequest},
};
use flipshift_protocol::{Direction, ErrorCode, GameMessage, Problem};

use super::Session;

impl Session {
    pub(super) async fn answer_game(&mut self, message: GameMessage) -> Result<(), Problem> {
        let request = match message {
            GameMessage::Flip { cell, ply } => return self.make_move(Action::Flip(cell), ply).await,
            GameMessage::Shift { dir, ply } => return self.make_move(Action::Shift(dir), ply).await,
            GameMessage::Key { dir, ply } => return self.key(dir, ply).await,
            // The client would take any refusal for that of a move.
            GameMessage::Point { cell } => return self.tell_room(Command::Point(cell)).await.or(Ok(())),
            GameMessage::Undo { ply, turns: Some(turns) } => SeatRequest::Undo { ply, turns },
            GameMessage::Undo { ply, turns: None } => SeatRequest::Move { action: Action::Undo, ply },
        };
        self.tell_room(Command::Seated(request)).await
    }

    async fn make_move(&self, action: Action, ply: Option<u64>) -> Result<(), Problem> {
        let (services, began) = (&self.host.services, self.host.services.now());
        self.tell_room(Command::Seated(SeatRequest::Move { action, ply })).await?;
        services.metrics.moved(services.now() - began);
        Ok(())
    }

    /// A key is a slide whose sender has not yet seen what the last one did. One with a `ply` begins a run. Once a
    /// key is refused, the rest of its run would be played out of turn, so it is dropped.
    async fn key(&mut self, dir: Direction, ply: Option<u64>) -> Result<(), Problem> {
        let Some(ply) = ply.or(self.next_key_at.take()) else { return Ok(()) };
        self.next_key_at = Some(match self.make_move(Action::Shift(dir), Some(ply)).await {
            Ok(()) => ply + 1,
            Err(problem) if problem.code() == ErrorCode::IllegalMove => ply,
            Err(problem) => return Err(problem),
        });
        Ok(())
    }
}
