//! The ways to a friend on another network. Each says what it gives away before it is used.

use bevy::prelude::*;

use super::{
    dialog::{self, Dialog, Open},
    forms,
    invitation::share_by,
};
use crate::{
    platform::{OwnServer, RelayTerms, Way},
    theme::icons,
    ui::{El, column, text, widgets::*},
};

pub fn consent(world: &World) -> El {
    let RelayTerms { name, is_public } = world.resource::<OwnServer>().relay();
    let notice =
        if is_public { t!("relay-notice-public", relay = name) } else { t!("relay-notice", relay = name) };
    column(10.0)
        .child(text(t!("relay-pitch"), BODY))
        .child(text(notice, BODY))
        .child(note(t!("relay-guests")))
        .child(button(Tone::Primary, Some(icons::GLOBE), t!("agree-and-share"), share_by(Way::Relay)))
        .child(button(Tone::Quiet, None, t!("other-ways"), dialog::open(Dialog::OtherWays)))
}

pub fn other_ways(world: &World, open: &Open) -> El {
    let lead = match world.resource::<OwnServer>().port() {
        Some(port) => t!("forward-port-detail", port = port.to_string()),
        None => t!("forward-some-port-detail"),
    };
    column(12.0)
        .child(way(t!("ask-router"), t!("ask-router-detail")))
        .child(button(Tone::Plain, None, t!("use-router"), share_by(Way::Router)).preferred())
        .child(way(t!("use-shared-server"), t!("use-shared-server-detail")))
        .child(way(t!("forward-port"), lead))
        .child(forms::PUBLIC_ADDRESS.view(open))
}

/// For whoever is not at the computer that hosts.
pub fn advice() -> El {
    let ask = t!("ask-host-detail");
    column(12.0)
        .child(way(t!("ask-host"), ask))
        .child(way(t!("use-shared-server"), t!("use-shared-server-detail")))
}

fn way(title: String, how: String) -> El {
    column(2.0).child(heading(title, BODY)).child(note(how))
}
