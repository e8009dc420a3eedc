//! The SQL of homework and its pupils.

use async_trait::async_trait;
use flipshift_engine::{practice::PupilReport, record::PlayerId};
use flipshift_host::store::{
    HomeworkStore, LessonRef, PupilQuery, Result, StoredHomework, StoredPupil, challenges::DAY_MS,
    players::Page,
};
use flipshift_protocol::{Day, DeckLink, Effort, Homework, ListedHomework, PupilNumber, RoomCode};

use crate::store::{
    SqlStore,
    database::{Database, IfNoRow, Statement, sql},
    values::{Row, to_json},
};

/// Selects what [`homework`] reads, and then any further columns.
macro_rules! select_homework {
    ($($more:literal)?) => {
        concat!("SELECT code, owner, title, deck, first_day, last_day", $($more,)? " FROM homework ")
    };
}

/// Selects what [`pupil`] reads, with this for the column `wrong`.
macro_rules! select_pupils {
    ($wrong:literal) => {
        concat!(
            "SELECT player, number, name, version, changes, effort, ",
            $wrong,
            " FROM pupils WHERE homework = $1 "
        )
    };
}

impl SqlStore {
    pub(in crate::store) async fn sweep_homework(&self) -> Result<()> {
        let [latest, lifetime] = self.clock.limits_for_results();
        let expired = "SELECT code FROM homework WHERE ends_at < least($1, now_ms()) - $2";
        for row in self.db.query(sql!(expired, latest, lifetime)).await? {
            erase(&*self.db, row.parsed(0)?).await?;
        }
        Ok(())
    }

    async fn read_homework(&self, query: Statement) -> Result<Vec<StoredHomework>> {
        self.db.query(query).await?.iter().map(homework).collect()
    }
}

#[async_trait]
impl HomeworkStore for SqlStore {
    async fn add(&self, new: &StoredHomework, request: Option<&str>) -> Result<()> {
        let &StoredHomework { code, owner, ref title, deck, from, until } = new;
        let add = "INSERT INTO homework SELECT $1, $2, $3, $4, $5, $6, $7, now_ms(), $8, 0
            WHERE EXISTS (SELECT 1 FROM players WHERE id = $2 FOR KEY SHARE) ON CONFLICT DO NOTHING";
        self.db
            .execute(sql!(add, code, owner, request, &**title, deck, from, until, end_of(until)))
            .await
            .map(drop)
    }

    async fn find(&self, code: RoomCode) -> Result<Option<StoredHomework>> {
        Ok(self.read_homework(sql!(concat!(select_homework!(), "WHERE code = $1"), code)).await?.pop())
    }

    async fn find_by_request(&self, owner: PlayerId, request: &str) -> Result<Option<StoredHomework>> {
        let find = concat!(select_homework!(), "WHERE owner = $1 AND request = $2");
        Ok(self.read_homework(sql!(find, owner, request)).await?.pop())
    }

    async fn set_until(&self, code: RoomCode, until: Day) -> Result<()> {
        let set = "UPDATE homework SET last_day = $2, ends_at = greatest($3, now_ms()) WHERE code = $1";
        let stale = "UPDATE pupils SET version = NULL, changes = changes + 1 WHERE homework = $1";
        self.backend.commit(vec![sql!(set, code, until, end_of(until)), sql!(stale, code)]).await
    }

    async fn delete(&self, code: RoomCode) -> Result<()> {
        erase(&*self.db, code).await
    }

    async fn of_player(&self, player: PlayerId, page: Page) -> Result<Vec<(ListedHomework, Option<Effort>)>> {
        let own = concat!(
            select_homework!(", name, effort"),
            "LEFT JOIN pupils ON pupils.homework = code AND player = $1
             WHERE code IN (SELECT code FROM homework WHERE owner = $1
                UNION ALL SELECT pupils.homework FROM pupils WHERE player = $1)
             ORDER BY coalesce(joined_at, created_at) DESC, code LIMIT $2 OFFSET $3"
        );
        let listed = |row: &Row| Ok((homework(row)?.listed(player, row.parsed(6).ok()), row.json(7).ok()));
        self.db.query(sql!(own, player, page.most, page.skip)).await?.iter().map(listed).collect()
    }

    async fn joined(&self, player: PlayerId, deck: DeckLink) -> Result<Vec<StoredHomework>> {
        let joined = concat!(
            select_homework!(),
            "JOIN pupils ON pupils.homework = code WHERE player = $1 AND deck = $2"
        );
        self.read_homework(sql!(joined, player, deck)).await
    }

    async fn join(&self, code: RoomCode, player: PlayerId, name: &str) -> Result<()> {
        // The first statement's lock has those who join together take turns, so that each counts the others.
        let lock = "SELECT 1 FROM homework WHERE code = $1 FOR UPDATE";
        let rename = "UPDATE pupils SET name = $3 WHERE homework = $1 AND player = $2";
        let add = "INSERT INTO pupils SELECT code, $2, last_number + 1, $3, now_ms(), NULL, 0, $4, '[]' FROM homework
            WHERE code = $1 AND (SELECT count(*) FROM pupils WHERE pupils.homework = $1) < $5
            AND EXISTS (SELECT 1 FROM players WHERE id = $2 FOR KEY SHARE) ON CONFLICT DO NOTHING";
        let changes = vec![
            sql!(lock, code).or_else(IfNoRow::Stop),
            sql!(rename, code, player, name),
            sql!(add, code, player, name, to_json(&Effort::default()), Homework::MAX_PUPILS)
                .or_else(IfNoRow::Stop),
            sql!("UPDATE homework SET last_number = last_number + 1 WHERE code = $1", code),
        ];
        self.backend.commit(changes).await
    }

    async fn pupils(&self, code: RoomCode, which: PupilQuery) -> Result<Vec<StoredPupil>> {
        let query = match which {
            PupilQuery::One(player) => {
                sql!(concat!(select_pupils!("wrong"), "AND player = $2"), code, player)
            }
            PupilQuery::All => sql!(concat!(select_pupils!("wrong"), "ORDER BY number"), code),
            PupilQuery::Efforts => sql!(concat!(select_pupils!("'[]'"), "ORDER BY number"), code),
        };
        self.db.query(query).await?.iter().map(pupil).collect()
    }

    async fn save_reports(&self, code: RoomCode, pupils: &[StoredPupil]) -> Result<()> {
        let save = "UPDATE pupils SET version = $4, effort = $5, wrong = $6
            WHERE homework = $1 AND player = $2 AND changes = $3 AND number = $7";
        let save = |StoredPupil { player, number, changes, version, report, .. }: &StoredPupil| {
            let (effort, wrong) = (to_json(&report.effort), to_json(&report.wrong));
            sql!(save, code, *player, *changes, *version, effort, wrong, *number)
        };
        self.backend.commit(pupils.iter().map(save).collect()).await
    }

    async fn remove_pupil(&self, code: RoomCode, number: PupilNumber) -> Result<()> {
        let remove = sql!("DELETE FROM pupils WHERE homework = $1 AND number = $2", code, number);
        self.db.erase(vec![remove], Vec::new()).await
    }

    async fn lessons(&self, owner: PlayerId, most: usize) -> Result<Vec<LessonRef>> {
        // A challenge of format 3 does not say when it was made.
        let all =
            "SELECT code, CAST(0 AS bigint), CASE WHEN created_at > 0 THEN created_at ELSE closes_at END
                FROM challenges WHERE owner = $1
            UNION ALL SELECT code, 1, created_at FROM homework WHERE owner = $1 ORDER BY 3 DESC, 1 LIMIT $2";
        let lesson = |row: &Row| {
            Ok(LessonRef {
                code: row.parsed(0)?,
                is_homework: row.number::<u8>(1)? > 0,
                set_at: row.number(2)?,
            })
        };
        self.db.query(sql!(all, owner, most)).await?.iter().map(lesson).collect()
    }
}

pub async fn erase(db: &dyn Database, code: RoomCode) -> Result<()> {
    let deletes = ["DELETE FROM homework WHERE code = $1", "DELETE FROM pupils WHERE homework = $1"];
    db.erase(deletes.map(|delete| sql!(delete, code)).into(), Vec::new()).await
}

/// By this time the day has ended everywhere.
fn end_of(day: Day) -> i64 {
    (day + 2) * DAY_MS
}

fn homework(row: &Row) -> Result<StoredHomework> {
    Ok(StoredHomework {
        code: row.parsed(0)?,
        owner: row.player(1)?,
        title: row.parsed(2)?,
        deck: row.parsed(3)?,
        from: row.number(4)?,
        until: row.number(5)?,
    })
}

fn pupil(row: &Row) -> Result<StoredPupil> {
    Ok(StoredPupil {
        player: row.player(0)?,
        number: row.number(1)?,
        name: row.parsed(2)?,
        version: row.parsed(3).ok(),
        changes: row.number(4)?,
        report: PupilReport { effort: row.json(5)?, wrong: row.json(6)? },
    })
}
