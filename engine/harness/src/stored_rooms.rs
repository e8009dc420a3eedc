//! Rooms and games, kept in memory.

use std::{collections::HashMap, sync::Mutex};

use flipshift_engine::record::{FinishedGame, RoomRecord, RoomWrite, StoredGame, StoredRoom};
use flipshift_protocol::{GameId, RoomCode};

/// It panics at a write that a real store would refuse.
#[derive(Default)]
pub struct StoredRooms {
    rooms: Mutex<HashMap<RoomCode, RoomRecord>>,
    /// The games, in the order that they started.
    pub games: Mutex<Vec<StoredGame>>,
}

impl StoredRooms {
    pub fn apply(&self, write: RoomWrite) {
        self.rooms.lock().unwrap().extend(write.room.map(|room| (write.code, *room)));
        let mut games = self.games.lock().unwrap();
        if let Some(record) = write.game {
            match games.iter_mut().find(|game| game.record.id == record.id) {
                Some(game) => game.record = *record,
                None => games.push(StoredGame { record: *record, actions: Vec::new() }),
            }
        }
        for append in write.actions {
            let game = games.iter_mut().find(|it| it.record.id == append.game).expect("the game is stored");
            assert_eq!(append.index, game.actions.len() as u64, "an action follows the last one stored");
            game.actions.push(append.timed);
        }
    }

    pub fn room(&self, code: RoomCode) -> Option<StoredRoom> {
        let record = self.rooms.lock().unwrap().get(&code)?.clone();
        let game = self.games.lock().unwrap().iter().find(|it| Some(it.record.id) == record.game).cloned();
        Some(StoredRoom { record, game })
    }

    pub fn finished(&self, id: GameId) -> Option<FinishedGame> {
        let game = self.games.lock().unwrap().iter().find(|game| game.record.id == id)?.clone();
        Some(FinishedGame { result: game.record.result.clone()?, game, ended_at: 0 })
    }
}
