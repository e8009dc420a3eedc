//! The ways to a friend on another network. Each says what it gives away before it is used.

use bevy::prelude::*;

use super::{
    dialog::{self, Dialog, Open},
    forms,
    invitation::share_by,
};
use crate::{
    platform::{OwnServer, Way},
    theme::icons,
    ui::{El, column, text, widgets::*},
};

const SHARED_SERVER: &str = "Anyone can run flipshift-server on the internet. Open its page, or name it in Settings, and your links work everywhere.";

pub fn consent(world: &World) -> El {
    column(10.0)
        .child(text("A relay can make your link open anywhere, with no account.", BODY))
        .child(text(world.resource::<OwnServer>().relay().notice, BODY))
        .child(note("Guests get only the rooms and replays that you send them. Sharing stays on for later games, until you stop it."))
        .child(button(Tone::Primary, Some(icons::GLOBE), "Agree and share", share_by(Way::Relay)))
        .child(button(Tone::Quiet, None, "Other ways", dialog::open(Dialog::OtherWays)))
}

pub fn other_ways(world: &World, open: &Open) -> El {
    let port =
        world.resource::<OwnServer>().port().map_or("its TCP port".into(), |port| format!("TCP port {port}"));
    column(12.0)
        .child(way("Ask the router", "Nobody is in between, but not every router can. The link shows your home's address, and is not encrypted."))
        .child(button(Tone::Plain, None, "Use the router", share_by(Way::Router)).preferred())
        .child(way("Use a shared server", SHARED_SERVER))
        .child(way("Forward a port", &format!("Lead {port} to this computer, in your router or with a tunnel of your own.")))
        .child(forms::PUBLIC_ADDRESS.view(open))
}

/// For whoever is not at the computer that hosts.
pub fn advice() -> El {
    let ask = "In the Flipshift app, the host chooses Friend elsewhere? and gets a link that opens anywhere. flipshift-server does that with --share.";
    column(12.0).child(way("Ask the host", ask)).child(way("Use a shared server", SHARED_SERVER))
}

fn way(title: &str, how: &str) -> El {
    column(2.0).child(heading(title, BODY)).child(note(how))
}
