//! Where challenges and their entries are kept. Every time is the store's own, in milliseconds since 1970.

mod daily;

use std::time::Duration;

use flipshift_engine::record::{ChallengeRecord, Entry, Player, PlayerId, Progress};
use flipshift_protocol::{EntrantNumber, NewChallenge, RoomCode, Seed};

pub use self::daily::Day;
use super::{
    StoreError,
    calendar::millis,
    dump::Cell,
    statements::{Row, Statements, json, values},
};

/// A challenge that is never started closes after this.
const LONGEST_HOLD_MS: i64 = *NewChallenge::OPEN_SECONDS.end() * 1000;

type Result<T> = std::result::Result<T, StoreError>;

pub struct Challenges<'a>(pub &'a dyn Statements);

/// Whose a new challenge is, and how long it runs.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    Owned { owner: PlayerId, held: bool, open_for: Duration, request: Option<&'a str> },
    Daily(Day),
}

#[derive(Clone)]
pub struct StoredChallenge {
    pub record: ChallengeRecord,
    /// A day's deal has a `day` instead.
    pub owner: Option<PlayerId>,
    pub day: Option<Day>,
    /// Negative once it has started.
    pub starts_in_ms: Option<i64>,
    pub closes_at: u64,
    /// Negative once it has closed.
    pub closes_in_ms: i64,
    pub open: bool,
    /// Grows with every change to an entry.
    pub changes: u64,
    pub uptime_ms: u64,
}

/// What a room's write runs for an attempt's report, with its challenge, player, stage and progress. The first move
/// brings the uptime up to date, because the attempt's time is counted from that. PostgreSQL has this in `write_room`.
pub const REPORT: [&str; 2] = [
    "INSERT INTO uptime SELECT 0, 0, now_ms() FROM entries
     WHERE challenge = $1 AND player = $2 AND began IS NULL AND $3 > 0 AND $4 IS NOT NULL
     ON CONFLICT (id) DO UPDATE
     SET up_ms = uptime.up_ms + greatest(-1000, least(now_ms() - uptime.seen_at, 15000)), seen_at = now_ms()",
    "UPDATE entries SET stage = $3, progress = $4, changes = changes + 1,
         began = CASE WHEN began IS NULL AND $3 > 0 THEN (SELECT up_ms FROM uptime) ELSE began END,
         named_at = CASE WHEN $3 = 0 AND progress <> $4 THEN now_ms() ELSE named_at END
     WHERE challenge = $1 AND player = $2
     AND EXISTS (SELECT 1 FROM challenges WHERE code = $1 AND closed_at IS NULL AND closes_at > now_ms())",
];

impl StoredChallenge {
    /// Whether it takes new entrants.
    pub fn admits(&self) -> bool {
        self.open && (self.day.is_none() || self.closes_in_ms > daily::GRACE_MS)
    }
}

/// The uptime is read on for a second from its last beat, which is as old as that can be while it is of interest.
macro_rules! select_entries {
    ($rest:literal) => {
        concat!(
            "SELECT player, number, room, struck, name_struck,
                 greatest(began, coalesce(
                     (SELECT closed_up_ms FROM challenges WHERE code = $1),
                     (SELECT up_ms + greatest(0, least(now_ms() - seen_at, 1000)) FROM uptime),
                     0)) - began,
                 progress, named_at
             FROM entries WHERE challenge = $1 ",
            $rest
        )
    };
}

impl Challenges<'_> {
    /// Does nothing if its code, its day or its request is taken, or its deck has just changed. Reading it back shows.
    pub async fn add(
        &self,
        ChallengeRecord { code, terms, seed }: &ChallengeRecord,
        occasion: Occasion<'_>,
    ) -> Result<()> {
        let now = self.now().await?;
        let (owner, day, closes_at, open_ms, request) = match occasion {
            Occasion::Owned { owner, held: true, open_for, request } => {
                (owner, None, now + LONGEST_HOLD_MS, Some(millis(open_for)), request)
            }
            Occasion::Owned { owner, open_for, request, .. } => {
                (owner, None, now + millis(open_for), None, request)
            }
            Occasion::Daily(day) => (PlayerId(0), Some(day), daily::closes_at(day), None, None),
        };
        let (starts_at, request) = (open_ms.is_none().then_some(0), request.map(String::from));
        let (deck, seed) = (terms.settings.deck().map(String::from), &seed.expose()[..]);
        let add = "INSERT INTO challenges (code, owner, day, deck, seed, starts_at, closes_at, terms, open_ms, request)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10
            WHERE $4 IS NULL OR EXISTS (SELECT 1 FROM decks WHERE latest = $4 FOR KEY SHARE)
            ON CONFLICT DO NOTHING";
        let values =
            values![*code, owner, day, deck, seed, starts_at, closes_at, json(terms), open_ms, request];
        self.0.execute(add, values).await
    }

    /// One whose time is over is closed first, so that no clock can open it again after its seed is out.
    pub async fn find(&self, code: RoomCode) -> Result<Option<StoredChallenge>> {
        let find = "SELECT terms, seed, owner, day, starts_at - now_ms(), closes_at, closed_at, closes_at - now_ms(),
                (SELECT CAST(coalesce(sum(changes), 0) AS bigint) FROM entries WHERE challenge = $1),
                coalesce((SELECT up_ms FROM uptime), 0)
            FROM challenges WHERE code = $1";
        let mut found = self.first(find, values![code]).await?;
        if let Some(row) = &found
            && row.number_or_null::<i64>(6).is_none()
            && row.number::<i64>(7)? <= 0
        {
            self.close(code).await?;
            found = self.first(find, values![code]).await?;
        }
        let Some(row) = found else { return Ok(None) };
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
        }))
    }

    /// The challenge that this request of this owner has made.
    pub async fn made_by(&self, owner: PlayerId, request: &str) -> Result<Option<RoomCode>> {
        let made = "SELECT code FROM challenges WHERE owner = $1 AND request = $2";
        self.code(made, values![owner, request.to_owned()]).await
    }

    /// Its time runs from the end of the countdown. Does nothing to one that has been started or has closed.
    pub async fn start(&self, code: RoomCode, countdown: Duration) -> Result<()> {
        let start = "UPDATE challenges SET starts_at = now_ms() + $2, closes_at = coalesce(now_ms() + $2 + open_ms, closes_at)
            WHERE code = $1 AND starts_at IS NULL AND closed_at IS NULL AND closes_at > now_ms()";
        self.0.execute(start, values![code, millis(countdown)]).await
    }

    /// The time of its attempts stops there, even if that was a while ago.
    pub async fn close(&self, code: RoomCode) -> Result<()> {
        let close = "UPDATE challenges SET closed_at = now_ms(), closes_at = least(closes_at, now_ms()),
                closed_up_ms = (SELECT up_ms + least(least(closes_at, now_ms()) - seen_at, 15000) FROM uptime)
            WHERE code = $1 AND closed_at IS NULL";
        self.0.execute(close, values![code]).await
    }

    pub async fn close_overdue(&self) -> Result<()> {
        let due = "SELECT code FROM challenges WHERE closed_at IS NULL AND closes_at <= now_ms()";
        for row in self.0.query(due, values![]).await? {
            self.close(row.parsed(0)?).await?;
        }
        Ok(())
    }

    /// Adds an entry, unless the player has one, the challenge has closed or has `most`, or another node has just
    /// taken the same number.
    pub async fn enlist(
        &self,
        code: RoomCode,
        player: &Player,
        room: RoomCode,
        streak: u32,
        most: EntrantNumber,
    ) -> Result<()> {
        // Whoever enters later has named themselves later, even if their statement began sooner.
        let enlist = "INSERT INTO entries
                (challenge, player, number, room, streak, struck, name_struck, stage, changes, progress, named_at)
            SELECT $1, $2, last + 1, $3, $4, 0, 0, 0, 1, $5,
                greatest(now_ms(), coalesce((SELECT named_at FROM entries WHERE challenge = $1 AND number = last), 0))
            FROM (SELECT coalesce(max(number), 0) AS last FROM entries WHERE challenge = $1) AS others
            WHERE last < $6 AND EXISTS (SELECT 1 FROM challenges WHERE code = $1 AND closed_at IS NULL)
            ON CONFLICT DO NOTHING";
        let progress = json(&Progress { name: player.name.clone(), ..Progress::default() });
        self.0
            .execute(enlist, values![code, player.id, room, i64::from(streak), progress, i64::from(most)])
            .await
    }

    /// Also counts those that are struck out.
    pub async fn count(&self, code: RoomCode) -> Result<EntrantNumber> {
        let count = "SELECT coalesce(max(number), 0) FROM entries WHERE challenge = $1";
        self.first(count, values![code]).await?.map_or(Ok(0), |row| row.number(0))
    }

    /// Gives an entry that has not begun another room, because its code is someone else's.
    pub async fn rehouse(&self, code: RoomCode, entry: &Entry, room: RoomCode) -> Result<()> {
        let rehouse =
            "UPDATE entries SET room = $4 WHERE challenge = $1 AND player = $2 AND room = $3 AND stage = 0";
        self.0.execute(rehouse, values![code, entry.player, entry.room, room]).await
    }

    pub async fn strike(&self, code: RoomCode, number: EntrantNumber, entry: bool, name: bool) -> Result<()> {
        let strike = "UPDATE entries SET struck = $3, name_struck = $4, changes = changes + 1
            WHERE challenge = $1 AND number = $2";
        self.0.execute(strike, values![code, i64::from(number), i64::from(entry), i64::from(name)]).await
    }

    pub async fn entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>> {
        self.first(select_entries!("AND player = $2"), values![code, player])
            .await?
            .as_ref()
            .map(entry)
            .transpose()
    }

    /// In the order of their numbers. They are read from their rows only as they are taken, which takes a while.
    pub async fn entries(
        &self,
        code: RoomCode,
    ) -> Result<impl Iterator<Item = Result<Entry>> + Send + use<>> {
        let rows = self.0.query(select_entries!("ORDER BY number"), values![code]).await?;
        Ok(rows.into_iter().map(|row| entry(&row)))
    }

    /// Whether the time of any attempt is running.
    pub async fn any_playing(&self) -> Result<bool> {
        let any = "SELECT code FROM challenges WHERE closed_at IS NULL AND closes_at > now_ms()
            AND EXISTS (SELECT 1 FROM entries WHERE challenge = code AND stage = 1) LIMIT 1";
        Ok(self.first(any, values![]).await?.is_some())
    }

    /// Advances the uptime to the present, by no more than this node has `seen` pass since it last did.
    /// Statements of two nodes can overtake each other, so a small step back is taken as it is.
    pub async fn beat(&self, seen: Duration) -> Result<()> {
        let beat = "INSERT INTO uptime VALUES (0, $1, now_ms()) ON CONFLICT (id) DO UPDATE
            SET up_ms = uptime.up_ms + greatest(-1000, least(now_ms() - uptime.seen_at, $1)), seen_at = now_ms()";
        self.0.execute(beat, values![millis(seen)]).await
    }

    /// Closes those whose time is over, and deletes those that closed before `cutoff`.
    pub(super) async fn sweep(&self, cutoff: i64) -> Result<()> {
        self.close_overdue().await?;
        for row in self.0.query("SELECT code FROM challenges WHERE closed_at < $1", values![cutoff]).await? {
            self.0
                .execute("DELETE FROM entries WHERE challenge = $1", values![row.parsed::<RoomCode>(0)?])
                .await?;
            self.0
                .execute("DELETE FROM challenges WHERE code = $1", values![row.parsed::<RoomCode>(0)?])
                .await?;
        }
        Ok(())
    }

    async fn now(&self) -> Result<i64> {
        self.0.query("SELECT now_ms()", values![]).await?[0].number(0)
    }

    async fn code(&self, sql: &'static str, values: Vec<Cell>) -> Result<Option<RoomCode>> {
        self.first(sql, values).await?.map(|row| row.parsed(0)).transpose()
    }

    async fn first(&self, sql: &'static str, values: Vec<Cell>) -> Result<Option<Row>> {
        Ok(self.0.query(sql, values).await?.into_iter().next())
    }
}

fn entry(row: &Row) -> Result<Entry> {
    Ok(Entry {
        player: row.player(0)?,
        number: row.number(1)?,
        room: row.parsed(2)?,
        struck: row.number::<u8>(3)? > 0,
        name_struck: row.number::<u8>(4)? > 0,
        ran_ms: row.number_or_null(5),
        progress: row.json(6)?,
        named_at: row.number_or_null(7),
    })
}
