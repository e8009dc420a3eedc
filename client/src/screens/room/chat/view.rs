//! Draws the chat, beside the board or in a dialog. Every line is drawn as plain text.

use flipshift_protocol::{ChatLine, ChatMessage, Reaction};

use super::{Chat, Line, art};
use crate::screens::{prelude::*, room};

#[derive(SystemParam)]
pub struct ChatView<'w> {
    chat: Res<'w, Chat>,
    prefs: Res<'w, Prefs>,
    session: Option<Res<'w, RoomSession>>,
}

pub fn close_pane() -> Action {
    edit(|chat: &mut Chat| chat.is_beside_board = false)
}

pub fn in_dialog(chat: ChatView, session: Res<RoomSession>, viewport: Res<Viewport>) -> Option<El> {
    // Its height is fixed, or each new line would move the buttons.
    let (width, height) = (frame::page_width(&viewport, frame::NARROW), viewport.size.y.min(520.0) - 24.0);
    let content = chat.content(dialog::close(), width, true).height(height);
    session.has_chat().then(|| frame::sheet(&viewport, dialog::close(), content))
}

fn submit(mut chat: ResMut<Chat>, session: Res<RoomSession>) {
    match chat.draft.parse::<ChatLine>() {
        Ok(_) => session.say(ChatMessage::Chat { text: std::mem::take(&mut chat.draft) }),
        Err(problem) => chat.problem = Some(why(&problem)),
    }
}

impl ChatView<'_> {
    /// The button that opens the chat, where there is someone to talk to.
    pub fn opener(&self, tone: Tone) -> Option<El> {
        self.session
            .as_ref()
            .filter(|it| room::is_networked(it) && it.has_chat() && it.has_remote_people())?;
        let dot = El::default().at(Rect::new(28.0, 6.0, 38.0, 16.0)).round(5.0).fill(palette::accent());
        let label = if self.chat.unread { t!("chat-unread") } else { t!("chat") };
        let button = icon_button(tone, icons::CHAT, label, dialog::open(in_dialog));
        Some(button.child(self.chat.unread.then_some(dot)))
    }

    pub fn pane(&self, area: Rect) -> El {
        let content = self.content(close_pane(), area.width(), false);
        content.key("chat").at(area).round(14.0).fill(palette::surface())
    }

    fn content(&self, close: Action, width: f32, closes_on_reaction: bool) -> El {
        const EDGE: f32 = 6.0;
        let (chat, muted) = (&self.chat, self.prefs.me.chat_muted);
        let reactions = Reaction::ALL.into_iter().filter_map(|reaction| {
            let (art, name) = art(reaction)?;
            let tell = room::in_session(move |session| session.say(ChatMessage::React { reaction }));
            let react = if closes_on_reaction { both(tell, dialog::close()) } else { tell };
            let face = row(0.0).centered().grow().round(12.0).height(CONTROL);
            Some(face.child(picture(art, Vec2::splat(28.0))).means(Role::Button, name).on(react))
        });
        let symbol = if muted { icons::CHAT } else { icons::CHAT_OFF };
        let mute = icon_button(
            Tone::Quiet,
            symbol,
            t!("mute-chat"),
            edit(|it: &mut Prefs| it.me.chat_muted ^= true),
        );
        let on_change = edit_with(|chat: &mut Chat, text| (chat.draft, chat.problem) = (text, None));
        let entry = field(t!("message"), &chat.draft, t!("say-something"), on_change);
        let lines = chat.lines.iter().enumerate().rev().filter(|_| !muted);
        let lines = lines.map(|(age, said)| {
            line(said, chat.lines.iter().map(|it| &it.name), width).key(chat.count.wrapping_sub(age))
        });
        let is_empty = chat.lines.is_empty() && chat.not_sent.is_empty();
        let notice = if muted { Some(t!("chat-muted")) } else { is_empty.then(|| t!("chat-empty")) };
        let lines = column(4.0)
            .pad(EDGE, 2.0)
            .child(notice.map(note))
            .children(lines)
            .children(self.unconfirmed())
            .child(chat.problem.as_ref().map(problem));
        let lines = lines.style(|node| node.margin.top = Val::Auto);
        let send_button = button(Tone::Primary, None, t!("send"), action(submit));
        let writing =
            (!muted).then(|| row(EDGE).grow().child(entry.on(action(submit)).grow()).child(send_button));
        let close = icon_button(Tone::Quiet, icons::CLOSE, t!("close"), close);
        let mute = mute.key("mute").role(Role::Switch(muted));
        let ends =
            |row: El| row.style(|node| (node.justify_content, node.flex_shrink) = (JustifyContent::End, 0.0));
        column(0.0)
            .pad(EDGE, EDGE)
            .child(log(lines).style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0))))
            .child(ends(row(0.0).children(reactions.filter(|_| !muted)).child(mute)))
            .child(ends(row(0.0).child(writing).child(close)))
    }

    /// The player's own lines that the room does not have: those that failed, and those on their way.
    fn unconfirmed(&self) -> Vec<El> {
        let (chat, Some(session)) = (&self.chat, &self.session) else { return Vec::new() };
        let failed = chat.not_sent.iter().enumerate().map(|(index, words)| {
            let again = action(move |mut chat: ResMut<Chat>, session: Res<RoomSession>| {
                if index < chat.not_sent.len() {
                    session.say(ChatMessage::Chat { text: chat.not_sent.remove(index) });
                }
            });
            let said = stacked(text(words, 15.0).muted(), problem(t!("line-not-sent")));
            let again = icon_button(Tone::Plain, icons::REPEAT, t!("send-again"), again);
            row(8.0).child(said.means(Role::Text, labelled(t!("line-not-sent"), words))).child(again)
        });
        let lines = session.status().pending_requests.iter().enumerate().filter_map(|(index, request)| {
            let ClientMessage::Chat(ChatMessage::Chat { text: words }) = request else { return None };
            // The room's echo comes just before the confirmation.
            let is_echoed = index == 0 && chat.lines.first().is_some_and(|last| last.words == words.trim());
            (!is_echoed).then(|| note(labelled(t!("line-on-its-way"), words)))
        });
        failed.chain(lines).collect()
    }
}

fn line<'a>(line: &Line, speakers: impl Iterator<Item = &'a String>, width: f32) -> El {
    let speaker = line.seat.map_or(t!("spectator", name = &line.name), |_| line.name.clone());
    let said = match &line.picture {
        Some(art) => picture(art.clone(), Vec2::splat(24.0)),
        None => text(&line.words, 15.0).grow(),
    };
    let name = text(speaker, 15.0).bold().color(line.seat.map_or(palette::muted(), palette::seat));
    let top = if line.picture.is_some() { AlignItems::Center } else { AlignItems::Start };
    let both = row(8.0)
        .style(|node| node.align_items = top)
        .child(name.fit_name(Vec2::new(width * 0.4, 30.0), speakers))
        .child(said);
    both.means(Role::Text, labelled(&line.name, &line.words))
}
