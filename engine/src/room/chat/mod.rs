//! What people in a room send each other: lines, reactions, and the card that the mover points at.
//! None of it is stored.

mod log;

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{ChatEntry, RecentChat, SeatIndex, ServerMessage};

use self::log::ChatLog;
use super::command::ChatPost;
use crate::context::{Allowance, Context, Rate};

/// Pointing that is faster than this is not passed on.
const POINTING: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(1));

#[derive(Clone, Debug, Default)]
pub struct Chat {
    /// It is shared, because a room's presence is copied after every move.
    log: Arc<ChatLog>,
    pointing: Allowance,
}

impl Chat {
    /// Keeps a line, and gives the message that passes the post on.
    pub fn post(&mut self, seat: Option<SeatIndex>, name: String, post: ChatPost) -> ServerMessage {
        match post {
            ChatPost::Line(line) => {
                let text = String::from(line);
                Arc::make_mut(&mut self.log).add(ChatEntry { seat, name: name.clone(), text: text.clone() });
                ServerMessage::Chat { seat, name, text }
            }
            ChatPost::Reaction(reaction) => ServerMessage::Reaction { seat, name, reaction },
        }
    }

    /// How many lines have been posted, kept or not.
    pub fn total(&self) -> u64 {
        self.log.total()
    }

    /// The kept lines that followed the first `skipped`, if there are any.
    pub fn recent(&self, skipped: u64) -> Option<ServerMessage> {
        let lines = self.log.after(skipped);
        (!lines.is_empty()).then_some(ServerMessage::RecentChat(RecentChat { lines }))
    }

    pub fn clear(&mut self) {
        Arc::make_mut(&mut self.log).clear();
    }

    pub fn allow_pointing(&mut self, cx: Context) -> bool {
        !cx.policy.rate_limited || self.pointing.take(POINTING, cx.now)
    }
}
