//! The queries.

use flipshift_engine::{
    games::TimedAction,
    record::{FinishedGame, GameRecord, PlayerId, StoredGame, Terms},
};
use flipshift_protocol::{Best, Ending, GameId, GameSummary, History, Results, Rival, Seed};
use serde::de::DeserializeOwned;
use tokio_postgres::Row;

use super::connections::Connections;
use crate::store::{
    StoreError, TokenHash,
    history::{self, GAMES_A_PAGE, MOST_RIVALS, Paging},
    statements::from_json,
};

/// However long a game is, no statement comes near its time, and no page holds up an async thread.
const ACTIONS_A_PAGE: i64 = 2000;

type Result<T> = std::result::Result<T, StoreError>;

pub async fn player(db: &Connections, token: TokenHash) -> Result<Option<PlayerId>> {
    let rows = db.query("SELECT id FROM players WHERE token_hash = $1", &[&&token.0[..]]).await?;
    rows.first().map(|row| Ok(PlayerId(u128::from_be_bytes(bytes(row, 0)?)))).transpose()
}

pub async fn finished_game(db: &Connections, id: GameId, most_actions: u64) -> Result<Option<FinishedGame>> {
    let ended = "SELECT finished_at / 1000 FROM games WHERE id = $1 AND result IS NOT NULL";
    let Some(row) = db.query(ended, &[&&id.0[..]]).await?.pop() else { return Ok(None) };
    let (game, ended_at) = (game(db, id, most_actions).await?, number(&row, 0)?);
    Ok(game.record.result.clone().map(|result| FinishedGame { game, result, ended_at }))
}

pub async fn game(db: &Connections, id: GameId, most_actions: u64) -> Result<StoredGame> {
    let key = &id.0[..];
    let columns = "SELECT rules_version, settings, players, first_mover, seed, coalesce(result, 'null'),
                          coalesce((SELECT number + 1 FROM actions WHERE game = $1 ORDER BY number DESC LIMIT 1), 0)
                   FROM games WHERE id = $1";
    let row = db.query(columns, &[&key]).await?.pop().ok_or_else(|| damaged("a room's game is missing"))?;
    let count: u64 = number(&row, 6)?;
    if count > most_actions {
        return Err(StoreError::TooLong);
    }
    let Terms { settings, faces, challenge } = parsed(&row, 1)?;
    let record = GameRecord {
        id,
        rules_version: number(&row, 0)?,
        settings,
        faces,
        challenge,
        players: parsed(&row, 2)?,
        first_mover: number(&row, 3)?,
        seed: Seed::new(bytes(&row, 4)?),
        result: parsed(&row, 5)?,
    };
    let mut actions = Vec::new();
    for first in (0..count as i64).step_by(ACTIONS_A_PAGE as usize) {
        let page = "SELECT at_ms, action FROM actions WHERE game = $1 AND number >= $2 AND number < $3
                    ORDER BY number";
        for row in db.query(page, &[&key, &first, &(first + ACTIONS_A_PAGE)]).await? {
            actions.push(TimedAction { at_ms: number(&row, 0)?, action: parsed(&row, 1)? });
        }
    }
    Ok(StoredGame { record, actions })
}

pub async fn history(db: &Connections, player: PlayerId, page: usize) -> Result<Results> {
    let player = &player.0.to_be_bytes()[..];
    let count =
        db.query("SELECT coalesce(max(number) + 1, 0) FROM history WHERE player = $1", &[&player]).await?;
    let Paging { page, pages, below } = Paging::new(number(&count[0], 0)?, page);
    let games = "SELECT id, settings, finished_at / 1000, players, seat, result
                 FROM history JOIN games ON id = game WHERE player = $1 AND number < $2
                 ORDER BY number DESC LIMIT $3";
    let games = db.query(games, &[&player, &(below as i64), &(GAMES_A_PAGE as i64)]).await?;
    let rivals = "SELECT name, won, lost, tied FROM rivals WHERE player = $1
                  ORDER BY won + lost + tied DESC, rival DESC LIMIT $2";
    let rivals = db.query(rivals, &[&player, &(MOST_RIVALS as i64)]).await?;
    let bests = "SELECT settings, id, score, turns, duration_ms
                 FROM bests JOIN games ON id = game WHERE player = $1 ORDER BY league";
    let bests = db.query(bests, &[&player]).await?;
    let (games, endings) = games.iter().map(summary).filter_map(Result::transpose).collect::<Result<_>>()?;
    let rivals = rivals.iter().map(rival).collect::<Result<_>>()?;
    let bests = bests.iter().map(best).filter_map(Result::transpose).collect::<Result<_>>()?;
    Ok(Results::new(History { page, pages, games, rivals, bests }, endings))
}

fn summary(row: &Row) -> Result<Option<(GameSummary, Ending)>> {
    let (settings, players, result) = (row.try_get(1)?, row.try_get(3)?, row.try_get(5)?);
    Ok(history::summary(GameId(bytes(row, 0)?), settings, number(row, 2)?, players, number(row, 4)?, result))
}

fn rival(row: &Row) -> Result<Rival> {
    Ok(Rival { name: row.try_get(0)?, won: number(row, 1)?, lost: number(row, 2)?, tied: number(row, 3)? })
}

fn best(row: &Row) -> Result<Option<Best>> {
    let (settings, id) = (row.try_get(0)?, GameId(bytes(row, 1)?));
    Ok(history::best(settings, id, number(row, 2)?, number(row, 3)?, number(row, 4)?))
}

pub fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    from_json(row.try_get(column)?)
}

pub fn number<T: TryFrom<i64>>(row: &Row, column: usize) -> Result<T> {
    row.try_get::<_, i64>(column)?.try_into().map_err(|_| damaged("a number is out of range"))
}

pub fn bytes<const N: usize>(row: &Row, column: usize) -> Result<[u8; N]> {
    row.try_get::<_, &[u8]>(column)?.try_into().map_err(|_| damaged("an id or a seed has the wrong length"))
}

fn damaged(how: &str) -> StoreError {
    StoreError::Failed(format!("a row is damaged: {how}"))
}
