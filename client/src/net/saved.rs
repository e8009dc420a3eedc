//! Keeps the list of unfinished games current, so that any way of closing the window is safe.

use bevy::prelude::*;
use flipshift_protocol::Phase;

use super::Session;
use crate::prefs::{Place, Prefs, SavedGame};

const MOST_GAMES: usize = 50;

pub(super) fn track_game(session: Res<Session>, mut prefs: ResMut<Prefs>) {
    let Some(view) = session.view().filter(|view| view.you.is_some()) else { return };
    let place = &session.plan.place;
    let others = view.seated().filter(|&(seat, _)| Some(seat) != view.you);
    let game = SavedGame {
        place: place.clone(),
        room: view.room,
        players: session.players().cloned().collect(),
        hosted: session.plan.hosted,
        title: view.game.rules.title().to_owned(),
        others: others.map(|(_, seat)| seat.name.clone()).collect(),
    };
    if view.phase == Phase::Finished {
        prefs.forget_game(place, view.room);
    } else if prefs.saved_game(place, view.room) != Some(&game) {
        prefs.forget_game(place, view.room);
        prefs.unfinished.insert(0, game);
        prefs.unfinished.truncate(MOST_GAMES);
    }
    prefs.last_played = place.clone();
    if let Place::Remote(server) = place {
        prefs.last_joined = Some(server.clone());
    }
}
