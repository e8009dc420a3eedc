//! Finished games.

mod device_games;
mod lists;
pub mod long_games;
mod records;

use flipshift_protocol::GameId;
use flipshift_tests::prelude::*;

/// Starts a game for one and flips these cards. Gives its id if that has ended it.
async fn play_alone(player: &mut Client, flips: &[i64]) -> Option<GameId> {
    player.ask(create(1)).await;
    for &cell in flips {
        player.ask(flip(cell)).await;
    }
    player.view().game_id
}
