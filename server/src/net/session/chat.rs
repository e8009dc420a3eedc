//! Chat and reactions. They are only ever refused as `chat_refused`, because a client takes
//! `rate_limited` and `unavailable` to be about its move.

use flipshift_engine::room::{Command, Remark};
use flipshift_protocol::{ChatLineError, ClientMessage, ErrorCode, Reaction, Refusal};

use super::Session;

impl Session {
    pub(super) async fn chat(&self, text: &str) -> Result<(), Refusal> {
        let line = text.parse().map_err(|why: ChatLineError| chat_refused(why.to_string()))?;
        self.say(Remark::Line(line)).await
    }

    pub(super) async fn react(&self, reaction: Reaction) -> Result<(), Refusal> {
        if !Reaction::ALL.contains(&reaction) {
            return Err(chat_refused("This server does not know that reaction."));
        }
        self.say(Remark::Reaction(reaction)).await
    }

    async fn say(&self, remark: Remark) -> Result<(), Refusal> {
        if !self.hub.config.chat {
            return Err(chat_refused("Chat is turned off on this server."));
        }
        self.tell_room(Command::Say(remark)).await.map_err(|refusal| chat_refused(refusal.message))
    }
}

/// A refusal that any message could get, with the code that it needs if this one is chat.
pub fn recode_for(message: &Result<ClientMessage, Refusal>, refusal: Refusal) -> Refusal {
    match message {
        Ok(ClientMessage::Chat { .. } | ClientMessage::React { .. }) => chat_refused(refusal.message),
        _ => refusal,
    }
}

fn chat_refused(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::ChatRefused, message)
}
