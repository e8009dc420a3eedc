//! The real client in real windows and real browsers, played with real input.
//!
//! With `FLIPSHIFT_SCREENSHOTS=FOLDER`, the tests also save a picture of each screen that they check.

#![cfg(target_os = "linux")]

mod board_window_tests;
mod browser;
mod browser_tests;
mod challenge_browser_tests;
mod challenge_window_tests;
mod company_tests;
mod costs;
mod crash_window_tests;
mod deck_browser_tests;
mod deck_files;
mod deck_window_tests;
mod display;
mod friends;
mod gallery;
mod joining_tests;
mod journey;
mod language_browser_tests;
mod language_window_tests;
mod line;
mod other_browsers;
mod page;
mod painter_browser_tests;
mod phone_browser_tests;
mod phrases;
mod pixels;
mod player;
mod reload_browser_tests;
mod result_window_tests;
mod screen;
mod seat_window_tests;
mod setup_window_tests;
mod sharing_tests;
mod speed_costs;
mod speed_window_tests;
mod table_browser_tests;
mod table_window_tests;
mod tunnel_costs;
mod window;
mod window_tests;
mod wine;
mod wish_window_tests;

use std::{net::SocketAddr, process::Child};

use fastrand::Rng;
use flipshift_protocol::Phase;
use flipshift_tests::{Client, legal_move};
use tokio::sync::{Mutex, MutexGuard};

/// Drawing without a GPU takes whole cores, so these tests take turns.
async fn exclusive() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::const_new(());
    TURN.lock().await
}

/// A child that is killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn invitation(server: SocketAddr, host: &Client) -> String {
    format!("http://{server}/r/{}", host.room())
}

/// A friend on a plain socket, who moves at random until the game ends.
async fn play_at_random(friend: &mut Client) {
    let mut rng = Rng::with_seed(1);
    let mut moved_at = None;
    while friend.view().phase != Phase::Finished {
        let view = friend.view();
        if view.turn.is_some() && view.turn == view.you && moved_at.replace(view.ply) != Some(view.ply) {
            friend.send(legal_move(view, &mut rng).unwrap().to_json()).await;
        }
        friend.next().await;
    }
}
