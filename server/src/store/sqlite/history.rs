//! Each player's games, rivals and bests. They are brought up to date as each game ends.

use std::collections::BTreeMap;

use flipshift_protocol::{Best, GameId, GameSummary, History, Rival, SeatIndex};
use rusqlite::{Connection, Result, Row};

use super::columns::Json;
use crate::{
    games::league,
    store::{GameRecord, GameResult, Player, PlayerId},
};

const GAMES_A_PAGE: usize = 6;
const MOST_RIVALS: usize = 20;

/// A player's id, as the tables hold it.
type Key = [u8; 16];

pub fn add(db: &Connection, game: &GameRecord, result: &GameResult) -> Result<()> {
    let seated =
        || game.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_ref()?)));
    // By id, because someone who leaves a game and claims another seat in it has had two.
    let people: BTreeMap<Key, (SeatIndex, &Player)> = seated()
        .filter(|(_, player)| player.bot.is_none())
        .map(|(seat, player)| (player.id.0.to_be_bytes(), (seat, player)))
        .collect();
    for (&player, &(seat, _)) in &people {
        db.prepare_cached("INSERT INTO history VALUES (?1, ?2, ?3, ?4)")?.execute((
            player,
            count(db, player)?,
            game.id.0,
            seat,
        ))?;
        let won = result.winners.contains(&seat);
        for (_, &(other_seat, other)) in people.iter().filter(|&(&other, _)| other != player) {
            add_meeting(db, player, won, other, result.winners.contains(&other_seat))?;
        }
        if won && seated().count() == 1 {
            offer_best(db, player, game, result)?;
        }
    }
    Ok(())
}

/// A game that neither of the two won says nothing about them.
fn add_meeting(db: &Connection, player: Key, won: bool, rival: &Player, rival_won: bool) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO rivals SELECT ?1, ?2, ?3, ?4 > ?5, ?4 < ?5, ?4 = ?5 WHERE ?4 OR ?5
         ON CONFLICT DO UPDATE SET
             name = ?3, won = won + excluded.won, lost = lost + excluded.lost, tied = tied + excluded.tied",
    )?
    .execute((player, rival.id.0.to_be_bytes(), &rival.name, won, rival_won))
    .map(drop)
}

/// The higher score is better, then the fewer turns, then the shorter time.
fn offer_best(db: &Connection, player: Key, game: &GameRecord, result: &GameResult) -> Result<()> {
    let Some(league) = league(&game.settings.rules) else { return Ok(()) };
    let score = result.scores.iter().flatten().next();
    db.prepare_cached(
        "INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET game = ?3, score = ?4, turns = ?5, duration_ms = ?6
         WHERE (-?4, ?5, ?6) < (-score, turns, duration_ms)",
    )?
    .execute((player, league, game.id.0, score, result.turns, result.duration_ms))
    .map(drop)
}

fn count(db: &Connection, player: Key) -> Result<usize> {
    db.prepare_cached("SELECT coalesce(max(number) + 1, 0) FROM history WHERE player = ?1")?
        .query_row([player], |row| row.get(0))
}

pub fn read(db: &mut Connection, player: PlayerId, page: usize) -> Result<History> {
    let (db, player) = (db.transaction()?, player.0.to_be_bytes());
    let count = count(&db, player)?;
    let pages = count.div_ceil(GAMES_A_PAGE).max(1);
    let page = page.min(pages - 1);
    let games = db
        .prepare_cached(
            "SELECT id, settings, finished_at / 1000, players, seat, result
             FROM history JOIN games ON id = game WHERE player = ?1 AND number < ?2
             ORDER BY number DESC LIMIT ?3",
        )?
        .query_map((player, count - page * GAMES_A_PAGE, GAMES_A_PAGE), summary)?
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
        .collect::<Result<_>>()?;
    Ok(History { page, pages, games, rivals, bests })
}

fn summary(row: &Row) -> Result<GameSummary> {
    let (id, Json(game), ended_at, players, you, result): (_, _, _, Json<Vec<_>>, _, Json<GameResult>) =
        row.try_into()?;
    let players = result.0.of_players(&players.0);
    let GameResult { winners, turns, duration_ms, .. } = result.0;
    Ok(GameSummary { id: GameId(id), game, ended_at, players, you, winners, turns, duration_ms })
}

fn rival(row: &Row) -> Result<Rival> {
    let (name, won, lost, tied) = row.try_into()?;
    Ok(Rival { name, won, lost, tied })
}

fn best(row: &Row) -> Result<Best> {
    let (Json(game), id, score, turns, duration_ms) = row.try_into()?;
    Ok(Best { game, id: GameId(id), score, turns, duration_ms })
}
