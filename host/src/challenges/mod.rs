//! The challenges that someone on this node is playing or looking at.

mod creating;
mod feed;
mod live;
mod uptime;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use flipshift_engine::record::{Entry, PlayerId};
use flipshift_protocol::{Problem, RoomCode};

pub(crate) use creating::{CODES_TO_TRY, checked_request, checked_title};
pub(crate) use feed::{Feed, Viewer};
pub(crate) use live::ChallengeWatch;
pub use live::{ChallengeSnapshot, LiveChallenge};

use self::uptime::Uptime;
use crate::{
    Services,
    limits::Quota,
    lock,
    players::Caller,
    store::{Day, Result},
};

/// The standings, a start and a close can lag this far between nodes.
const REFRESH_EVERY: Duration = Duration::from_millis(500);

/// It holds `None` if there is no such challenge.
type Opened = Result<Option<Arc<LiveChallenge>>>;

/// The challenge that a player has asked for, or why they cannot have it.
type Found = Result<Arc<LiveChallenge>, Problem>;

pub struct ChallengeService {
    services: Arc<Services>,
    in_use: Mutex<HashMap<RoomCode, Weak<LiveChallenge>>>,
    uptime: Uptime,
}

impl ChallengeService {
    pub(crate) fn new(services: &Arc<Services>) -> Arc<Self> {
        let uptime = Uptime::new(services);
        Arc::new(Self { services: Arc::clone(services), in_use: Mutex::default(), uptime })
    }

    /// The challenge keeps itself current for as long as anyone holds it.
    pub(crate) async fn open(self: &Arc<Self>, code: RoomCode) -> Opened {
        if let Some(live) = lock(&self.in_use).get(&code).and_then(Weak::upgrade) {
            return Ok(Some(live));
        }
        let Some(stored) = self.services.store.challenges().find(code).await? else { return Ok(None) };
        let mut in_use = lock(&self.in_use);
        let opened_meanwhile = in_use.get(&code).and_then(Weak::upgrade);
        Ok(opened_meanwhile.or_else(|| {
            let live = Arc::new(LiveChallenge::new(stored, Arc::clone(&self.services)));
            in_use.insert(code, Arc::downgrade(&live));
            let refresh = Arc::clone(self).keep_current(code, Arc::downgrade(&live));
            self.services.runtime.spawn_cancellable(Box::pin(refresh));
            Some(live)
        }))
    }

    /// Opens a challenge by a code that a player has sent, and counts a wrong code against their address. One
    /// address's guessing does not lock its other players out of a challenge that they are part of.
    pub(crate) async fn find(self: &Arc<Self>, code: &str, caller: Caller) -> Found {
        let Services { quotas, store, .. } = &*self.services;
        let is_guessing = quotas.is_spent(caller.address, Quota::WrongCode);
        if let Ok(code) = code.parse()
            && let Some(live) = self.open(code).await?
            && (!is_guessing
                || live.owner == Some(caller.player)
                || store.challenges().entry(code, caller.player).await?.is_some())
        {
            return Ok(live);
        }
        if is_guessing {
            return Err(Quota::WrongCode.into());
        }
        quotas.spend(caller.address, Quota::WrongCode).and(Err(Problem::NoSuchChallenge))
    }

    pub(crate) async fn find_own(self: &Arc<Self>, code: &str, caller: Caller) -> Found {
        let live = self.find(code, caller).await?;
        if live.owner == Some(caller.player) { Ok(live) } else { Err(Problem::NotChallengeOwner) }
    }

    /// Gives the whole standings, which only the challenge's owner may download.
    pub async fn results(
        self: &Arc<Self>,
        code: &str,
        caller: Caller,
    ) -> Result<Arc<ChallengeSnapshot>, Problem> {
        let live = self.find_own(code, caller).await?;
        self.services.quotas.spend(caller.address, Quota::Record)?;
        live.snapshot().await
    }

    /// Gives a player's entry, with its time as it stands now.
    pub(crate) async fn timed_entry(&self, code: RoomCode, player: PlayerId) -> Result<Option<Entry>> {
        let challenges = self.services.store.challenges();
        challenges.close_overdue().await?;
        self.uptime.advance().await?;
        challenges.entry(code, player).await
    }

    /// Lets go of an erased player's challenges, so that nobody finds them here once they have left the store.
    pub(crate) fn forget_owner(&self, erased: PlayerId) {
        lock(&self.in_use).retain(|_, live| live.upgrade().is_none_or(|it| it.owner != Some(erased)));
    }

    pub(crate) async fn keep_time(self: Arc<Self>) {
        self.uptime.advance_regularly(|| !lock(&self.in_use).is_empty()).await;
    }

    async fn keep_current(self: Arc<Self>, code: RoomCode, live: Weak<LiveChallenge>) {
        loop {
            self.services.runtime.sleep(REFRESH_EVERY).await;
            let Some(live) = live.upgrade() else { break };
            // If this fails, the next round tries again, and whoever asks meanwhile is told why.
            live.refresh().await.ok();
        }
        let mut in_use = lock(&self.in_use);
        if in_use.get(&code).is_some_and(|listed| listed.ptr_eq(&live)) {
            in_use.remove(&code);
        }
    }
}

/// Writes a day like `2026-12-29`.
fn date(day: Day) -> String {
    time::OffsetDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(day)).to_string()
}
