//! The resource through which the systems work on one action.

use std::time::Duration;

use flipshift_protocol::{EndReason, Event, Expects, Merge, Problem, SeatIndex};

use super::{Action, TimedAction};

pub struct Step {
    pub action: Action,
    pub at_ms: u64,
    /// The seat whose turn or reveal it was when the action came.
    pub mover: SeatIndex,
    /// Set by the system that finds the action illegal, before anything has changed.
    pub refusal: Option<Box<Problem>>,
    pub events: Vec<Event>,
    /// A later system may overrule an earlier one. `None` lets the turn and its clock run on.
    pub next: Option<Next>,
}

/// What follows an action.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Reveal(Duration),
    /// The mover goes on, with this kind of move.
    Again(Expects),
    Pass,
    End(EndReason),
}

impl Step {
    pub fn new(TimedAction { at_ms, action }: TimedAction, mover: SeatIndex) -> Self {
        Self { action, at_ms, mover, refusal: None, events: Vec::new(), next: None }
    }

    pub fn refuse(&mut self, why: Problem) {
        self.refusal = Some(Box::new(why));
    }

    /// If the action shifted the board, the tiles that this merged.
    pub fn shifted(&self) -> Option<&[Merge]> {
        self.events.iter().find_map(|event| match event {
            Event::Shifted { merges, .. } => Some(merges.as_slice()),
            _ => None,
        })
    }
}
