//! Sends one reader a challenge, once or as it changes.

use std::{sync::Arc, time::Duration};

use flipshift_engine::{record::PlayerId, room::Reader};
use flipshift_protocol::{Challenge, Daily, Refusal, RoomCode, ServerMessage};
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::sleep,
};
use tokio_util::task::AbortOnDropHandle;

use super::Session;
use crate::hosting::{Board, Clock, Outbox, Refused, Tally, date};

const SEND_EVERY: Duration = Duration::from_secs(1);
/// Readers are told this far apart, so that no move waits behind the standings of a whole crowd.
const STAGGER: Duration = Duration::from_micros(500);
const MOST_STAGGERED: usize = 2000;

/// Dropping it ends the updates.
pub struct Feed {
    code: RoomCode,
    _task: AbortOnDropHandle<()>,
}

struct Viewer {
    board: Arc<Board>,
    reader: Reader,
    _full_view: Option<OwnedSemaphorePermit>,
    /// Their streak up to the day before that of the deal.
    earlier_streak: u32,
    outbox: Outbox,
    clock: Clock,
}

impl Session {
    /// A feed of the same challenge goes on from this answer.
    pub(super) async fn show_challenge(
        &mut self,
        board: Arc<Board>,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        if self.feed.as_ref().is_some_and(|feed| feed.code == board.record.code) {
            return self.feed_challenge(board, player).await;
        }
        let viewer = self.viewer(board, player).await?;
        viewer.send(viewer.view(&*viewer.board.tally().await?)).await;
        Ok(())
    }

    pub(super) async fn feed_challenge(
        &mut self,
        board: Arc<Board>,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        let (code, news, viewer) = (board.record.code, board.news(), self.viewer(board, player).await?);
        let shown = viewer.view(&*viewer.board.tally().await?);
        self.feed = None;
        viewer.send(shown.clone()).await;
        let task = AbortOnDropHandle::new(tokio::spawn(viewer.follow(news, shown, self.id.0 as usize)));
        self.feed = Some(Box::new(Feed { code, _task: task }));
        Ok(())
    }

    async fn viewer(&self, board: Arc<Board>, player: PlayerId) -> Result<Viewer, Refused> {
        let full_view = (board.owner == Some(player))
            .then(|| Arc::clone(&board.full_views).try_acquire_owned().ok())
            .flatten();
        let sees_names = board.day.is_none() || self.hub.config.lobby;
        Ok(Viewer {
            reader: Reader { player, sees_all: full_view.is_some(), sees_names },
            _full_view: full_view,
            earlier_streak: self.earlier_streak(&board, player).await?,
            board,
            outbox: self.outbox.clone(),
            clock: self.hub.rooms.venue.clock,
        })
    }

    pub(super) async fn earlier_streak(&self, board: &Board, player: PlayerId) -> Result<u32, Refused> {
        let Some(day) = board.day else { return Ok(0) };
        Ok(self.hub.store.challenges()?.streak(player, day - 1).await?)
    }
}

impl Viewer {
    /// `place` sets it apart from the other readers.
    async fn follow(self, mut news: watch::Receiver<Option<Arc<Tally>>>, mut shown: Challenge, place: usize) {
        sleep(SEND_EVERY).await;
        while news.changed().await.is_ok() {
            sleep(STAGGER * (place % self.board.readers().clamp(1, MOST_STAGGERED)) as u32).await;
            let tally = news.borrow_and_update().clone();
            if let Some(next) = tally.map(|tally| self.view(&tally)).filter(|next| *next != shown) {
                shown = next.clone();
                self.send(next).await;
                sleep(SEND_EVERY).await;
            }
        }
    }

    fn view(&self, Tally { contest, closes_at, admits, standings, .. }: &Tally) -> Challenge {
        let (record, terms) = (&contest.record, &contest.record.terms);
        let mut view = Challenge::new(
            record.code,
            terms.title.clone(),
            terms.settings.clone(),
            record.seed.commitment(),
        );
        (view.open, view.closes_at, view.par) = (contest.is_open(), *closes_at, record.par());
        view.seed = (!contest.is_open()).then(|| record.seed.reveal());
        view.held = contest.is_open() && contest.starts_at.is_none();
        view.starts_in_ms = contest.starts_in_ms(self.clock.now());
        view.yours = self.board.owner == Some(self.reader.player);
        standings.show(&mut view, self.reader);
        if !view.missed.is_empty() {
            view.faces.clone_from(&terms.faces);
        }
        let streak = match view.own() {
            Some(own) if own.finished => self.earlier_streak + 1,
            Some(own) if view.open && !own.gave_up => self.earlier_streak,
            None if *admits => self.earlier_streak,
            _ => 0,
        };
        view.daily = self.board.day.map(|day| Daily::new(date(day), streak));
        view
    }

    async fn send(&self, view: Challenge) {
        self.outbox.send_long(&[ServerMessage::Challenge(Box::new(view)).to_json().into()]).await;
    }
}
