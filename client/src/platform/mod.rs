//! What differs between the desktop and the browser. Both modules export the same names, and neither knows
//! about the game.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod device_host;
mod device_name;
mod frame_step;
pub mod hyphens;
#[cfg(not(target_arch = "wasm32"))]
mod no_page;
mod pacer;
pub mod print;
mod sorting;
mod sound;
mod types;
#[cfg(target_arch = "wasm32")]
mod web;

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::{app::MainSchedulePlugin, ecs::schedule::ScheduleLabel, prelude::*};
pub use clock::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use device_host::DeviceHost;
pub use device_name::device_name;
pub use frame_step::FrameStep;
#[cfg(not(target_arch = "wasm32"))]
pub use no_page::{allow_update, has_network, is_static_site, named_server, want_update};
pub use pacer::FramePacer;
pub use sorting::sort_by_key;
pub use sound::*;
pub use types::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A random name that nothing else has, such as a request's idempotency key.
pub fn new_key() -> String {
    format!("{:032x}", fastrand::u128(..))
}

/// Locks a mutex even after a panic, because the server outlives a window that has crashed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A page does without the registry of types that `App::new` makes, which would keep reflection in its download.
pub fn new_app() -> App {
    if !IN_BROWSER {
        return App::new();
    }
    let mut app = App::empty();
    app.main_mut().update_schedule = Some(Main.intern());
    app.add_plugins(MainSchedulePlugin).add_message::<AppExit>();
    app
}

/// Opens the window, and provides [`LaunchOptions`], [`Storage`], [`DraftStore`], [`Voices`] and [`OwnServer`].
pub fn install(app: &mut App) -> Result<(), String> {
    app.add_message::<Navigation>().add_message::<AudioClip>().add_message::<StorageChanged>();
    app.add_message::<PickedFile>().add_message::<LanguageFailed>().add_message::<Track>();
    app.init_resource::<KeepAwake>().init_resource::<UnsavedChanges>();
    use_first_language(None);
    open(app)?;
    app.add_plugins((frame_step::plugin, pacer::plugin));
    Ok(())
}
