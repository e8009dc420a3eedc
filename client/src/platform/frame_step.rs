//! The order of the systems in a frame.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// The platform reports input, and the network reports what it has received.
    Gather,
    /// Input becomes actions.
    Act,
    /// Network results change the screen.
    Route,
    Animate,
    /// Sounds, announcements and saved preferences follow from what the board has shown.
    React,
    /// The window's area is divided among the parts of the screen.
    Arrange,
    /// The screen is described from the state, which this step does not change.
    Draw,
}

pub fn plugin(app: &mut App) {
    use FrameStep::*;
    app.configure_sets(Update, (Gather, Act, Route, Animate, React, Arrange, Draw).chain());
}
