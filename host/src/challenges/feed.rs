//! Sends one viewer a challenge with its standings, once or as it changes.

use std::{sync::Arc, time::Duration};

use flipshift_engine::{challenge::StandingsAccess, record::PlayerId, room::ConnectionId};
use flipshift_protocol::{Challenge, Daily, Problem, RoomCode, ServerMessage};
use futures_util::{
    FutureExt,
    future::{AbortHandle, abortable},
};
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::{ChallengeSnapshot, LiveChallenge, date};
use crate::outbox::Outbox;

const SEND_EVERY: Duration = Duration::from_secs(1);
/// Viewers are told this far apart, so that no move waits behind the standings of a whole crowd.
const STAGGER: Duration = Duration::from_micros(500);
const MAX_STAGGERED: usize = 2000;

/// Dropping it ends the updates.
pub struct Feed {
    pub code: RoomCode,
    task: AbortHandle,
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub struct Viewer {
    live: Arc<LiveChallenge>,
    access: StandingsAccess,
    _full_view: Option<OwnedSemaphorePermit>,
    earlier_streak: u32,
    outbox: Outbox,
}

impl Viewer {
    pub async fn new(live: Arc<LiveChallenge>, player: PlayerId, outbox: Outbox) -> Result<Self, Problem> {
        let is_owner = live.owner == Some(player);
        let full_view = is_owner.then(|| Arc::clone(&live.full_views).try_acquire_owned().ok()).flatten();
        let sees_names = live.day.is_none() || live.services.config.daily_names;
        let access = StandingsAccess { player, sees_all: full_view.is_some(), sees_names };
        let earlier_streak = live.earlier_streak(player).await?;
        Ok(Self { live, access, _full_view: full_view, earlier_streak, outbox })
    }

    pub async fn send_once(self) -> Result<(), Problem> {
        self.send(self.view(&*self.live.snapshot().await?)).await;
        Ok(())
    }

    /// Sends the challenge now and whenever it changes. That replaces `feed`, unless the first read fails.
    pub async fn start_feed(self, id: ConnectionId, feed: &mut Option<Box<Feed>>) -> Result<(), Problem> {
        let (changes, shown) = (self.live.snapshot.subscribe(), self.view(&*self.live.snapshot().await?));
        *feed = None;
        self.send(shown.clone()).await;
        let (code, runtime) = (self.live.record.code, Arc::clone(&self.live.services.runtime));
        let (updates, task) = abortable(self.send_changes(changes, shown, id.0 as usize));
        runtime.spawn_cancellable(updates.map(drop).boxed());
        *feed = Some(Box::new(Feed { code, task }));
        Ok(())
    }

    /// `place` staggers this viewer against the others.
    async fn send_changes(
        self,
        mut changes: watch::Receiver<Option<Arc<ChallengeSnapshot>>>,
        mut shown: Challenge,
        place: usize,
    ) {
        let runtime = &self.live.services.runtime;
        runtime.sleep(SEND_EVERY).await;
        while changes.changed().await.is_ok() {
            let viewers = self.live.snapshot.receiver_count().clamp(1, MAX_STAGGERED);
            runtime.sleep(STAGGER * (place % viewers) as u32).await;
            let Some(snapshot) = changes.borrow_and_update().clone() else {
                return self.outbox.send(&ServerMessage::Error(Problem::NoSuchChallenge.into()));
            };
            let next = self.view(&snapshot);
            if next != shown {
                shown = next.clone();
                self.send(next).await;
                runtime.sleep(SEND_EVERY).await;
            }
        }
    }

    fn view(&self, snapshot: &ChallengeSnapshot) -> Challenge {
        let ChallengeSnapshot { state, closes_at, admits, standings, .. } = snapshot;
        let (record, terms) = (&state.record, &state.record.terms);
        let (title, game, commitment) =
            (terms.title.clone(), terms.settings.clone(), record.seed.commitment());
        let mut view = Challenge { code: record.code, title, game, commitment, ..Challenge::default() };
        (view.open, view.closes_at, view.par) = (state.is_open(), *closes_at, record.par());
        view.seed = (!state.is_open()).then(|| record.seed.reveal());
        view.held = state.is_open() && state.starts_at.is_none();
        view.starts_in_ms = state.starts_in_ms(self.live.services.now());
        view.yours = self.live.owner == Some(self.access.player);
        standings.show(&mut view, self.access);
        if !view.missed.is_empty() {
            view.faces.clone_from(&terms.faces);
        }
        let streak = match view.own() {
            Some(own) if own.finished => self.earlier_streak + 1,
            Some(own) if view.open && !own.gave_up => self.earlier_streak,
            None if *admits => self.earlier_streak,
            _ => 0,
        };
        view.daily = self.live.day.map(|day| Daily { date: date(day), streak });
        view
    }

    async fn send(&self, view: Challenge) {
        self.outbox.send_long(&[ServerMessage::Challenge(Box::new(view)).to_json().into()]).await;
    }
}
