//! Games of 2048 on the largest board, written straight into a store.

use flipshift_engine::{
    games::{Action, TimedAction},
    record::{Append, GameRecord, Occupant, Playback, RoomRecord, RoomWrite},
};
use flipshift_host::store::Store;
use flipshift_protocol::{Direction, GameId, RoomCode};
use flipshift_tests::{FixedEntropy, TestRoom, players::add_player, prelude::*, settings};

pub struct LongGame {
    playback: Playback,
    actions: Vec<TimedAction>,
}

impl LongGame {
    /// A game in which player 0 has made so many moves.
    pub fn running(moves: usize) -> Self {
        let record = GameRecord {
            challenge: None,
            faces: Vec::new(),
            id: GameId([0; 16]),
            rules_version: 1,
            settings: settings(json!({"mode": "2048", "size": 8})),
            players: vec![Some(TestRoom::player(0))],
            first_mover: 0,
            seed: FixedEntropy::seed_for(0),
            result: None,
        };
        let mut playback = Playback::open(record).unwrap();
        let shifts = Direction::ALL.into_iter().cycle().map(|dir| timed(Action::Shift(dir)));
        let actions = shifts.filter(|&shift| playback.play(shift).is_ok()).take(moves).collect();
        Self { playback, actions }
    }

    pub fn given_up(moves: usize) -> Self {
        let mut game = Self::running(moves);
        game.actions.push(timed(Action::Resign(0)));
        game.playback.play(timed(Action::Resign(0))).unwrap();
        game
    }

    /// A finished game whose record has a little under `bytes`.
    #[cfg(target_os = "linux")]
    pub fn of_about(bytes: usize) -> Self {
        let Self { playback, actions } = Self::running(bytes / 300);
        let (mut again, mut moves, mut taken) = (Playback::open(playback.record().clone()).unwrap(), 0, 0);
        let count = |step| {
            taken += json!(step).to_string().len() + 1;
            moves += usize::from(taken < bytes / 100 * 99);
        };
        again.replay(&actions, count).unwrap();
        Self::given_up(moves)
    }

    /// Stores it under the id that `number` gives, as the game of the room `code`.
    pub async fn store(&self, store: &dyn Store, code: RoomCode, number: usize) -> GameId {
        let id = GameId((number as u128).to_le_bytes());
        let game = GameRecord { id, ..self.playback.record().clone() };
        add_player(store, TestRoom::player(0).id, "of a long game").await;
        let player = Occupant { in_game: true, ..Occupant::new(TestRoom::player(0)) };
        let room: RoomRecord = serde_json::from_value(json!({
            "settings": game.settings, "seats": [player], "host": 0, "round": 1, "earlier_moves": 0,
            "options": {"chat": true, "watching": true, "listed": false}, "first_mover": 0, "game": id,
        }))
        .unwrap();
        let appends: Vec<_> =
            (0..).zip(&self.actions).map(|(index, &timed)| Append { game: id, index, timed }).collect();
        let write =
            |room, game, actions| store.write(RoomWrite { room, game, actions, ..RoomWrite::to(code) });
        let begun = GameRecord { result: None, ..game.clone() };
        write(Some(Box::new(room)), Some(Box::new(begun)), Vec::new()).await.unwrap();
        for part in appends.chunks(1000) {
            write(None, None, part.to_vec()).await.unwrap();
        }
        write(None, Some(Box::new(game)), Vec::new()).await.unwrap();
        id
    }
}

fn timed(action: Action) -> TimedAction {
    TimedAction { at_ms: 0, action }
}
