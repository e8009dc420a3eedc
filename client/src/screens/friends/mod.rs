//! The people whom a person has played with, the score against each, and the table that they share.

mod failure;
mod list;
mod page;
mod score;
mod table;

pub use failure::explain_failure;
use flipshift_protocol::Friend;
pub use list::entries;
pub use score::record;

use crate::screens::{prelude::*, setup};

pub fn plugin(app: &mut App) {
    app.add_plugins(list::plugin);
    app.screen::<FriendPage>().view(page::view);
    app.screen::<InRoom>().view(table::view);
}

/// Goes to the table that is shared with `friend`, or starts a game here with one who shares this device.
pub fn play_again(prefs: &Prefs, place: &ServerRef, friend: &Friend) -> Action {
    // Someone who is waiting is at another device, even if they are also a person of this one.
    match prefs.friend_here(place, friend).filter(|_| !friend.waiting) {
        Some(companion) => setup::start_with(companion.slot),
        // They are a person here who has changed their name or picture since.
        None if *place == ServerRef::Device => route::to(PlayHere::AsLastTime),
        None => connect(plans::play_again(prefs, place.clone(), friend)),
    }
}
