//! A question to a server outside any room: its features, its lobby, a history, a record, a challenge or a rivalry.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use flipshift_link::{End, Goal, Plan, ServerRef, SessionEvent, Status};
use flipshift_protocol::{Challenge, ChallengeMessage, ClientMessage, Refusal, ServerMessage};

use super::{connection::Connection, notice::NetNotice};
use crate::{platform::now, prefs::Prefs, ui::Action};

/// Removing it closes the connection.
#[derive(Resource)]
pub struct ServerQuery {
    pub place: ServerRef,
    pub question: ClientMessage,
    /// The latest answer, or why there will be none.
    pub answer: Option<Result<ServerMessage, End>>,
    pub answered_at: Duration,
    pub(super) connection: Connection,
}

impl ServerQuery {
    /// The action that makes this the screen's question.
    pub fn ask(place: ServerRef, question: impl Into<ClientMessage>) -> Action {
        let question = question.into();
        Arc::new(move |world| Self::replace(world, place.clone(), question.clone()))
    }

    /// A further question of the same kind keeps the connection, and the old answer until the new one comes.
    /// Another challenge does not, because its page would then act on the old one.
    fn replace(world: &mut World, place: ServerRef, question: ClientMessage) {
        if let Some(mut open) = world.get_resource_mut::<Self>()
            && open.place == place
            && !matches!(open.answer, Some(Err(_)))
            && open.question.kind() == question.kind()
            && (open.challenge().is_none() || open.question == question)
        {
            if std::mem::replace(&mut open.question, question.clone()) != question {
                open.connection.with(|session, now| session.request(None, question, now));
            }
            return;
        }
        world.insert_resource(Self::open(world, place, question));
    }

    /// Opens a query that is not the screen's. Its owner has to [`poll`](Self::poll) it.
    pub fn open(world: &World, place: ServerRef, question: ClientMessage) -> Self {
        let prefs = world.resource::<Prefs>();
        let hosted = match &question {
            ClientMessage::Challenge(ChallengeMessage::CreateChallenge(_)) => place == ServerRef::Own,
            ClientMessage::Challenge(ChallengeMessage::Standings { challenge }) => {
                prefs.hosted_challenges().any(|it| it.code.as_str() == challenge)
            }
            _ => false,
        };
        let plan = Plan::new(prefs.me.player(), place.clone(), Goal::Ask(question.clone()));
        let connection = Connection::open(world, Plan { hosted, ..plan });
        Self { place, question, answer: None, answered_at: now(), connection }
    }

    /// Takes in what has arrived, and gives what the player should be told.
    pub fn poll(&mut self, prefs: &mut Prefs) -> Vec<NetNotice> {
        let mut notices = Vec::new();
        for event in self.connection.poll(prefs) {
            match event {
                SessionEvent::Message(message) => {
                    // However it was asked for, this is what the link asks for from now on.
                    if let ServerMessage::Challenge(it) = &message {
                        self.question = ChallengeMessage::Standings { challenge: it.code.into() }.into();
                    }
                    if let ServerMessage::Rivalry(rivalry) = &message
                        && let Some(person) =
                            self.status().plan.slots().next().and_then(|slot| prefs.person_mut(slot))
                    {
                        person.keep_friend(&self.place, &rivalry.friend);
                    }
                    (self.answer, self.answered_at) = (Some(Ok(message)), now());
                }
                SessionEvent::NotDone { message, refusal } if message == self.question => {
                    (self.answer, self.answered_at) = (Some(Err(End::Refused(refusal))), now())
                }
                SessionEvent::Ended(end) => (self.answer, self.answered_at) = (Some(Err(end)), now()),
                other => notices.extend(NetNotice::of(other)),
            }
        }
        notices
    }

    /// The server's latest answer, unless it was a refusal.
    pub fn message(&self) -> Option<&ServerMessage> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// Why the server has refused to answer, if it has.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Some(Err(End::Refused(refusal))) = &self.answer { Some(refusal) } else { None }
    }

    /// Sends a message beside the question. A refusal of it comes as a [`NetNotice`].
    pub fn request(&self, message: ClientMessage) {
        self.connection.with(|session, now| session.request(None, message, now));
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let ServerMessage::Challenge(challenge) = self.message()? { Some(challenge) } else { None }
    }

    /// What is left of the challenge's countdown, while there is one.
    pub fn countdown(&self) -> Option<Duration> {
        (self.answered_at + Duration::from_millis(self.challenge()?.starts_in_ms?)).checked_sub(now())
    }

    /// The requests that the server has yet to confirm, in order.
    pub fn pending_requests(&self) -> &[ClientMessage] {
        &self.status().pending_requests
    }

    pub fn status(&self) -> &Status {
        &self.connection.status
    }
}

pub(super) fn receive(
    mut query: ResMut<ServerQuery>,
    mut prefs: ResMut<Prefs>,
    mut notices: MessageWriter<NetNotice>,
) {
    notices.write_batch(query.poll(&mut prefs));
}
