//! A question to a server outside any room: its features, its lobby, a history or a record.

use bevy::prelude::*;
use flipshift_link::{End, Goal, Output};
use flipshift_protocol::{ClientMessage, Features, ServerMessage, ServerUrl};

use super::connection::Connection;
use crate::prefs::{LocalPlayer, Place, Prefs};

/// Removing it closes the connection.
#[derive(Resource)]
pub struct Inquiry {
    pub place: Place,
    pub question: ClientMessage,
    pub features: Features,
    /// The latest answer, or why there will be none.
    pub answer: Option<Result<ServerMessage, End>>,
    connection: Connection,
}

impl Inquiry {
    /// A further question of the same kind keeps the connection, and the old answer until the new one.
    pub fn ask(world: &mut World, place: Place, question: ClientMessage) {
        if let Some(mut open) = world.get_resource_mut::<Self>()
            && open.place == place
            && matches!(open.answer, Some(Ok(_)))
            && std::mem::discriminant(&open.question) == std::mem::discriminant(&question)
        {
            open.question = question.clone();
            return open.connection.request(question);
        }
        let owner = LocalPlayer { slot: 0, name: world.resource::<Prefs>().name.clone() };
        let connection = Connection::open(world, &place, false, &owner, Goal::Ask(question.clone()));
        world.insert_resource(Self { place, question, features: default(), answer: None, connection });
    }

    pub fn is_welcomed(&self) -> bool {
        self.connection.state.welcomed
    }

    pub fn address_for_friends(&self, prefs: &Prefs) -> Option<ServerUrl> {
        self.connection.state.address_for_friends(&self.place, prefs)
    }
}

pub(super) fn receive(mut inquiry: ResMut<Inquiry>, mut prefs: ResMut<Prefs>) {
    for output in inquiry.connection.poll() {
        match output {
            Output::Welcomed(welcome) => {
                inquiry.features = welcome.features;
                prefs.keep_token(&inquiry.place, 0, welcome.token);
            }
            Output::Message(message) => inquiry.answer = Some(Ok(message)),
            Output::Ended(end) => inquiry.answer = Some(Err(end)),
            _ => {}
        }
    }
}
