//! Bevy's window and renderer, set up to draw on demand.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use bevy::{
    log::{
        Level, LogPlugin,
        tracing_subscriber::{Layer, filter::Targets},
    },
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{ExitCondition, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::pictures;
use crate::platform::Waker;

const NO_GRAPHICS: &str =
    "its window could not be opened. It needs a graphics driver with Vulkan, Direct3D 12 or Metal.";

/// Bevy requires a maximum wait between frames, though nothing here relies on it.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub fn install(app: &mut App, size: (u32, u32)) -> Result<(), &'static str> {
    // Frames are drawn on demand, so one drawn before its pipelines are compiled would stay on screen.
    let renderer = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    // A pipelined frame would appear only when the next one is asked for.
    let engine =
        DefaultPlugins.set(window(size)).set(renderer).set(logs()).disable::<PipelinedRenderingPlugin>();
    // With no graphics driver, Bevy panics here.
    catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine))).map_err(|_| NO_GRAPHICS)?;
    app.add_plugins(pictures::plugin);

    let on_demand = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
        // Sending fails only once the window has closed.
        .insert_resource(Waker::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)))
        // The UI smooths its own edges, and multisampling is slow without a GPU.
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
    Ok(())
}

fn window(size: (u32, u32)) -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Flipshift".into(),
            name: Some("flipshift".into()),
            resolution: size.into(),
            resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
            ..default()
        }),
        // The screens handle closing, so that a player who is hosting is asked first.
        close_when_requested: false,
        exit_condition: ExitCondition::OnAllClosed,
        ..default()
    }
}

fn logs() -> LogPlugin {
    // Whatever RUST_LOG says, tungstenite must not log frames, because they hold tokens.
    let no_frames = |_: &mut App| {
        Some(Targets::new().with_default(Level::TRACE).with_target("tungstenite", Level::INFO).boxed())
    };
    let filter = "wgpu=error,naga=warn".into();
    LogPlugin { level: Level::WARN, filter, custom_layer: no_frames, ..default() }
}
