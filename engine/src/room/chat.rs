//! What people in a room send each other: lines, reactions, and the card that the mover points at.
//! None of it is stored.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use flipshift_protocol::{ChatEntry, SeatIndex, ServerMessage};

use super::command::ChatPost;
use crate::context::{Allowance, Context, Rate};

const MAX_LINES: usize = 50;
const MAX_BYTES: usize = 16 << 10;

/// Pointing that is faster than this is not passed on.
const POINTING: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(1));

#[derive(Clone, Debug, Default)]
pub struct Chat {
    /// The last lines, for whoever comes back. They are shared, because a room's presence is copied after every move.
    lines: Arc<VecDeque<ChatEntry>>,
    /// How many lines have been posted, kept or not.
    pub total: u64,
    pointing: Allowance,
}

impl Chat {
    /// Keeps a line, and gives the message that passes the post on.
    pub fn post(&mut self, seat: Option<SeatIndex>, name: String, post: ChatPost) -> ServerMessage {
        let text = match post {
            ChatPost::Line(line) => String::from(line),
            ChatPost::Reaction(reaction) => return ServerMessage::Reaction { seat, name, reaction },
        };
        let lines = Arc::make_mut(&mut self.lines);
        lines.push_back(ChatEntry { seat, name: name.clone(), text: text.clone() });
        self.total += 1;
        let bytes = |line: &ChatEntry| line.name.len() + line.text.len();
        while lines.len() > MAX_LINES || lines.iter().map(bytes).sum::<usize>() > MAX_BYTES {
            lines.pop_front();
        }
        ServerMessage::Chat { seat, name, text }
    }

    /// The kept lines that followed the first `skipped`, if there are any.
    pub fn recent(&self, skipped: u64) -> Option<ServerMessage> {
        let older = self.lines.len().saturating_sub((self.total - skipped) as usize);
        let lines: Vec<_> = self.lines.iter().skip(older).cloned().collect();
        (!lines.is_empty()).then_some(ServerMessage::RecentChat { lines })
    }

    pub fn clear(&mut self) {
        Arc::make_mut(&mut self.lines).clear();
    }

    pub fn allow_pointing(&mut self, cx: Context) -> bool {
        !cx.policy.rate_limited || self.pointing.take(POINTING, cx.now)
    }
}
