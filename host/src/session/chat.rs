//! Chat and reactions.

use flipshift_engine::room::{ChatPost, Command};
use flipshift_protocol::{ChatMessage, ErrorCode, Problem, Reaction, Refusal};

use super::Session;

impl Session {
    pub(super) async fn answer_chat(&self, message: ChatMessage) -> Result<(), Problem> {
        let post = match message {
            ChatMessage::Chat { text } => ChatPost::Line(text.parse()?),
            ChatMessage::React { reaction } if Reaction::ALL.contains(&reaction) => {
                ChatPost::Reaction(reaction)
            }
            ChatMessage::React { .. } => {
                let why = "This server does not know that reaction.";
                return Err(Problem::bad_request(ErrorCode::ChatRefused, why));
            }
        };
        if !self.host.services.config.chat {
            return Err(Problem::ChatOffOnServer);
        }
        self.tell_room(Command::Say(post)).await
    }
}

/// Chat is only ever refused as `chat_refused`, because a client takes `rate_limited` and `unavailable` to be
/// about its move.
pub fn refusal(problem: Problem) -> Refusal {
    Refusal { code: ErrorCode::ChatRefused, ..problem.into() }
}
