//! Finished games: a player's history, and the record of one.

use flipshift_engine::record::PlayerId;
use flipshift_protocol::{ErrorCode, GameId, MAX_RECORD_BYTES, Refusal, ServerMessage};

use super::Session;
use crate::{hosting::Refused, net::archive};

impl Session {
    pub(super) async fn history(&self, player: PlayerId, page: usize) -> Result<(), Refusal> {
        let history = self.hub.store.history(player, page).await.map_err(Refused::from)?;
        self.outbox.send_long(ServerMessage::History(history.history).to_json()).await;
        Ok(())
    }

    pub(super) async fn record(&self, id: GameId) -> Result<(), Refusal> {
        let to_json = |record| ServerMessage::Record(Box::new(record)).to_json();
        let json = archive::fetch(&self.hub, self.address, id, to_json).await?;
        if json.len() > MAX_RECORD_BYTES {
            let message = format!("This game is too long to replay here. Its record is at /api/games/{id}.");
            return Err(Refusal::new(ErrorCode::TooLarge, message));
        }
        self.outbox.send_long(json).await;
        Ok(())
    }
}
