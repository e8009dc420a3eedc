//! Finished games.

mod lists;
pub mod long_games;
mod records;

use flipshift_protocol::GameId;
use flipshift_tests::prelude::*;

fn record(id: GameId) -> Value {
    json!({"type": "record", "id": id})
}

async fn alone(player: &mut Client, flips: &[i64]) -> Option<GameId> {
    player.ask(create(1)).await;
    for &cell in flips {
        player.ask(flip(cell)).await;
    }
    player.view().game_id
}
