//! Reading a room and playing its game again, without holding up any other room.

use std::time::Duration;

use flipshift_engine::{games::Stock, record::BadRecord, room::Replayed};
use flipshift_protocol::{DeckId, RoomCode};
use tokio::task::JoinError;

use super::{board::Following, venue::Venue};
use crate::{limits::Requester, store::StoreError};

/// Nearly every game is shorter, and is played again sooner than a worker could be woken for it.
const ACTIONS_IN_PASSING: u64 = 500;

#[derive(Debug, thiserror::Error)]
pub enum Unwoken {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Record(#[from] BadRecord),
    #[error(transparent)]
    Panic(#[from] JoinError),
}

pub struct Woken {
    pub room: Replayed,
    pub stock: Option<(DeckId, Stock)>,
    pub challenge: Option<Box<Following>>,
}

/// `None` if there is no such room.
pub async fn replay(venue: &Venue, requester: Requester, code: RoomCode) -> Result<Option<Woken>, Unwoken> {
    let load = |most_actions| venue.store.load_room(code, most_actions);
    let replayed = match load(ACTIONS_IN_PASSING).await {
        Err(StoreError::TooLong) => {
            let (worker, stored) = venue.wakers.load_for(requester, u64::MAX, load).await?;
            worker.run(|| stored.map(Replayed::try_from)).await?
        }
        stored => stored?.map(Replayed::try_from),
    };
    let Some(mut room) = replayed.transpose()? else { return Ok(None) };
    let Some((challenge, entrant)) = room.entry() else {
        return Ok(Some(Woken { stock: venue.stock(room.deck()).await?, room, challenge: None }));
    };
    // An attempt goes with its challenge.
    let Some(board) = venue.boards.open(challenge).await? else { return Ok(None) };
    let entry = venue.boards.timed_entry(challenge, entrant).await?;
    let Some(entry) = entry.filter(|entry| entry.room == code) else { return Ok(None) };
    let mut following = board.follow();
    room.rejoin(following.current(), Duration::from_millis(entry.ran_ms.unwrap_or(0)), venue.clock.now());
    Ok(Some(Woken { room, stock: None, challenge: Some(following) }))
}
