//! The order of a frame.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// The platform reports input, and the network reports news.
    Gather,
    /// Input becomes actions.
    Act,
    /// News leads from one screen to another.
    Route,
    Animate,
    /// Sounds, announcements and records follow from what was shown.
    React,
    /// The window is shared out.
    Arrange,
    /// Reads all of that, and changes none of it.
    Draw,
}

pub fn plugin(app: &mut App) {
    use FrameStep::*;
    app.configure_sets(Update, (Gather, Act, Route, Animate, React, Arrange, Draw).chain());
}
