//! Erases entries and challenges.

use std::cmp::Reverse;

use flipshift_engine::{
    games::league,
    record::{ChallengeTerms, GameResult, PersonalBest, Player, PlayerId, personal_best},
};
use flipshift_host::store::{Notice, Result};
use flipshift_protocol::{EntrantNumber, GameId, RoomCode, Settings};

use super::{Eraser, HISTORY_ROWS_AT_ONCE, persist};
use crate::store::{
    database::{IfNoRow, Statement, sql},
    history::offer_best,
    notices,
    values::Row,
};

/// The game of player `$1` at challenge `$2`. The seed tells it from one at an expired challenge of the same code.
macro_rules! attempted {
    () => {
        "SELECT id FROM game_players JOIN games ON id = game_players.game
         WHERE game_players.player = $1 AND challenge = $2 AND seed = (SELECT seed FROM challenges WHERE code = $2)"
    };
}

/// The history is numbered without gaps. Later games pass through negative numbers, so that no two ever share one.
const ERASE_ATTEMPT: [&str; 5] = [
    concat!(
        "UPDATE history SET number = -number WHERE player = $1
         AND number > (SELECT min(number) FROM history WHERE player = $1 AND game IN (",
        attempted!(),
        "))"
    ),
    concat!("DELETE FROM history WHERE player = $1 AND game IN (", attempted!(), ")"),
    concat!("DELETE FROM bests WHERE player = $1 AND game IN (", attempted!(), ")"),
    concat!("DELETE FROM actions WHERE game IN (", attempted!(), ")"),
    concat!("DELETE FROM games WHERE id IN (", attempted!(), ")"),
];
const CLOSE_GAP: &str = "UPDATE history SET number = -number - 1 WHERE player = $1 AND number < 0";

impl Eraser {
    /// The rooms of the other entrants have nothing of the owner's, and expire as they do after any challenge.
    pub(super) async fn erase_challenges_and_entries(&self, player: PlayerId) -> Result<()> {
        for row in self.read(sql!("SELECT code FROM challenges WHERE owner = $1", player)).await? {
            let code = row.text(0)?;
            let deletes =
                ["DELETE FROM challenges WHERE code = $1", "DELETE FROM entries WHERE challenge = $1"];
            self.commit(deletes.map(|delete| sql!(delete, code)).into()).await?;
        }
        for row in self.read(sql!("SELECT challenge, number FROM entries WHERE player = $1", player)).await? {
            self.commit(remove_entry(row.parsed(0)?, row.number(1)?).into()).await?;
        }
        Ok(())
    }

    pub async fn erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()> {
        persist(|| self.try_to_erase_entry(challenge, number)).await
    }

    async fn try_to_erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()> {
        let find = "SELECT player, room, terms FROM entries JOIN challenges ON code = challenge WHERE code = $1 AND number = $2";
        let Some(row) = self.read(sql!(find, challenge, number)).await?.pop() else { return Ok(()) };
        let (player, room, terms): (_, RoomCode, ChallengeTerms) =
            (row.player(0)?, row.parsed(1)?, row.json(2)?);
        let games = self.read(sql!(attempted!(), player, challenge)).await?;
        let games = games.iter().map(|row| row.bytes(0).map(GameId)).collect::<Result<Vec<_>>>()?;
        let next_best = self.best_but(player, &terms.settings, &games).await?;

        // These locks are taken in the order that a room's write takes them. The second holds back the player's
        // other games, which would take their numbers in the history from the old count.
        let mut changes = vec![
            sql!("SELECT 1 FROM rooms WHERE code = $1 FOR UPDATE", room),
            sql!("SELECT 1 FROM players WHERE id = $1 FOR UPDATE", player),
        ];
        changes.extend(remove_entry(challenge, number));
        let delete_room =
            "DELETE FROM rooms WHERE code = (SELECT room FROM room_players WHERE room = $1 AND player = $2)";
        changes.push(sql!(delete_room, room, player));
        changes.extend(ERASE_ATTEMPT.map(|erase| sql!(erase, player, challenge)));
        changes.push(sql!(CLOSE_GAP, player));
        changes.extend(next_best.map(|(game, best)| offer_best(player, game, best)));
        changes.push(notices::post(Notice::EntryErased(player, room)));
        self.0.erase(changes, games).await
    }

    /// Finds the player's best game on a board like this one, apart from the `erased` games.
    async fn best_but(
        &self,
        player: PlayerId,
        like: &Settings,
        erased: &[GameId],
    ) -> Result<Option<(GameId, PersonalBest)>> {
        let Some(league) = league(&like.rules) else { return Ok(None) };
        let page = "SELECT id, settings, players, result, number FROM history JOIN games ON id = game
            WHERE player = $1 AND number > $2 ORDER BY number LIMIT $3";
        let (mut best, mut after) = (None, -1_i64);
        while let rows @ [.., last] =
            &self.read(sql!(page, player, after, HISTORY_ROWS_AT_ONCE / 10)).await?[..]
        {
            after = last.number(4)?;
            let others = rows
                .iter()
                .filter_map(as_best)
                .filter(|(id, it)| it.league == league && !erased.contains(id));
            best = best
                .into_iter()
                .chain(others)
                .min_by_key(|(_, it)| (Reverse(it.score), it.turns, it.duration_ms));
        }
        Ok(best)
    }
}

fn as_best(row: &Row) -> Option<(GameId, PersonalBest)> {
    let (players, result): (Vec<Option<Player>>, GameResult) = (row.json(2).ok()?, row.json(3).ok()?);
    Some((GameId(row.bytes(0).ok()?), personal_best(&row.json(1).ok()?, &players, &result)?))
}

/// The challenge keeps the entry's number and its count of changes, so that neither is ever given again.
fn remove_entry(challenge: RoomCode, number: EntrantNumber) -> [Statement; 4] {
    let lock = "SELECT 1 FROM entries WHERE challenge = $1 AND number = $2 FOR UPDATE";
    let count = "UPDATE challenges SET last_erased = greatest(last_erased, $2),
            erased_changes = erased_changes + 1 + (SELECT changes FROM entries WHERE challenge = $1 AND number = $2)
        WHERE code = $1";
    [
        sql!("SELECT 1 FROM challenges WHERE code = $1 FOR NO KEY UPDATE", challenge),
        sql!(lock, challenge, number).or_else(IfNoRow::Conflict),
        sql!(count, challenge, number),
        sql!("DELETE FROM entries WHERE challenge = $1 AND number = $2", challenge, number),
    ]
}
