//! Finished games: a player's history, and the record of one.

use axum::body::Bytes;
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{GameId, MAX_RECORD_BYTES, Refusal, Results, ServerMessage};

use super::Session;
use crate::{hosting::Refused, net::gate::Quota};

/// In place of its opening brace, this makes a record's JSON that of [`ServerMessage::Record`].
const RECORD_MESSAGE_HEAD: &[u8] = br#"{"type":"record","#;

impl Session {
    pub(super) async fn history(
        &self,
        player: PlayerId,
        page: usize,
        message: fn(Results) -> ServerMessage,
    ) -> Result<(), Refusal> {
        let turn = self.hub.reads.turn(self.outbox.requester()).await;
        let results = self.hub.store.history(player, page).await.map_err(Refused::from)?;
        drop(turn);
        self.outbox.send_long(&[message(results).to_json().into()]).await;
        Ok(())
    }

    pub(super) async fn review(&self, id: GameId, player: PlayerId) -> Result<(), Refusal> {
        self.hub.gate.spend(self.address, Quota::Record)?;
        self.outbox
            .send_long(&[self.hub.archive.review_for(self.outbox.requester(), id, player).await?])
            .await;
        Ok(())
    }

    pub(super) async fn record(&self, id: GameId) -> Result<(), Refusal> {
        self.hub.gate.spend(self.address, Quota::Record)?;
        let json = self
            .hub
            .archive
            .json_for(self.outbox.requester(), id, MAX_RECORD_BYTES + 1 - RECORD_MESSAGE_HEAD.len())
            .await?;
        self.outbox.send_long(&[Bytes::from_static(RECORD_MESSAGE_HEAD), json.slice(1..)]).await;
        Ok(())
    }
}
