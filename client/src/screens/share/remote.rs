//! The ways to reach a friend on another network. Each says what it gives away before it is used.

use super::start;
use crate::{
    platform::{OwnServer, RelayInfo, ShareMethod},
    screens::prelude::*,
};

pub fn view(hosting: Hosting) -> (String, El) {
    (t!("friend-elsewhere"), if hosting.is_hosting() { relay_consent(&hosting.server) } else { advice() })
}

fn relay_consent(server: &OwnServer) -> El {
    let RelayInfo { name, is_public } = server.relay();
    let notice =
        if is_public { t!("relay-notice-public", relay = name) } else { t!("relay-notice", relay = name) };
    column(10.0)
        .child(text(t!("relay-pitch"), BODY))
        .child(text(notice, BODY))
        .child(note(t!("relay-guests")))
        .child(button(Tone::Primary, Some(icons::GLOBE), t!("agree-and-share"), start(ShareMethod::Relay)))
        .child(button(Tone::Quiet, None, t!("other-ways"), open_other_ways()))
}

pub fn open_other_ways() -> Action {
    action(|prefs: Res<Prefs>, mut commands: Commands| {
        let form = Form::of_address(&prefs.public_url);
        commands.run(dialog::for_this_phase(Dialog::new(other_ways).with(form)));
    })
}

fn other_ways(server: Res<OwnServer>, form: Res<Form>) -> (String, El) {
    let lead = match server.port() {
        Some(port) => t!("forward-port-detail", port = port.to_string()),
        None => t!("forward-some-port-detail"),
    };
    let words = [t!("public-address-caption"), "203.0.113.5:7420".into(), t!("use-this-address")];
    let save = |form: Res<Form>, mut prefs: ResMut<Prefs>| form.address().map(|url| prefs.public_url = url);
    let content = column(12.0)
        .child(way(t!("ask-router"), t!("ask-router-detail")))
        .child(plain_button(t!("use-router"), start(ShareMethod::Router)).preferred())
        .child(way(t!("use-shared-server"), t!("use-shared-server-detail")))
        .child(way(t!("forward-port"), lead))
        .child(form.view(words, save));
    (t!("other-ways"), content)
}

/// The advice for a player who is not at the computer that hosts.
fn advice() -> El {
    column(12.0)
        .child(way(t!("ask-host"), t!("ask-host-detail")))
        .child(way(t!("use-shared-server"), t!("use-shared-server-detail")))
}

fn way(title: String, how: String) -> El {
    column(2.0).child(heading(title, BODY)).child(note(how))
}
