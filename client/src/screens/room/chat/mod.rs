//! Chat and quick reactions: the lines that have come, and whether the chat is open.

mod unsent;
mod view;

use std::time::Duration;

use flipshift_protocol::{ChatEntry, Reaction};
use twemoji_assets::svg_twemoji_asset;
pub use view::{ChatView, close_pane};

use crate::{
    prefs::UnsentChat,
    screens::{prelude::*, room},
};

const MAX_LINES: usize = 50;
/// How much of a line its toast shows, as a width at the size of body text.
const TOAST_WIDTH: f32 = 480.0;

#[derive(Resource, Default)]
pub struct Chat {
    /// It is open in a game, where a dialog would hide the cards.
    pub is_beside_board: bool,
    /// When its session began. A new session starts with an empty chat.
    session: Option<Duration>,
    /// Whether the host allows chat, once the room has been seen.
    allowed: Option<bool>,
    /// The latest line is first.
    lines: Vec<Line>,
    /// How many lines there have been, which gives each its key.
    count: usize,
    /// It is beside the board, and no result or waiting room covers it.
    is_in_sight: bool,
    unread: bool,
    /// The player's own lines that did not get through, until they are sent again.
    not_sent: Vec<String>,
    /// The lines of `not_sent` that were on their way at a reload, and so may have arrived.
    in_doubt: Vec<String>,
    draft: String,
    /// What the device has stored of the unsent lines and the draft, once that has been read.
    stored: Option<UnsentChat>,
    problem: Option<String>,
}

struct Line {
    seat: Option<SeatIndex>,
    name: String,
    words: String,
    picture: Option<Picture>,
}

pub fn plugin(app: &mut App) {
    let follow = (follow_switch, unsent::store, move_beside_board, listen).chain().in_set(FrameStep::React);
    app.init_resource::<Chat>()
        .add_systems(Update, follow.distributive_run_if(resource_exists::<RoomSession>));
}

fn art(reaction: Reaction) -> Option<(Picture, String)> {
    let (emoji, name) = match reaction {
        Reaction::ThumbsUp => (svg_twemoji_asset!("👍"), t!("reaction-thumbs-up")),
        Reaction::Laugh => (svg_twemoji_asset!("😄"), t!("reaction-laugh")),
        Reaction::Wow => (svg_twemoji_asset!("😮"), t!("reaction-wow")),
        Reaction::Sad => (svg_twemoji_asset!("😢"), t!("reaction-sad")),
        Reaction::Clap => (svg_twemoji_asset!("👏"), t!("reaction-clap")),
        Reaction::Thinking => (svg_twemoji_asset!("🤔"), t!("reaction-thinking")),
        _ => return None,
    };
    Some((Picture::emoji(emoji), name))
}

fn follow_switch(
    session: Res<RoomSession>,
    toast: Option<Res<Toast>>,
    mut chat: ResMut<Chat>,
    mut commands: Commands,
) {
    if chat.session != Some(session.began) {
        *chat = Chat { session: Some(session.began), ..default() };
    }
    let Some(view) = session.view().filter(|_| session.features().chat) else { return };
    let allowed = view.options.chat;
    // The toast for a line that the switch has refused already says that chat is off.
    let is_told = !chat.not_sent.is_empty() && toast.is_some_and(|toast| toast.is_changed());
    if chat.allowed.replace(allowed) == Some(!allowed) && !is_told {
        let words = match (session.is_local(view.host), allowed) {
            (true, true) => t!("chat-on-you"),
            (true, false) => t!("chat-off-you"),
            (false, true) => t!("chat-on-host"),
            (false, false) => t!("chat-off-host"),
        };
        commands.insert_resource(Toast::new(words).important());
    }
}

/// Where there is a board, asking for the dialog opens or closes the chat beside it instead.
fn move_beside_board(
    session: Res<RoomSession>,
    animator: Option<Res<BoardAnimator>>,
    dismissed: Option<Res<room::dismissed::DismissedResult>>,
    replay: Option<Res<Replay>>,
    open: Option<Res<OpenDialog>>,
    mut chat: ResMut<Chat>,
    mut commands: Commands,
) {
    let phase = animator.filter(|_| replay.is_none()).map(|animator| animator.view().phase);
    let has_board = phase == Some(Phase::Playing) || phase == Some(Phase::Finished) && dismissed.is_some();
    chat.is_in_sight = has_board && chat.is_beside_board;
    if has_board && open.is_some_and(|open| open.is(view::in_dialog)) {
        commands.run(dialog::close());
        // A toast would repeat the last line.
        commands.remove_resource::<Toast>();
        (chat.is_beside_board, chat.is_in_sight) = (!chat.is_beside_board, !chat.is_beside_board);
    }
    chat.is_beside_board &= session.has_chat();
}

impl Chat {
    pub fn mark_not_sent(&mut self, text: String) {
        self.not_sent.push(text);
        self.not_sent.drain(..self.not_sent.len().saturating_sub(MAX_LINES));
        self.unread = true;
    }

    /// Takes the room's last lines in place of its own, and gives the latest if that is news.
    fn catch_up(&mut self, said: Vec<ChatEntry>) -> Option<Line> {
        let line = |it: ChatEntry| Line {
            seat: it.seat,
            name: words::player(&it.name),
            words: it.text,
            picture: None,
        };
        let mut lines: Vec<Line> = said.into_iter().map(line).collect();
        let known = self.lines.iter().find(|line| line.picture.is_none());
        let news =
            lines.pop_if(|last| known.is_none_or(|it| (it.seat, &it.words) != (last.seat, &last.words)));
        self.lines = lines.into_iter().rev().take(MAX_LINES).collect();
        news
    }
}

fn listen(
    mut session: ResMut<RoomSession>,
    prefs: Res<Prefs>,
    open: Option<Res<OpenDialog>>,
    mut chat: ResMut<Chat>,
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    let is_open = chat.is_in_sight || open.is_some_and(|open| open.is(view::in_dialog));
    chat.unread &= !is_open;
    for message in std::mem::take(&mut session.chat).into_iter().filter(|_| !prefs.me.chat_muted) {
        let line = match message {
            ServerMessage::Chat { seat, name, text } => Some(Line { seat, name, words: text, picture: None }),
            ServerMessage::Reaction { seat, name, reaction } => {
                art(reaction).map(|(art, words)| Line { seat, name, words, picture: Some(art) })
            }
            ServerMessage::RecentChat { lines } => {
                chat.settle_doubts(session.view().and_then(|view| view.you), &lines);
                chat.catch_up(lines)
            }
            _ => None,
        };
        let Some(line) = line else { continue };
        let said = labelled(&line.name, &line.words);
        if is_open {
            announcements.write(Announcement(said));
        } else {
            chat.unread |= line.picture.is_none();
            let shortened = fonts::fit(&said, Weight::Bold, BODY, TOAST_WIDTH);
            commands.insert_resource(Toast::new(shortened).with(line.picture.clone()));
        }
        chat.count += 1;
        chat.lines.insert(0, line);
        chat.lines.truncate(MAX_LINES);
    }
}
