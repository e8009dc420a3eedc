//! Who has been in a room since it woke, and how fast they may act in it.
//!
//! The rates count by player and by room, so opening more sockets gains nothing.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{Problem, RequestId};

use crate::{
    context::{Allowance, Context, Rate},
    record::PlayerId,
    room::outcome::Result,
};

/// This is over twice as many as can be present at once.
const MAX_VISITORS: usize = 256;

/// A player's rate for whatever sends everyone a snapshot or writes the room: joining, claiming, options.
const CHANGES: Rate = Rate::new(2, Duration::from_secs(1), Duration::from_secs(30));
/// A player's rate for lines and reactions.
const POSTS: Rate = Rate::new(5, Duration::from_secs(10), Duration::from_secs(10));
/// The rate of all first visits together. Five classes may come at once.
const NEWCOMERS: Rate = Rate::new(10, Duration::from_secs(1), Duration::from_secs(20));
/// The rate of all knocks together. Past it, people come unannounced.
const KNOCKS: Rate = Rate::new(1, Duration::from_secs(3), Duration::from_secs(30));
/// The rate of all spectators' chat together, so that it cannot drown out the players. A class may cheer at once.
const SPECTATOR_POSTS: Rate = Rate::new(4, Duration::from_secs(1), Duration::from_secs(10));

#[derive(Clone, Debug, Default)]
pub struct Admission {
    /// This is a list because most rooms have two visitors, for whom a map would be mostly empty.
    visitors: Vec<(PlayerId, Visitor)>,
    newcomers: Allowance,
    knocks: Allowance,
    spectator_posts: Allowance,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visitor {
    /// How many lines of chat there had been before their first visit.
    lines_before: u64,
    changes: Allowance,
    posts: Allowance,
    /// The request number of their last line or reaction.
    last_post: Option<u64>,
    /// The number of their last request from before the room woke. Those up to it may or may not have arrived.
    in_doubt: Option<u64>,
}

impl Admission {
    pub fn lines_before(&self, player: PlayerId) -> Option<u64> {
        self.get(player).map(|visitor| visitor.lines_before)
    }

    /// Remembers a player's first visit. To make space, it forgets someone who is not present.
    pub fn note_visit(
        self: &mut Arc<Self>,
        player: PlayerId,
        lines_before: u64,
        in_doubt: Option<u64>,
        is_present: impl Fn(PlayerId) -> bool,
    ) {
        if self.get(player).is_some() {
            return;
        }
        let this = Arc::make_mut(self);
        if this.visitors.len() >= MAX_VISITORS
            && let Some(gone) = this.visitors.iter().position(|&(id, _)| !is_present(id))
        {
            this.visitors.remove(gone);
        }
        *this.get_or_add(player) = Visitor { lines_before, in_doubt, ..Visitor::default() };
    }

    pub fn last_post(&self, player: PlayerId) -> Option<u64> {
        self.get(player)?.last_post
    }

    pub fn note_post(self: &mut Arc<Self>, player: PlayerId, number: u64) {
        Arc::make_mut(self).get_or_add(player).last_post = Some(number);
    }

    pub fn is_in_doubt(&self, player: PlayerId, id: RequestId) -> bool {
        self.get(player).and_then(|visitor| visitor.in_doubt).is_some_and(|last| id.repeats(last))
    }

    /// A seated player is no newcomer, even to a room that has just woken.
    pub fn allow_change(&self, player: PlayerId, is_seated: bool, cx: Context) -> Result {
        let newcomers_full = || !self.newcomers.has_room(NEWCOMERS, cx.now);
        match self.get(player) {
            _ if !cx.policy.rate_limited => Ok(()),
            Some(visitor) if !visitor.changes.has_room(CHANGES, cx.now) => Err(Problem::TooManyChanges),
            None if !is_seated && newcomers_full() => Err(Problem::TooManyNewcomers),
            _ => Ok(()),
        }
    }

    pub fn count_change(self: &mut Arc<Self>, player: PlayerId, cx: Context) {
        let this = Arc::make_mut(self);
        match this.visitors.iter_mut().find(|(id, _)| *id == player) {
            Some((_, visitor)) => visitor.changes.take(CHANGES, cx.now),
            None => this.newcomers.take(NEWCOMERS, cx.now),
        };
    }

    /// Says whether the knock is within the rate.
    pub fn count_knock(self: &mut Arc<Self>, cx: Context) -> bool {
        !cx.policy.rate_limited || Arc::make_mut(self).knocks.take(KNOCKS, cx.now)
    }

    pub fn count_post(self: &mut Arc<Self>, player: PlayerId, is_seated: bool, cx: Context) -> Result {
        let this = Arc::make_mut(self);
        let posts = this.get_or_add(player).posts;
        if !cx.policy.rate_limited {
            Ok(())
        } else if !posts.has_room(POSTS, cx.now) {
            Err(Problem::ChatTooFast)
        } else if !is_seated && !this.spectator_posts.take(SPECTATOR_POSTS, cx.now) {
            Err(Problem::SpectatorsChatTooFast)
        } else {
            this.get_or_add(player).posts.take(POSTS, cx.now);
            Ok(())
        }
    }

    fn get(&self, player: PlayerId) -> Option<&Visitor> {
        self.visitors.iter().find(|(id, _)| *id == player).map(|(_, visitor)| visitor)
    }

    fn get_or_add(&mut self, player: PlayerId) -> &mut Visitor {
        let index = self.visitors.iter().position(|(id, _)| *id == player).unwrap_or(self.visitors.len());
        if index == self.visitors.len() {
            self.visitors.reserve_exact(1);
            self.visitors.push((player, Visitor::default()));
        }
        &mut self.visitors[index].1
    }
}
