//! Challenges: setting one, its page and its projector view, and an attempt's wait and result.

pub mod attempt;
pub mod countdown;
mod daily;
mod entry;
mod owner;
mod page;
mod projector;
mod results;
pub mod setup;
mod standings;

use bevy::prelude::*;
use flipshift_protocol::Challenge;

use super::{
    dialog::Dialog,
    route::{ChallengePage, Screen, Topic},
};
use crate::{
    net::ServerQuery,
    platform::FrameStep,
    prefs::{KnownChallenge, Prefs},
    ui::{El, Viewport},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, entry::plugin, standings::plugin, attempt::plugin))
        .add_plugins((countdown::plugin, daily::plugin))
        .add_systems(
            Update,
            (remember, owner::fetch_missed_cards, projector::keep_time).in_set(FrameStep::React),
        );
}

/// A reload, and trying again, then lead to the same challenge and make no other.
fn remember(query: Option<Res<ServerQuery>>, mut screen: ResMut<Screen>, mut prefs: ResMut<Prefs>) {
    let Some((query, challenge)) = query.as_ref().and_then(|it| Some((it, it.challenge()?))) else {
        return;
    };
    if let Screen::Challenge(page) = &mut *screen
        && let Topic::New(_) = std::mem::replace(&mut page.topic, Topic::Code(challenge.code))
    {
        prefs.challenge_form = default();
    }
    let &Challenge { code, yours, open, closes_at, .. } = challenge;
    if challenge.daily.is_none() && (yours || challenge.own().is_some()) {
        let (place, title) = (query.place.clone(), challenge.title.clone());
        prefs.keep_challenge(KnownChallenge {
            place,
            code,
            title,
            yours,
            open_until: open.then_some(closes_at),
        });
    }
}

pub fn view(world: &World, shown: &ChallengePage) -> El {
    match world.get_resource::<ServerQuery>().and_then(ServerQuery::challenge) {
        Some(challenge) if shown.projected && world.resource::<Viewport>().is_wide() => {
            projector::view(world, shown, challenge).key("projector")
        }
        Some(challenge) => page::view(world, shown, challenge).key("challenge"),
        None => page::pending(world, shown).key("pending challenge"),
    }
}

/// Its title and its content.
pub fn dialog(world: &World, dialog: Dialog) -> Option<(String, El)> {
    let challenge = world.get_resource::<ServerQuery>()?.challenge()?;
    match dialog {
        Dialog::CloseChallenge => Some((t!("close-challenge-title"), owner::close_question(challenge))),
        _ => Some((t!("entrant"), standings::strike_form(world, challenge)?)),
    }
}
