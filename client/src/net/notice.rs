//! What the network has to tell the player.

use bevy::prelude::*;
use flipshift_link::{End, Plan, ServerRef, SessionEvent};
use flipshift_protocol::{ClientMessage, ConnectionMessage, DeckId, Problem, Refusal};

#[derive(Message)]
pub enum NetNotice {
    /// A move was refused.
    Refused(Refusal),
    /// A request was refused, or could not be seen through.
    NotDone { message: ClientMessage, refusal: Refusal },
    /// The table knows a local player by another name than they asked for.
    Called { asked: String, given: String },
    /// A game has begun without the room's deck, which has been deleted.
    DeckGone(DeckId),
    /// One of several local players is out.
    Lost { name: String, end: End },
    /// A server no longer knows the token of the person with this name. The profile has been told.
    SignedOut { name: String, place: ServerRef },
    /// A borrowed person's time is up, and they have been removed.
    LoanEnded { name: String },
    /// There is no session any more.
    Ended(Box<Plan>, End),
}

impl NetNotice {
    /// The notice for an event that needs nothing else done about it.
    pub(super) fn of(event: SessionEvent) -> Option<Self> {
        Some(match event {
            SessionEvent::Refused(refusal) => Self::Refused(refusal),
            // The next `hello` says the same.
            SessionEvent::NotDone {
                message: ClientMessage::Connection(ConnectionMessage::Rename(_)),
                refusal,
            } if refusal.is(&Problem::Unconfirmed) => return None,
            SessionEvent::NotDone { message, refusal } => Self::NotDone { message, refusal },
            SessionEvent::Called { asked, given } => Self::Called { asked, given },
            SessionEvent::Lost { name, end } => Self::Lost { name, end },
            _ => return None,
        })
    }

    /// Once the player has left a room, they are told only of requests that were not done.
    pub(super) fn after_leaving(event: SessionEvent) -> Option<Self> {
        Self::of(event).filter(|notice| matches!(notice, Self::NotDone { .. }))
    }
}
