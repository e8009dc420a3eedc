//! Acts on the tokens that have ended and on what has been erased, here, on another node or by the operator.

use std::{collections::HashSet, sync::Arc, time::Duration};

use super::Host;
use crate::store::{Notice, StoreError};

/// This one read serves all connections, so an idle one costs nothing.
const READ_EVERY: Duration = Duration::from_secs(1);

/// A room that waits for a failing store forgets a player before it does anything else, so nobody need wait longer.
const TIME_FOR_ROOMS: Duration = Duration::from_secs(5);

/// What the last read of the notices gave.
#[derive(Default)]
pub struct NoticesRead {
    at: Option<u64>,
    notices: HashSet<Notice>,
}

impl Host {
    pub(super) async fn follow_notices(self: Arc<Self>) {
        loop {
            // After a failure, the next read goes back to the last that succeeded.
            self.read_notices().await.ok();
            self.services.runtime.sleep(READ_EVERY).await;
        }
    }

    /// Returns once this host has acted on every notice that the store has now.
    pub async fn catch_up(&self) -> Result<(), StoreError> {
        self.read_notices().await?;
        tokio::select! {
            biased;
            () = self.rooms.forgotten() => {}
            () = self.services.runtime.sleep(TIME_FOR_ROOMS) => {}
        }
        Ok(())
    }

    async fn read_notices(&self) -> Result<(), StoreError> {
        let mut last = self.notices.lock().await;
        let (now, notices) = self.services.store.players().notices(last.at).await?;
        for &notice in &notices {
            // This is repeated, because a connection may have signed in while its notice was being written.
            match notice {
                Notice::SignedOut(player, device) => self.players.sign_out(player, Some(device)),
                Notice::Erasing(player) | Notice::Erased(player) => self.players.sign_out(player, None),
                Notice::EntryErased(..) => {}
            }
            if !last.notices.contains(&notice) {
                self.forget(notice);
            }
        }
        *last = NoticesRead { at: Some(now), notices: notices.into_iter().collect() };
        Ok(())
    }

    fn forget(&self, notice: Notice) {
        match notice {
            Notice::SignedOut(..) => return,
            Notice::Erasing(player) | Notice::Erased(player) => {
                self.challenges.forget_owner(player);
                self.rooms.forget(player, None);
            }
            Notice::EntryErased(player, room) => self.rooms.forget(player, Some(room)),
        }
        self.history.forget_records();
    }
}
