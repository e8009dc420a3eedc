//! Brings a person to another device: this one either shows a code, or has had one typed into it.

use std::sync::Arc;

use bevy::prelude::*;
use flipshift_link::{Goal, LocalPlayer, PairingState, Plan, PlayerSlot, ServerRef};
use flipshift_protocol::{PairingCode, PairingMessage, Persona};

use super::{connection::Connection, plans};
use crate::{
    platform::{self, FramePacer, now},
    prefs::Prefs,
    ui::Action,
};

/// The new device greets the server as nobody in particular, and no person's slot keeps that token.
const NOBODY: PlayerSlot = PlayerSlot::MAX;

/// Removing it closes the connection, which ends its code.
#[derive(Resource)]
pub struct Pairing {
    pub place: ServerRef,
    /// By the time that it is `Paired`, that person is the current one.
    pub state: PairingState,
    pub(super) connection: Connection,
}

impl Pairing {
    /// The action that gets a new code for the current person. The server in this window is opened to friends.
    pub fn show_code(place: ServerRef) -> Action {
        Arc::new(move |world| {
            let plan = plans::new(world.resource(), place.clone(), Goal::Ask(PairingMessage::Pair.into()));
            Self::begin(world, Plan { hosted: place == ServerRef::Own, ..plan }, PairingState::Fetching);
        })
    }

    /// The action that sends a code from another device.
    pub fn send_code(place: ServerRef, code: PairingCode) -> Action {
        Arc::new(move |world| {
            let ask = PairingMessage::PairWith { code: code.to_token(), device: platform::device_name() };
            let nobody = LocalPlayer { slot: NOBODY, persona: Persona::named("Flipshift") };
            Self::begin(
                world,
                Plan::new(nobody, place.clone(), Goal::Ask(ask.into())),
                PairingState::Waiting,
            );
        })
    }

    fn begin(world: &mut World, plan: Plan, state: PairingState) {
        let pairing = Self { place: plan.place.clone(), state, connection: Connection::open(world, plan) };
        world.insert_resource(pairing);
    }

    pub fn has_reached_server(&self) -> bool {
        self.connection.status.features.is_some()
    }

    /// Answers the device that has typed the code. Only the first answer counts.
    pub fn answer(&mut self, accept: bool, borrowed: bool) {
        if matches!(self.state, PairingState::Asked { .. }) {
            self.state = PairingState::Answering { accept };
            let answer = PairingMessage::AnswerPair { accept, borrowed };
            self.connection.with(|session, now| session.request(None, answer, now));
        }
    }
}

pub(super) fn receive(
    mut pairing: ResMut<Pairing>,
    mut prefs: ResMut<Prefs>,
    mut pacer: ResMut<FramePacer>,
    mut commands: Commands,
) {
    let Pairing { place, state, connection } = &mut *pairing;
    // Nobody may say yes for the person who was here before them.
    if connection.status.plan.slots().any(|slot| slot != NOBODY && slot != prefs.me.slot) {
        return commands.remove_resource::<Pairing>();
    }
    if state.is_over() {
        return;
    }
    connection.poll(&mut prefs).into_iter().for_each(|event| state.follow(event, now()));
    state.tick(now());
    match state {
        PairingState::Showing { until, .. } => pacer.draw_at(*until),
        PairingState::Paired(paired) => prefs.adopt(place, paired.clone()),
        _ => {}
    }
    if state.is_over() {
        connection.with(|session, now| session.close(now));
    }
}
