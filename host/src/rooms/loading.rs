//! Reads a room and replays its game, without delaying any other room.

use std::time::Duration;

use flipshift_engine::{record::BadRecord, room::ReplayedRoom};
use flipshift_protocol::RoomCode;

use super::Rooms;
use crate::{JobFailed, challenges::ChallengeWatch, decks::LatestDeck, limits::Requester, store::StoreError};

/// Nearly every game is shorter than this, and replays in less time than handing it to a worker would take.
const MAX_INLINE_ACTIONS: u64 = 500;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Record(#[from] BadRecord),
    #[error(transparent)]
    Job(#[from] JobFailed),
}

pub struct LoadedRoom {
    pub room: ReplayedRoom,
    pub deck: LatestDeck,
    pub challenge: Option<Box<ChallengeWatch>>,
}

/// Gives `None` if there is no such room.
pub async fn load(rooms: &Rooms, by: Requester, code: RoomCode) -> Result<Option<LoadedRoom>, LoadError> {
    let Rooms { services, challenges, replay_workers, .. } = rooms;
    let load = |max_actions| services.store.load_room(code, max_actions);
    let replayed = match load(MAX_INLINE_ACTIONS).await {
        Err(StoreError::TooLong) => {
            let (worker, stored) = replay_workers.load_for(by, u64::MAX, load).await?;
            worker.run(|| stored.map(ReplayedRoom::try_from)).await?
        }
        stored => stored?.map(ReplayedRoom::try_from),
    };
    let Some(mut room) = replayed.transpose()? else { return Ok(None) };
    let Some((challenge, entrant)) = room.entry() else {
        let deck = services.latest_deck(room.deck()).await?;
        return Ok(Some(LoadedRoom { room, deck, challenge: None }));
    };
    // An attempt's room expires with its challenge.
    let Some(live) = challenges.open(challenge).await? else { return Ok(None) };
    let entry = challenges.timed_entry(challenge, entrant).await?;
    let Some(entry) = entry.filter(|entry| entry.room == code) else { return Ok(None) };
    let mut watch = live.watch();
    room.attach_challenge(watch.current(), Duration::from_millis(entry.ran_ms.unwrap_or(0)), services.now());
    Ok(Some(LoadedRoom { room, deck: None, challenge: Some(watch) }))
}
