//! A player's unfinished games and challenges.

use flipshift_engine::record::{ChallengeTerms, PlayerId};
use flipshift_host::store::{
    Result,
    players::{Page, unfinished_game},
};
use flipshift_protocol::{ListedChallenge, UnfinishedGame};

use crate::store::{
    challenges::is_running,
    database::{Database, sql},
    expiry_clock::{ExpiryClock, room_expired},
    values::Row,
};

/// An attempt that sleeps does not see its challenge close, so those are told apart by their challenges.
pub async fn unfinished_games(
    db: &dyn Database,
    clock: &ExpiryClock,
    player: PlayerId,
    most: usize,
) -> Result<Vec<UnfinishedGame>> {
    let running = concat!(
        "SELECT rooms.code, record, terms FROM room_players JOIN rooms ON rooms.code = room
         JOIN games ON games.id = decode(rooms.game, 'hex')
         JOIN game_players ON game_players.game = games.id AND game_players.player = $4
         LEFT JOIN challenges ON challenges.code = challenge AND",
        is_running!(),
        "WHERE room_players.player = $4 AND playing = 1 AND result IS NULL AND (challenge IS NULL OR terms IS NOT NULL)
         AND NOT ",
        room_expired!(),
        " ORDER BY visited_at DESC, rooms.code LIMIT $5"
    );
    let [latest, never_started, started] = clock.limits();
    let rows = db.query(sql!(running, latest, never_started, started, player, most)).await?;
    let game = |row: &Row| {
        let title = row.json::<ChallengeTerms>(2).ok().map(|terms| terms.title);
        unfinished_game(row.parsed(0).ok()?, &row.json(1).ok()?, player, title)
    };
    Ok(rows.iter().filter_map(game).collect())
}

pub async fn challenges(
    db: &dyn Database,
    player: PlayerId,
    with_daily: bool,
    page: Page,
) -> Result<Vec<ListedChallenge>> {
    let own = "SELECT code, terms, owner, closes_at / 1000, CASE WHEN closed_at IS NULL THEN closes_at - now_ms() END
        FROM (SELECT challenge, max(came_at) AS came_at FROM (
                SELECT code AS challenge, created_at AS came_at FROM challenges WHERE owner = $1
                UNION ALL SELECT challenge, coalesce(named_at, 0) FROM entries WHERE player = $1
            ) AS ways GROUP BY challenge
        ) AS own JOIN challenges ON code = challenge
        WHERE $2 = 1 OR day IS NULL ORDER BY came_at DESC, closes_at DESC, code LIMIT $3 OFFSET $4";
    let listed = |row: &Row| {
        let ChallengeTerms { title, settings: game, .. } = row.json(1)?;
        let open = row.number_or_null::<i64>(4).is_some_and(|left_ms| left_ms > 0);
        let (code, yours, closes_at) = (row.parsed(0)?, row.player(2)? == player, row.number(3)?);
        Ok(ListedChallenge { code, title, game, yours, open, closes_at })
    };
    db.query(sql!(own, player, with_daily, page.most, page.skip)).await?.iter().map(listed).collect()
}
