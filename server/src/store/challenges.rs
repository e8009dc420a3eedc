//! The SQL of challenges, their entries, and the uptime by which attempts are timed.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use flipshift_engine::record::{ChallengeRecord, Entry, EntryStage, PlayerId, Progress, ProgressReport};
use flipshift_host::store::{
    ChallengeKind, ChallengeStore, Day, NewEntry, Result, StoredChallenge,
    challenges::{ChallengeKey, Entries, MAX_UPTIME_STEP_MS, Schedule, UPTIME_READ_AHEAD_MS, millis},
};
use flipshift_protocol::{EntrantNumber, RoomCode, Seed};

use super::{
    database::{Database, IfNoRow, Statement, sql},
    expiry_clock::ExpiryClock,
    values::{Row, to_json},
};

/// Matches the challenges that are open and not overdue.
macro_rules! is_running {
    () => {
        " closed_at IS NULL AND closes_at > now_ms() "
    };
}
pub(super) use is_running;

/// Ends an insert into `uptime`, which advances it by at most `$1`. Statements of two nodes can overtake each other,
/// so a small step back is taken as it is.
macro_rules! or_advance_uptime {
    () => {
        " ON CONFLICT (id) DO UPDATE
          SET up_ms = uptime.up_ms + greatest(-1000, least(now_ms() - uptime.seen_at, $1)), seen_at = now_ms()"
    };
}

macro_rules! select_entries {
    () => {
        "SELECT player, number, room, struck, name_struck, progress, named_at,
             greatest(began, coalesce(
                 (SELECT closed_up_ms FROM challenges WHERE code = $1),
                 (SELECT up_ms + greatest(0, least(now_ms() - seen_at, $2)) FROM uptime),
                 0)) - began
         FROM entries WHERE challenge = $1 "
    };
}

/// A daily deal has this in its column `owner`.
const NO_OWNER: PlayerId = PlayerId(0);

pub struct SqlChallenges(pub Arc<dyn Database>);

/// Gives the part of a room's write that stores an attempt's progress.
pub fn save_report(&ProgressReport { challenge, player, ref progress }: &ProgressReport) -> Vec<Statement> {
    // The lock makes a close wait for this write, so the standings that follow a close are final.
    let is_open = concat!("SELECT 1 FROM challenges WHERE code = $1 AND", is_running!(), " FOR SHARE");
    let mut statements = vec![sql!(is_open, challenge).or_else(IfNoRow::Conflict)];
    if progress.stage != EntryStage::Entered {
        // The first move brings the uptime up to date, because the attempt's time is counted from that.
        let advance = concat!(
            "INSERT INTO uptime SELECT 0, 0, now_ms() FROM entries WHERE challenge = $2 AND player = $3 AND began IS NULL",
            or_advance_uptime!()
        );
        statements.push(sql!(advance, MAX_UPTIME_STEP_MS, challenge, player));
    }
    let save = "UPDATE entries SET stage = $3, progress = $4, changes = changes + 1,
            began = CASE WHEN began IS NULL AND $3 > 0 THEN (SELECT up_ms FROM uptime) ELSE began END,
            named_at = CASE WHEN $3 = 0 AND progress <> $4 THEN now_ms() ELSE named_at END
        WHERE challenge = $1 AND player = $2";
    let save = sql!(save, challenge, player, progress.stage as u8, to_json(progress));
    statements.push(save.or_else(IfNoRow::Conflict));
    statements
}

impl SqlChallenges {
    /// Closes the overdue challenges, and deletes those that have expired. A daily deal lasts as long as a room.
    pub(super) async fn sweep(&self, clock: &ExpiryClock) -> Result<()> {
        self.close_overdue().await?;
        let ([.., of_daily], [latest, of_others]) = (clock.limits(), clock.limits_for_results());
        let expired = "SELECT code FROM challenges
            WHERE closed_at < least($1, now_ms()) - CASE WHEN day IS NULL THEN $2 ELSE $3 END";
        for code in self.codes(sql!(expired, latest, of_others, of_daily)).await? {
            self.change(sql!("DELETE FROM entries WHERE challenge = $1", code)).await?;
            self.change(sql!("DELETE FROM challenges WHERE code = $1", code)).await?;
        }
        Ok(())
    }

    async fn change(&self, change: Statement) -> Result<()> {
        self.0.execute(change).await.map(drop)
    }

    async fn codes(&self, query: Statement) -> Result<Vec<RoomCode>> {
        self.0.query(query).await?.iter().map(|row| row.parsed(0)).collect()
    }

    async fn read(&self, code: RoomCode) -> Result<Option<StoredChallenge>> {
        let read = "SELECT terms, seed, owner, day, starts_at - now_ms(), closes_at, closed_at, closes_at - now_ms(),
                erased_changes + (SELECT CAST(coalesce(sum(changes), 0) AS bigint) FROM entries WHERE challenge = $1),
                coalesce((SELECT up_ms FROM uptime), 0),
                greatest(last_erased, (SELECT coalesce(max(number), 0) FROM entries WHERE challenge = $1))
            FROM challenges WHERE code = $1";
        let Some(row) = self.0.query_opt(sql!(read, code)).await? else { return Ok(None) };
        let day = row.number_or_null(3);
        Ok(Some(StoredChallenge {
            record: ChallengeRecord { code, terms: row.json(0)?, seed: Seed::new(row.bytes(1)?) },
            owner: Some(row.player(2)?).filter(|_| day.is_none()),
            day,
            starts_in_ms: row.number_or_null(4),
            closes_at: row.number(5)?,
            closes_in_ms: row.number(7)?,
            open: row.number_or_null::<i64>(6).is_none(),
            changes: row.number(8)?,
            uptime_ms: row.number(9)?,
            entrants: row.number(10)?,
        }))
    }
}

#[async_trait]
impl ChallengeStore for SqlChallenges {
    async fn add(&self, record: &ChallengeRecord, kind: ChallengeKind<'_>) -> Result<()> {
        let ChallengeRecord { code, terms, seed } = record;
        let Schedule { starts_at, closes_at, open_ms } = kind.schedule(self.now().await?);
        let (owner, request, day) = kind.key();
        let (owner, deck, seed) = (owner.unwrap_or(NO_OWNER), terms.settings.deck(), *seed.expose());
        let add = "INSERT INTO challenges
                (code, owner, day, deck, seed, starts_at, closes_at, terms, open_ms, request, created_at)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, now_ms()
            WHERE ($3 IS NOT NULL OR EXISTS (SELECT 1 FROM players WHERE id = $2 FOR KEY SHARE))
            AND ($11 = 0 OR EXISTS (SELECT 1 FROM decks WHERE latest = $4 FOR KEY SHARE))
            ON CONFLICT DO NOTHING";
        let has_stored_deck = deck.is_some_and(|deck| !deck.is_ready());
        let add = sql!(
            add,
            *code,
            owner,
            day,
            deck,
            seed,
            starts_at,
            closes_at,
            to_json(terms),
            open_ms,
            request,
            has_stored_deck
        );
        self.change(add).await
    }

    async fn find(&self, code: RoomCode) -> Result<Option<StoredChallenge>> {
        match self.read(code).await? {
            Some(overdue) if overdue.open && overdue.closes_in_ms <= 0 => {
                self.close(code).await?;
                self.read(code).await
            }
            found => Ok(found),
        }
    }

    async fn find_by_key(&self, (owner, request, day): ChallengeKey<'_>) -> Result<Option<RoomCode>> {
        let find = "SELECT code FROM challenges WHERE owner = $1 AND request = $2 OR day = $3";
        Ok(self.codes(sql!(find, owner.unwrap_or(NO_OWNER), request, day)).await?.pop())
    }

    async fn start(&self, code: RoomCode, countdown: Duration) -> Result<()> {
        let start = concat!(
            "UPDATE challenges SET starts_at = now_ms() + $2, closes_at = coalesce(now_ms() + $2 + open_ms, closes_at)
             WHERE code = $1 AND starts_at IS NULL AND",
            is_running!()
        );
        self.change(sql!(start, code, millis(countdown))).await
    }

    async fn close(&self, code: RoomCode) -> Result<()> {
        let close = "UPDATE challenges SET closed_at = now_ms(), closes_at = least(closes_at, now_ms()),
                closed_up_ms = (SELECT up_ms + least(least(closes_at, now_ms()) - seen_at, $2) FROM uptime)
            WHERE code = $1 AND closed_at IS NULL";
        self.change(sql!(close, code, MAX_UPTIME_STEP_MS)).await
    }

    async fn close_overdue(&self) -> Result<()> {
        let overdue = sql!("SELECT code FROM challenges WHERE closed_at IS NULL AND closes_at <= now_ms()");
        for code in self.codes(overdue).await? {
            self.close(code).await?;
        }
        Ok(())
    }

    async fn add_entry(&self, code: RoomCode, new: NewEntry<'_>) -> Result<()> {
        let NewEntry { player, room, streak, most } = new;
        // Whoever enters later has taken their name later, even if their statement began sooner.
        let add = "INSERT INTO entries
                (challenge, player, number, room, streak, struck, name_struck, stage, changes, progress, named_at)
            SELECT $1, $2, last + 1, $3, $4, 0, 0, 0, 1, $5,
                greatest(now_ms(), coalesce((SELECT named_at FROM entries WHERE challenge = $1 AND number = last), 0))
            FROM (SELECT greatest(last_erased, (SELECT coalesce(max(number), 0) FROM entries WHERE challenge = $1)) AS last
                FROM challenges WHERE code = $1 AND closed_at IS NULL FOR SHARE) AS others
            WHERE last < $6 AND EXISTS (SELECT 1 FROM players WHERE id = $2 FOR KEY SHARE)
            ON CONFLICT DO NOTHING";
        let progress = to_json(&Progress::of(player));
        self.change(sql!(add, code, player.id, room, streak, progress, most)).await
    }

    async fn move_entry(&self, code: RoomCode, entry: &Entry, room: RoomCode) -> Result<()> {
        let update =
            "UPDATE entries SET room = $4 WHERE challenge = $1 AND player = $2 AND room = $3 AND stage = 0";
        self.change(sql!(update, code, entry.player, entry.room, room)).await
    }

    async fn strike(&self, code: RoomCode, number: EntrantNumber, entry: bool, name: bool) -> Result<()> {
        let strike = "UPDATE entries SET struck = $3, name_struck = $4, changes = changes + 1
            WHERE challenge = $1 AND number = $2";
        self.change(sql!(strike, code, number, entry, name)).await
    }

    async fn entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>> {
        let own = sql!(concat!(select_entries!(), "AND player = $3"), code, UPTIME_READ_AHEAD_MS, player);
        self.0.query_opt(own).await?.map(entry).transpose()
    }

    async fn entries(&self, code: RoomCode) -> Result<Entries> {
        let all = sql!(concat!(select_entries!(), "ORDER BY number"), code, UPTIME_READ_AHEAD_MS);
        Ok(Box::new(self.0.query(all).await?.into_iter().map(entry)))
    }

    async fn any_playing(&self) -> Result<bool> {
        let any = concat!(
            "SELECT code FROM challenges WHERE",
            is_running!(),
            "AND EXISTS (SELECT 1 FROM entries WHERE challenge = code AND stage = 1) LIMIT 1"
        );
        Ok(self.0.query_opt(sql!(any)).await?.is_some())
    }

    async fn advance_uptime(&self, seen: Duration) -> Result<()> {
        let advance = concat!("INSERT INTO uptime VALUES (0, $1, now_ms())", or_advance_uptime!());
        self.change(sql!(advance, millis(seen))).await
    }

    async fn now(&self) -> Result<i64> {
        self.0.query(sql!("SELECT now_ms()")).await?[0].number(0)
    }

    async fn finished_days(&self, player: PlayerId, last: Day) -> Result<Vec<(Day, u32)>> {
        let finished = "SELECT day, streak FROM challenges JOIN entries ON challenge = code
            WHERE day <= $1 AND player = $2 AND stage = 2 ORDER BY day DESC";
        let rows = self.0.query(sql!(finished, last, player)).await?;
        rows.iter().map(|row| Ok((row.number(0)?, row.number(1)?))).collect()
    }
}

fn entry(row: Row) -> Result<Entry> {
    Ok(Entry {
        player: row.player(0)?,
        number: row.number(1)?,
        room: row.parsed(2)?,
        struck: row.number::<u8>(3)? > 0,
        name_struck: row.number::<u8>(4)? > 0,
        progress: row.json(5)?,
        named_at: row.number_or_null(6),
        ran_ms: row.number_or_null(7),
    })
}
