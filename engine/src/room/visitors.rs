//! Who has been in a room since it woke, and how fast they act in it.
//!
//! The rates count a player and a room, so more sockets buy nobody more of anything.

use std::time::Duration;

use flipshift_protocol::Wish;

use super::{Allowance, ChatDenial, Context, Denial, Rate};
use crate::record::PlayerId;

/// Over twice as many as can be present at once.
const MOST_REMEMBERED: usize = 256;

/// Whatever sends everyone a snapshot or writes the room: joining, claiming, the host's switches.
const CHANGES: Rate = Rate::new(2, Duration::from_secs(1), Duration::from_secs(30));

/// For all who come for the first time. Five classes may come at once.
const NEWCOMERS: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(20));

/// For all who are on the way. Past it, they come unannounced.
const KNOCKS: Rate = Rate::new(1, Duration::from_secs(3), Duration::from_secs(30));
const REMARKS: Rate = Rate::new(5, Duration::from_secs(10), Duration::from_secs(10));

/// For all spectators together, who so cannot drown out the players. A class may cheer at once.
const SPECTATORS_REMARKS: Rate = Rate::new(4, Duration::from_secs(1), Duration::from_secs(10));

#[derive(Clone, Debug, Default)]
pub struct Visitors {
    /// Most rooms have two, for whom a map's first node would be mostly empty.
    known: Vec<(PlayerId, Visitor)>,
    newcomers: Allowance,
    knocks: Allowance,
    spectators_remarks: Allowance,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visitor {
    /// How many lines had been said before they first came.
    came_after: u64,
    changes: Allowance,
    remarks: Allowance,
    /// The number of their last remark.
    last_wish: Option<u64>,
    /// That of the last wish from before the room woke. It may or may not have carried out those up to it.
    in_doubt: Option<u64>,
}

impl Visitors {
    pub fn came_after(&self, player: PlayerId) -> Option<u64> {
        self.get(player).map(|visitor| visitor.came_after)
    }

    /// Notes a first visit. To make room, it forgets someone who is not `present`.
    pub fn welcome(
        &mut self,
        player: PlayerId,
        came_after: u64,
        in_doubt: Option<u64>,
        present: impl Fn(PlayerId) -> bool,
    ) {
        if self.known.len() >= MOST_REMEMBERED
            && let Some(gone) = self.known.iter().position(|&(known, _)| !present(known))
        {
            self.known.remove(gone);
        }
        *self.get_or_add(player) = Visitor { came_after, in_doubt, ..Visitor::default() };
    }

    pub fn last_wish(&self, player: PlayerId) -> Option<u64> {
        self.get(player)?.last_wish
    }

    pub fn note_wish(&mut self, player: PlayerId, number: u64) {
        self.get_or_add(player).last_wish = Some(number);
    }

    pub fn is_in_doubt(&self, player: PlayerId, wish: Wish) -> bool {
        self.get(player).and_then(|visitor| visitor.in_doubt).is_some_and(|last| wish.repeats(last))
    }

    /// A seated player is no newcomer, even to a room that has just woken.
    pub fn allow_change(&self, player: PlayerId, is_seated: bool, cx: Context) -> Result<(), Denial> {
        match self.get(player) {
            _ if !cx.policy.rate_limited => Ok(()),
            Some(visitor) if !visitor.changes.has_room(CHANGES, cx.now) => Err(Denial::TooManyChanges),
            None if !is_seated && !self.newcomers.has_room(NEWCOMERS, cx.now) => {
                Err(Denial::TooManyNewcomers)
            }
            _ => Ok(()),
        }
    }

    pub fn count_change(&mut self, player: PlayerId, cx: Context) {
        let (allowance, rate) = match self.known.iter_mut().find(|(known, _)| *known == player) {
            Some((_, visitor)) => (&mut visitor.changes, CHANGES),
            None => (&mut self.newcomers, NEWCOMERS),
        };
        allowance.take(rate, cx.now);
    }

    pub fn take_knock(&mut self, cx: Context) -> bool {
        !cx.policy.rate_limited || self.knocks.take(KNOCKS, cx.now)
    }

    pub fn take_remark(&mut self, player: PlayerId, is_seated: bool, cx: Context) -> Result<(), ChatDenial> {
        let remarks = self.get_or_add(player).remarks;
        if !cx.policy.rate_limited {
            Ok(())
        } else if !remarks.has_room(REMARKS, cx.now) {
            Err(ChatDenial::TooFast)
        } else if !is_seated && !self.spectators_remarks.take(SPECTATORS_REMARKS, cx.now) {
            Err(ChatDenial::SpectatorsTooFast)
        } else {
            self.get_or_add(player).remarks.take(REMARKS, cx.now);
            Ok(())
        }
    }

    fn get(&self, player: PlayerId) -> Option<&Visitor> {
        self.known.iter().find(|(known, _)| *known == player).map(|(_, visitor)| visitor)
    }

    fn get_or_add(&mut self, player: PlayerId) -> &mut Visitor {
        let index = self.known.iter().position(|(known, _)| *known == player).unwrap_or(self.known.len());
        if index == self.known.len() {
            self.known.reserve_exact(1);
            self.known.push((player, Visitor::default()));
        }
        &mut self.known[index].1
    }
}
