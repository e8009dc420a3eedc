//! One challenge as this node last read it. Nodes share only the store, so each reads it for itself.

use std::{sync::Arc, time::Duration};

use flipshift_engine::{
    challenge::{ChallengeState, Standings},
    record::{ChallengeRecord, PlayerId},
    room::Moment,
};
use flipshift_protocol::Problem;
use tokio::sync::{Mutex, Semaphore, watch};

use crate::{
    Services,
    store::{Day, StoreError, StoredChallenge},
};

/// After reading the standings it rests this many times as long, so no crowd of readers keeps the store busy.
const REST_FOR_WORK: u32 = 4;
const MAX_REST: Duration = Duration::from_secs(1);
/// The owner gets every row, which can take a megabyte, in this many windows at once.
const MAX_FULL_VIEWS: usize = 8;

pub struct LiveChallenge {
    pub(crate) record: Arc<ChallengeRecord>,
    pub(crate) owner: Option<PlayerId>,
    pub(crate) day: Option<Day>,
    pub(super) full_views: Arc<Semaphore>,
    /// This is kept current only while it has receivers. It is `None` again once the challenge is gone.
    pub(super) snapshot: watch::Sender<Option<Arc<ChallengeSnapshot>>>,
    pub(super) services: Arc<Services>,
    state: watch::Sender<ChallengeState>,
    /// This is held during every read, so that none overtakes another.
    last_read: Mutex<LastRead>,
}

/// A challenge with its standings, at one moment. Its times are in seconds since 1970.
#[derive(PartialEq)]
pub struct ChallengeSnapshot {
    pub state: ChallengeState,
    pub closes_at: u64,
    /// When its first entrant came, or else when it closed or was read.
    pub played_at: u64,
    /// Whether it takes new entrants.
    pub admits: bool,
    pub standings: Standings,
}

/// The last read that included the entries.
#[derive(Default)]
struct LastRead {
    began: Option<Moment>,
    rest_until: Moment,
    /// All that the standings were made from. While it stays the same, so do they.
    basis: Option<(ChallengeState, bool, u64, u64)>,
}

/// What an attempt's room keeps of its challenge. Holding it keeps the challenge current.
pub struct ChallengeWatch {
    live: Arc<LiveChallenge>,
    state: watch::Receiver<ChallengeState>,
}

impl ChallengeWatch {
    pub fn current(&mut self) -> ChallengeState {
        self.state.borrow_and_update().clone()
    }

    /// Whether the challenge has closed and the room does not know it yet.
    pub async fn has_closed(&self) -> bool {
        let was_open = self.live.state.borrow().is_open() || self.state.has_changed().unwrap_or(false);
        was_open && self.live.read_in_turn().await.is_ok_and(|stored| !stored.open)
    }

    pub fn owner(&self) -> Option<PlayerId> {
        self.live.owner
    }

    pub async fn changed(&mut self) {
        self.state.changed().await.expect("this holds the sender");
    }
}

impl LiveChallenge {
    pub(super) fn new(stored: StoredChallenge, services: Arc<Services>) -> Self {
        let (starts_at, closed_at) = start_and_close(&stored, services.now());
        let record = Arc::new(stored.record);
        Self {
            state: watch::Sender::new(ChallengeState { record: Arc::clone(&record), starts_at, closed_at }),
            record,
            owner: stored.owner,
            day: stored.day,
            full_views: Arc::new(Semaphore::new(MAX_FULL_VIEWS)),
            snapshot: watch::Sender::new(None),
            last_read: Mutex::default(),
            services,
        }
    }

    pub(crate) fn watch(self: Arc<Self>) -> Box<ChallengeWatch> {
        Box::new(ChallengeWatch { state: self.state.subscribe(), live: self })
    }

    /// Gives the player's streak up to the day before this deal's, or 0 if this is not a daily deal.
    pub(crate) async fn earlier_streak(&self, player: PlayerId) -> Result<u32, StoreError> {
        let Some(day) = self.day else { return Ok(0) };
        self.services.store.challenges().streak(player, day - 1).await
    }

    /// Gives standings that were read after this call began. Those who ask together share one read.
    pub(super) async fn snapshot(&self) -> Result<Arc<ChallengeSnapshot>, Problem> {
        let runtime = &self.services.runtime;
        let (asked, mut last) = (runtime.now(), self.last_read.lock().await);
        if last.began.is_none_or(|began| began <= asked) {
            runtime.sleep_until(last.rest_until).await;
            let began = runtime.now();
            self.read_entries(&mut last).await?;
            let ended = runtime.now();
            (last.began, last.rest_until) =
                (Some(began), ended + MAX_REST.min(REST_FOR_WORK * (ended - began)));
        }
        self.snapshot.borrow().clone().ok_or(Problem::NoSuchChallenge)
    }

    /// Tells its rooms, and any viewers, of what has changed in the store.
    pub(super) async fn refresh(&self) -> Result<(), Problem> {
        if self.snapshot.receiver_count() > 0 {
            return self.snapshot().await.map(drop);
        }
        self.read_in_turn().await.map(drop)
    }

    async fn read_in_turn(&self) -> Result<StoredChallenge, Problem> {
        let _turn = self.last_read.lock().await;
        self.read().await
    }

    async fn read(&self) -> Result<StoredChallenge, Problem> {
        let Some(stored) = self.services.store.challenges().find(self.record.code).await? else {
            self.snapshot.send_if_modified(|snapshot| snapshot.take().is_some());
            return Err(Problem::NoSuchChallenge);
        };
        let (starts_at, closed_at) = start_and_close(&stored, self.services.now());
        self.state.send_if_modified(|state| {
            let before = (state.starts_at, state.closed_at);
            // The first values are kept, since each reading of them would differ a little.
            (state.starts_at, state.closed_at) = (before.0.or(starts_at), before.1.or(closed_at));
            before != (state.starts_at, state.closed_at)
        });
        Ok(stored)
    }

    async fn read_entries(&self, last: &mut LastRead) -> Result<(), Problem> {
        let (stored, state) = (self.read().await?, self.state.borrow().clone());
        let is_timed = state.is_open() && state.record.terms.settings.time_allowed().is_some();
        let uptime_ms = if is_timed { stored.uptime_ms } else { 0 };
        let basis = Some((state.clone(), stored.admits(), stored.changes, uptime_ms));
        if basis == last.basis {
            return Ok(());
        }
        let entries = self.services.store.challenges().entries(self.record.code).await?;
        let rank = move || {
            let entries: Vec<_> = entries.collect::<Result<_, StoreError>>()?;
            let standings = Standings::of(&entries, &state.record.terms.settings, state.is_open());
            let until = stored.closes_at.saturating_add_signed(-stored.closes_in_ms.max(0));
            let played_at = entries.iter().filter_map(|entry| entry.named_at).min().unwrap_or(until) / 1000;
            let (closes_at, admits) = (stored.closes_at / 1000, stored.admits());
            Ok::<_, StoreError>(ChallengeSnapshot { state, closes_at, played_at, admits, standings })
        };
        let next = Some(Arc::new(self.services.runtime.compute(rank).await.map_err(|_| Problem::Storage)??));
        self.snapshot.send_if_modified(|snapshot| std::mem::replace(snapshot, next.clone()) != next);
        last.basis = basis;
        Ok(())
    }
}

/// Converts the store's times to the host's clock.
fn start_and_close(stored: &StoredChallenge, now: Moment) -> (Option<Moment>, Option<Moment>) {
    let ahead = |ms: i64| ms.try_into().map_or(Moment::START, |ms| now + Duration::from_millis(ms));
    let closed_for = Duration::from_millis(stored.closes_in_ms.min(0).unsigned_abs());
    let closed_at = Moment::START + (now - Moment::START).saturating_sub(closed_for);
    (stored.starts_in_ms.map(ahead), (!stored.open).then_some(closed_at))
}
