//! One challenge as this node last read it. The store is all that its nodes share, so each looks there for itself.

use std::{sync::Arc, time::Duration};

use flipshift_engine::{
    record::{ChallengeRecord, PlayerId},
    room::{Contest, Moment, Standings},
};
use tokio::{
    sync::{Mutex, Semaphore, watch},
    task::spawn_blocking,
    time::{Instant, sleep_until},
};

use super::{Clock, Refused};
use crate::store::{Day, Store, StoreError, StoredChallenge};

/// After reading the standings it rests this many times as long, so no crowd of readers keeps the store busy.
const REST_FOR_WORK: u32 = 4;
const LONGEST_REST: Duration = Duration::from_secs(1);
/// In how many windows at once its owner gets every row, which can take a megabyte.
const FULL_VIEWS: usize = 8;

pub struct Board {
    pub record: Arc<ChallengeRecord>,
    pub owner: Option<PlayerId>,
    pub day: Option<Day>,
    pub full_views: Arc<Semaphore>,
    contest: watch::Sender<Contest>,
    /// Kept current only while it has receivers.
    tally: watch::Sender<Option<Arc<Tally>>>,
    /// Held during a look, so that none overtakes another.
    last_look: Mutex<Look>,
    store: Arc<dyn Store>,
    clock: Clock,
}

/// A challenge with its standings, at one moment.
#[derive(PartialEq)]
pub struct Tally {
    pub contest: Contest,
    /// In seconds since 1970.
    pub closes_at: u64,
    /// When its first entrant came, or else when it closed or this was read. In seconds since 1970.
    pub played_at: u64,
    /// It takes new entrants.
    pub admits: bool,
    pub standings: Standings,
}

/// The last look that took in the entries.
struct Look {
    began: Option<Instant>,
    rest_until: Instant,
    /// All that the standings were made from. While it stays the same, so do they.
    basis: Option<(Contest, bool, u64, u64)>,
}

/// What an attempt's room keeps of its challenge. It keeps the board current too.
pub struct Following {
    board: Arc<Board>,
    news: watch::Receiver<Contest>,
}

impl Following {
    pub fn current(&mut self) -> Contest {
        self.news.borrow_and_update().clone()
    }

    /// Whether it has closed unknown to the room, which is a cause for the store to refuse the room's write.
    pub async fn has_closed(&self) -> bool {
        let was_open = self.board.contest.borrow().is_open() || self.news.has_changed().unwrap_or(false);
        was_open && self.board.look_in_turn().await.is_ok_and(|stored| !stored.open)
    }

    pub async fn changed(&mut self) {
        self.news.changed().await.expect("the board outlives its followers");
    }
}

impl Board {
    pub(super) fn new(stored: StoredChallenge, store: Arc<dyn Store>, clock: Clock) -> Self {
        let (starts_at, closed_at) = (starts_at(&stored, clock), closed_at(&stored, clock));
        let record = Arc::new(stored.record);
        Self {
            contest: watch::Sender::new(Contest { record: Arc::clone(&record), starts_at, closed_at }),
            record,
            owner: stored.owner,
            day: stored.day,
            full_views: Arc::new(Semaphore::new(FULL_VIEWS)),
            tally: watch::Sender::new(None),
            last_look: Mutex::new(Look { began: None, rest_until: Instant::now(), basis: None }),
            store,
            clock,
        }
    }

    pub(super) fn follow(self: Arc<Self>) -> Box<Following> {
        Box::new(Following { news: self.contest.subscribe(), board: self })
    }

    pub fn news(&self) -> watch::Receiver<Option<Arc<Tally>>> {
        self.tally.subscribe()
    }

    pub fn readers(&self) -> usize {
        self.tally.receiver_count()
    }

    /// As it stands after this call began. Those who ask together share one look.
    pub async fn tally(&self) -> Result<Arc<Tally>, Refused> {
        let asked = Instant::now();
        let mut last = self.last_look.lock().await;
        if last.began.is_none_or(|began| began <= asked) {
            sleep_until(last.rest_until).await;
            let began = Instant::now();
            self.look_at_entries(&mut last).await?;
            last.began = Some(began);
            last.rest_until = Instant::now() + LONGEST_REST.min(REST_FOR_WORK * began.elapsed());
        }
        Ok(self.tally.borrow().clone().expect("a look has left one"))
    }

    /// Tells its rooms, and any readers, of what has changed.
    pub(super) async fn catch_up(&self) -> Result<(), Refused> {
        if self.readers() > 0 {
            return self.tally().await.map(drop);
        }
        self.look_in_turn().await.map(drop)
    }

    async fn look_in_turn(&self) -> Result<StoredChallenge, Refused> {
        let _turn = self.last_look.lock().await;
        self.look().await
    }

    async fn look(&self) -> Result<StoredChallenge, Refused> {
        let stored =
            self.store.challenges()?.find(self.record.code).await?.ok_or(Refused::NoSuchChallenge)?;
        self.contest.send_if_modified(|contest| {
            let before = (contest.starts_at, contest.closed_at);
            // Taken once, since each reading of them would differ a little.
            contest.starts_at = contest.starts_at.or(starts_at(&stored, self.clock));
            contest.closed_at = contest.closed_at.or(closed_at(&stored, self.clock));
            before != (contest.starts_at, contest.closed_at)
        });
        Ok(stored)
    }

    async fn look_at_entries(&self, last: &mut Look) -> Result<(), Refused> {
        let (stored, contest) = (self.look().await?, self.contest.borrow().clone());
        let is_timed = contest.is_open() && contest.record.terms.settings.time_allowed().is_some();
        let basis = Some((
            contest.clone(),
            stored.admits(),
            stored.changes,
            if is_timed { stored.uptime_ms } else { 0 },
        ));
        if basis == last.basis {
            return Ok(());
        }
        let entries = self.store.challenges()?.entries(self.record.code).await?;
        let rank = move || {
            let entries: Vec<_> = entries.collect::<Result<_, StoreError>>()?;
            let standings = Standings::of(&entries, &contest.record.terms.settings, contest.is_open());
            let until = stored.closes_at.saturating_add_signed(-stored.closes_in_ms.max(0));
            let played_at = entries.iter().filter_map(|entry| entry.named_at).min().unwrap_or(until) / 1000;
            let (closes_at, admits) = (stored.closes_at / 1000, stored.admits());
            Ok::<_, StoreError>(Tally { contest, closes_at, played_at, admits, standings })
        };
        let next = Some(Arc::new(spawn_blocking(rank).await.map_err(|_| Refused::Storage)??));
        self.tally.send_if_modified(|tally| std::mem::replace(tally, next.clone()) != next);
        last.basis = basis;
        Ok(())
    }
}

fn starts_at(stored: &StoredChallenge, clock: Clock) -> Option<Moment> {
    let ahead = |ms: u64| clock.now() + Duration::from_millis(ms);
    stored.starts_in_ms.map(|ms| ms.try_into().map_or(Moment::START, ahead))
}

fn closed_at(stored: &StoredChallenge, clock: Clock) -> Option<Moment> {
    let ago = Duration::from_millis(stored.closes_in_ms.min(0).unsigned_abs());
    (!stored.open).then(|| Moment::START + (clock.now() - Moment::START).saturating_sub(ago))
}
