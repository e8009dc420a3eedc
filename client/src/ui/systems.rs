//! Views and actions are systems that run on demand, so their parameters name what they use.

use std::{
    any::{Any, TypeId},
    sync::Arc,
};

use bevy::{
    ecs::{component::Mutable, system::SystemState},
    prelude::*,
    utils::TypeIdMap,
};

/// What a control does when it is used.
pub type Action = Arc<dyn Fn(&mut World) + Send + Sync>;

/// A system whose type has been erased. It gives `None` if it was skipped.
pub type SharedSystem<Out> = Arc<dyn Fn(&mut World) -> Option<Out> + Send + Sync>;

/// A function or a closure whose arguments are system parameters. Unlike Bevy's cached systems, it may capture
/// values and run itself again.
///
/// Systems with the same parameters share their state, so they must use no `Local` and no `MessageReader`.
pub trait OnDemand<M, Out = ()>: SystemParamFunction<M, In = (), Out = Out, Param: 'static> + Clone {}

impl<M, Out, F: SystemParamFunction<M, In = (), Out = Out, Param: 'static> + Clone> OnDemand<M, Out> for F {}

type AnyState = Box<dyn Any + Send + Sync>;

/// The state for each set of parameters. A resource for each would add kilobytes to the page.
#[derive(Resource, Default)]
struct States(TypeIdMap<Option<AnyState>>);

#[inline(never)]
fn state_of(world: &mut World, parameters: TypeId) -> &mut Option<AnyState> {
    world.get_resource_or_init::<States>().into_inner().0.entry(parameters).or_default()
}

/// Runs a system and then its commands. It is skipped if a resource that it needs does not exist, as when a
/// button is pressed just after its room has closed.
pub fn run<M, Out, S: OnDemand<M, Out>>(world: &mut World, mut system: S) -> Option<Out> {
    let id = TypeId::of::<S::Param>();
    let cached = state_of(world, id).take().and_then(|state| state.downcast().ok());
    let mut state = cached.unwrap_or_else(|| Box::new(SystemState::<S::Param>::new(world)));
    let out = state.get_mut(world).ok().map(|parameters| system.run((), parameters));
    state.apply(world);
    *state_of(world, id) = Some(state);
    out
}

/// In a debug build, this panics if the system's parameters conflict. So the fault shows as soon as a button is
/// drawn, and not only when it is pressed.
pub fn shared<M, Out, S: OnDemand<M, Out>>(system: S) -> SharedSystem<Out> {
    #[cfg(debug_assertions)]
    check_parameters::<S::Param>();
    Arc::new(move |world| run(world, system.clone()))
}

#[cfg(debug_assertions)]
fn check_parameters<P: bevy::ecs::system::SystemParam + 'static>() {
    thread_local! {
        static CHECKED: std::cell::RefCell<World> = default();
    }
    CHECKED.with_borrow_mut(|world| {
        if state_of(world, TypeId::of::<P>()).is_none() {
            let state = Box::new(SystemState::<P>::new(world));
            *state_of(world, TypeId::of::<P>()) = Some(state);
        }
    });
}

pub fn action<M>(system: impl OnDemand<M>) -> Action {
    let system = shared(system);
    Arc::new(move |world| _ = system(world))
}

/// An action that writes a message.
pub fn send(message: impl Message + Clone) -> Action {
    Arc::new(move |world| _ = world.write_message(message.clone()))
}

pub fn both(first: Action, second: Action) -> Action {
    Arc::new(move |world| {
        first(world);
        second(world);
    })
}

/// An action that changes one resource, if that exists.
pub fn edit<R: Resource<Mutability = Mutable>>(change: impl Fn(&mut R) + Send + Sync + 'static) -> Action {
    Arc::new(move |world| _ = world.get_resource_mut::<R>().map(|mut resource| change(&mut resource)))
}

/// The handler of a field or a slider that changes one resource, if that exists.
pub fn edit_with<R: Resource<Mutability = Mutable>, T>(
    change: impl Fn(&mut R, T) + Send + Sync + 'static,
) -> impl Fn(&mut World, T) + Send + Sync {
    move |world, value| _ = world.get_resource_mut::<R>().map(|mut resource| change(&mut resource, value))
}

pub trait RunAction {
    /// Runs `action` in its turn among the system's other commands.
    fn run(&mut self, action: Action);
}

impl RunAction for Commands<'_, '_> {
    fn run(&mut self, action: Action) {
        self.queue(move |world: &mut World| action(world));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Resource, Default)]
    struct Pressed(Vec<u8>);

    fn count_down(from: u8) -> Action {
        action(move |mut pressed: ResMut<Pressed>, mut commands: Commands| {
            pressed.0.push(from);
            from.checked_sub(1).into_iter().for_each(|next| commands.run(count_down(next)));
        })
    }

    #[test]
    fn an_action_needs_its_resources_and_may_capture_values_and_run_itself() {
        let mut world = World::new();
        count_down(9)(&mut world);
        world.init_resource::<Pressed>();
        both(count_down(2), count_down(1))(&mut world);
        assert_eq!(world.resource::<Pressed>().0, [2, 1, 0, 1, 0]);
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic = "B0002"]
    fn conflicting_parameters_show_before_the_action_runs() {
        action(|_: Res<Pressed>, _: ResMut<Pressed>| ());
    }
}
