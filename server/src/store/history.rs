//! Each player's games, rivals and bests. They are updated as each game ends, so that no read scans the games.

use flipshift_engine::record::{GameRecord, GameResult, HeadToHead, PersonalBest, PlayerId, credits};
use flipshift_host::store::{
    Result,
    history::{GAMES_PER_PAGE, MAX_RIVALS, Paging, summarize},
    players::Page,
};
use flipshift_protocol::{Best, Ending, GameId, GameSummary, History, Results, Rival};

use super::{
    database::{Database, Statement, sql},
    friends,
    values::Row,
};

/// A game that arrives late goes at most this far back in a history, so that few rows are renumbered.
const MAX_GAMES_PASSED: u32 = 500;

macro_rules! count_games {
    () => {
        "SELECT coalesce(max(number) + 1, 0) FROM history WHERE player = $1"
    };
}
pub(super) use count_games;

/// Adds a game to the history of each of its players. A game that is still running adds nothing.
pub fn credit(game: &GameRecord, statements: &mut Vec<Statement>) {
    let add_game = concat!("INSERT INTO history VALUES ($1, (", count_games!(), "), $2, $3)");
    let add_rival = "INSERT INTO rivals VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, rival) DO UPDATE
        SET won = rivals.won + $4, lost = rivals.lost + $5, tied = rivals.tied + $6,
            name = CASE WHEN $7 = 1 AND (SELECT played_at FROM friends WHERE player = $1 AND friend = $2)
                > (SELECT finished_at FROM games WHERE id = $8) THEN rivals.name ELSE $3 END";
    let may_be_late = game.is_on_device();
    for credit in credits(game) {
        let add = sql!(add_game, credit.player, game.id, credit.seat);
        if may_be_late {
            statements.extend(before_later_games(credit.player, game.id, add));
        } else {
            statements.push(add);
        }
        for HeadToHead { rival, name, won, lost, tied } in credit.head_to_heads {
            statements.push(sql!(
                add_rival,
                credit.player,
                rival,
                name,
                won,
                lost,
                tied,
                may_be_late,
                game.id
            ));
        }
        statements.extend(credit.meetings.into_iter().flat_map(|it| friends::meet(credit.player, game, it)));
        statements.extend(credit.best.map(|best| offer_best(credit.player, game.id, best)));
    }
}

/// Has `add` number a game before those that ended after it. Those wait below 0 meanwhile, because no two rows may
/// have one number even within a statement.
fn before_later_games(player: PlayerId, game: GameId, add: Statement) -> [Statement; 3] {
    let set_aside = concat!(
        "UPDATE history SET number = -1 - number WHERE player = $1 AND number > coalesce(
            (SELECT number FROM history JOIN games ON id = game WHERE player = $1 AND number >= (",
        count_games!(),
        ") - $3 AND finished_at <= (SELECT finished_at FROM games WHERE id = $2) ORDER BY number DESC LIMIT 1),
            greatest(0, (",
        count_games!(),
        ") - $3) - 1)"
    );
    let put_back = "UPDATE history SET number = -number WHERE player = $1 AND number < 0";
    [sql!(set_aside, player, game, MAX_GAMES_PASSED), add, sql!(put_back, player)]
}

/// Makes a game the player's best in its league, unless they have a better one.
pub fn offer_best(player: PlayerId, game: GameId, best: PersonalBest) -> Statement {
    let PersonalBest { league, score, turns, duration_ms } = best;
    let offer = "INSERT INTO bests SELECT $1, $2, $3, $4, $5, $6 FROM games WHERE id = $3
        ON CONFLICT (player, league) DO UPDATE SET game = $3, score = $4, turns = $5, duration_ms = $6
        WHERE (-$4, $5, $6) < (-bests.score, bests.turns, bests.duration_ms)";
    sql!(offer, player, league, game, score, turns, duration_ms)
}

pub async fn oldest_first(
    db: &dyn Database,
    player: PlayerId,
    page: Page,
) -> Result<Vec<Option<GameSummary>>> {
    let games = "SELECT id, settings, finished_at / 1000, players, seat, result FROM history LEFT JOIN games ON id = game
        WHERE player = $1 AND number >= $2 ORDER BY number LIMIT $3";
    let rows = db.query(sql!(games, player, page.skip, page.most)).await?;
    Ok(rows.iter().map(|row| summary(row).ok().map(|(summary, _)| summary)).collect())
}

/// Leaves out any game whose row is damaged, so that the rest of the page is still shown.
pub async fn read(db: &dyn Database, player: PlayerId, page: usize) -> Result<Results> {
    let count = db.query(sql!(count_games!(), player)).await?[0].number(0)?;
    let Paging { page, pages, below } = Paging::new(count, page);

    let games =
        "SELECT id, settings, finished_at / 1000, players, seat, result FROM history JOIN games ON id = game
        WHERE player = $1 AND number < $2 ORDER BY number DESC LIMIT $3";
    let (games, endings) =
        db.query(sql!(games, player, below, GAMES_PER_PAGE)).await?.iter().flat_map(summary).unzip();

    let rivals = "SELECT name, won, lost, tied FROM rivals WHERE player = $1
        ORDER BY won + lost + tied DESC, rival DESC LIMIT $2";
    let rivals =
        db.query(sql!(rivals, player, MAX_RIVALS)).await?.iter().map(rival).collect::<Result<_>>()?;

    let bests = "SELECT settings, id, score, turns, duration_ms, result FROM bests JOIN games ON id = game
        WHERE player = $1 ORDER BY league";
    let bests = db.query(sql!(bests, player)).await?.iter().flat_map(best).collect();
    Ok(Results { history: History { page, pages, games, rivals, bests }, endings })
}

fn summary(row: &Row) -> Result<(GameSummary, Ending)> {
    let players: Vec<_> = row.json(3)?;
    Ok(summarize(GameId(row.bytes(0)?), row.json(1)?, row.number(2)?, &players, row.number(4)?, row.json(5)?))
}

fn rival(row: &Row) -> Result<Rival> {
    Ok(Rival { name: row.text(0)?.into(), won: row.number(1)?, lost: row.number(2)?, tied: row.number(3)? })
}

fn best(row: &Row) -> Result<Best> {
    let (game, id) = (row.json(0)?, GameId(row.bytes(1)?));
    let GameResult { on_device, .. } = row.json(5)?;
    Ok(Best {
        game,
        id,
        score: row.number(2)?,
        turns: row.number(3)?,
        duration_ms: row.number(4)?,
        on_device,
    })
}
