//! Notices that stay until what they are about has passed.

use bevy::prelude::*;
use flipshift_protocol::ClientMessage;

use super::in_session;
use crate::{
    net::Session,
    theme::palette,
    ui::{El, column, row, text, widgets::*},
};

/// The most pressing notice, if there is any.
pub fn notice(world: &World) -> Option<El> {
    let session = world.resource::<Session>();
    let view = session.view()?;
    let ask = |tone, label, message: ClientMessage| {
        button(tone, None, label, in_session(move |session| session.ask(message.clone())))
    };
    let claim = view.seated().find_map(|(seat, player)| Some((seat, player, player.claim.as_ref()?)));
    let absent = view.seated().find(|(_, player)| player.absent && !player.resigned);
    let (words, buttons) = if session.is_reconnecting() {
        ("Connection lost. Reconnecting… Your game is safe.".to_owned(), Vec::new())
    } else if session.is_retrying_move() {
        ("The server cannot take moves just now. Trying again…".to_owned(), Vec::new())
    } else if let Some((seat, owner, name)) = claim {
        let answer = |tone, label, accept| ask(tone, label, ClientMessage::AnswerClaim { seat, accept });
        let buttons = vec![answer(Tone::Primary, "Allow", true), answer(Tone::Plain, "Decline", false)];
        (format!("{name} asks for {}'s seat from another device.", owner.name), buttons)
    } else {
        let (seat, player) = absent
            .filter(|&(seat, _)| view.turn.is_none_or(|turn| turn == seat) && view.revealing.is_none())?;
        let remove = ask(Tone::Plain, "Remove", ClientMessage::Remove { seat })
            .called(format!("Remove {} from the game", player.name));
        (format!("{} is away. The game can wait, even for days.", player.name), vec![remove])
    };
    let banner = row(8.0).pad(12.0, 8.0).round(14.0).fill(palette::WELL).border(2.0, palette::ACCENT);
    Some(banner.child(text(words, SMALL).bold().style(|node| node.flex_grow = 1.0)).children(buttons))
}

/// Floats a notice over the top of the board.
pub fn over(board: Rect, notice: El) -> El {
    let notice = notice.lift(4.0).style(|node| node.max_width = px(board.width().min(520.0)));
    column(0.0).at(board).style(|node| node.align_items = AlignItems::Center).child(notice)
}
