//! Takes an erased player out of rooms and games. Each row is changed only if it is still as it was read, and leaves
//! the player's index in the same commit.

use flipshift_engine::record::{Player, PlayerId, RoomRecord, forget_among, people_among};
use flipshift_host::store::{Result, players::is_deleted_with};
use flipshift_protocol::GameId;

use super::{Eraser, ROWS_AT_ONCE};
use crate::store::{
    database::{IfNoRow, in_batches, sql},
    values::to_json,
};

const ACTIONS_AT_ONCE: u64 = 2000;

impl Eraser {
    /// A room whose record is damaged cannot be told from one that has only the player, and is deleted too.
    pub(super) async fn erase_from_rooms(&self, player: PlayerId) -> Result<()> {
        let rooms = "SELECT code, record FROM room_players JOIN rooms ON code = room WHERE player = $1 ORDER BY code LIMIT $2";
        while let rows @ [_, ..] = &self.read(sql!(rooms, player, ROWS_AT_ONCE)).await?[..] {
            let mut changes = Vec::new();
            for row in rows {
                let (code, old) = (row.text(0)?, row.text(1)?);
                let change = match row.json::<RoomRecord>(1).ok().filter(|it| !is_deleted_with(it, player)) {
                    Some(mut room) => {
                        room.forget(player);
                        sql!(
                            "UPDATE rooms SET record = $3 WHERE code = $1 AND record = $2",
                            code,
                            old,
                            to_json(&room)
                        )
                    }
                    None => sql!("DELETE FROM rooms WHERE code = $1 AND record = $2", code, old),
                };
                changes.push(change.or_else(IfNoRow::Stop));
                changes.push(sql!("DELETE FROM room_players WHERE room = $1 AND player = $2", code, player));
            }
            self.commit(changes).await?;
        }
        Ok(())
    }

    /// A game that has no other person is deleted. One whose players cannot be read stays unreadable, without them.
    pub(super) async fn erase_from_games(&self, player: PlayerId) -> Result<()> {
        let games =
            "SELECT id, players, (SELECT coalesce(max(number) + 1, 0) FROM actions WHERE actions.game = id)
            FROM game_players JOIN games ON id = game WHERE player = $1 LIMIT $2";
        while let rows @ [_, ..] = &self.read(sql!(games, player, ROWS_AT_ONCE)).await?[..] {
            let (mut changes, mut own) = (Vec::new(), Vec::new());
            for row in rows {
                let (game, mut players) = (GameId(row.bytes(0)?), row.json::<Vec<Option<Player>>>(1).ok());
                players.iter_mut().for_each(|players| forget_among(players, player));
                if players.as_ref().is_some_and(|players| people_among(players).is_empty()) {
                    own.push((game, row.number(2)?));
                } else {
                    let rename = "UPDATE games SET players = $3 WHERE id = $1 AND players = $2";
                    changes.push(sql!(rename, game, row.text(1)?, to_json(&players)).or_else(IfNoRow::Stop));
                    changes.push(sql!(
                        "DELETE FROM game_players WHERE game = $1 AND player = $2",
                        game,
                        player
                    ));
                }
            }
            if !changes.is_empty() {
                self.commit(changes).await?;
            }
            self.delete_games(own).await?;
        }
        Ok(())
    }

    /// Each game comes with its number of actions. Its row goes with the last of those, so a crash loses track of none.
    async fn delete_games(&self, games: Vec<(GameId, u64)>) -> Result<()> {
        let delete_actions = "DELETE FROM actions WHERE game = $1 AND number >= $2";
        for &(game, actions) in &games {
            for step in (1..=actions / ACTIONS_AT_ONCE).rev() {
                self.commit(vec![sql!(delete_actions, game, step * ACTIONS_AT_ONCE)]).await?;
            }
        }
        for games in in_batches(games, ACTIONS_AT_ONCE) {
            let delete =
                |&game| [sql!(delete_actions, game, 0_i64), sql!("DELETE FROM games WHERE id = $1", game)];
            self.0.erase(games.iter().flat_map(delete).collect(), games).await?;
        }
        Ok(())
    }
}
