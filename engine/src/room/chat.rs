//! What people in a room send each other: lines, reactions, and the card that the mover points at.
//! None of it is stored.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use flipshift_protocol::{ChatEntry, SeatIndex, ServerMessage};

use super::command::ChatPost;
use crate::{
    context::{Allowance, Context, Rate},
    record::{Player, PlayerId},
};

const MAX_LINES: usize = 50;
const MAX_BYTES: usize = 16 << 10;

/// Pointing that is faster than this is not passed on.
const POINTING: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(1));

#[derive(Clone, Debug, Default)]
pub struct Chat {
    /// The last lines, for whoever comes back. They are shared, because a room's presence is copied after every move.
    lines: Arc<VecDeque<Line>>,
    /// How many lines have been posted, kept or not.
    pub total: u64,
    pointing: Allowance,
}

#[derive(Clone, Debug)]
struct Line {
    /// How many lines were posted before it.
    number: u64,
    author: PlayerId,
    entry: ChatEntry,
}

impl Chat {
    /// Keeps a line, and gives the message that passes the post on.
    pub fn post(&mut self, seat: Option<SeatIndex>, author: Player, post: ChatPost) -> ServerMessage {
        let Player { id: author, name, .. } = author;
        let text = match post {
            ChatPost::Line(line) => String::from(line),
            ChatPost::Reaction(reaction) => return ServerMessage::Reaction { seat, name, reaction },
        };
        let lines = Arc::make_mut(&mut self.lines);
        let entry = ChatEntry { seat, name: name.clone(), text: text.clone() };
        lines.push_back(Line { number: self.total, author, entry });
        self.total += 1;
        let bytes = |line: &Line| line.entry.name.len() + line.entry.text.len();
        while lines.len() > MAX_LINES || lines.iter().map(bytes).sum::<usize>() > MAX_BYTES {
            lines.pop_front();
        }
        ServerMessage::Chat { seat, name, text }
    }

    /// The kept lines that followed the first `skipped`, if there are any.
    pub fn recent(&self, skipped: u64) -> Option<ServerMessage> {
        let lines: Vec<_> =
            self.lines.iter().filter(|line| line.number >= skipped).map(|line| line.entry.clone()).collect();
        (!lines.is_empty()).then_some(ServerMessage::RecentChat { lines })
    }

    /// Drops a player's lines, and says whether there were any.
    pub fn forget(&mut self, author: PlayerId) -> bool {
        let has_any = self.lines.iter().any(|line| line.author == author);
        if has_any {
            Arc::make_mut(&mut self.lines).retain(|line| line.author != author);
        }
        has_any
    }

    pub fn clear(&mut self) {
        Arc::make_mut(&mut self.lines).clear();
    }

    pub fn allow_pointing(&mut self, cx: Context) -> bool {
        !cx.policy.rate_limited || self.pointing.take(POINTING, cx.now)
    }
}
