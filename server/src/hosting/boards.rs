//! The challenges that someone on this node is playing or looking at.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use flipshift_engine::record::{Entry, PlayerId};
use flipshift_protocol::RoomCode;
use tokio::time::sleep;

use super::{Board, Clock, uptime::Uptime};
use crate::{
    lock,
    store::{Store, StoreError},
};

/// How far the standings, a start and a close can lag between nodes.
const LOOK_EVERY: Duration = Duration::from_millis(500);

type InUse = Arc<Mutex<HashMap<RoomCode, Weak<Board>>>>;

pub struct Boards {
    in_use: InUse,
    uptime: Uptime,
    store: Arc<dyn Store>,
    clock: Clock,
}

impl Boards {
    pub(super) fn new(store: Arc<dyn Store>, clock: Clock) -> Self {
        Self { in_use: InUse::default(), uptime: Uptime::new(Arc::clone(&store)), store, clock }
    }

    /// The board keeps itself current for as long as anyone holds it.
    pub async fn open(&self, code: RoomCode) -> Result<Option<Arc<Board>>, StoreError> {
        if let Some(board) = lock(&self.in_use).get(&code).and_then(Weak::upgrade) {
            return Ok(Some(board));
        }
        let Some(stored) = self.store.challenges()?.find(code).await? else { return Ok(None) };
        let mut in_use = lock(&self.in_use);
        let opened_meanwhile = in_use.get(&code).and_then(Weak::upgrade);
        Ok(opened_meanwhile.or_else(|| {
            let board = Arc::new(Board::new(stored, Arc::clone(&self.store), self.clock));
            in_use.insert(code, Arc::downgrade(&board));
            tokio::spawn(keep_current(code, Arc::downgrade(&board), Arc::clone(&self.in_use)));
            Some(board)
        }))
    }

    /// A player's entry, with its time as it stands now.
    pub(super) async fn timed_entry(
        &self,
        code: RoomCode,
        player: PlayerId,
    ) -> Result<Option<Entry>, StoreError> {
        let challenges = self.store.challenges()?;
        challenges.close_overdue().await?;
        self.uptime.beat().await?;
        challenges.entry(code, player).await
    }

    pub async fn keep_time(&self) {
        self.uptime.keep(|| !lock(&self.in_use).is_empty()).await;
    }
}

async fn keep_current(code: RoomCode, board: Weak<Board>, in_use: InUse) {
    loop {
        sleep(LOOK_EVERY).await;
        let Some(board) = board.upgrade() else { break };
        // If it fails, the next look tries again, and whoever asks meanwhile is told why.
        board.catch_up().await.ok();
    }
    let mut in_use = lock(&in_use);
    if in_use.get(&code).is_some_and(|listed| listed.ptr_eq(&board)) {
        in_use.remove(&code);
    }
}
