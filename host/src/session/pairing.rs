//! Bringing the player to another device, or another player to this one. The connection stays who it was.

use flipshift_protocol::{PairingMessage, Problem, ServerMessage};

use super::Session;

impl Session {
    pub(super) async fn answer_pairing(&mut self, message: PairingMessage) -> Result<(), Problem> {
        let (players, caller) = (&self.host.players, self.caller()?);
        match message {
            PairingMessage::Pair => {
                let offer = players.offer_pairing(caller, self.offer.as_deref(), self.outbox()).await?;
                self.offer = Some(Box::new(offer));
            }
            PairingMessage::PairWith { code, device } => {
                self.pairing = Some(players.request_pairing(caller, &code, &device, self.outbox()).await?);
            }
            PairingMessage::AnswerPair { accept, borrowed } => {
                caller.require_own_device()?;
                let offer = self.offer.as_deref().ok_or(Problem::NoPairRequest)?;
                let paired = players.answer_pairing(caller, offer, accept, borrowed).await?;
                self.outbox().send(&ServerMessage::PairingEnded { paired });
                self.offer = None;
            }
        }
        Ok(())
    }
}
