//! People who have come from another device: their first welcome, and the end of a loan.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{Goal, Plan, PlayerSlot};
use flipshift_protocol::ConnectionMessage;

use super::{NetNotice, connection::Connection};
use crate::{
    platform::{FramePacer, now, unix_time},
    prefs::Prefs,
};

const RETRY_EVERY: Duration = Duration::from_secs(15);

/// A connection for each person who awaits a first welcome, which says how they appear and if they are borrowed.
#[derive(Resource, Default)]
pub(super) struct FirstWelcomes {
    slots: Vec<PlayerSlot>,
    connections: Vec<Connection>,
    retry_at: Duration,
}

pub(super) fn fetch_first_welcomes(world: &mut World) {
    let plans = world.resource::<Prefs>().people().filter_map(|person| {
        Some(Plan::new(
            person.player(),
            person.awaits_welcome.clone()?,
            Goal::Ask(ConnectionMessage::Ping.into()),
        ))
    });
    let plans: Vec<_> = plans.collect();
    let slots: Vec<_> = plans.iter().flat_map(Plan::slots).collect();
    let last = world.resource::<FirstWelcomes>();
    if last.slots != slots || !last.connections.is_empty() && last.retry_at <= now() {
        let connections = plans.into_iter().map(|plan| Connection::open(world, plan)).collect();
        world.insert_resource(FirstWelcomes { slots, connections, retry_at: now() + RETRY_EVERY });
    }
    let FirstWelcomes { connections, retry_at, .. } = world.resource();
    if let Some(at) = (!connections.is_empty()).then_some(*retry_at) {
        world.resource_mut::<FramePacer>().draw_at(at);
    }
}

pub(super) fn end_loans(
    mut prefs: ResMut<Prefs>,
    mut notices: MessageWriter<NetNotice>,
    mut pacer: ResMut<FramePacer>,
) {
    let time = unix_time();
    notices.write_batch(
        prefs.remove_expired(time.as_secs()).into_iter().map(|name| NetNotice::LoanEnded { name }),
    );
    if let Some(until) = prefs.people().filter_map(|person| person.borrowed_until).min() {
        pacer.draw_at(now().saturating_add(Duration::from_secs(until).saturating_sub(time)));
    }
}
