//! The Flipshift client. It decides nothing: it draws what the server says and sends the clicks.
//!
//! Its layers each use only those before them: `language`, `platform`, `theme`, `words`, `ui`, `prefs`,
//! `net`, `board`, `screens`.

#![cfg_attr(windows, windows_subsystem = "windows")]

#[macro_use]
mod language;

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
    launch().unwrap_or_else(|problem| {
        platform::report_fatal_error(&problem);
        AppExit::error()
    })
}

fn launch() -> Result<AppExit, String> {
    let mut app = platform::new_app();
    platform::install(&mut app)?;
    #[cfg(not(target_arch = "wasm32"))]
    if app.world().contains_resource::<platform::Crashed>() {
        app.add_plugins((theme::plugin, ui::plugin, screens::crashed::plugin));
        return Ok(platform::run(app));
    }
    prefs::install(&mut app)?;
    app.add_plugins((theme::plugin, ui::plugin, net::plugin, board::plugin));
    Ok(screens::run(app))
}
