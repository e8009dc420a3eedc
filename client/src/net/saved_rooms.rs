//! Keeps what is remembered of rooms current, so that any way of closing the window is safe.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::Phase;

use super::RoomSession;
use crate::prefs::{Prefs, SavedGame, VisitedRoom};

const MAX_GAMES: usize = 50;
const MAX_VISITS: usize = 10;

pub(super) fn track_room(session: Res<RoomSession>, mut prefs: ResMut<Prefs>) {
    let (Some(view), plan) = (session.view(), session.plan()) else { return };
    let (place, room, players) = (plan.place.clone(), view.room, plan.players.clone());
    let is_closed = view.attempt.as_ref().is_some_and(|it| !it.open);
    if view.you.is_none() || view.phase == Phase::Finished || is_closed {
        let visit = VisitedRoom { place, room, players, watching: view.you.is_none(), game: view.game_id };
        if prefs.visit(&plan.place, room) != Some(&visit) {
            prefs.forget_room(&plan.place, room);
            prefs.visited.insert(0, visit);
            prefs.visited.truncate(MAX_VISITS);
        }
    } else {
        let others = view.seated().filter(|&(seat, _)| Some(seat) != view.you);
        let others = others.map(|(_, seat)| seat.name.clone()).collect();
        let title = view.attempt.as_ref().map_or(view.game.rules.title(), |it| &it.title).to_owned();
        let attempt = view.attempt.is_some();
        let game = SavedGame { place, room, players, hosted: plan.hosted, title, others, attempt };
        if prefs.saved_game(&plan.place, room) != Some(&game) {
            prefs.forget_room(&plan.place, room);
            prefs.unfinished.insert(0, game);
            prefs.unfinished.truncate(MAX_GAMES);
        }
    }
    if view.you.is_some() {
        prefs.last_played = plan.place.clone();
        if let ServerRef::Remote(server) = &plan.place {
            prefs.last_joined = Some(server.clone());
        }
    }
}
