//! Chat and quick reactions. Every line is drawn as plain text.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{ChatLine, ClientMessage, Reaction, Said, SeatIndex, ServerMessage};
use twemoji_assets::svg_twemoji_asset;

use super::{
    dialog::{self, Dialog, Open},
    route::in_session,
    toast::Toast,
};
use crate::{
    net::Session,
    platform::Step,
    prefs::Prefs,
    theme::{
        Picture,
        fonts::{self, Weight},
        icons, palette,
    },
    ui::{Announcement, El, Role, Viewport, action, column, edit, picture, row, text, widgets::*},
};

const KEPT_LINES: usize = 50;
/// How much of a line its toast shows, as a width at the size of body text.
const TOAST_WIDTH: f32 = 480.0;

#[derive(Resource, Default)]
struct Chat {
    /// When the session began that all this belongs to.
    session: Option<Duration>,
    /// What the host's switch was at, once the room has been seen.
    allowed: Option<bool>,
    /// The latest first.
    lines: Vec<Line>,
    unread: bool,
    draft: String,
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
        (follow_switch, listen).chain().in_set(Step::React).distributive_run_if(resource_exists::<Session>),
    );
}

fn art(reaction: Reaction) -> Option<(Picture, &'static str)> {
    let (emoji, name) = match reaction {
        Reaction::ThumbsUp => (svg_twemoji_asset!("👍"), "Thumbs up"),
        Reaction::Laugh => (svg_twemoji_asset!("😄"), "Laugh"),
        Reaction::Wow => (svg_twemoji_asset!("😮"), "Wow"),
        Reaction::Sad => (svg_twemoji_asset!("😢"), "Sad"),
        Reaction::Clap => (svg_twemoji_asset!("👏"), "Clap"),
        Reaction::Thinking => (svg_twemoji_asset!("🤔"), "Thinking"),
        _ => return None,
    };
    Some((Picture::emoji(emoji), name))
}

fn follow_switch(session: Res<Session>, mut chat: ResMut<Chat>, mut commands: Commands) {
    if chat.session != Some(session.began) {
        *chat = Chat { session: Some(session.began), ..default() };
    }
    let Some(view) = session.view().filter(|_| session.features().chat) else { return };
    let allowed = view.options.chat;
    if chat.allowed.replace(allowed) == Some(!allowed) {
        let who = if session.is_local(view.host) { "You" } else { "The host" };
        let words = format!("{who} turned chat {}", if allowed { "on" } else { "off" });
        commands.insert_resource(Toast::new(words).firm());
    }
}

impl Chat {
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
    let is_open = open.is_some_and(|open| open.dialog == Dialog::Chat);
    chat.unread &= !is_open;
    for message in std::mem::take(&mut session.talk).into_iter().filter(|_| !prefs.chat_muted) {
        let line = match message {
            ServerMessage::Chat { seat, name, text } => Some(Line { seat, name, words: text, picture: None }),
            ServerMessage::Reaction { seat, name, reaction } => art(reaction).map(|(art, words)| Line {
                seat,
                name,
                words: words.to_owned(),
                picture: Some(art),
            }),
            ServerMessage::RecentChat(recent) => chat.catch_up(recent.lines),
            _ => None,
        };
        let Some(line) = line else { continue };
        let said = format!("{}: {}", line.name, line.words);
        if is_open {
            announcements.write(Announcement(said));
        } else {
            chat.unread |= line.picture.is_none();
            commands.insert_resource(
                Toast::new(fonts::fit(&said, Weight::Bold, BODY, TOAST_WIDTH)).with(line.picture.clone()),
            );
        }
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
        if unread { "Chat, unread" } else { "Chat" },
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
                .for_each(|session| session.say(ClientMessage::Chat { text: text.clone() }));
        }
        Err(problem) => chat.problem = Some(problem.to_string()),
    }
}

pub fn view(world: &World) -> El {
    let (chat, muted) = (world.resource::<Chat>(), world.resource::<Prefs>().chat_muted);
    let reactions = Reaction::ALL.into_iter().filter_map(|reaction| {
        let (art, name) = art(reaction)?;
        let tell = in_session(move |session| session.say(ClientMessage::React { reaction }));
        let react = action(move |world| {
            tell(world);
            dialog::close(world);
        });
        Some(choice(name, false, react).role(Role::Button).child(picture(art, Vec2::splat(28.0))))
    });
    let entry = field("Message", &chat.draft, "Say something", |world, text| {
        let mut chat = world.resource_mut::<Chat>();
        (chat.draft, chat.problem) = (text, None);
    });
    let talk = column(10.0)
        .child(choices(reactions).style(|node| node.column_gap = px(4)))
        .child(row(8.0).child(entry.on(action(send)).grow()).child(button(
            Tone::Primary,
            None,
            "Send",
            action(send),
        )))
        .child(chat.problem.as_ref().map(problem))
        .children(chat.lines.iter().map(line));
    let mute = switch("Mute chat", muted, edit(|prefs: &mut Prefs| prefs.chat_muted ^= true));
    // As tall as a dialog can be, or each new line would move the buttons.
    let height = px(world.resource::<Viewport>().size.y.min(520.0) - 84.0);
    column(6.0).style(|node| node.min_height = height).child(mute).child((!muted).then_some(talk))
}

fn line(line: &Line) -> El {
    let speaker = line.seat.map_or(format!("{} (watching)", line.name), |_| line.name.clone());
    let said = match &line.picture {
        Some(art) => picture(art.clone(), Vec2::splat(28.0)),
        None => text(&line.words, BODY),
    };
    let name = text(speaker, 13.0).bold().color(line.seat.map_or(palette::MUTED, palette::seat));
    column(0.0).child(name).child(said).means(Role::Text, format!("{}: {}", line.name, line.words))
}
