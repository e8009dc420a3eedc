//! Seats that were given up. Each is remembered until its server confirms that, also across launches.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{DeviceSession, Goal, Plan, Status};

use super::{NetNotice, connection::Connection};
use crate::{
    platform::{FramePacer, now, unix_time},
    prefs::{Departure, Prefs},
};

const RETRY_EVERY: Duration = Duration::from_secs(60);
/// A room that nobody visits expires by then.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Resource, Default)]
pub(super) struct Departures {
    connections: Vec<Connection>,
    retry_at: Duration,
}

impl Departures {
    pub fn add(&mut self, connection: Connection) {
        self.connections.push(connection);
        self.retry_at = now() + RETRY_EVERY;
    }
}

/// A late departure would give up the very seat that its player has gone back to, here or in another tab.
pub(super) fn cancel_for(world: &mut World, plan: Option<&Plan>) {
    let prefs = world.resource::<Prefs>();
    let is_due = |it: &&Departure| {
        let is_back =
            prefs.person(it.slot).is_some_and(|person| !person.players_in(&it.place, it.room).is_empty());
        let is_old = unix_time().saturating_sub(Duration::from_secs(it.since)) > KEPT_FOR;
        !prefs.was_removed(it.slot)
            && !is_back
            && !is_old
            && plan.is_none_or(|plan| !it.is_from(plan, &plan.players))
    };
    let (due, cancelled): (Vec<_>, Vec<_>) = prefs.departures.iter().cloned().partition(|it| is_due(&it));
    let is_wanted = |Status { plan, departing, .. }: &Status| {
        let is_due = |player| due.iter().any(|it| it.is_from(plan, std::slice::from_ref(player)));
        plan.room().is_none() || departing.iter().all(is_due)
    };
    let connections = &mut world.resource_mut::<Departures>().into_inner().connections;
    connections.extract_if(.., |it| !is_wanted(&it.status)).for_each(Connection::abandon);
    if !cancelled.is_empty() {
        world.resource_mut::<Prefs>().departures = due;
    }
}

/// `plan` is that of the session, if there is one.
pub(super) fn follow(In(plan): In<Option<Plan>>, world: &mut World) {
    let is_idle = world.resource::<Departures>().connections.is_empty();
    if is_idle && world.resource::<Prefs>().departures.is_empty() {
        return;
    }
    cancel_for(world, plan.as_ref());
    world.resource_scope(|world, mut departures: Mut<Departures>| {
        departures.connections.retain_mut(|connection| {
            // This is read before the events are taken, or one could arrive in between and be lost.
            let goes_on = !connection.is_over();
            let events = connection.poll(&mut world.resource_mut());
            world.write_message_batch(events.into_iter().filter_map(NetNotice::after_leaving));
            goes_on
        });
        if departures.connections.is_empty() && departures.retry_at <= now() {
            let prefs = world.resource::<Prefs>();
            for Departure { place, room, slot, .. } in &prefs.departures {
                let Some(person) = prefs.person(*slot) else { continue };
                let plan = Plan::new(person.player(), place.clone(), Goal::Join(*room));
                departures.add(Connection::start(world, plan, DeviceSession::to_leave));
            }
        }
        if departures.retry_at > now() {
            world.resource_mut::<FramePacer>().draw_at(departures.retry_at);
        }
    });
}
