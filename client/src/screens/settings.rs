//! The settings.

use bevy::prelude::*;
use flipshift_protocol::{ServerUrl, Side};

use super::{
    card_choice,
    dialog::{self, Dialog},
    invitation,
};
use crate::{
    board::Stage,
    language,
    net::{Library, Session, outreach},
    platform::{self, OwnServer, Voices, Way},
    prefs::Prefs,
    ui::{El, column, edit, row, text, widgets::*},
};

pub fn view(world: &World, width: f32) -> El {
    let prefs = world.resource::<Prefs>();
    let words = |title: String, value: &str| {
        column(0.0)
            .grow()
            .child(note(title))
            .child(text(value, BODY).bold().fitted(Vec2::new(width - 130.0, 40.0)))
    };
    let entry = |[title, verb]: [String; 2], value: &str, dialog| {
        let change = button(Tone::Plain, None, t!("change"), dialog::open(dialog));
        row(8.0).child(words(title, value)).child(change.called(verb))
    };
    let sharing = outreach::agreed_way(world).map(|way| {
        let through = match way {
            Way::Relay => world.resource::<OwnServer>().relay().name,
            Way::Router => t!("your-router"),
        };
        let stop =
            button(Tone::Plain, None, t!("stop"), invitation::stop_sharing()).called(t!("stop-sharing"));
        row(8.0).child(words(t!("friends-come-through"), &through)).child(stop)
    });
    // In mid-game there is no invitation to do it from.
    let sharing = sharing.or_else(|| {
        world.get_resource::<Session>().filter(|session| session.is_hosting() && session.plan().hosted)?;
        Some(entry(
            [t!("friends-elsewhere"), t!("change-friends-elsewhere")],
            &t!("cannot-come-in"),
            Dialog::Elsewhere,
        ))
    });
    let server = prefs.server.as_ref().map_or_else(|| t!("this-computer"), ServerUrl::to_string);
    column(10.0)
        .child(entry([t!("name"), t!("change-name")], &prefs.name, Dialog::Name))
        .child(entry(
            [t!("language"), t!("change-language")],
            language::name_of(&language::tag()),
            Dialog::Language,
        ))
        .child(card_choice::themes(|set| prefs.faces == set, None))
        .child(switch(t!("sound"), !prefs.muted, edit(|prefs: &mut Prefs| prefs.muted ^= true)))
        .child(speech(world))
        .child(switch(
            t!("reduce-motion"),
            prefs.reduced_motion,
            edit(|prefs: &mut Prefs| prefs.reduced_motion ^= true),
        ))
        .child(switch(t!("show-hands"), prefs.hands, edit(|prefs: &mut Prefs| prefs.hands ^= true)))
        .child(
            (!platform::IN_BROWSER).then(|| {
                entry([t!("server-for-rooms"), t!("change-server-for-rooms")], &server, Dialog::Server)
            }),
        )
        .child((!platform::IN_BROWSER).then(|| network(prefs)))
        .child(sharing)
        .child(text(t!("credits"), 12.0).muted())
}

/// With a word on each language, of the player's and of the deck's, that the device cannot speak.
fn speech(world: &World) -> El {
    let game = world.get_resource::<Stage>().map(|stage| &stage.view().game);
    let is_on = world.resource::<Prefs>().speaks_in(game);
    let deck = game.and_then(|game| world.resource::<Library>().deck(game.deck()?)?.as_ref().ok());
    let of_deck =
        Side::BOTH.into_iter().filter_map(|side| Some(deck?.languages.of(side)?.as_str().to_owned()));
    let wanted: std::collections::BTreeSet<String> = of_deck.chain([language::tag()]).collect();
    let (voices, prefs) = (world.resource::<Voices>(), world.resource::<Prefs>());
    let found: Vec<_> =
        wanted.iter().filter(|_| is_on).filter_map(|tag| Some((tag, voices.best(tag)?))).collect();
    let may_go_online = prefs.uses_online_voices();
    let online = found.iter().any(|(_, voice)| voice.as_ref().is_some_and(|it| it.is_online)).then(|| {
        let toggle = edit(move |prefs: &mut Prefs| prefs.online_voices = Some(!may_go_online));
        column(0.0)
            .child(switch(t!("online-voices"), may_go_online, toggle))
            .child(note(t!("online-voices-note")))
    });
    let lacking =
        found.iter().filter(|(_, voice)| voice.as_ref().is_none_or(|it| it.is_online && !may_go_online));
    column(0.0)
        .child(switch(t!("speak"), is_on, edit(move |prefs: &mut Prefs| prefs.speech = Some(!is_on))))
        .children(lacking.map(|(tag, _)| problem(t!("no-voice", language = language::name_of(tag)))))
        .child(online)
}

/// Who may use this window's own server for more than what they have a link to.
fn network(prefs: &Prefs) -> El {
    let toggle = edit(|prefs: &mut Prefs| prefs.network_may_create ^= true);
    column(0.0)
        .child(switch(t!("network-may-create"), prefs.network_may_create, toggle))
        .child(note(t!("network-may-create-note")))
}
