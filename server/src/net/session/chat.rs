//! Chat and reactions. They are only ever refused as `chat_refused`, because a client takes
//! `rate_limited` and `unavailable` to be about its move.

use flipshift_engine::room::{Command, Remark};
use flipshift_protocol::{ChatLineError, ClientMessage, ErrorCode, Reaction, Reason, Refusal};

use super::Session;

impl Session {
    pub(super) async fn chat(&self, text: &str) -> Result<(), Refusal> {
        let line = text.parse().map_err(|why: ChatLineError| Refusal::of(ErrorCode::ChatRefused, &why))?;
        self.say(Remark::Line(line)).await
    }

    pub(super) async fn react(&self, reaction: Reaction) -> Result<(), Refusal> {
        if !Reaction::ALL.contains(&reaction) {
            return Err(Refusal::of_bad_request(
                ErrorCode::ChatRefused,
                "This server does not know that reaction.",
            ));
        }
        self.say(Remark::Reaction(reaction)).await
    }

    async fn say(&self, remark: Remark) -> Result<(), Refusal> {
        if !self.hub.config.chat {
            let refusal = Refusal::new(ErrorCode::ChatRefused, "Chat is turned off on this server.");
            return Err(refusal.because(Reason::of("chat_off_on_server")));
        }
        self.tell_room(Command::Say(remark)).await.map_err(as_chat_refused)
    }
}

/// A refusal that any message could get, with the code that it needs if this one is chat.
pub fn recode_for(message: &Result<ClientMessage, Refusal>, refusal: Refusal) -> Refusal {
    match message {
        Ok(ClientMessage::Chat(_)) => as_chat_refused(refusal),
        _ => refusal,
    }
}

fn as_chat_refused(mut refusal: Refusal) -> Refusal {
    refusal.code = ErrorCode::ChatRefused;
    refusal
}
