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

#[cfg(test)]
mod tests {
    use flipshift_engine::record::{Player, RoomWrite};
    use flipshift_host::store::{MemoryStore, NewDevice, Store, StoredPersona, TokenHash};
    use flipshift_protocol::{DeviceId, EndReason, RoomCode, Seed, Setup};

    use super::*;
    use crate::{config::Timing, store::open_sqlite};

    /// Every fourth game has a rival, and the others differ in each figure that ranks a best.
    fn finished_game(number: u8) -> GameRecord {
        let player =
            |id: u8| Some(Player { id: PlayerId(id.into()), name: number.to_string(), ..Player::default() });
        let (players, winners) = match number % 4 {
            0 => {
                (vec![player(0), player(1 + number % 5)], [&[0][..], &[1], &[0, 1]][usize::from(number % 3)])
            }
            _ => (vec![player(0)], &[0][..]),
        };
        let result = GameResult {
            winners: winners.into(),
            reason: EndReason::Cleared,
            scores: vec![Some((1 + number % 3).into()); players.len()],
            turns: (9 - number % 5).into(),
            duration_ms: (9 - number % 7).into(),
            exits: Vec::new(),
            unseen: Vec::new(),
            on_device: false,
        };
        GameRecord {
            id: GameId([number; 16]),
            rules_version: 1,
            settings: Setup::for_mode("memory").check().unwrap().0,
            faces: Vec::new(),
            challenge: None,
            players,
            first_mover: 0,
            seed: Seed::new([0; 32]),
            result: Some(result),
        }
    }

    /// Adding to a rival's counts and replacing a best must be atomic in SQL, so each store does those itself.
    #[tokio::test]
    async fn sql_keeps_the_same_rivals_friends_and_bests_as_the_store_in_memory() {
        let data = tempfile::tempdir().unwrap();
        let (sql, memory) =
            (open_sqlite(data.path(), Timing::default().lifetimes).unwrap(), MemoryStore::default());
        let stores: [&dyn Store; 2] = [&sql, &memory];
        for (id, store) in (0..=5).flat_map(|id| stores.map(|store| (id, store))) {
            let device = NewDevice {
                id: DeviceId([id; 16]),
                token: TokenHash([id; 32]),
                name: String::new(),
                lifetime: None,
            };
            store.add_player(PlayerId(id.into()), &StoredPersona::default(), &device).await.unwrap();
        }
        // Their clocks differ, so the times are left out.
        let friends = async |store: &dyn Store| {
            let mut all = Vec::new();
            for it in store.friends().list(PlayerId(0), false, Page::first(9)).await.unwrap() {
                let (modes, last) = store.friends().games(PlayerId(0), it.friend.id.into()).await.unwrap();
                let last =
                    Vec::from_iter(last.iter().map(|it| (it.id, it.outcome, it.score, it.their_score)));
                all.push((it.friend.id, it.friend.tally, it.streak, it.table, modes, last));
            }
            all
        };
        for number in 1..=240 {
            let game = Some(finished_game(number).into());
            let write = RoomWrite { game, ..RoomWrite::to(RoomCode::from_random(0)) };
            tokio::try_join!(sql.write(write.clone()), memory.write(write)).unwrap();
            let (left, right) =
                tokio::try_join!(sql.history(PlayerId(0), 0), memory.history(PlayerId(0), 0)).unwrap();
            assert_eq!((left.history.bests.len(), &left.endings), (1, &right.endings));
            assert_eq!(left.history.rivals, right.history.rivals);
            assert_eq!(left.history.bests, right.history.bests);
            assert_eq!(friends(&sql).await, friends(&memory).await);
        }
        assert_eq!(friends(&sql).await[0].5.len(), 10);
        sql.close().await;
    }
}
