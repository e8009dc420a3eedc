//! Settings and moves for players who do not think.

use fastrand::Rng;
use flipshift_engine::games::Lookalikes;
use flipshift_protocol::{
    ClientMessage, Expects, GameMessage, HeadStart, RoomMessage, Rules, Settings, Setup, Snapshot,
};
use serde_json::{Value, json};

pub const MODES: [&str; 3] = ["memory", "shift", "2048"];

/// The settings that a `game` object asks for.
pub fn settings(game: Value) -> Settings {
    let setup: Setup = serde_json::from_value(json!({"game": game})).expect("the game is an object");
    setup.check().expect("the settings are valid").0
}

/// A short game of any mode, with any of the rules that this many seats allow.
pub fn random_settings(rng: &mut Rng, seats: usize) -> Settings {
    let mut drawn = settings(json!({
        "mode": rng.choice(MODES),
        "pairs": rng.u8(2..=6),
        "reveal_ms": rng.choice([0, 700]),
        "again_on_match": rng.bool(),
        "size": rng.choice([3, 3, 3, 4]),
        "again_on_merge": rng.bool(),
        "turn_seconds": rng.choice([None, Some(5)]),
        "look_seconds": rng.choice([None, None, None, Some(2)]),
        "pairs_stay": rng.u8(..4) == 0,
        "together": rng.u8(..4) == 0,
    }));
    drawn.head_start = (rng.u8(..4) == 0).then(|| HeadStart { seat: rng.usize(..4), score: 1 });
    if let Rules::Twenty48(tiles) = &mut drawn.rules {
        tiles.undo = rng.bool();
    }
    drawn.first_to = rng.choice([None, None, Some(2), Some(2), Some(3)]).flatten();
    drawn.for_seats(seats)
}

/// A random move that the rules allow, with its `ply`, if a move is wanted. In a game with undo, it may
/// also be an undo, or the resignation that accepts a locked board.
pub fn legal_move(view: &Snapshot, rng: &mut Rng) -> Option<ClientMessage> {
    let (board, ply) = (view.board.as_ref()?, Some(view.ply));
    if view.game.allows_undo() && view.expects.is_some() {
        if view.undoable > 0 && rng.u8(..8) == 0 {
            return Some(GameMessage::Undo { ply, turns: Some(view.turns) }.into());
        } else if board.is_locked() {
            return Some(ClientMessage::Room(RoomMessage::Resign));
        }
    }
    let moves: Vec<ClientMessage> = if view.expects? == Expects::Flip {
        view.flippable().map(|cell| GameMessage::Flip { cell, ply }.into()).collect()
    } else {
        board.open_directions().map(|dir| GameMessage::Shift { dir, ply }.into()).collect()
    };
    Some(rng.choice(moves).expect("a game that wants a move allows one"))
}

/// The lookalikes of a deck in which no two cards look alike.
pub fn plain_lookalikes(pairs: u16) -> Lookalikes {
    Lookalikes {
        looks: (0..pairs).map(|pair| [2 * pair, 2 * pair + 1]).collect(),
        apart: (0..pairs.min(50)).collect(),
        sides_differ: true,
    }
}
