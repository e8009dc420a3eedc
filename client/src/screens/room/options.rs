//! The host's options for a room, and the list of those whom the host has removed.

use flipshift_protocol::RoomOptions;

use crate::screens::{prelude::*, room};

pub fn view(session: Res<RoomSession>, viewport: Res<Viewport>) -> Option<(String, El)> {
    let view = session.view().filter(|_| room::is_host(&session))?;
    let options = session.intended()?.options;
    let option = |label: String, on, flip: fn(&mut RoomOptions)| {
        let mut changed = options;
        flip(&mut changed);
        switch(label, on, room::ask(RoomMessage::Options(changed)))
    };
    let features = session.features();
    let listed = option(t!("option-listed"), options.listed, |options| options.listed ^= true);
    let content = column(4.0)
        .child(option(t!("option-watching"), options.watching, |options| options.watching ^= true))
        .child(features.chat.then(|| option(t!("option-chat"), options.chat, |options| options.chat ^= true)))
        .child((features.lobby && !view.match_only).then_some(listed))
        .child(banned(view, frame::panel_width(&viewport)));
    Some((t!("room-options"), content))
}

/// Those whom the host has removed, each with a button that lets them back in.
pub fn banned(view: &Snapshot, width: f32) -> Option<El> {
    let person = |name: &String| {
        let readmit = room::ask(RoomMessage::Readmit { name: Some(name.clone()) });
        let readmit = plain_button(t!("let-back-in"), readmit);
        let words = stacked(
            text(name, BODY).bold().fit_name(Vec2::new(width - 130.0, 20.0), &view.barred),
            note(t!("removed")),
        );
        row(8.0)
            .child(words.means(Role::Text, labelled(name, t!("removed"))))
            .child(readmit.spoken_as(t!("let-player-back-in", name = name)).max_width(122.0))
    };
    (!view.barred.is_empty()).then(|| column(4.0).children(view.barred.iter().map(person)))
}
