//! The button for the next game, which shows who has already asked for it.

use std::sync::Arc;

use flipshift_protocol::{Contestant, Seat};

use crate::{
    screens::{
        prelude::*,
        room::{self, dismissed},
    },
    words::matches,
};

/// The result's one prominent button, and who has yet to agree.
pub fn in_result(view: &Snapshot, session: &RoomSession, has_space: bool) -> El {
    let is_large = has_space && view.game.is_gentle();
    let height = if is_large { 70.0 } else { 56.0 };
    let is_deserted = view.match_only && view.seated().count() < 2;
    let rematch = if is_deserted {
        let search = both(Arc::new(RoomSession::leave), route::to(Lobby { page: 0 }));
        button(Tone::Primary, Some(icons::GLOBE), t!("find-a-game"), search)
    } else if let Some(offer) = offer(view, session, height) {
        offer
    } else if is_large {
        big_button(icons::REPEAT, label(view, session), ask(view, session))
    } else {
        button(Tone::Primary, Some(icons::REPEAT), label(view, session), ask(view, session))
            .min_height(height)
    };
    let undecided: Vec<_> = undecided(view).map(|(_, player)| player.name.as_str()).collect();
    let waits = has_asked(view, session) && view.you.is_some() && !undecided.is_empty();
    column(8.0)
        .child(view.you.map(|_| rematch.preferred()))
        .child(room::seats::take_seat(view))
        .child(waits.then(|| note(t!("waiting-for", names = listed(undecided))).centered()))
}

/// What is under the last board once the result is put aside: the way back to it, and any offer.
pub fn under_board(view: &Snapshot, session: &RoomSession, area: Rect) -> El {
    let (words, back) = (t!("see-result"), dismissed::see_result());
    let strip = row(6.0).at(area).centered();
    match offer(view, session, area.height()) {
        Some(offer) => {
            let back = icon_button(Tone::Plain, icons::FLAG, words, back);
            strip.key("offer").delay_input().child(back).child(offer.grow().max_width(380.0).preferred())
        }
        None => {
            strip.key("see result").child(button(Tone::Primary, Some(icons::FLAG), words, back).preferred())
        }
    }
}

/// Who elsewhere has asked for another game that this device has yet to agree to, and that in words.
pub fn askers(view: &Snapshot, session: &RoomSession) -> Option<(Vec<Contestant>, String)> {
    view.you.filter(|_| view.phase == Phase::Finished && !has_asked(view, session))?;
    let asking =
        view.seated().filter(|&(seat, it)| it.rematch && it.bot.is_none() && !session.is_local(seat));
    let contestant = |(seat, it): (_, &Seat)| Contestant {
        picture: it.picture,
        ..Contestant::new(seat, it.name.clone(), None)
    };
    let askers: Vec<_> = asking.map(contestant).collect();
    let words = match &askers[..] {
        [] => return None,
        [one] => t!("offer-by-one", name = frame::short_name(&one.name)),
        several => t!("offer-by-several", count = several.len()),
    };
    Some((askers, words))
}

/// The button with the pictures of those who ask, which a child can read too.
fn offer(view: &Snapshot, session: &RoomSession, height: f32) -> Option<El> {
    let ((askers, who), label, ask) = (askers(view, session)?, label(view, session), ask(view, session)?);
    let (pictures, _) = portraits(&Vec::from_iter(&askers), height - 14.0, 72.0);
    let line =
        |words: &str, size, height| text(words, size).bold().color(palette::on_accent()).fit_height(height);
    let words = stacked(line(&label, 18.0, 22.0), line(&who, 13.0, height - 26.0));
    let button = row(8.0).pad(8.0, 0.0).height(height).round(12.0).embossed(palette::good());
    let button = button.child(pictures).child(words).child(icon(icons::REPEAT, 26.0, palette::on_accent()));
    Some(button.means(Role::Button, labelled(label, who)).on(ask))
}

/// The players' pictures in a row, which overlap to stay within `widest`, and the row's width.
pub fn portraits(players: &[&Contestant], side: f32, widest: f32) -> (El, f32) {
    let gaps = players.len().saturating_sub(1) as f32;
    let step = ((widest - side) / gaps.max(1.0)).clamp(0.0, side + 4.0).floor();
    let portrait = |(index, &player): (usize, &&Contestant)| {
        let left = step * index as f32;
        avatar(player, palette::seat(player.seat), side).at(Rect::new(left, 0.0, left + side, side))
    };
    let width = side + step * gaps;
    (El::default().size(Vec2::new(width, side)).children(players.iter().enumerate().map(portrait)), width)
}

fn undecided(view: &Snapshot) -> impl Iterator<Item = (SeatIndex, &Seat)> {
    view.seated().filter(|(_, player)| !player.rematch && player.bot.is_none())
}

fn has_asked(view: &Snapshot, session: &RoomSession) -> bool {
    undecided(view).all(|(seat, _)| !session.is_local(seat))
}

fn ask(view: &Snapshot, session: &RoomSession) -> Option<Action> {
    let ask = room::in_session(|session| {
        session.local_seats().for_each(|seat| session.request(seat, RoomMessage::Rematch))
    });
    (!has_asked(view, session) && session.status().health != Health::ServerStopped).then_some(ask)
}

fn label(view: &Snapshot, session: &RoomSession) -> String {
    match (view.seats.len(), view.seated().count()) {
        (1, _) => t!("play-again"),
        (_, 1) if !room::is_networked(session) => t!("play-again"),
        (_, 1) => t!("invite-someone-new"),
        _ if view.match_winner().is_some() => t!("match-again"),
        _ if matches::goal(view).is_some() => t!("match-next-game"),
        _ => t!("rematch"),
    }
}
