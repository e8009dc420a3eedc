//! A question to a server outside any room: its features, its lobby, a history or a record.

use bevy::prelude::*;
use flipshift_link::{End, Goal, News, Place, Plan, Status};
use flipshift_protocol::{ClientMessage, ServerMessage, ServerUrl};

use super::connection::Connection;
use crate::prefs::Prefs;

/// Removing it closes the connection.
#[derive(Resource)]
pub struct Inquiry {
    pub place: Place,
    pub question: ClientMessage,
    /// The latest answer, or why there will be none.
    pub answer: Option<Result<ServerMessage, End>>,
    connection: Connection,
}

impl Inquiry {
    /// A further question of the same kind keeps the connection, and the old answer until the new one.
    pub fn ask(world: &mut World, place: Place, question: ClientMessage) {
        if let Some(mut open) = world.get_resource_mut::<Self>()
            && open.place == place
            && !matches!(open.answer, Some(Err(_)))
            && std::mem::discriminant(&open.question) == std::mem::discriminant(&question)
        {
            if std::mem::replace(&mut open.question, question.clone()) != question {
                open.connection.with(|session, now| session.request(None, question, now));
            }
            return;
        }
        let plan =
            Plan::new(world.resource::<Prefs>().name.clone(), place.clone(), Goal::Ask(question.clone()));
        world.insert_resource(Self {
            place,
            question,
            answer: None,
            connection: Connection::open(world, plan),
        });
    }

    pub fn status(&self) -> &Status {
        &self.connection.status
    }

    pub fn address_for_friends(&self, world: &World) -> Option<ServerUrl> {
        self.connection.address_for_friends(world)
    }
}

pub(super) fn receive(mut inquiry: ResMut<Inquiry>, mut prefs: ResMut<Prefs>) {
    for news in inquiry.connection.poll(&mut prefs) {
        match news {
            News::Message(message) => inquiry.answer = Some(Ok(message)),
            News::Ended(end) => inquiry.answer = Some(Err(end)),
            _ => {}
        }
    }
}
