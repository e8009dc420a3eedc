//! Reading and writing rooms and their games.

mod expiry;
pub mod people;

use flipshift_engine::record::{
    FinishedGame, GameRecord, GameTerms, RoomRecord, RoomWrite, StoredGame, StoredRoom,
};
use flipshift_host::store::{LONG_GAME_ACTIONS, Result, StoreError};
use flipshift_protocol::{GameId, RoomCode, Seed};

use super::{
    SqlStore,
    challenges::save_report,
    database::{IfNoRow, ReadPool, RoomCommit, Statement, count_actions, sql},
    expiry_clock::room_expired,
    friends, history,
    values::{Row, parse_action, to_json},
};

/// However long a game is, no statement then comes near its time limit, and no page holds up an async thread.
const ACTIONS_PER_PAGE: u64 = 2000;

/// Holds if `$2` is the latest version of a deck, and locks the deck until the commit. A deck that is being changed
/// counts as changed, so that no move waits for that.
macro_rules! is_latest_deck {
    () => {
        "EXISTS (SELECT 1 FROM decks WHERE latest = $2 FOR KEY SHARE SKIP LOCKED)"
    };
}
pub(super) use is_latest_deck;

/// Begins a query with the six columns that [`game_record`] reads.
macro_rules! select_game {
    () => {
        "SELECT rules_version, settings, players, first_mover, seed, coalesce(result, 'null'), "
    };
}
pub(super) use select_game;

impl SqlStore {
    /// Only the room itself, which is waiting, and an erasure write these rows. So this needs no transaction.
    pub(super) async fn read_room(&self, code: RoomCode, max_actions: u64) -> Result<Option<StoredRoom>> {
        let pool = if max_actions > LONG_GAME_ACTIONS { ReadPool::LongRooms } else { ReadPool::Play };
        if !self.backend.take_room(pool, code).await? {
            return Ok(None);
        }
        let [latest, never_started, started] = self.clock.limits();
        let find = concat!("SELECT record FROM rooms WHERE code = $4 AND NOT ", room_expired!());
        let rows = self.db.query_on(pool, sql!(find, latest, never_started, started, code)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let record: RoomRecord = row.json(0)?;
        let game = match record.game {
            Some(id) => self.read_game(pool, id, false, max_actions).await?.map(|(game, _)| game),
            None => None,
        };
        // This comes last, so that it knows of any erasure that has changed what was read above.
        let mut room = StoredRoom { record, game };
        people::forget_erased(&*self.db, pool, &mut room).await?;
        let has_lost_game =
            room.record.game.is_some() && room.game.is_none() && !room.record.has_former_player();
        if has_lost_game { Err(StoreError::Damaged) } else { Ok(Some(room)) }
    }

    pub(super) async fn read_finished(&self, id: GameId, max_actions: u64) -> Result<Option<FinishedGame>> {
        let found = self.read_game(ReadPool::Records, id, true, max_actions).await?;
        Ok(found.and_then(|(game, ended_at)| {
            Some(FinishedGame { result: game.record.result.clone()?, game, ended_at: ended_at? })
        }))
    }

    /// Also gives when the game ended, in seconds. A game of over `max_actions` is refused without being read.
    async fn read_game(
        &self,
        pool: ReadPool,
        id: GameId,
        only_if_finished: bool,
        max_actions: u64,
    ) -> Result<Option<(StoredGame, Option<u64>)>> {
        // This comes first, because an action leaves the journal only once it is in the table.
        let journaled = self.backend.journaled_actions(id);
        let find = concat!(
            select_game!(),
            "finished_at / 1000, (",
            count_actions!(),
            ")
             FROM games WHERE id = $1 AND ($2 = 0 OR result IS NOT NULL)"
        );
        let rows = self.db.query_on(pool, sql!(find, id, only_if_finished)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let filed: u64 = row.number(7)?;
        if journaled.last().map_or(filed, |(number, _)| number + 1) > max_actions {
            return Err(StoreError::TooLong);
        }

        let page = "SELECT at_ms, action FROM actions WHERE game = $1 AND number >= $2 AND number < $3 ORDER BY number";
        let mut actions = Vec::new();
        for first in (0..filed).step_by(ACTIONS_PER_PAGE as usize) {
            let end = filed.min(first + ACTIONS_PER_PAGE);
            for row in self.db.query_on(pool, sql!(page, id, first, end)).await? {
                actions.push(parse_action(row.number(0)?, row.text(1)?)?);
            }
        }
        for (_, action) in journaled.iter().filter(|(number, _)| *number >= filed) {
            actions.push(parse_action(action.at_ms, &action.json)?);
        }

        Ok(Some((StoredGame { record: game_record(id, row)?, actions }, row.number_or_null(6))))
    }
}

pub fn game_record(id: GameId, row: &Row) -> Result<GameRecord> {
    let GameTerms { settings, faces, challenge } = row.json(1)?;
    Ok(GameRecord {
        id,
        rules_version: row.number(0)?,
        settings,
        faces,
        challenge,
        players: row.json(2)?,
        first_mover: row.number(3)?,
        seed: Seed::new(row.bytes(4)?),
        result: row.json(5)?,
    })
}

pub fn to_commit(RoomWrite { code, room, game, actions, report }: RoomWrite) -> RoomCommit {
    let mut statements = people::require_not_erased(code, room.as_deref(), game.as_deref());
    room.iter().for_each(|room| save_room(code, room, &mut statements));
    statements.extend(report.iter().flat_map(|report| save_report(report)));
    // The game comes last, because it may skip the statements after it.
    game.iter().for_each(|game| save_game(code, game, &mut statements));
    let ended = game.filter(|game| game.result.is_some()).map(|game| game.id);
    RoomCommit { code, may_create: room.is_some(), statements, actions, ended }
}

fn save_room(code: RoomCode, room: &RoomRecord, statements: &mut Vec<Statement>) {
    if let Some(deck) = room.chosen_deck().filter(|deck| !deck.is_ready()) {
        let may_have = concat!(
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM rooms WHERE code = $1 AND deck = $2) OR ",
            is_latest_deck!()
        );
        statements.push(sql!(may_have, code, deck).or_else(IfNoRow::DeckChanged));
    }
    let save = "INSERT INTO rooms (code, record, started, visited_at, game, deck) VALUES ($1, $2, $3, now_ms(), $4, $5)
        ON CONFLICT (code) DO UPDATE SET record = $2, started = $3, visited_at = now_ms(), game = $4, deck = $5";
    statements.push(sql!(save, code, to_json(room), room.round > 0, room.game, room.chosen_deck()));
    statements.extend(people::index_room(code, room));
}

fn save_game(room: RoomCode, game: &GameRecord, statements: &mut Vec<Statement>) {
    // An attempt has the pairs that its challenge drew, so its version need not be the latest.
    if let Some(deck) = game.settings.deck().filter(|deck| game.challenge.is_none() && !deck.is_ready()) {
        let may_have =
            concat!("SELECT 1 WHERE EXISTS (SELECT 1 FROM games WHERE id = $1) OR ", is_latest_deck!());
        statements.push(sql!(may_have, game.id, deck).or_else(IfNoRow::DeckChanged));
    }
    let save = sql!(
        "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, now_ms(), CASE WHEN $7 IS NOT NULL THEN now_ms() END, $7, $8)
         ON CONFLICT (id) DO UPDATE SET players = $4, finished_at = excluded.finished_at, result = $7
         WHERE games.result IS NULL",
        game.id,
        game.rules_version,
        to_json(&game.terms()),
        to_json(&game.players),
        game.first_mover,
        *game.seed.expose(),
        game.result.as_ref().map(to_json),
        game.settings.deck(),
    );
    // A finished game never changes again, so a write that is repeated credits it once.
    statements.push(save.or_else(IfNoRow::Stop));
    statements.push(people::index_game(game));
    statements.extend(game.result.is_some().then(|| people::end_play(room)));
    history::credit(game, statements);
    statements.extend(game.pair().map(|pair| friends::set_table(pair, room)));
}
