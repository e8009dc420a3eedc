//! The reader's own part in a challenge: entering it, going back to the attempt, and telling others the result.

use bevy::prelude::*;
use flipshift_link::{Goal, ServerRef};
use flipshift_protocol::{Challenge, Name, Reach, RoomCode};

use super::daily;
use crate::{
    net::{self, ServerQuery, plans},
    platform,
    prefs::Prefs,
    screens::{route, toast::Toast},
    theme::icons,
    ui::{El, Role, SystemAction, action, column, row, text, widgets::*},
    words::{challenges, sentences, why},
};

/// The name in the box, once it has been touched.
#[derive(Resource, Default)]
struct Typed {
    name: Option<String>,
    problem: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>();
}

/// Another day's deal takes nobody new from here, so that a date's deal is played on that date.
pub fn view(world: &World, place: &ServerRef, challenge: &Challenge) -> Option<El> {
    if !daily::is_of_another_day(world, challenge) {
        return own_part(world, place, challenge);
    }
    let own = challenge.own().and_then(|_| own_part(world, place, challenge));
    let today = daily::way_to_today(if own.is_some() { Tone::Plain } else { Tone::Primary }, place);
    Some(column(8.0).child(own).child(today.preferred()))
}

fn own_part(world: &World, place: &ServerRef, challenge: &Challenge) -> Option<El> {
    let (place, code) = (place.clone(), challenge.code);
    let asks_name = challenge.own().is_none() && !challenge.yours;
    let enter = action(move |world| {
        if !asks_name || take_typed_name(world) {
            enter(world, place.clone(), code);
        }
    });
    let tone = if challenge.yours && (challenge.held || challenge.entrants > 0) {
        Tone::Plain
    } else {
        Tone::Primary
    };
    let play = |label: String| {
        button(tone, Some(icons::PLAY), label, enter.clone()).when(!challenge.yours, El::preferred)
    };
    Some(match challenge.own() {
        Some(own) if challenge.open && !own.finished && !own.gave_up => play(t!("continue-your-attempt")),
        Some(own) => {
            let result =
                own.finished.then(|| t!("own-result", result = challenges::progress(challenge, own)));
            let lines = [result, challenges::place(challenge), challenges::streak(challenge)];
            let lines = sentences(lines);
            let result = (own.turns > 0).then(|| {
                button(Tone::Plain, None, t!("your-game"), enter.clone()).style(|node| node.flex_grow = 1.0)
            });
            column(8.0).child((!lines.is_empty()).then(|| text(lines, BODY))).child(
                row(8.0)
                    .child(share(world, challenge).map(|it| it.style(|node| node.flex_grow = 1.0)))
                    .child(result),
            )
        }
        None if !challenge.open => return None,
        None if challenge.yours => play(t!("play-it-yourself")),
        None => {
            let (typed, prefs) = (world.resource::<Typed>(), world.resource::<Prefs>());
            let name = field(
                t!("your-name"),
                typed.name.as_ref().unwrap_or(&prefs.name),
                t!("name"),
                |world, name| world.insert_resource(Typed { name: Some(name), problem: None }),
            );
            column(10.0)
                .child(text(aim(challenge), BODY))
                .child(challenges::streak(challenge).map(note))
                .child(captioned(t!("your-name"), name.on(enter.clone())))
                .child(typed.problem.as_ref().map(problem))
                .child(play(if challenge.held { t!("i-am-here") } else { t!("play-challenge") }))
        }
    })
}

fn aim(challenge: &Challenge) -> String {
    let to_beat = challenge.standings.first().filter(|first| first.finished && challenge.daily.is_none());
    let aim = match (to_beat, challenge.game.rules.cards()) {
        (Some(first), Some(_)) => t!("beat-turns", name = challenges::entrant(first), turns = first.turns),
        (Some(first), None) => t!("beat-points", name = challenges::entrant(first), points = first.score),
        (None, Some(_)) => t!("aim-cards"),
        (None, None) => t!("aim-tiles"),
    };
    sentences([aim, t!("one-attempt")])
}

/// Says no if it is no name.
fn take_typed_name(world: &mut World) -> bool {
    match world.resource::<Typed>().name.as_deref().map(str::parse::<Name>) {
        Some(Err(problem)) => {
            world.resource_mut::<Typed>().problem = Some(why(&problem));
            return false;
        }
        Some(Ok(name)) => world.resource_mut::<Prefs>().choose_name(name.into()),
        None => {}
    }
    world.insert_resource(Typed::default());
    true
}

pub fn enter(world: &mut World, place: ServerRef, code: RoomCode) {
    route::connect(world, plans::new(world.resource(), place, Goal::enter(code)));
}

/// For a finisher. The line has a link only if a friend could open it.
pub fn share(world: &World, challenge: &Challenge) -> Option<El> {
    let address = world.get_resource::<ServerQuery>()?.address_for_friends(world);
    let is_shared = challenge.daily.is_none() || !net::is_hosting(world);
    let address =
        address.filter(|it| is_shared && (platform::IN_BROWSER || it.reach() > Reach::ThisComputer));
    let line = challenges::to_share(challenge, address.map(|address| address.challenge(challenge.code)))?;
    let said = t!("copied", text = &line);
    let copied = action(move |world| world.insert_resource(Toast::new(&said)));
    Some(
        button(Tone::Primary, Some(icons::SHARE), t!("share-result"), copied)
            .pad(4.0, 0.0)
            .role(Role::System(SystemAction::Copy(line))),
    )
}
