//! Each kind of reading has connections of its own, so that it waits for no other kind.

use super::USUAL_ACTIONS;

pub struct Lanes<T> {
    /// Finding a player, and waking a room whose game is of a usual length.
    pub play: T,
    pub long_rooms: T,
    /// Also decks, their pictures and challenges, which are as quickly read.
    pub history: T,
    /// Finished games, and whatever a sweep reads.
    pub records: T,
}

/// Names one of the [`Lanes`].
#[derive(Clone, Copy)]
pub enum Lane {
    Play,
    History,
    Records,
}

impl<T> Lanes<T> {
    /// `other` makes each of the lanes that nothing urgent uses.
    pub fn beside<E>(play: T, mut other: impl FnMut() -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { play, long_rooms: other()?, history: other()?, records: other()? })
    }

    pub fn for_room(&self, most_actions: u64) -> &T {
        if most_actions > USUAL_ACTIONS { &self.long_rooms } else { &self.play }
    }

    pub fn get(&self, lane: Lane) -> &T {
        match lane {
            Lane::Play => &self.play,
            Lane::History => &self.history,
            Lane::Records => &self.records,
        }
    }

    pub fn all(&self) -> [&T; 4] {
        [&self.play, &self.long_rooms, &self.history, &self.records]
    }
}
