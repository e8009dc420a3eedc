//! The Flipshift client. It decides nothing: it draws what the server says and sends the clicks.
//!
//! Its layers each use only those before them: `platform`, `theme`, `words`, `ui`, `prefs`, `net`,
//! `board`, `screens`.

#![cfg_attr(windows, windows_subsystem = "windows")]

mod board;
mod net;
mod platform;
mod prefs;
mod screens;
mod theme;
mod ui;
mod words;

use bevy::prelude::*;

fn main() -> AppExit {
    let mut app = App::new();
    if let Err(problem) = platform::install(&mut app).and_then(|()| prefs::install(&mut app)) {
        eprintln!("flipshift: {problem}");
        return AppExit::error();
    }
    app.add_plugins((theme::plugin, ui::plugin, net::plugin, board::plugin, screens::plugin));
    app.run()
}
