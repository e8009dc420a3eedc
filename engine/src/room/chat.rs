//! Chat and reactions, and the lines that come with a return.

use std::sync::Arc;

use flipshift_protocol::{RecentChat, Said, ServerMessage};

use super::{ChatDenial, ChatPost, ConnectionId, Context, Denial, Notice, Room};
use crate::record::{Player, PlayerId};

impl Room {
    pub(super) fn say(&mut self, from: ConnectionId, remark: ChatPost, cx: Context) -> Result<(), Denial> {
        let seat = self.attendance.seat_of(from);
        let seated = seat.and_then(|seat| Some(&self.occupant(seat)?.player));
        let speaker = seated.or(self.attendance.watchers.get(&from));
        let Player { id, name, .. } = speaker.ok_or(Denial::Chat(ChatDenial::Outsider))?.clone();
        if !self.record.options.chat {
            return Err(Denial::Chat(ChatDenial::Off));
        }
        let visitors = Arc::make_mut(&mut self.attendance.visitors);
        visitors.take_remark(id, seat.is_some(), cx).map_err(Denial::Chat)?;
        let message = match remark {
            ChatPost::Line(line) => {
                let text = String::from(line);
                Arc::make_mut(&mut self.attendance.talk).add(Said::new(seat, name.clone(), text.clone()));
                ServerMessage::Chat { seat, name, text }
            }
            ChatPost::Reaction(reaction) => ServerMessage::Reaction { seat, name, reaction },
        };
        self.draft.notices.push(Notice { to: self.attendance.audience().collect(), message });
        Ok(())
    }

    /// Sends what has been said since the player first came. A newcomer gets none of what was before.
    pub(super) fn catch_up(&mut self, to: ConnectionId, player: PlayerId) {
        let lines = self.attendance.visitors.came_after(player).map(|said| self.attendance.talk.after(said));
        if let Some(lines) = lines.filter(|lines| !lines.is_empty()) {
            let message = ServerMessage::RecentChat(RecentChat::new(lines));
            self.draft.postscripts.push(Notice { to: vec![to], message });
        }
    }
}
