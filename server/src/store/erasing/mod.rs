//! Erasing a player. The first commit takes their row, after which no write can name them. The rest goes in steps
//! that no move waits long for, and that can be repeated, also by two processes at once.

mod entries;
mod games;

use std::sync::Arc;

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{DeckStore, Notice, Result, StoreError};
use flipshift_protocol::DeckLink;
use tracing::info;

use super::{
    database::{Database, IfNoRow, ReadPool, Statement, sql},
    decks::SqlDecks,
    notices, practice,
    values::Row,
};

const ROWS_AT_ONCE: u32 = 100;
const HISTORY_ROWS_AT_ONCE: u32 = 2000;

/// A step conflicts if a room has changed since it was read, or if it has met a room's write in a deadlock.
const TRIES: usize = 8;

pub struct Eraser(pub Arc<dyn Database>);

impl Eraser {
    /// Does nothing if there is no such player.
    pub async fn begin(&self, player: PlayerId) -> Result<()> {
        let changes = || {
            vec![
                sql!("DELETE FROM players WHERE id = $1", player).or_else(IfNoRow::Stop),
                sql!("INSERT INTO erasures VALUES ($1) ON CONFLICT DO NOTHING", player),
                sql!("DELETE FROM devices WHERE player = $1", player),
                sql!("DELETE FROM recovery_keys WHERE player = $1", player),
                sql!("DELETE FROM pairings WHERE player = $1", player),
                notices::post(Notice::Erasing(player)),
            ]
        };
        persist(|| self.commit(changes())).await
    }

    pub async fn finish(&self, player: PlayerId) -> Result<()> {
        persist(|| self.erase_all(player)).await
    }

    /// Gives the players whose erasure has begun and not ended.
    pub async fn unfinished(&self) -> Result<Vec<PlayerId>> {
        self.read(sql!("SELECT player FROM erasures")).await?.iter().map(|row| row.player(0)).collect()
    }

    pub async fn finish_all(&self) -> Result<()> {
        for player in self.unfinished().await? {
            info!("finishing the erasure of a player");
            self.finish(player).await?;
        }
        Ok(())
    }

    async fn erase_all(&self, player: PlayerId) -> Result<()> {
        self.erase_challenges_and_entries(player).await?;
        practice::erase_all(&*self.0, player).await?;
        self.erase_friends(player).await?;
        // Rooms come before games, so that no room is left with a game that has gone for no reason.
        self.erase_from_rooms(player).await?;
        self.erase_from_games(player).await?;
        let first = "SELECT number FROM history WHERE player = $1 ORDER BY number LIMIT 1";
        while let Some(row) = self.read(sql!(first, player)).await?.pop() {
            let delete = "DELETE FROM history WHERE player = $1 AND number < $2 + $3";
            self.commit(vec![sql!(delete, player, row.number::<i64>(0)?, HISTORY_ROWS_AT_ONCE)]).await?;
        }
        self.erase_decks(player).await?;
        let last = vec![
            sql!("DELETE FROM bests WHERE player = $1", player),
            sql!("DELETE FROM erasures WHERE player = $1", player),
            notices::post(Notice::Erased(player)),
        ];
        self.commit(last).await
    }

    /// Two people have a row each, so the player's own rows lead to the others.
    async fn erase_friends(&self, player: PlayerId) -> Result<()> {
        let others = "SELECT friend FROM friends WHERE player = $1 UNION ALL SELECT rival FROM rivals WHERE player = $1 LIMIT $2";
        let deletes = [
            "DELETE FROM rivals WHERE player = $1 AND rival = $2",
            "DELETE FROM friends WHERE player = $1 AND friend = $2",
            "DELETE FROM friend_modes WHERE player = $1 AND friend = $2",
            "DELETE FROM friend_games WHERE player = $1 AND friend = $2",
        ];
        while let rows @ [_, ..] = &self.read(sql!(others, player, ROWS_AT_ONCE / 4)).await?[..] {
            let mut changes = Vec::new();
            for row in rows {
                let other = row.player(0)?;
                changes.extend(
                    deletes.into_iter().flat_map(|it| [sql!(it, player, other), sql!(it, other, player)]),
                );
            }
            self.commit(changes).await?;
        }
        Ok(())
    }

    async fn erase_decks(&self, player: PlayerId) -> Result<()> {
        let decks = SqlDecks(Arc::clone(&self.0));
        for row in self.read(sql!("SELECT link FROM decks WHERE owner = $1", player)).await? {
            let link: DeckLink = row.parsed(0)?;
            decks.delete_deck(link, player).await?;
            decks.purge(link, player).await?;
        }
        decks.erase_unused_media(player).await
    }

    async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        self.0.query_on(ReadPool::Records, query).await
    }

    async fn commit(&self, changes: Vec<Statement>) -> Result<()> {
        self.0.erase(changes, Vec::new()).await
    }
}

async fn persist<F: Future<Output = Result<()>>>(step: impl Fn() -> F) -> Result<()> {
    for _ in 1..TRIES {
        match step().await {
            Err(StoreError::Conflict) => {}
            done => return done,
        }
    }
    step().await
}
