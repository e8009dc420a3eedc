//! Starts windows and browsers, sends them input, and reads what they show.

mod builds;
mod chromium;
mod display;
mod file_server;
mod findings;
mod page;
mod pixels;
mod screen;
mod webdriver;
mod window;

use std::process::Child;

pub use builds::{BuildCopy, static_site, web_dir};
pub use chromium::{Chromium, HOST};
pub use file_server::{FileServer, Serving};
pub use findings::literal_parts;
pub use page::Page;
pub use pixels::Pixels;
pub use screen::{Driver, Item, LONG_NAMES, Screen};
pub use webdriver::WebDriver;
pub use window::{Window, copy_of, profile_with};

pub const PHONE: [i32; 2] = [360, 640];

/// The narrowest that WebKit's own window can be.
pub const NARROW: [i32; 2] = [450, 720];

/// A child process that is killed when dropped.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
