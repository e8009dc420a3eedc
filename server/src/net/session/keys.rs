//! Keys that are sent ahead: slides whose sender has not yet seen what the last one did.

use flipshift_engine::games::Action;
use flipshift_protocol::{Direction, ErrorCode, Refusal};

use super::Session;

impl Session {
    /// A key with a `ply` begins a run. Once one is refused, those behind it would be played out of turn, so
    /// they are dropped.
    pub(super) async fn key(&mut self, dir: Direction, ply: Option<u64>) -> Result<(), Refusal> {
        let Some(ply) = ply.or(self.next_key_at.take()) else { return Ok(()) };
        self.next_key_at = Some(match self.make_move(Action::Shift(dir), Some(ply)).await {
            Ok(()) => ply + 1,
            Err(refusal) if refusal.code == ErrorCode::IllegalMove => ply,
            Err(refusal) => return Err(refusal),
        });
        Ok(())
    }
}
