//! The moves that have not yet been seen to count. The `ply` of the first makes it safe to send them all again.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{Direction, GameMessage, Phase, Snapshot};

use crate::Play;

/// This is over a second of the fastest typing. Further keys would be played without seeing the board.
const MAX_KEYS_AHEAD: usize = 24;

pub(super) struct InFlight {
    pub play: Play,
    /// The keys that were pressed after this move. It is `None` unless the move is a key itself.
    behind: Option<VecDeque<Direction>>,
    ply: u64,
    round: u32,
    /// An undo leaves `ply` as it is, so only the turns tell whether it has counted.
    turns: u64,
    /// When to send it again, after the server could not take it.
    pub retry_at: Option<Duration>,
}

impl InFlight {
    pub fn new(play: Play, view: &Snapshot) -> Self {
        Self { play, behind: None, ply: view.ply, round: view.round, turns: view.turns, retry_at: None }
    }

    /// Gives `None` for a key that would move nothing.
    pub fn key(dir: Direction, view: &Snapshot) -> Option<Self> {
        slides(view, dir).then(|| Self { behind: Some(VecDeque::new()), ..Self::new(Play::Shift(dir), view) })
    }

    pub fn is_key(&self) -> bool {
        self.behind.is_some()
    }

    pub fn keys_behind(&self) -> impl Iterator<Item = Direction> {
        self.behind.iter().flatten().copied()
    }

    /// Queues a key behind this move, and returns whether it was taken.
    pub fn push_key(&mut self, dir: Direction) -> bool {
        let behind = self.behind.as_mut().filter(|behind| behind.len() < MAX_KEYS_AHEAD);
        behind.map(|behind| behind.push_back(dir)).is_some()
    }

    pub fn messages(&self) -> Vec<GameMessage> {
        let ply = Some(self.ply);
        let first = match self.play {
            Play::Flip(cell) => GameMessage::Flip { cell, ply },
            Play::Shift(dir) if self.is_key() => GameMessage::Key { dir, ply },
            Play::Shift(dir) => GameMessage::Shift { dir, ply },
            Play::Undo => GameMessage::Undo { ply, turns: Some(self.turns) },
        };
        [first].into_iter().chain(self.keys_behind().map(|dir| GameMessage::Key { dir, ply: None })).collect()
    }

    /// Whether the room is still where it was when the move was made.
    pub fn is_due_in(&self, view: &Snapshot) -> bool {
        (self.ply, self.round, Phase::Playing) == (view.ply, view.round, view.phase)
            && (self.play != Play::Undo || self.turns == view.turns)
    }

    /// Whether keys may have been lost among several moves that went unseen.
    pub fn may_have_lost_keys(&self, view: &Snapshot) -> bool {
        let unseen = view.ply.saturating_sub(self.ply);
        let is_same_game = (self.round, Phase::Playing) == (view.round, view.phase);
        is_same_game && unseen > 1 && self.keys_behind().count() as u64 >= unseen
    }

    /// Drops the keys in front that move nothing, as the server does.
    pub fn without_blocked_keys(mut self, view: &Snapshot) -> Option<Self> {
        while let (Play::Shift(dir), Some(behind)) = (self.play, &mut self.behind)
            && !slides(view, dir)
        {
            self.play = Play::Shift(behind.pop_front()?);
        }
        Some(self)
    }

    /// What is still in flight once the room has moved on. After several unseen moves, nobody can tell
    /// which keys they were, so none is sent again.
    pub fn after(self, view: &Snapshot) -> Option<Self> {
        let is_next = (self.ply + 1, self.round, Phase::Playing) == (view.ply, view.round, view.phase);
        let mut keys = self.behind.filter(|_| is_next)?;
        let play = Play::Shift(keys.pop_front()?);
        Some(Self { play, behind: Some(keys), ply: view.ply, ..self })
    }
}

fn slides(view: &Snapshot, dir: Direction) -> bool {
    view.board.as_ref().is_some_and(|board| !board.preview(dir).moves.is_empty())
}
