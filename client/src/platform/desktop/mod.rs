//! The desktop: a window, a profile on disk, and a server of its own.

mod audio;
mod color_scheme;
mod console;
mod crash;
mod drafts;
mod engine;
mod files;
mod flags;
mod http;
mod locale;
mod own_server;
pub mod pictures;
mod socket;
mod storage;
pub mod text;
mod voices;

use std::{
    sync::LazyLock,
    time::{Duration, SystemTime},
};

pub use audio::{can_vibrate, microphone_fault, needs_gesture, record, vibrate};
pub use bevy::clipboard::Clipboard;
use bevy::{prelude::*, window::WindowFocused};
pub use color_scheme::{prefers_light, show_look};
pub use console::report_fatal_error;
pub use crash::{CLOSE, RELOAD, run};
pub use drafts::DraftStore;
pub use files::{PickedFile, choose_files, decode_photo, has_camera, save_file};
pub use flags::Crashed;
use flags::Flags;
use flipshift_protocol::ServerUrl;
pub use http::exchange;
pub use locale::{use_first_language, use_language};
pub use own_server::OwnServer;
pub use socket::Socket;
pub use storage::Storage;
use storage::{Profile, Writer};
use tokio::runtime::{Builder, Runtime};
pub use tokio::time::sleep;
pub use voices::Voices;

use super::{AudioClip, LaunchOptions, Navigation, ServerLocation, clock::signal_resume};

const CRASH_NOTICE_SIZE: (u32, u32) = (480, 340);

/// Runs the sockets and the embedded server, so that no frame waits for either.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("network").enable_all().build().expect("a thread can be started")
});

pub(super) fn open(app: &mut App) -> Result<(), String> {
    console::attach();
    let flags = Flags::read()?;
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(target_os = "linux") && is_unset("DISPLAY") && is_unset("WAYLAND_DISPLAY") {
        return Err("there is no display to open a window on. flipshift-server hosts without one.".into());
    }
    let profile = match flags.crashed {
        Some(_) => None,
        None => Some(Profile::open_first_free(&flags.data_folder()?)?),
    };

    engine::install(app, flags.crashed.map_or(flags.size, |_| CRASH_NOTICE_SIZE))?;
    if let Some(profile) = profile {
        own_server::install(app, &flags, &profile);
        app.insert_resource(DraftStore::in_profile(&profile.folder));
        let writer = Writer::start(profile);
        app.insert_resource(writer.storage.clone()).insert_resource(writer);
    }
    flags.crashed.into_iter().for_each(|crashed| _ = app.insert_resource(crashed));
    if !flags.invitation.is_empty() && !flags.reloaded {
        app.world_mut().write_message(Navigation::Text(flags.invitation.join(" ")));
    }
    let Flags { name, server, probe, .. } = flags;
    app.insert_resource(LaunchOptions { name: name.map(String::from), server, probe, ..default() });
    app.add_plugins((audio::plugin, color_scheme::plugin, crash::plugin, files::plugin, voices::plugin))
        .add_systems(Update, notice_return);
    Ok(())
}

fn notice_return(mut changes: MessageReader<WindowFocused>) {
    if changes.read().any(|change| change.focused) {
        signal_resume();
    }
}

/// A window keeps drawing behind others, so it never needs an alert from outside a frame.
pub fn is_hidden() -> bool {
    false
}

pub fn alert_player(_title: &str, _chime: Option<AudioClip>) {}

/// `Send` on the desktop, and no bound at all in the browser.
pub trait MaybeSend: Send {}
impl<T: Send> MaybeSend for T {}

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    RUNTIME.spawn(task);
}

/// Only the page learns the inviter's name while it loads. A window starts too quickly to ask.
pub fn inviter() -> Option<String> {
    None
}

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn logical_size(window: &Window) -> Vec2 {
    window.size()
}

/// A window can follow a link to any server.
pub fn locate(_server: &ServerUrl, _link: &str) -> ServerLocation {
    ServerLocation::Remote
}

/// A window has no address bar.
pub fn show_address(_: &mut World, _path: Option<String>) {}

pub fn copy(clipboard: &mut Clipboard, text: &str) -> bool {
    clipboard.set_text(text).is_ok()
}

pub fn paste(clipboard: &mut Clipboard) -> Option<String> {
    clipboard.fetch_text().poll_result()?.ok().filter(|text| !text.trim().is_empty())
}

pub fn can_share() -> bool {
    false
}

pub fn share(_link: &str) {}
