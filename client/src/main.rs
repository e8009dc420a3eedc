//! The Flipshift client. It decides nothing: it draws what the server says and sends the clicks.

#![cfg_attr(windows, windows_subsystem = "windows")]

mod board;
mod clock;
mod net;
mod platform;
mod prefs;
mod screens;
mod theme;
mod ui;

use bevy::prelude::*;

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// The platform reports input, and the network reports news.
    Gather,
    /// Input becomes actions.
    Act,
    Animate,
    /// Sounds, announcements and records follow from what was shown.
    React,
    Draw,
}

fn main() -> AppExit {
    let mut app = App::new();
    app.configure_sets(Update, (Step::Gather, Step::Act, Step::Animate, Step::React, Step::Draw).chain());
    if let Err(problem) = platform::install(&mut app) {
        eprintln!("flipshift: {problem}");
        return AppExit::error();
    }
    app.add_plugins((clock::plugin, theme::plugin, ui::plugin, net::plugin, board::plugin, screens::plugin));
    app.run()
}
