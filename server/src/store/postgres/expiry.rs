//! The statements by which rooms age and go, and their unfinished games with them.

use std::{collections::HashSet, time::Duration};

use flipshift_protocol::GameId;

use super::{connections::Connections, reader::bytes};
use crate::{
    config::Lifetimes,
    store::{StoreError, calendar::Calendar, sweeping::Sweepable},
};

/// Keeps each statement far within its time.
const ROWS_AT_ONCE: i64 = 1000;

/// Following a leap of the clock rewrites every room, and must be whole or absent.
const TIME_TO_FOLLOW: Duration = Duration::from_secs(120);

type Result<T> = std::result::Result<T, StoreError>;

/// It goes by the database's clock, as every visit's stamp does.
pub async fn open_calendar(db: &Connections, lifetimes: Lifetimes) -> Result<Calendar> {
    let times = "SELECT now_ms(), greatest((SELECT max(visited_at) FROM rooms WHERE started = 0),
                                           (SELECT max(visited_at) FROM rooms WHERE started = 1))";
    let times = &db.query(times, &[]).await?[0];
    let calendar = Calendar::new(lifetimes, times.try_get(1)?);
    follow_clock(db, &calendar, times.try_get(0)?).await?;
    Ok(calendar)
}

/// Each node does this for itself. Doing it twice only makes rooms younger.
pub async fn follow_clock(db: &Connections, calendar: &Calendar, now: i64) -> Result<()> {
    if let Some(leap) = calendar.leap_to(now) {
        let moved = "WITH closed AS (
                         UPDATE challenges SET closed_at = least(closed_at + $1, now_ms()) WHERE closed_at IS NOT NULL
                     )
                     UPDATE rooms SET visited_at = least(visited_at + $1, now_ms())
                     WHERE $1 > 0 OR visited_at > now_ms()";
        db.query_within(TIME_TO_FOLLOW, moved, &[&leap.forwards_ms()]).await?;
        leap.report();
    }
    calendar.believe(now);
    Ok(())
}

pub struct Expiry<'a> {
    pub db: &'a Connections,
    pub calendar: &'a Calendar,
}

impl Expiry<'_> {
    pub async fn cutoffs(&self) -> Result<[i64; 2]> {
        Ok(self.calendar.cutoffs(self.db.query("SELECT now_ms()", &[]).await?[0].try_get(0)?))
    }

    pub async fn forget_dead_nodes(&self) -> Result<()> {
        self.db.query("DELETE FROM nodes WHERE lease_until < now() - interval '1 hour'", &[]).await.map(drop)
    }
}

impl Sweepable for Expiry<'_> {
    async fn delete_some_expired(&self) -> Result<Vec<Option<String>>> {
        let [never_started, started] = self.cutoffs().await?;
        let some = "DELETE FROM rooms WHERE code = ANY (ARRAY(
                        SELECT code FROM rooms
                        WHERE started = 0 AND visited_at < $1 OR started = 1 AND visited_at < $2
                        LIMIT $3 FOR UPDATE SKIP LOCKED
                    )) RETURNING game";
        let rows = self.db.query(some, &[&never_started, &started, &ROWS_AT_ONCE]).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    async fn delete_unfinished(&self, games: &[GameId]) -> Result<()> {
        let games: Vec<&[u8]> = games.iter().map(|game| &game.0[..]).collect();
        let some = "DELETE FROM actions WHERE ctid = ANY (ARRAY(
                        SELECT ctid FROM actions
                        WHERE game = ANY (ARRAY(SELECT id FROM games WHERE id = ANY ($1) AND result IS NULL))
                        LIMIT $2
                    )) RETURNING 1";
        while !self.db.query(some, &[&games, &ROWS_AT_ONCE]).await?.is_empty() {}
        // Another node that sweeps may have deleted the very rows that were chosen above, and not the rest.
        let emptied = "DELETE FROM games WHERE id = ANY ($1) AND result IS NULL
                       AND NOT EXISTS (SELECT FROM actions WHERE game = id)";
        self.db.query(emptied, &[&games]).await.map(drop)
    }

    async fn unfinished_games(&self) -> Result<HashSet<GameId>> {
        let (mut games, mut after) = (HashSet::new(), Vec::new());
        loop {
            let some = "SELECT id, result IS NULL FROM games WHERE id > $1 ORDER BY id LIMIT $2";
            let rows = self.db.query(some, &[&&after[..], &ROWS_AT_ONCE]).await?;
            for row in &rows {
                if row.try_get(1)? {
                    games.insert(GameId(bytes(row, 0)?));
                }
            }
            let Some(last) = rows.last() else { return Ok(games) };
            after = last.try_get(0)?;
        }
    }

    async fn rooms_after(&self, code: String) -> Result<Vec<(String, Option<String>)>> {
        let some = "SELECT code, game FROM rooms WHERE code > $1 ORDER BY code LIMIT $2";
        let rows = self.db.query(some, &[&code, &ROWS_AT_ONCE]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }
}
