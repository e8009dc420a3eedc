//! Which screen is shown, and the actions that lead to another.

use std::{
    any::{Any, TypeId},
    sync::Arc,
};

use bevy::prelude::*;
use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_protocol::ClientMessage;

use super::{Registry, current_systems, dialog};
use crate::{
    net::{DeckCache, RoomSession, ServerQuery},
    platform::{FramePacer, FrameStep},
    prefs::Prefs,
    ui::Action,
};

/// A resource that exists while its screen is shown, and holds what that screen is about.
pub trait Screen: Resource + Clone {
    /// Where Back leads.
    fn back(&self) -> Route {
        Home.into()
    }

    /// What to ask a server while the screen is shown. Two screens in a row that ask alike share a connection.
    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        None
    }

    /// Whether it is entered again when another person becomes the current one. Otherwise they start at Home.
    fn outlasts_switch(&self) -> bool {
        false
    }
}

#[derive(Resource, Clone)]
pub struct Home;

impl Screen for Home {}

/// Any screen, as a place to go to.
#[derive(Clone)]
pub struct Route(Arc<dyn AnyScreen>);

impl<S: Screen> From<S> for Route {
    fn from(screen: S) -> Self {
        Self(Arc::new(screen))
    }
}

impl Route {
    pub fn is<S: Screen>(&self) -> bool {
        self.id() == TypeId::of::<S>()
    }

    pub fn get<S: Screen>(&self) -> Option<&S> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn id(&self) -> TypeId {
        (&*self.0 as &dyn Any).type_id()
    }
}

/// The part of [`Screen`] that works without its type.
trait AnyScreen: Any + Send + Sync {
    fn insert(&self, world: &mut World);
    /// The screen of this type as it is now, since a system may have changed its resource.
    fn read(&self, world: &World) -> Route;
    fn back(&self) -> Route;
    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)>;
    fn outlasts_switch(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn insert(&self, world: &mut World) {
        world.insert_resource(self.clone());
    }

    fn read(&self, world: &World) -> Route {
        world.resource::<S>().clone().into()
    }

    fn back(&self) -> Route {
        Screen::back(self)
    }

    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        Screen::query(self, prefs)
    }

    fn outlasts_switch(&self) -> bool {
        Screen::outlasts_switch(self)
    }
}

/// The screen that is shown, as it was when it was entered.
#[derive(Resource)]
pub struct Current(pub Route);

/// The person for whom the screen was entered.
#[derive(Resource)]
struct ShownTo(PlayerSlot);

pub(super) fn plugin(app: &mut App) {
    let slot = app.world().get_resource::<Prefs>().map_or(0, |prefs| prefs.me.slot);
    app.insert_resource(ShownTo(slot))
        .add_systems(Update, follow_switch.after(FrameStep::Act).before(FrameStep::Route))
        .add_systems(Update, follow_switch.after(FrameStep::React).before(FrameStep::Arrange));
}

fn has_switched(world: &World) -> bool {
    world.resource::<ShownTo>().0 != world.resource::<Prefs>().me.slot
}

/// Follows a change of person that did not itself lead to another screen.
fn follow_switch(world: &mut World) {
    if has_switched(world) {
        from_here(|here| if here.0.outlasts_switch() { here } else { Home.into() })(world);
    }
}

/// Closes what was open for the last person. Their seats stay held.
fn close_last_person(world: &mut World) {
    world.insert_resource(ShownTo(world.resource::<Prefs>().me.slot));
    world.remove_resource::<RoomSession>();
    world.remove_resource::<ServerQuery>();
    world.insert_resource(DeckCache::default());
    world.resource::<Registry>().on_switch.clone().iter().for_each(|forget| forget(world));
}

fn go(world: &mut World, next: Route) {
    dialog::close_now(world);
    if has_switched(world) {
        close_last_person(world);
    }
    let on_exit = current_systems(world).on_exit;
    let last = std::mem::replace(&mut world.resource_mut::<Current>().0, next.clone());
    if let Some(resource) = world.components().get_valid_id(last.id()) {
        world.remove_resource_by_id(resource);
    }
    next.0.insert(world);
    on_exit.iter().for_each(|exit| exit(world));
    match next.0.query(world.resource()) {
        Some((place, question)) => ServerQuery::ask(place, question)(world),
        None => _ = world.remove_resource::<ServerQuery>(),
    }
    current_systems(world).on_enter.iter().for_each(|enter| enter(world));
    world.resource_mut::<FramePacer>().draw_again();
}

/// Goes to a screen that depends on the one that is shown when the action runs.
pub fn from_here(next: impl Fn(Route) -> Route + Send + Sync + 'static) -> Action {
    Arc::new(move |world| go(world, next(world.resource::<Current>().0.0.read(world))))
}

pub fn to(screen: impl Into<Route>) -> Action {
    let route = screen.into();
    Arc::new(move |world| go(world, route.clone()))
}

pub fn home() -> Action {
    to(Home)
}

pub fn back() -> Action {
    from_here(|here| here.0.back())
}

/// Enters the screen that is shown once more, which repeats a query that failed.
pub fn reload() -> Action {
    from_here(|here| here)
}
