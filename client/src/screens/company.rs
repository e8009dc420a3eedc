//! Who else may be in a room: bots, spectators, and strangers from the lobby.

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Level, RoomOptions, Snapshot};

use super::{dialogs, in_session};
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
        dialogs::close(world);
    });
    levels(prefs).child(button(Tone::Primary, None, "Add", add).preferred())
}

/// The host's switches.
pub fn options(session: &Session) -> Option<El> {
    let options = session.view()?.options;
    let option = |label, on, flip: fn(&mut RoomOptions)| {
        let mut changed = options;
        flip(&mut changed);
        switch(label, on, in_session(move |session| session.ask(ClientMessage::Options(changed))))
    };
    Some(
        column(4.0)
            .child(option("Let others watch", options.watching, |options| options.watching ^= true))
            .child(
                session
                    .features
                    .chat
                    .then(|| option("Allow chat", options.chat, |options| options.chat ^= true)),
            )
            .child(
                session
                    .features
                    .lobby
                    .then(|| option("List in the lobby", options.listed, |options| options.listed ^= true)),
            ),
    )
}

pub fn watchers(view: &Snapshot) -> Option<El> {
    let count = row(4.0)
        .child(icon(icons::EYE, 20.0, palette::MUTED))
        .child(note(view.watchers.to_string()).bold().one_line());
    (view.watchers > 0).then(|| {
        count.style(|node| node.flex_shrink = 0.0).means(Role::Text, format!("{} watching", view.watchers))
    })
}
