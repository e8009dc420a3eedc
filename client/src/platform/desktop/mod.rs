//! The desktop: a window, a profile on disk, and a server of its own.

mod access;
mod audio;
mod flags;
mod host;
mod input;
mod probe;
mod profile;
mod socket;
mod stopwatch;
mod text_fields;

use std::{
    pin::Pin,
    sync::LazyLock,
    time::{Duration, SystemTime},
};

use bevy::{
    clipboard::Clipboard,
    log::{
        Level, LogPlugin,
        tracing_subscriber::{Layer, filter::Targets},
    },
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResizeConstraints,
};
use flags::Flags;
use flipshift_protocol::ServerUrl;
pub use host::{nearby_servers, own_server, serves_browsers};
use profile::Profile;
pub use socket::Socket;
use tokio::runtime::{Builder, Runtime};
pub use tokio::time::sleep;

use crate::{
    prefs::Place,
    screens::{self, Toast},
};

/// A server's address, which may take a moment to find, or why there is none.
pub type Address = Pin<Box<dyn Future<Output = Result<ServerUrl, String>> + Send>>;

/// Runs the sockets and the embedded server, so that no frame waits for either.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(1)
        .thread_name("network")
        .enable_all()
        .build()
        .expect("a thread can be started")
});

pub fn install(app: &mut App) -> Result<(), String> {
    let flags = Flags::read()?;
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|value| value.is_empty()))
    {
        return Err("there is no display to open a window on. flipshift-server hosts without one.".into());
    }
    let (profile, mut prefs, warning) = Profile::open_first_free(&flags.data_folder()?)?;
    prefs.server = flags.server.clone().or(prefs.server);
    prefs.name = flags.name.clone().map_or(prefs.name, String::from);

    let window = Window {
        name: Some("flipshift".into()),
        resolution: flags.size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    // Whatever RUST_LOG says, the socket library must not log frames: they hold tokens.
    let no_frames = |_: &mut App| {
        Some(Targets::new().with_default(Level::TRACE).with_target("tungstenite", Level::INFO).boxed())
    };
    let logs = LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error,naga=warn".into(),
        custom_layer: no_frames,
        ..default()
    };
    // A pipelined frame would appear only when the next one is asked for.
    app.add_plugins(super::engine(window).set(logs).disable::<PipelinedRenderingPlugin>());
    host::install(app, &flags, &profile, &prefs);
    probe::install(app, flags.probe);
    profile::install(app, profile, prefs);
    app.add_plugins((input::plugin, text_fields::plugin, access::plugin, audio::plugin));
    app.add_systems(Startup, move |world: &mut World| {
        if let Some(warning) = &warning {
            world.insert_resource(Toast::new(warning));
        }
        if !flags.invitation.is_empty() {
            screens::follow_invitation(world, &flags.invitation.join(" "));
        }
    });
    Ok(())
}

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    RUNTIME.spawn(task);
}

pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn logical_size(window: &Window) -> Vec2 {
    window.size()
}

/// A window can follow a link to any server.
pub fn place_of(server: &ServerUrl, _link: &str) -> Option<Place> {
    Some(Place::Remote(server.clone()))
}

pub fn copy(world: &mut World, text: &str) -> bool {
    world.resource_mut::<Clipboard>().set_text(text).is_ok()
}

pub fn paste(world: &mut World) -> Option<String> {
    world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok().filter(|text| !text.trim().is_empty())
}

pub fn can_share() -> bool {
    false
}
