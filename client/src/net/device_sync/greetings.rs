//! Says `hello` to the server for those whose games, decks or answers wait for a token, and for nobody who has only looked.

use bevy::prelude::*;
use flipshift_link::{Goal, Plan, PlayerSlot, ServerRef};
use flipshift_protocol::ConnectionMessage;

use super::DeviceSync;
use crate::{
    net::{
        Reach, ServerLists,
        connection::{Connection, OwnSockets},
    },
    prefs::{Person, Prefs},
};

/// Each person is greeted at most once after each run.
#[derive(Default)]
pub(super) struct Greetings {
    run: u64,
    greeted: Vec<PlayerSlot>,
    open: Vec<Connection>,
}

pub(super) fn follow(world: &mut World, mut greetings: Local<Greetings>) {
    let Greetings { run, greeted, open } = &mut *greetings;
    open.retain(|it| !it.is_over() && it.peek(|session| session.status().features.is_none()));
    let (sync, prefs) = (world.resource::<DeviceSync>(), world.resource::<Prefs>());
    if !open.is_empty() || sync.is_busy() || world.resource::<Reach>().is_offline(&ServerRef::Own) {
        return;
    }
    if std::mem::replace(run, sync.runs) != sync.runs {
        greeted.clear();
    }
    // Two greetings at once would make two players of the current person.
    let is_connected = world.resource::<OwnSockets>().count() > 0
        || world.resource::<ServerLists>().statuses().any(|it| it.plan.place == ServerRef::Own);
    let waits = |person: &&Person| {
        let Some(report) = sync.report_on(person.slot) else { return false };
        let has_work = report.pending_games + report.pending_decks.len() > 0 || !report.has_sent_answers;
        match prefs.identities.token(&ServerRef::Own, person.slot) {
            // The answer signs them out, as it would on any other connection.
            Some(_) => report.is_signed_out,
            None => has_work && !person.is_signed_out && !(is_connected && person.slot == prefs.me.slot),
        }
    };
    for person in prefs.people().filter(waits) {
        if !greeted.contains(&person.slot) {
            greeted.push(person.slot);
            let plan = Plan::new(person.player(), ServerRef::Own, Goal::Ask(ConnectionMessage::Ping.into()));
            open.push(Connection::open(world, plan));
        }
    }
}
