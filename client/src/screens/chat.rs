//! Chat and quick reactions. Every line is drawn as plain text.

mod kept;

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{
    ChatLine, ChatMessage, ClientMessage, Phase, Reaction, Said, SeatIndex, ServerMessage,
};
use twemoji_assets::svg_twemoji_asset;

use super::{
    aside::Aside,
    dialog::{self, Dialog, Open},
    frame,
    route::in_session,
    toast::Toast,
};
use crate::{
    board::{Replay, Stage},
    net::Session,
    platform::Step,
    prefs::{Prefs, UnsentChat},
    theme::{
        Picture,
        fonts::{self, Weight},
        icons, palette,
    },
    ui::{Action, Announcement, El, Role, Viewport, action, column, edit, picture, row, text, widgets::*},
    words::{labelled, why},
};

const KEPT_LINES: usize = 50;
/// How much of a line its toast shows, as a width at the size of body text.
const TOAST_WIDTH: f32 = 480.0;

#[derive(Resource, Default)]
pub struct Chat {
    /// It is open in a game, where a dialog would hide the cards.
    pub is_beside_board: bool,
    /// When the session began that all this belongs to.
    session: Option<Duration>,
    /// What the host's switch was at, once the room has been seen.
    allowed: Option<bool>,
    /// The latest first.
    lines: Vec<Line>,
    /// How many there have been, which tells each from the others.
    count: usize,
    /// No result and no waiting room is in front of that.
    is_in_sight: bool,
    unread: bool,
    /// The player's own lines that did not get through, until they are sent again.
    not_sent: Vec<String>,
    /// Those of them that were on their way at a reload.
    in_doubt: Vec<String>,
    draft: String,
    /// What the device holds of all that, once it has been read.
    kept: Option<UnsentChat>,
    problem: Option<String>,
}

struct Line {
    seat: Option<SeatIndex>,
    name: String,
    words: String,
    picture: Option<Picture>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Chat>().add_systems(
        Update,
        (follow_switch, kept::keep, take_place, listen)
            .chain()
            .in_set(Step::React)
            .distributive_run_if(resource_exists::<Session>),
    );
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
    session: Res<Session>,
    toast: Option<Res<Toast>>,
    mut chat: ResMut<Chat>,
    mut commands: Commands,
) {
    if chat.session != Some(session.began) {
        *chat = Chat { session: Some(session.began), ..default() };
    }
    let Some(view) = session.view().filter(|_| session.features().chat) else { return };
    let allowed = view.options.chat;
    // Word of a line that was lost by it says the same, and more.
    let is_told = !chat.not_sent.is_empty() && toast.is_some_and(|toast| toast.is_changed());
    if chat.allowed.replace(allowed) == Some(!allowed) && !is_told {
        let words = match (session.is_local(view.host), allowed) {
            (true, true) => t!("chat-on-you"),
            (true, false) => t!("chat-off-you"),
            (false, true) => t!("chat-on-host"),
            (false, false) => t!("chat-off-host"),
        };
        commands.insert_resource(Toast::new(words).firm());
    }
}

/// Where there is a board, asking for the dialog opens or closes the chat beside it instead.
fn take_place(
    session: Res<Session>,
    (stage, aside, replay): (Option<Res<Stage>>, Option<Res<Aside>>, Option<Res<Replay>>),
    open: Option<Res<Open>>,
    mut chat: ResMut<Chat>,
    mut commands: Commands,
) {
    let phase = stage.filter(|_| replay.is_none()).map(|stage| stage.view().phase);
    let has_board = phase == Some(Phase::Playing) || phase == Some(Phase::Finished) && aside.is_some();
    chat.is_in_sight = has_board && chat.is_beside_board;
    if has_board && open.is_some_and(|open| open.dialog == Dialog::Chat) {
        commands.remove_resource::<Open>();
        // It would repeat the last line.
        commands.remove_resource::<Toast>();
        (chat.is_beside_board, chat.is_in_sight) = (!chat.is_beside_board, !chat.is_beside_board);
    }
    chat.is_beside_board &= session.has_chat();
}

impl Chat {
    pub fn mark_not_sent(&mut self, text: String) {
        self.not_sent.push(text);
        self.not_sent.drain(..self.not_sent.len().saturating_sub(KEPT_LINES));
        self.unread = true;
    }

    /// Takes the room's last lines in place of its own, and gives the latest if that is news.
    fn catch_up(&mut self, said: Vec<Said>) -> Option<Line> {
        let line = |it: Said| Line { seat: it.seat, name: it.name, words: it.text, picture: None };
        let mut lines: Vec<Line> = said.into_iter().map(line).collect();
        let known = self.lines.iter().find(|line| line.picture.is_none());
        let news =
            lines.pop_if(|last| known.is_none_or(|it| (it.seat, &it.words) != (last.seat, &last.words)));
        self.lines = lines.into_iter().rev().take(KEPT_LINES).collect();
        news
    }
}

fn listen(
    mut session: ResMut<Session>,
    prefs: Res<Prefs>,
    open: Option<Res<Open>>,
    mut chat: ResMut<Chat>,
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    let is_open = chat.is_in_sight || open.is_some_and(|open| open.dialog == Dialog::Chat);
    chat.unread &= !is_open;
    for message in std::mem::take(&mut session.talk).into_iter().filter(|_| !prefs.chat_muted) {
        let line = match message {
            ServerMessage::Chat { seat, name, text } => Some(Line { seat, name, words: text, picture: None }),
            ServerMessage::Reaction { seat, name, reaction } => {
                art(reaction).map(|(art, words)| Line { seat, name, words, picture: Some(art) })
            }
            ServerMessage::RecentChat(recent) => {
                chat.settle_doubts(session.view().and_then(|view| view.you), &recent.lines);
                chat.catch_up(recent.lines)
            }
            _ => None,
        };
        let Some(line) = line else { continue };
        let said = labelled(&line.name, &line.words);
        if is_open {
            announcements.write(Announcement(said));
        } else {
            chat.unread |= line.picture.is_none();
            commands.insert_resource(
                Toast::new(fonts::fit(&said, Weight::Bold, BODY, TOAST_WIDTH)).with(line.picture.clone()),
            );
        }
        chat.count += 1;
        chat.lines.insert(0, line);
        chat.lines.truncate(KEPT_LINES);
    }
}

/// Shown where there is someone to talk to.
pub fn opener(world: &World, tone: Tone) -> Option<El> {
    world.get_resource::<Session>().filter(|session| session.has_chat() && session.has_company())?;
    let unread = world.resource::<Chat>().unread;
    let dot = El::default().at(Rect::new(28.0, 6.0, 38.0, 16.0)).round(5.0).fill(palette::ACCENT);
    let button = icon_button(
        tone,
        icons::CHAT,
        if unread { t!("chat-unread") } else { t!("chat") },
        dialog::open(Dialog::Chat),
    );
    Some(button.child(unread.then_some(dot)))
}

fn send(world: &mut World) {
    let mut chat = world.resource_mut::<Chat>();
    match chat.draft.parse::<ChatLine>() {
        Ok(_) => {
            let text = std::mem::take(&mut chat.draft);
            world
                .get_resource::<Session>()
                .into_iter()
                .for_each(|session| session.say(ChatMessage::Chat { text: text.clone() }));
        }
        Err(problem) => chat.problem = Some(why(&problem)),
    }
}

pub fn closer() -> Action {
    edit(|chat: &mut Chat| chat.is_beside_board = false)
}

pub fn pane(world: &World, area: Rect) -> El {
    talk(world, closer(), area.width(), false).key("chat").at(area).round(14.0).fill(palette::SURFACE)
}

pub fn dialog(world: &World) -> El {
    let (close, width) = (action(dialog::close), frame::page_width(world, frame::NARROW));
    // Its height is fixed, or each new line would move the buttons.
    let height = world.resource::<Viewport>().size.y.min(520.0) - 24.0;
    frame::sheet(
        world,
        Some(close.clone()),
        talk(world, close, width, true).style(|it| it.height = px(height)),
    )
}

fn talk(world: &World, close: Action, width: f32, closes_on_reaction: bool) -> El {
    const EDGE: f32 = 6.0;
    let (chat, muted) = (world.resource::<Chat>(), world.resource::<Prefs>().chat_muted);
    let reactions = Reaction::ALL.into_iter().filter_map(|reaction| {
        let (art, name) = art(reaction)?;
        let tell = in_session(move |session| session.say(ChatMessage::React { reaction }));
        let react = action(move |world| {
            tell(world);
            if closes_on_reaction {
                dialog::close(world);
            }
        });
        let face = row(0.0).centered().grow().round(12.0).style(|node| node.height = px(CONTROL));
        Some(face.child(picture(art, Vec2::splat(28.0))).means(Role::Button, name).on(react))
    });
    let symbol = if muted { icons::CHAT } else { icons::CHAT_OFF };
    let mute =
        icon_button(Tone::Quiet, symbol, t!("mute-chat"), edit(|it: &mut Prefs| it.chat_muted ^= true));
    let entry = field(t!("message"), &chat.draft, t!("say-something"), |world, text| {
        let mut chat = world.resource_mut::<Chat>();
        (chat.draft, chat.problem) = (text, None);
    });
    let lines = chat.lines.iter().enumerate().rev().filter(|_| !muted);
    let lines = lines.map(|(age, said)| line(said, width).key(chat.count.wrapping_sub(age)));
    let notice = if muted {
        Some(t!("chat-muted"))
    } else {
        (chat.lines.is_empty() && chat.not_sent.is_empty()).then(|| t!("chat-empty"))
    };
    let lines = column(4.0)
        .pad(EDGE, 2.0)
        .child(notice.map(note))
        .children(lines)
        .children(unconfirmed(world))
        .child(chat.problem.as_ref().map(problem));
    let lines = lines.style(|node| node.margin.top = Val::Auto);
    let writing = (!muted).then(|| {
        row(EDGE).grow().child(entry.on(action(send)).grow()).child(button(
            Tone::Primary,
            None,
            t!("send"),
            action(send),
        ))
    });
    let ends =
        |row: El| row.style(|node| (node.justify_content, node.flex_shrink) = (JustifyContent::End, 0.0));
    column(0.0)
        .pad(EDGE, EDGE)
        .child(log(lines).style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0))))
        .child(ends(
            row(0.0).children(reactions.filter(|_| !muted)).child(mute.key("mute").role(Role::Switch(muted))),
        ))
        .child(ends(row(0.0).child(writing).child(icon_button(
            Tone::Quiet,
            icons::CLOSE,
            t!("close"),
            close,
        ))))
}

/// The player's own lines that the room does not have: those that failed, and those on their way.
fn unconfirmed(world: &World) -> Vec<El> {
    let (chat, Some(session)) = (world.resource::<Chat>(), world.get_resource::<Session>()) else {
        return Vec::new();
    };
    let failed = chat.not_sent.iter().enumerate().map(|(index, words)| {
        let again = action(move |world| {
            let not_sent = &mut world.resource_mut::<Chat>().into_inner().not_sent;
            let line = (index < not_sent.len()).then(|| not_sent.remove(index));
            world
                .get_resource::<Session>()
                .zip(line)
                .into_iter()
                .for_each(|(it, text)| it.say(ChatMessage::Chat { text }));
        });
        let said = column(0.0).grow().child(text(words, 15.0).muted()).child(problem(t!("line-not-sent")));
        row(8.0).child(said.means(Role::Text, labelled(t!("line-not-sent"), words))).child(icon_button(
            Tone::Plain,
            icons::REPEAT,
            t!("send-again"),
            again,
        ))
    });
    let lines = session.status().wishes.iter().enumerate().filter_map(|(index, wish)| {
        let ClientMessage::Chat(ChatMessage::Chat { text: words }) = wish else { return None };
        // The room's echo comes just before the confirmation.
        let is_echoed = index == 0 && chat.lines.first().is_some_and(|last| last.words == words.trim());
        (!is_echoed).then(|| note(labelled(t!("line-on-its-way"), words)))
    });
    failed.chain(lines).collect()
}

fn line(line: &Line, width: f32) -> El {
    let speaker = line.seat.map_or(t!("spectator", name = &line.name), |_| line.name.clone());
    let said = match &line.picture {
        Some(art) => picture(art.clone(), Vec2::splat(24.0)),
        None => text(&line.words, 15.0).grow(),
    };
    let name = text(speaker, 15.0).bold().color(line.seat.map_or(palette::MUTED, palette::seat));
    let top = if line.picture.is_some() { AlignItems::Center } else { AlignItems::Start };
    let both = row(8.0).style(|node| node.align_items = top).child(name.within(width * 0.4)).child(said);
    both.means(Role::Text, labelled(&line.name, &line.words))
}
