//! Who else may be in a room: bots, spectators, and strangers from the lobby.

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Level, Phase, RoomOptions, Snapshot};

use super::{dialog, route::in_session};
use crate::{
    net::Session,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, Role, action, column, edit, row, text, widgets::*},
};

pub fn levels(prefs: &Prefs) -> El {
    let about = match prefs.level {
        Level::Easy => "Keeps about three cards in mind. A child can win.",
        Level::Medium => "Forgets over time, and mixes up neighbours.",
        Level::Hard => "Forgets nothing, and looks a little ahead.",
        _ => "Forgets nothing, and plays the odds.",
    };
    let levels = Level::ALL.map(|level| {
        choice(level.title(), prefs.level == level, edit(move |prefs: &mut Prefs| prefs.level = level))
            .pad(0.0, 11.0)
            .child(text(level.title(), SMALL).bold().one_line())
    });
    column(8.0).child(choices(levels).style(|node| node.column_gap = px(4))).child(note(about))
}

pub fn add_bot(prefs: &Prefs) -> El {
    let level = prefs.level;
    let seat = in_session(move |session| session.ask(ClientMessage::AddBot { level }));
    let add = action(move |world| {
        seat(world);
        dialog::close(world);
    });
    levels(prefs).child(button(Tone::Primary, None, "Add", add).preferred())
}

/// The host's switches.
pub fn options(session: &Session, width: f32) -> Option<El> {
    let options = session.view()?.options;
    let option = |label, on, flip: fn(&mut RoomOptions)| {
        let mut changed = options;
        flip(&mut changed);
        switch(label, on, in_session(move |session| session.ask(ClientMessage::Options(changed))))
    };
    let features = session.features();
    Some(
        column(4.0)
            .child(option("Let others watch", options.watching, |options| options.watching ^= true))
            .child(features.chat.then(|| option("Allow chat", options.chat, |options| options.chat ^= true)))
            .child(
                features
                    .lobby
                    .then(|| option("List in the lobby", options.listed, |options| options.listed ^= true)),
            )
            .child(barred(session.view()?, width)),
    )
}

/// Those whom the host has removed, each with the way to relent.
pub fn barred(view: &Snapshot, width: f32) -> Option<El> {
    let person = |name: &String| {
        let message = ClientMessage::Readmit { name: Some(name.clone()) };
        let readmit = button(Tone::Plain, None, "Let back in", in_session(move |it| it.ask(message.clone())));
        let words =
            column(0.0).grow().child(text(name, BODY).bold().within(width - 130.0)).child(note("Removed"));
        row(8.0)
            .child(words.means(Role::Text, format!("{name}: Removed")))
            .child(readmit.called(format!("Let {name} back in")))
    };
    (!view.barred.is_empty()).then(|| column(4.0).children(view.barred.iter().map(person)))
}

/// For a spectator, while a seat is to be had.
pub fn take_seat(view: &Snapshot) -> Option<El> {
    let is_open = view.you.is_none() && view.phase != Phase::Playing && view.seats.contains(&None);
    is_open.then(|| {
        button(Tone::Primary, Some(icons::PERSON), "Take a seat", in_session(Session::take_seat)).sudden()
    })
}

pub fn watchers(view: &Snapshot) -> Option<El> {
    let count = row(4.0)
        .child(icon(icons::EYE, 20.0, palette::MUTED))
        .child(note(view.watchers.to_string()).bold().one_line());
    (view.watchers > 0).then(|| {
        count.style(|node| node.flex_shrink = 0.0).means(Role::Text, format!("{} watching", view.watchers))
    })
}
