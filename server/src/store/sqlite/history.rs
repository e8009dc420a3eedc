//! Each player's games, rivals and bests. They are brought up to date as each game ends.

use flipshift_engine::record::{Credit, Feat, GameRecord, Meeting, PlayerId, credits};
use flipshift_protocol::{Best, Ending, GameId, GameSummary, History, Results, Rival};
use rusqlite::{Connection, Result, Row};

use crate::store::history::{self, GAMES_A_PAGE, MOST_RIVALS, Paging};

/// A player's id, as the tables hold it.
type Key = [u8; 16];

pub fn add(db: &Connection, game: &GameRecord) -> Result<()> {
    for Credit { player, seat, meetings, feat } in credits(game) {
        let player = player.0.to_be_bytes();
        let entry = (player, count(db, player)?, game.id.0, seat);
        db.prepare_cached("INSERT INTO history VALUES (?1, ?2, ?3, ?4)")?.execute(entry)?;
        for Meeting { rival, name, won, lost, tied } in meetings {
            db.prepare_cached(
                "INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET name = ?3, won = won + ?4, lost = lost + ?5, tied = tied + ?6",
            )?
            .execute((player, rival.0.to_be_bytes(), name, won, lost, tied))?;
        }
        if let Some(Feat { league, score, turns, duration_ms }) = feat {
            db.prepare_cached(
                "INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET game = ?3, score = ?4, turns = ?5, duration_ms = ?6
                 WHERE (-?4, ?5, ?6) < (-score, turns, duration_ms)",
            )?
            .execute((player, league, game.id.0, score, turns, duration_ms))?;
        }
    }
    Ok(())
}

fn count(db: &Connection, player: Key) -> Result<usize> {
    db.prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM history WHERE player = ?1")?
        .query_row([player], |row| row.get(0))
}

pub fn read(db: &mut Connection, player: PlayerId, page: usize) -> Result<Results> {
    let (db, player) = (db.transaction()?, player.0.to_be_bytes());
    let Paging { page, pages, below } = Paging::new(count(&db, player)?, page);
    let (games, endings) = db
        .prepare_cached(
            "SELECT id, settings, finished_at / 1000, players, seat, result
             FROM history JOIN games ON id = game WHERE player = ?1 AND number < ?2
             ORDER BY number DESC LIMIT ?3",
        )?
        .query_map((player, below, GAMES_A_PAGE), summary)?
        .filter_map(Result::transpose)
        .collect::<Result<_>>()?;
    let rivals = db
        .prepare_cached(
            "SELECT name, won, lost, tied FROM rivals WHERE player = ?1
             ORDER BY won + lost + tied DESC LIMIT ?2",
        )?
        .query_map((player, MOST_RIVALS), rival)?
        .collect::<Result<_>>()?;
    let bests = db
        .prepare_cached(
            "SELECT settings, id, score, turns, duration_ms
             FROM bests JOIN games ON id = game WHERE player = ?1 ORDER BY league",
        )?
        .query_map([player], best)?
        .filter_map(Result::transpose)
        .collect::<Result<_>>()?;
    Ok(Results::new(History { page, pages, games, rivals, bests }, endings))
}

fn summary(row: &Row) -> Result<Option<(GameSummary, Ending)>> {
    let (id, settings, ended_at, players, you, result): (_, String, _, String, _, String) = row.try_into()?;
    Ok(history::summary(GameId(id), &settings, ended_at, &players, you, &result))
}

fn rival(row: &Row) -> Result<Rival> {
    let (name, won, lost, tied) = row.try_into()?;
    Ok(Rival { name, won, lost, tied })
}

fn best(row: &Row) -> Result<Option<Best>> {
    let (settings, id, score, turns, duration_ms): (String, _, _, _, _) = row.try_into()?;
    Ok(history::best(&settings, GameId(id), score, turns, duration_ms))
}
