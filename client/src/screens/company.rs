//! Who else may be in a room: bots, spectators, and strangers from the lobby.

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Level, Phase, RoomMessage, RoomOptions, Snapshot};

use super::{dialog, route::in_session};
use crate::{
    net::Session,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, Role, action, column, edit, row, text, widgets::*},
    words::{games, labelled},
};

pub fn levels(prefs: &Prefs) -> El {
    let about = match prefs.level {
        Level::Easy => t!("about-easy"),
        Level::Medium => t!("about-medium"),
        Level::Hard => t!("about-hard"),
        _ => t!("about-expert"),
    };
    let levels = Level::ALL.map(|level| {
        choice(games::level(level), prefs.level == level, edit(move |prefs: &mut Prefs| prefs.level = level))
            .pad(0.0, 11.0)
            .child(text(games::level(level), SMALL).bold().centered().snug(TWO_NOTES))
    });
    column(8.0).child(choices(levels).style(|node| node.column_gap = px(4))).child(note(about))
}

pub fn add_bot(prefs: &Prefs) -> El {
    let level = prefs.level;
    let seat = in_session(move |session| session.ask(RoomMessage::AddBot { level }));
    let add = action(move |world| {
        seat(world);
        dialog::close(world);
    });
    levels(prefs).child(button(Tone::Primary, None, t!("add"), add).preferred())
}

/// The host's switches.
pub fn options(session: &Session, width: f32) -> Option<El> {
    let options = session.intended()?.options;
    let option = |label: String, on, flip: fn(&mut RoomOptions)| {
        let mut changed = options;
        flip(&mut changed);
        switch(label, on, in_session(move |session| session.ask(RoomMessage::Options(changed))))
    };
    let features = session.features();
    Some(
        column(4.0)
            .child(option(t!("option-watching"), options.watching, |options| options.watching ^= true))
            .child(
                features
                    .chat
                    .then(|| option(t!("option-chat"), options.chat, |options| options.chat ^= true)),
            )
            .child(
                (features.lobby && !session.view()?.match_only)
                    .then(|| option(t!("option-listed"), options.listed, |options| options.listed ^= true)),
            )
            .child(barred(session.view()?, width)),
    )
}

/// Those whom the host has removed, each with the way to relent.
pub fn barred(view: &Snapshot, width: f32) -> Option<El> {
    let person = |name: &String| {
        let message = ClientMessage::Room(RoomMessage::Readmit { name: Some(name.clone()) });
        let readmit =
            button(Tone::Plain, None, t!("let-back-in"), in_session(move |it| it.ask(message.clone())));
        let words = column(0.0)
            .grow()
            .child(text(name, BODY).bold().within(width - 130.0))
            .child(note(t!("removed")));
        row(8.0).child(words.means(Role::Text, labelled(name, t!("removed")))).child(
            readmit.called(t!("let-player-back-in", name = name)).style(|node| node.max_width = px(122)),
        )
    };
    (!view.barred.is_empty()).then(|| column(4.0).children(view.barred.iter().map(person)))
}

/// For a spectator, while a seat is to be had.
pub fn take_seat(view: &Snapshot) -> Option<El> {
    let is_open =
        view.you.is_none() && view.phase != Phase::Playing && view.seats.contains(&None) && !view.match_only;
    is_open.then(|| {
        button(Tone::Primary, Some(icons::PERSON), t!("take-a-seat"), in_session(Session::take_seat)).sudden()
    })
}

pub fn watchers(view: &Snapshot) -> Option<El> {
    let count = row(4.0)
        .child(icon(icons::EYE, 20.0, palette::MUTED))
        .child(note(view.watchers.to_string()).bold().one_line());
    (view.watchers > 0).then(|| {
        count.style(|node| node.flex_shrink = 0.0).means(Role::Text, t!("watchers", count = view.watchers))
    })
}
