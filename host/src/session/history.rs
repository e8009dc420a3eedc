//! Finished games: a player's history, and the record of one.

use bytes::Bytes;
use flipshift_protocol::{HistoryMessage, MAX_RECORD_BYTES, Problem, ServerMessage};

use super::Session;

/// In place of its opening brace, this turns a record's JSON into that of [`ServerMessage::Record`].
const RECORD_MESSAGE_HEAD: &[u8] = br#"{"type":"record","#;

impl Session {
    pub(super) async fn answer_history(&self, message: HistoryMessage) -> Result<(), Problem> {
        let (history, caller) = (&self.host.history, self.caller()?);
        let json = |message: ServerMessage| vec![message.to_json().into()];
        let read = |page| history.page(caller, page);
        let parts = match message {
            HistoryMessage::History { page } => json(ServerMessage::History(read(page).await?.history)),
            HistoryMessage::Results { page } => json(ServerMessage::Results(read(page).await?)),
            HistoryMessage::Review { id } => {
                vec![history.review(caller, id).await?]
            }
            HistoryMessage::Record { id } => {
                let max_bytes = MAX_RECORD_BYTES + 1 - RECORD_MESSAGE_HEAD.len();
                let record = history.record(caller.requester(), id, max_bytes).await?;
                vec![Bytes::from_static(RECORD_MESSAGE_HEAD), record.slice(1..)]
            }
        };
        self.outbox().send_long(&parts).await;
        Ok(())
    }
}
