//! The settings.

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;

use super::{
    card_choice,
    dialog::{self, Dialog},
    invitation,
};
use crate::{
    net::{Session, outreach},
    platform::{self, OwnServer, Way},
    prefs::Prefs,
    ui::{El, column, edit, row, text, widgets::*},
};

const CREDITS: &str =
    "Pictures: Twemoji, by Twitter and its contributors, CC BY 4.0. Type: Noto Sans, by Google, Apache 2.0.";

pub fn view(world: &World, width: f32) -> El {
    let prefs = world.resource::<Prefs>();
    let words = |title: &str, value: &str| {
        column(0.0).grow().child(note(title)).child(text(value, BODY).bold().within(width - 110.0))
    };
    let entry = |title: &str, value: &str, dialog| {
        let change = button(Tone::Plain, None, "Change", dialog::open(dialog));
        row(8.0).child(words(title, value)).child(change.called(format!("Change {}", title.to_lowercase())))
    };
    let sharing = outreach::agreed_way(world).map(|way| {
        let through = match way {
            Way::Relay => world.resource::<OwnServer>().relay().name,
            Way::Router => "Your router".into(),
        };
        let stop = button(Tone::Plain, None, "Stop", invitation::stop_sharing()).called("Stop sharing");
        row(8.0).child(words("Friends elsewhere come through", &through)).child(stop)
    });
    // In mid-game there is no invitation to do it from.
    let sharing = sharing.or_else(|| {
        world.get_resource::<Session>().filter(|session| session.is_hosting() && session.plan().hosted)?;
        Some(entry("Friends elsewhere", "Cannot come in", Dialog::Elsewhere))
    });
    let server = prefs.server.as_ref().map_or("This computer", ServerUrl::as_str);
    column(10.0)
        .child(entry("Name", &prefs.name, Dialog::Name))
        .child(card_choice::themes(|set| prefs.faces == set, None))
        .child(switch("Sound", !prefs.muted, edit(|prefs: &mut Prefs| prefs.muted ^= true)))
        .child(switch(
            "Reduce motion",
            prefs.reduced_motion,
            edit(|prefs: &mut Prefs| prefs.reduced_motion ^= true),
        ))
        .child(switch("Show where players point", prefs.hands, edit(|prefs: &mut Prefs| prefs.hands ^= true)))
        .child((!platform::IN_BROWSER).then(|| entry("Server for new rooms", server, Dialog::Server)))
        .child(sharing)
        .child(text(CREDITS, 12.0).muted())
}
