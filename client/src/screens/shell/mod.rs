//! What every screen is built on: navigation, dialogs, toasts, and the drawing of all three.
//!
//! A screen is a resource that exists while it is shown. Its feature's plugin registers its views with
//! [`AddScreen`]. The shell knows no screen but [`Home`].

pub mod confirm;
#[cfg(not(target_arch = "wasm32"))]
pub mod crashed;
pub mod dialog;
mod form;
pub mod frame;
pub mod list;
pub mod panes;
pub mod route;
pub mod rows;
mod toast;

use std::{any::TypeId, sync::Arc};

use bevy::{prelude::*, utils::TypeIdMap};
pub use dialog::{Dialog, OpenDialog};
use flipshift_link::ServerRef;
pub use form::Form;
use route::Current;
pub use route::{Home, Route, Screen};
pub use toast::{ShowToast, Toast};

use crate::{
    net::RoomSession,
    platform::{self, FrameStep},
    ui::{self, Action, El, OnDemand, SharedSystem, action},
};

/// Wraps a system so that it gives `None` both when it is skipped and when it has no value.
fn reader<M, T, Out: Into<Option<T>> + 'static>(system: impl OnDemand<M, Out>) -> SharedSystem<T> {
    let system = ui::shared(system);
    Arc::new(move |world| system(world)?.into())
}

/// The systems of one screen.
#[derive(Default, Clone)]
pub struct ScreenSystems {
    views: Vec<SharedSystem<El>>,
    on_enter: Vec<Action>,
    on_exit: Vec<Action>,
    address: Option<SharedSystem<String>>,
}

impl ScreenSystems {
    /// Adds a view, which gives an `El` or an `Option<El>`. The first view that gives an element is shown.
    pub fn view<M, Out: Into<Option<El>> + 'static>(&mut self, view: impl OnDemand<M, Out>) -> &mut Self {
        self.views.push(reader(view));
        self
    }

    /// Runs `system` on each arrival, even from the same screen.
    pub fn on_enter<M>(&mut self, system: impl OnDemand<M>) -> &mut Self {
        self.on_enter.push(action(system));
        self
    }

    /// Runs `system` on each departure, once the next screen's resource has replaced this one's.
    pub fn on_exit<M>(&mut self, system: impl OnDemand<M>) -> &mut Self {
        self.on_exit.push(action(system));
        self
    }

    /// Sets the system that gives the screen's path in a browser's address bar.
    pub fn address<M, Out: Into<Option<String>> + 'static>(
        &mut self,
        system: impl OnDemand<M, Out>,
    ) -> &mut Self {
        self.address = Some(reader(system));
        self
    }
}

#[derive(Resource, Default)]
struct Registry {
    screens: TypeIdMap<ScreenSystems>,
    overlays: Vec<SharedSystem<El>>,
    on_switch: Vec<Action>,
}

/// Exists while a page lacks most of its screens. They can be entered all the same.
#[derive(Resource)]
pub struct MissingScreens {
    /// This is shown in place of a screen that has no view yet.
    view: SharedSystem<El>,
    /// The player has asked for something that is missing.
    pub is_awaited: bool,
}

#[cfg(target_arch = "wasm32")]
impl MissingScreens {
    pub fn new<M>(view: impl OnDemand<M, El>) -> Self {
        Self { view: ui::shared(view), is_awaited: false }
    }
}

/// Adds the screens that were missing, and lets the one that is shown do what it would have done on arrival.
#[cfg(target_arch = "wasm32")]
pub fn add_missing(app: &mut App, plugin: fn(&mut App)) {
    let done = current_systems(app.world()).on_enter.len();
    plugin(app);
    let world = app.world_mut();
    world.remove_resource::<MissingScreens>();
    current_systems(world).on_enter[done..].iter().for_each(|enter| enter(world));
}

pub trait AddScreen {
    /// The systems of the screen `S`, to which any plugin may add.
    fn screen<S: Screen>(&mut self) -> &mut ScreenSystems;

    /// Adds a view that is drawn over every screen and dialog.
    fn add_overlay<M, Out: Into<Option<El>> + 'static>(&mut self, view: impl OnDemand<M, Out>) -> &mut Self;

    /// Runs `system` once another person has become the current one, to drop what was kept for the last.
    fn on_switch<M>(&mut self, system: impl OnDemand<M>) -> &mut Self;
}

impl AddScreen for App {
    fn screen<S: Screen>(&mut self) -> &mut ScreenSystems {
        self.world_mut().resource_mut::<Registry>().into_inner().screens.entry(TypeId::of::<S>()).or_default()
    }

    fn add_overlay<M, Out: Into<Option<El>> + 'static>(&mut self, view: impl OnDemand<M, Out>) -> &mut Self {
        self.world_mut().resource_mut::<Registry>().overlays.push(reader(view));
        self
    }

    fn on_switch<M>(&mut self, system: impl OnDemand<M>) -> &mut Self {
        self.world_mut().resource_mut::<Registry>().on_switch.push(action(system));
        self
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Registry>()
        .insert_resource(Home)
        .insert_resource(Current(Home.into()))
        .add_plugins((route::plugin, toast::plugin))
        .add_systems(Update, (show_address.in_set(FrameStep::Arrange), draw.in_set(FrameStep::Draw)));
}

fn current_systems(world: &World) -> ScreenSystems {
    let screen = world.resource::<Current>().0.id();
    world.resource::<Registry>().screens.get(&screen).cloned().unwrap_or_default()
}

fn show_address(world: &mut World) {
    // Anything but a bare Home gets an entry in the browser's history, so that Back stays in the game.
    let has_entry = !world.contains_resource::<Home>() || world.contains_resource::<OpenDialog>();
    let path = current_systems(world).address.and_then(|address| address(world));
    // After the `#`, it is no link to a room that a server lacks, and no file that a static site lacks.
    let session = world.get_resource::<RoomSession>();
    let is_local =
        platform::is_static_site() || session.is_some_and(|it| it.plan().place == ServerRef::Device);
    let path = path.map(|path| if is_local && !path.starts_with('#') { format!("#{path}") } else { path });
    platform::show_address(world, has_entry.then(|| path.unwrap_or_default()));
}

fn draw(world: &mut World) {
    let (id, views) = (world.resource::<Current>().0.id(), current_systems(world).views);
    let screen = views.iter().enumerate().find_map(|(index, view)| Some(view(world)?.key((id, index))));
    let screen = screen.or_else(|| {
        let mut missing = world.get_resource_mut::<MissingScreens>()?;
        missing.is_awaited = true;
        missing.view.clone()(world)
    });
    let surface = ui::widgets::table_surface(world.resource());
    let mut tree = El::default().cover().child(surface).child(screen).child(dialog::draw(world));
    for overlay in world.resource::<Registry>().overlays.clone() {
        tree = tree.child(overlay(world));
    }
    let toast = ui::run(world, toast::view);
    ui::mount(world, tree.child(toast));
}
