//! The moves that have not been seen to count. The `ply` of the first makes it safe to send them all again.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{ClientMessage, Direction, GameMessage, Phase, Snapshot};

use crate::Play;

/// Over a second of the fastest hands. More would be played blind.
const MOST_KEYS_AHEAD: usize = 24;

pub(crate) struct InFlight {
    pub play: Play,
    /// The keys behind it, if it is a key itself.
    behind: Option<VecDeque<Direction>>,
    ply: u64,
    round: u32,
    /// An undo changes these, and not the `ply`.
    turns: u64,
    /// Set while the server cannot take moves.
    pub retry_at: Option<Duration>,
}

impl InFlight {
    pub fn new(play: Play, view: &Snapshot) -> Self {
        Self { play, behind: None, ply: view.ply, round: view.round, turns: view.turns, retry_at: None }
    }

    pub fn key(dir: Direction, view: &Snapshot) -> Option<Self> {
        slides(view, dir).then(|| Self { behind: Some(VecDeque::new()), ..Self::new(Play::Shift(dir), view) })
    }

    pub fn is_key(&self) -> bool {
        self.behind.is_some()
    }

    pub fn keys_behind(&self) -> impl Iterator<Item = Direction> {
        self.behind.iter().flatten().copied()
    }

    /// Says whether there was room.
    pub fn follow_with(&mut self, dir: Direction) -> bool {
        let behind = self.behind.as_mut().filter(|behind| behind.len() < MOST_KEYS_AHEAD);
        behind.map(|behind| behind.push_back(dir)).is_some()
    }

    pub fn messages(&self) -> Vec<ClientMessage> {
        let first = match self.play {
            Play::Shift(dir) if self.is_key() => {
                ClientMessage::Game(GameMessage::Key { dir, ply: Some(self.ply) })
            }
            play => play.at(self.ply, self.turns),
        };
        [first]
            .into_iter()
            .chain(self.keys_behind().map(|dir| ClientMessage::Game(GameMessage::Key { dir, ply: None })))
            .collect()
    }

    pub fn is_due_in(&self, view: &Snapshot) -> bool {
        (self.ply, self.round, Phase::Playing) == (view.ply, view.round, view.phase)
            && (self.play != Play::Undo || self.turns == view.turns)
    }

    /// Whether keys may have been lost among several moves that went unseen.
    pub fn has_keys_in_doubt(&self, view: &Snapshot) -> bool {
        let unseen = view.ply.saturating_sub(self.ply);
        let is_same_game = (self.round, Phase::Playing) == (view.round, view.phase);
        is_same_game && unseen > 1 && self.keys_behind().count() as u64 >= unseen
    }

    /// Drops the keys in front that move nothing, as the server does.
    pub fn unless_blocked_in(mut self, view: &Snapshot) -> Option<Self> {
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
