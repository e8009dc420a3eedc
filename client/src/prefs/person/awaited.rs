//! The games that were finished in this page and that the server has yet to take, so that a refusal can be told.

use flipshift_protocol::GameId;
use serde::{Deserialize, Serialize};

use super::Person;

const MAX_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AwaitedGame {
    /// Its id on the device.
    pub id: GameId,
    /// The game's English title.
    pub title: String,
}

impl Person {
    pub fn await_game(&mut self, game: AwaitedGame) {
        self.awaited_games.insert(0, game);
        self.awaited_games.truncate(MAX_KEPT);
    }
}
