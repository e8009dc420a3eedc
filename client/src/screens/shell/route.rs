//! Which screen is shown, and the actions that lead to another.

use std::{
    any::{Any, TypeId},
    sync::Arc,
};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::ClientMessage;

use super::{current_systems, dialog};
use crate::{net::ServerQuery, platform::FramePacer, prefs::Prefs, ui::Action};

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
    fn remove(&self, world: &mut World);
    /// The screen of this type as it is now, since a system may have changed its resource.
    fn read(&self, world: &World) -> Route;
    fn back(&self) -> Route;
    fn query(&self, prefs: &Prefs) -> Option<(ServerRef, ClientMessage)>;
}

impl<S: Screen> AnyScreen for S {
    fn insert(&self, world: &mut World) {
        world.insert_resource(self.clone());
    }

    fn remove(&self, world: &mut World) {
        world.remove_resource::<S>();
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
}

#[derive(Resource)]
pub(super) struct Current(pub Route);

fn go(world: &mut World, next: Route) {
    dialog::close_now(world);
    let on_exit = current_systems(world).on_exit;
    std::mem::replace(&mut world.resource_mut::<Current>().0, next.clone()).0.remove(world);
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
