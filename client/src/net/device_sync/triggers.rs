//! Asks for a run whenever something has happened that may have given it work.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{GameId, Token};

use super::DeviceSync;
use crate::{
    net::{Reach, RoomSession, ServerLists},
    prefs::Prefs,
};

#[derive(Default)]
pub(super) struct Seen {
    /// Each person's token on the server, and its create key.
    secrets: Vec<Option<Token>>,
    returns: u64,
    /// Leaving a game unfinished counts too, so that the host learns under which token it was begun.
    has_unsent_outside_game: bool,
    finished: Option<GameId>,
    /// How many seats on the device are being given up, which can end a game too.
    departures: usize,
    own_decks: usize,
    /// When the current person last practised, by what the server has.
    practised_at: Option<u64>,
}

pub(super) fn follow(
    mut last: Local<Option<Seen>>,
    mut sync: ResMut<DeviceSync>,
    prefs: Res<Prefs>,
    reach: Res<Reach>,
    lists: Res<ServerLists>,
    session: Option<Res<RoomSession>>,
) {
    let tokens = prefs.people().map(|it| prefs.identities.token(&ServerRef::Own, it.slot));
    let session = session.filter(|it| it.plan().place == ServerRef::Device);
    let has_unsent = prefs.people().any(|person| person.has_unsent);
    let seen = Seen {
        has_unsent_outside_game: has_unsent && session.is_none(),
        secrets: tokens.chain([prefs.create_key(&ServerRef::Own).cloned()]).collect(),
        returns: reach.returns(),
        finished: session.as_ref().and_then(|it| it.view()?.game_id),
        departures: prefs.departures.iter().filter(|it| it.place == ServerRef::Device).count(),
        own_decks: lists.deck_count(&ServerRef::Own),
        practised_at: lists.practised_at(&ServerRef::Own).flatten(),
    };
    let has_decks = seen.own_decks > 0
        || seen.practised_at.is_some()
        || prefs.people().any(|person| !person.played_decks.is_empty());
    let is_due = match &*last {
        None => has_unsent || has_decks,
        Some(last) => {
            let may_go_further = seen.returns != last.returns || seen.secrets != last.secrets;
            may_go_further && (has_unsent || has_decks || sync.runs > 0)
                || seen.finished.is_some() && seen.finished != last.finished
                || seen.has_unsent_outside_game && !last.has_unsent_outside_game
                || seen.departures < last.departures
                || seen.own_decks > 0 && seen.own_decks != last.own_decks
                || seen.practised_at.is_some() && seen.practised_at != last.practised_at
        }
    };
    if is_due {
        // What was refused at an earlier launch may pass now, as after a wrong clock has been set.
        sync.is_thorough |= last.is_none() && has_unsent;
        // So may what was refused for want of the create key, which is the last of the secrets.
        sync.is_thorough |= last.iter().any(|last| last.secrets.last() != seen.secrets.last());
        sync.request();
    }
    *last = Some(seen);
}
