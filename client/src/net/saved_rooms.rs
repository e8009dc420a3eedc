//! Keeps what each person remembers of rooms current, so that any way of closing the window is safe.

use bevy::prelude::*;
use flipshift_link::{Plan, ServerRef};
use flipshift_protocol::{Phase, SeatIndex, Snapshot};

use super::RoomSession;
use crate::{
    platform,
    prefs::{AwaitedGame, Person, Prefs, SavedGame, VisitedRoom, is_usual},
};

pub(super) fn track_room(session: Res<RoomSession>, mut prefs: ResMut<Prefs>) {
    let (Some(view), plan) = (session.view(), session.plan()) else { return };
    let is_here = |slot| plan.slots().any(|it| it == slot);
    for person in prefs.people_mut() {
        let seat = session.status().seat_of(person.slot);
        if seat.is_some() || view.you.is_none() && is_here(person.slot) {
            remember(person, seat, plan, view);
        } else if !is_here(person.slot)
            && person.players_in(&plan.place, view.room).iter().copied().any(is_here)
        {
            // They came with these players, who have gone on without them.
            person.forget_room(&plan.place, view.room);
        }
    }
    if let (Some(_), ServerRef::Remote(server)) = (view.you, &plan.place) {
        prefs.last_joined = Some(server.clone());
    }
}

fn remember(person: &mut Person, seat: Option<SeatIndex>, plan: &Plan, view: &Snapshot) {
    let (place, room, friend) = (plan.place.clone(), view.room, plan.friend.clone());
    let players = person.leading(plan.slots());
    let is_closed = view.attempt.as_ref().is_some_and(|it| !it.open);
    // A table at which a friend is awaited has no game to continue. The friend's picture leads back there.
    let is_idle = view.phase == Phase::Finished || plan.awaited_friend(view).is_some();
    let is_for_server = !platform::is_static_site() && !view.game.is_practice(view.seats.len());
    if place == ServerRef::Device && seat.is_some() && is_for_server {
        person.has_unsent = true;
        if let Some(id) = view.game_id.filter(|_| view.phase == Phase::Finished)
            && person.visit(&place, room).is_none_or(|visit| visit.game != Some(id))
        {
            person.await_game(AwaitedGame { id, title: view.game.rules.title().to_owned() });
        }
    }
    if seat.is_none() || is_idle || is_closed {
        person.keep_visit(VisitedRoom {
            place,
            room,
            players,
            watching: seat.is_none(),
            game: view.game_id,
            friend,
        });
    } else {
        person.keep_game(SavedGame {
            place,
            room,
            players,
            hosted: plan.hosted,
            title: view.attempt.as_ref().map_or(view.game.rules.title(), |it| &it.title).to_owned(),
            others: view.seated().filter(|it| Some(it.0) != seat).map(|it| it.1.name.clone()).collect(),
            attempt: view.attempt.is_some(),
            has_begun: view.phase == Phase::Playing,
            is_usual: view.seats.len() == 1 && is_usual(&view.game),
            friend,
        });
    }
    if seat.is_some() {
        person.note_played_at(&plan.place);
    }
}
