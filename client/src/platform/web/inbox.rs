//! Carries what the page's listeners hear into the next frame, in order.

use std::cell::{OnceCell, RefCell};

use bevy::prelude::*;

use crate::platform::{Step, Waker};

type Errand = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static ERRANDS: RefCell<Vec<Errand>> = RefCell::default();
    static WAKER: OnceCell<Waker> = const { OnceCell::new() };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands.in_set(Step::Gather));
}

pub fn post(errand: impl FnOnce(&mut World) + 'static) {
    ERRANDS.with_borrow_mut(|errands| errands.push(Box::new(errand)));
    // Waking can run a frame at once, so nothing may be borrowed by then.
    WAKER.with(|waker| waker.get().cloned()).iter().for_each(Waker::wake);
}

pub fn send(message: impl Message) {
    post(|world| _ = world.write_message(message));
}

fn run_errands(world: &mut World) {
    WAKER.with(|waker| _ = waker.get_or_init(|| world.resource::<Waker>().clone()));
    ERRANDS.take().into_iter().for_each(|errand| errand(world));
}
