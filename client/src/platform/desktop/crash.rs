//! Keeps hosting after the window has crashed, and offers a new window.
//!
//! A process can create its event loop only once, so a second process shows the offer.

use std::{
    env,
    panic::{AssertUnwindSafe, catch_unwind},
    process::Command,
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{error_handler::RenderErrorHandler, render_resource::PollType, renderer::RenderDevice},
    winit::WINIT_WINDOWS,
};

use super::{OwnServer, storage::Writer};
use crate::platform::{FramePacer, LaunchOptions};

/// The exit codes with which the second process answers. Any other code means that it could not ask.
pub const RELOAD: u8 = 20;
pub const CLOSE: u8 = 0;

/// How often a host with no window checks whether its guests have left.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    // By default Bevy would quit, and drop the window before it can be hidden.
    app.insert_resource(RenderErrorHandler(|error, _, _| panic!("the GPU failed: {:?}", error.ty)));
    if app.world().resource::<LaunchOptions>().probe.is_some() {
        app.add_systems(Update, crash_on_request);
    }
}

/// Lets the window tests cause a panic (F12) or a lost GPU (F11).
fn crash_on_request(keys: Res<ButtonInput<KeyCode>>, gpu: Res<RenderDevice>, mut pacer: ResMut<FramePacer>) {
    assert!(!keys.just_pressed(KeyCode::F12), "a test asked for a panic");
    if keys.just_pressed(KeyCode::F11) {
        gpu.wgpu_device().destroy();
        // A destroyed device is reported as lost only after a poll.
        _ = gpu.poll(PollType::wait_indefinitely());
        pacer.draw_again();
    }
}

pub fn run(mut app: App) -> AppExit {
    let Some(server) = app.world().get_resource::<OwnServer>().cloned() else { return app.run() };
    // The writer is taken out of the app so that the profile stays locked for as long as its server runs.
    let profile = app.world_mut().remove_resource::<Writer>();
    let exit = catch_unwind(AssertUnwindSafe(move || app.run())).unwrap_or(AppExit::error());
    let reload = exit.is_error() && outlive_the_window(&server);
    server.shut_down();
    drop(profile);
    if reload {
        // `--reloaded` skips the invitation on the command line, whose room may be long gone.
        let reopened = this_program().and_then(|mut program| program.arg("--reloaded").spawn());
        return reopened.map_or(AppExit::error(), |_| AppExit::Success);
    }
    exit
}

/// Hides the crashed window, and returns whether the player wants a new one.
fn outlive_the_window(server: &OwnServer) -> bool {
    // Dropping the window would not close it on X11, because events are no longer handled.
    WINIT_WINDOWS.take().windows.values().for_each(|window| window.set_visible(false));
    let state = if server.port().is_some() { "hosting" } else { "idle" };
    let answer = this_program().and_then(|mut program| program.args(["--crashed", state]).status());
    match answer.ok().and_then(|answer| u8::try_from(answer.code()?).ok()) {
        Some(RELOAD) => return true,
        Some(CLOSE) => {}
        _ => {
            eprintln!(
                "flipshift: the window has crashed. Your games are safe, and guests can play on until they leave."
            );
            while server.connections() > 0 {
                thread::sleep(POLL_INTERVAL);
            }
        }
    }
    false
}

fn this_program() -> std::io::Result<Command> {
    let mut program = Command::new(env::current_exe()?);
    program.args(env::args_os().skip(1));
    Ok(program)
}
