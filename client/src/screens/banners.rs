//! Notices that stay until what they are about has passed.

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Phase};

use super::in_session;
use crate::{
    net::Session,
    prefs::Prefs,
    theme::palette,
    ui::{El, column, row, text, widgets::*},
};

/// The most pressing notice, if there is any.
pub fn notice(world: &World) -> Option<El> {
    let session = world.get_resource::<Session>()?;
    let view = session.view()?;
    let ask = |tone, label, message: ClientMessage| {
        button(tone, None, label, in_session(move |session| session.ask(message.clone())))
    };
    let claim = view.seated().find_map(|(seat, player)| Some((seat, player, player.claim.as_ref()?)));
    let absent =
        view.seated().find(|(_, player)| player.absent && !player.resigned && player.stand_in.is_none());
    let (words, buttons) = if session.is_reconnecting() {
        ("Connection lost. Your game is safe. Reconnecting…".to_owned(), Vec::new())
    } else if session.is_retrying_move() {
        ("The server cannot take moves just now. Trying again…".to_owned(), Vec::new())
    } else if view.you.is_none() {
        return None;
    } else if let Some((seat, owner, name)) = claim {
        let answer = |tone, label, accept| ask(tone, label, ClientMessage::AnswerClaim { seat, accept });
        let buttons = vec![answer(Tone::Primary, "Allow", true), answer(Tone::Plain, "Decline", false)];
        (format!("{name} asks for {}'s seat from another device.", owner.name), buttons)
    } else {
        let (seat, player) = absent
            .filter(|&(seat, _)| view.turn.is_none_or(|turn| turn == seat) && view.revealing.is_none())?;
        let remove = ask(Tone::Plain, "Remove", ClientMessage::Remove { seat })
            .called(format!("Remove {} from the game", player.name));
        let level = world.resource::<Prefs>().level;
        let stand_in = ask(Tone::Primary, "Bot plays", ClientMessage::StandIn { seat, level });
        let buttons =
            (view.phase == Phase::Playing).then_some(stand_in).into_iter().chain([remove]).collect();
        (format!("{} is away. The game can wait, even for days.", player.name), buttons)
    };
    let banner = row(8.0).pad(12.0, 8.0).round(14.0).fill(palette::WELL).border(2.0, palette::ACCENT);
    let buttons = (!buttons.is_empty()).then(|| row(8.0).children(buttons));
    Some(
        banner
            .centered()
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .child(text(words, SMALL).bold().centered())
            .child(buttons),
    )
}

/// Floats a notice over the top of the board.
pub fn over(board: Rect, notice: El) -> El {
    let notice = notice.lift(4.0).style(|node| node.max_width = px(board.width().min(520.0)));
    column(0.0).at(board).style(|node| node.align_items = AlignItems::Center).child(notice)
}
