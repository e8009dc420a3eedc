//! The SQL of people's answers, and of homework.

mod homework;

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::{PracticeStore, Result};
use flipshift_protocol::{AnswerLog, DeckLink, PracticeAnswer};

use super::{
    SqlStore,
    database::{Database, IfNoRow, sql},
    values::{Row, to_json},
};

const ANSWERS_DELETED_AT_ONCE: u32 = 2000;

#[async_trait]
impl PracticeStore for SqlStore {
    async fn logs(&self, player: PlayerId) -> Result<Vec<AnswerLog>> {
        let logs =
            "SELECT deck, count(*), CAST(sum(id % $2) AS bigint), max(at_ms) FROM answers WHERE player = $1
            GROUP BY deck ORDER BY 4 DESC, deck";
        let log = |row: &Row| {
            let (deck, answers) = (row.parsed(0)?, row.number(1)?);
            Ok(AnswerLog { deck, answers, checksum: row.number(2)?, last_at: row.number(3)? })
        };
        self.db.query(sql!(logs, player, AnswerLog::MODULUS)).await?.iter().map(log).collect()
    }

    async fn answers(&self, player: PlayerId, deck: DeckLink) -> Result<Vec<PracticeAnswer>> {
        let all =
            "SELECT id, pair, at_ms, day, is_right, server_day FROM answers WHERE player = $1 AND deck = $2";
        let answer = |row: &Row| {
            Ok(PracticeAnswer {
                id: row.number(0)?,
                pair: row.number(1)?,
                at: row.number(2)?,
                day: row.number(3)?,
                right: row.number::<u8>(4)? > 0,
                server_day: row.number_or_null(5),
            })
        };
        self.db.query(sql!(all, player, deck)).await?.iter().map(answer).collect()
    }

    async fn add_answers(&self, player: PlayerId, deck: DeckLink, answers: &[PracticeAnswer]) -> Result<()> {
        let row = |it: &PracticeAnswer| (it.id, it.pair, it.at, it.day, u8::from(it.right), it.server_day);
        let add = "INSERT INTO answers
            SELECT $1, $2, CAST(value ->> 0 AS bigint), CAST(value ->> 1 AS bigint),
                CAST(value ->> 2 AS bigint), CAST(value ->> 3 AS bigint), CAST(value ->> 4 AS bigint),
                CAST(value ->> 5 AS bigint)
            FROM json_array_elements(CAST($3 AS json)) AS item
            WHERE EXISTS (SELECT 1 FROM players WHERE id = $1 FOR KEY SHARE) ON CONFLICT DO NOTHING";
        // An answer from after the last day changes no report, and must not have one remade from a later deck.
        let earliest = answers.iter().map(|it| it.server_day.map_or(it.day, |day| day.min(it.day))).min();
        let stale = "UPDATE pupils SET version = NULL, changes = changes + 1
            WHERE player = $1 AND homework IN (SELECT code FROM homework WHERE deck = $2 AND last_day >= $3)";
        let add = sql!(add, player, deck, to_json(&Vec::from_iter(answers.iter().map(row))));
        self.backend.commit(vec![add.or_else(IfNoRow::Stop), sql!(stale, player, deck, earliest)]).await
    }

    async fn forget(&self, player: PlayerId, deck: DeckLink) -> Result<()> {
        erase_answers(&*self.db, player, deck).await
    }

    async fn last_at(&self, player: PlayerId) -> Result<Option<u64>> {
        let last =
            self.db.query_opt(sql!("SELECT max(at_ms) FROM answers WHERE player = $1", player)).await?;
        Ok(last.and_then(|row| row.number_or_null(0)))
    }
}

/// Erases all that a player has answered, set and joined.
pub async fn erase_all(db: &dyn Database, player: PlayerId) -> Result<()> {
    for row in db.query(sql!("SELECT code FROM homework WHERE owner = $1", player)).await? {
        homework::erase(db, row.parsed(0)?).await?;
    }
    db.erase(vec![sql!("DELETE FROM pupils WHERE player = $1", player)], Vec::new()).await?;
    for row in db.query(sql!("SELECT DISTINCT deck FROM answers WHERE player = $1", player)).await? {
        erase_answers(db, player, row.parsed(0)?).await?;
    }
    Ok(())
}

async fn erase_answers(db: &dyn Database, player: PlayerId, deck: DeckLink) -> Result<()> {
    let any = "SELECT id FROM answers WHERE player = $1 AND deck = $2 LIMIT 1";
    let delete = "DELETE FROM answers WHERE player = $1 AND deck = $2
        AND id IN (SELECT id FROM answers WHERE player = $1 AND deck = $2 LIMIT $3)";
    while db.query_opt(sql!(any, player, deck)).await?.is_some() {
        db.erase(vec![sql!(delete, player, deck, ANSWERS_DELETED_AT_ONCE)], Vec::new()).await?;
    }
    Ok(())
}
