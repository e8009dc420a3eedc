//! The people whom a player has played with. An id works only for someone who has played with its owner.

use flipshift_protocol::{Friend, FriendId, Problem, Rivalry};

use super::{Caller, PlayerService};
use crate::store::{StoredFriend, players::Page};

impl PlayerService {
    pub(crate) async fn friends(&self, caller: Caller, hidden: bool) -> Result<Vec<StoredFriend>, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        Ok(self.services.store.friends().list(caller.player, hidden, Page::first(Friend::MAX_LISTED)).await?)
    }

    pub(crate) async fn friend(&self, caller: Caller, id: &str) -> Result<StoredFriend, Problem> {
        let id: FriendId = id.parse().map_err(|_| Problem::NoSuchFriend)?;
        let _turn = self.reads.turn(caller.requester()).await;
        self.services.store.friends().find(caller.player, id.into()).await?.ok_or(Problem::NoSuchFriend)
    }

    pub(crate) async fn rivalry(&self, caller: Caller, with: StoredFriend) -> Result<Rivalry, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        let (games, last) = self.services.store.friends().games(caller.player, with.friend.id.into()).await?;
        Ok(Rivalry { friend: with.friend, games, streak: with.streak, last })
    }

    /// Gives the friend as they now stand.
    pub(crate) async fn hide(&self, caller: Caller, id: &str, hidden: bool) -> Result<StoredFriend, Problem> {
        caller.require_own_device()?;
        let mut stored = self.friend(caller, id).await?;
        if stored.friend.hidden != hidden {
            self.services.store.friends().hide(caller.player, stored.friend.id.into(), hidden).await?;
            stored.friend.hidden = hidden;
        }
        Ok(stored)
    }
}
