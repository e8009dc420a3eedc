//! Erases a player or an entry, from the store and then from the memory of every node.

use flipshift_protocol::{EntrantNumber, Problem, RoomCode};

use super::Host;
use crate::{players::Caller, rooms::RoomRouter};

impl Host {
    /// If this is dropped or fails half way, the next sweep finishes the erasure.
    pub async fn erase_player(&self, caller: Caller, router: Option<&dyn RoomRouter>) -> Result<(), Problem> {
        caller.require_own_device()?;
        let players = self.services.store.players();
        players.begin_erasure(caller.player).await?;
        // The player's connections close first, so that none can bring the name to a room that has forgotten it.
        self.catch_up_everywhere(router).await?;
        players.finish_erasure(caller.player).await?;
        self.catch_up_everywhere(router).await
    }

    pub(crate) async fn erase_entry(
        &self,
        challenge: RoomCode,
        number: EntrantNumber,
        router: Option<&dyn RoomRouter>,
    ) -> Result<(), Problem> {
        self.services.store.players().erase_entry(challenge, number).await?;
        self.catch_up_everywhere(router).await
    }

    async fn catch_up_everywhere(&self, router: Option<&dyn RoomRouter>) -> Result<(), Problem> {
        self.catch_up().await?;
        if let Some(router) = router {
            router.catch_up_others().await;
        }
        Ok(())
    }
}
