//! Keeps the player's unsent and half-typed lines on the device, so that they outlast a reload.

use flipshift_protocol::{ChatEntry, ChatMessage};

use super::Chat;
use crate::{prefs::UnsentChat, screens::prelude::*};

pub fn store(session: Res<RoomSession>, mut chat: ResMut<Chat>, mut prefs: ResMut<Prefs>) {
    let Some(view) = session.view() else { return };
    let place = &session.plan().place;
    if chat.stored.is_none() {
        let stored = prefs.me.unsent_chat(place, view.room).cloned().unwrap_or_default();
        stored.failed.iter().chain(&stored.on_their_way).for_each(|line| chat.mark_not_sent(line.clone()));
        (chat.in_doubt, chat.draft) = (stored.on_their_way.clone(), stored.draft.clone());
        chat.stored = Some(stored);
    }
    let on_their_way = session.status().pending_requests.iter().filter_map(|request| match request {
        ClientMessage::Chat(ChatMessage::Chat { text }) => Some(text.clone()),
        _ => None,
    });
    let (failed, draft) = (chat.not_sent.clone(), chat.draft.clone());
    let unsent = UnsentChat { failed, on_their_way: on_their_way.collect(), draft };
    if chat.stored.as_ref() != Some(&unsent) {
        prefs.me.keep_unsent_chat(place, view.room, unsent.clone());
        chat.stored = Some(unsent);
    }
}

impl Chat {
    /// Takes the mark off those lines from before the reload that the room turns out to have.
    pub(super) fn settle_doubts(&mut self, you: Option<SeatIndex>, lines: &[ChatEntry]) {
        for words in std::mem::take(&mut self.in_doubt) {
            if lines.iter().any(|line| line.seat == you && line.text == words.trim()) {
                self.not_sent.retain(|line| *line != words);
            }
        }
    }
}
