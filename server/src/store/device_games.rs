//! The SQL of the games that devices hand over.
//!
//! A long game's actions go in steps that no move waits long for. Until the last, its row is an unfinished game with
//! no players and no room, which a sweep deletes if a crash has left it.

use std::collections::HashSet;

use async_trait::async_trait;
use flipshift_engine::{games::TimedAction, record::people_among};
use flipshift_host::store::{
    Result,
    device_games::{DeviceGameStore, KnownDeal, NewDeviceGame},
};
use flipshift_protocol::{GameId, Seed};
use tracing::debug;

use super::{
    SqlStore,
    database::{IfNoRow, Statement, is_among, sql},
    history,
    rooms::{is_latest_deck, people},
    values::to_json,
};

const ACTIONS_AT_ONCE: usize = 1000;

#[async_trait]
impl DeviceGameStore for SqlStore {
    /// It is one query, so that a game which arrives meanwhile is not taken for the server's own.
    async fn find_deal(&self, seed: &Seed) -> Result<Option<KnownDeal>> {
        let find = "SELECT (SELECT count(*) FROM challenges WHERE seed = $1),
            (SELECT count(*) FROM (SELECT 1 FROM games WHERE seed = $1 LIMIT 1) AS dealt),
            (SELECT game FROM device_games WHERE commitment = $2),
            (SELECT actions_hash FROM device_games WHERE commitment = $2)";
        let row = &self.db.query(sql!(find, *seed.expose(), seed.commitment().0)).await?[0];
        let (has_challenge, has_game) = (row.number::<u64>(0)? > 0, row.number::<u64>(1)? > 0);
        Ok(match row.bytes(2) {
            Ok(id) => {
                Some(KnownDeal::DeviceGame { id: GameId(id), actions: row.bytes(3)?, is_erased: !has_game })
            }
            Err(_) if has_challenge => Some(KnownDeal::Challenge),
            Err(_) => has_game.then_some(KnownDeal::ServerGame),
        })
    }

    async fn add(&self, new: &NewDeviceGame) -> Result<()> {
        let added = self.add_in_steps(new).await;
        if added.is_err()
            && let Err(cause) = self.delete_unfinished(HashSet::from([new.game.record.id])).await
        {
            debug!(%cause, "the start of a device's game is left for a sweep");
        }
        added
    }
}

impl SqlStore {
    async fn add_in_steps(&self, new: &NewDeviceGame) -> Result<()> {
        let (id, actions) = (new.game.record.id, &new.game.actions);
        let begin = "INSERT INTO games (id, rules_version, settings, players, first_mover, seed, started_at)
            VALUES ($1, 0, '{}', '[]', 0, $2, now_ms()) ON CONFLICT DO NOTHING";
        let no_seed: &[u8] = &[];
        let mut changes = vec![sql!(begin, id, no_seed).or_else(IfNoRow::Conflict)];
        for (step, part) in actions.chunks(ACTIONS_AT_ONCE).enumerate() {
            if step > 0 {
                self.backend.commit(std::mem::take(&mut changes)).await?;
            }
            changes.push(add_actions(id, step * ACTIONS_AT_ONCE, part));
        }
        finish(new, &mut changes);
        self.backend.commit(changes).await
    }
}

fn add_actions(game: GameId, first: usize, actions: &[TimedAction]) -> Statement {
    let rows =
        Vec::from_iter((first..).zip(actions).map(|(number, it)| (number, it.at_ms, to_json(&it.action))));
    let add =
        "INSERT INTO actions SELECT $1, CAST(value ->> 0 AS bigint), CAST(value ->> 1 AS bigint), value ->> 2
        FROM json_array_elements(CAST($2 AS json)) AS item
        WHERE EXISTS (SELECT 1 FROM games WHERE games.id = $1 FOR SHARE)";
    sql!(add, game, to_json(&rows)).or_else(IfNoRow::Conflict)
}

fn finish(new: &NewDeviceGame, changes: &mut Vec<Statement>) {
    let (game, people) = (&new.game.record, people_among(&new.game.record.players));
    // The locks make an erasure wait, and so does any other game that would renumber one of these histories.
    let all_exist = concat!(
        "SELECT 1 WHERE $2 = (SELECT count(*) FROM (SELECT 1 FROM players WHERE id",
        is_among!("$1"),
        "ORDER BY id FOR NO KEY UPDATE) AS known)"
    );
    let claim = "INSERT INTO device_games VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let save =
        "UPDATE games SET rules_version = $2, settings = $3, players = $4, first_mover = $5, seed = $6,
        started_at = $7, finished_at = $8, result = $9, deck = $10 WHERE id = $1";
    // A sweep may have taken the earlier steps for what a crash has left.
    let is_whole = "SELECT 1 WHERE $2 = (SELECT count(*) FROM actions WHERE game = $1)";
    let started_at = new.ended_at.saturating_sub(game.result.as_ref().map_or(0, |it| it.duration_ms));
    let required = [
        sql!(all_exist, to_json(&people), people.len()),
        sql!(claim, game.seed.commitment().0, game.id, new.actions),
        sql!(
            save,
            game.id,
            game.rules_version,
            to_json(&game.terms()),
            to_json(&game.players),
            game.first_mover,
            *game.seed.expose(),
            started_at,
            new.ended_at,
            game.result.as_ref().map(to_json),
            game.settings.deck(),
        ),
        sql!(is_whole, game.id, new.game.actions.len()),
    ];
    changes.extend(required.map(|it| it.or_else(IfNoRow::Conflict)));
    if let Some(deck) = game.settings.deck().filter(|deck| !deck.is_ready()) {
        // A version that is due to be trimmed could lose the pairs of this game.
        let is_as_read = concat!(
            "SELECT 1 WHERE ",
            is_latest_deck!(),
            " OR $1 = 0 AND EXISTS (SELECT 1 FROM deck_versions WHERE id = $2 AND state <> 1 AND deck IS NOT NULL)"
        );
        changes.push(sql!(is_as_read, new.has_latest_deck, deck).or_else(IfNoRow::DeckChanged));
    }
    changes.push(people::index_game(game));
    history::credit(game, changes);
}
