//! Follows links from outside the window, and keeps a browser's address that of what is on screen.

use bevy::prelude::*;
use flipshift_link::{Goal, Place};
use flipshift_protocol::{Invitation, ReplayLink};

use super::{
    decks,
    dialog::{self, Open},
    join,
    route::{self, ChallengePage, DeckPage, DeckPart, Part, Screen, Topic},
};
use crate::{
    net::{Session, plans},
    platform::{self, Step, Visit},
    prefs::Prefs,
};

/// Ends the address of a game's review.
const REVIEW: &str = "#review";
/// Ends that of a challenge on a projector.
const PROJECTOR: &str = "#projector";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_visits.in_set(Step::Route), show_address.in_set(Step::Arrange)));
}

pub fn follow_visits(world: &mut World) {
    let visits: Vec<Visit> = world.resource_mut::<Messages<Visit>>().drain().collect();
    for visit in visits {
        match visit {
            Visit::Text(text) => arrive(world, &text),
            Visit::Address { home, path } => open_address(world, &home, &path),
            Visit::Back if world.contains_resource::<Open>() => dialog::close(world),
            Visit::Back => route::back(world),
        }
    }
}

fn open_address(world: &mut World, home: &str, path: &str) {
    let address = format!("{home}{path}");
    if let Ok(ReplayLink { game, .. }) = address.parse() {
        // After a reload, closing it leads back to the result that it was opened from.
        let prefs = world.resource::<Prefs>();
        let visit = prefs.visited.iter().find(|visit| visit.game == Some(game));
        let plan = visit.map(|visit| plans::follow_link(prefs, visit.place.clone(), visit.room));
        let from = plan.map(|plan| Screen::Connecting { plan: Box::new(plan), from: default() });
        let part = if path.ends_with(REVIEW) { Part::Review } else { Part::Replay };
        let past = route::Past { place: Place::Own, game, part, from: from.unwrap_or_default() };
        route::go(world, Screen::Past(Box::new(past)));
    } else if let Some(rest) = path.strip_prefix("r/") {
        // Even a mistyped code goes to the Join box, which says what is wrong with it.
        arrive(world, &address.parse::<Invitation>().map_or(rest.to_owned(), |it| it.room.to_string()));
    } else if ["g/", "d/", "c/"].iter().any(|folder| path.starts_with(folder)) {
        arrive(world, &address);
        if let Screen::Challenge(page) = &mut *world.resource_mut::<Screen>() {
            page.projected = path.ends_with(PROJECTOR);
        }
    } else {
        decks::open_address(world, path);
    }
}

/// Whoever comes by a link has not passed Home, where the name is shown.
fn arrive(world: &mut World, text: &str) {
    let Some(plan) = join::read_link(world, text) else { return };
    let prefs = world.resource::<Prefs>();
    let is_new = matches!(plan.goal, Goal::JoinUnlessOffline(_));
    if is_new && !prefs.name_confirmed && prefs.has_suggested_name() {
        join::ask_name(world, plan);
    } else {
        route::connect(world, plan);
    }
}

fn show_address(world: &mut World) {
    let room = |plan: &flipshift_link::Plan| plan.room().map(|room| format!("r/{room}")).unwrap_or_default();
    let path = match world.resource::<Screen>() {
        Screen::Home if !world.contains_resource::<Open>() => None,
        Screen::Past(past) if past.part == Part::Review => Some(format!("g/{}{REVIEW}", past.game)),
        Screen::Past(past) => Some(format!("g/{}", past.game)),
        Screen::Decks(DeckPage { part: DeckPart::Shown(link), .. }) => Some(format!("d/{link}")),
        Screen::Decks(DeckPage { part: DeckPart::Editor, .. }) => decks::draft_address(world),
        Screen::Challenge(ChallengePage { topic: Topic::Code(code), projected, .. }) => {
            Some(format!("c/{code}{}", if *projected { PROJECTOR } else { "" }))
        }
        Screen::Arriving(plan) => Some(room(plan)),
        _ => Some(world.get_resource::<Session>().map(|session| room(session.plan())).unwrap_or_default()),
    };
    platform::show_address(world, path);
}
