//! What the network has to tell the player.

use bevy::prelude::*;
use flipshift_link::{End, Plan};
use flipshift_protocol::{ClientMessage, DeckId, Refusal};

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
    /// There is no session any more.
    Ended(Box<Plan>, End),
}
