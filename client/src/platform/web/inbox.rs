//! Queues work from the page's event listeners for the next frame, in order.

use std::cell::RefCell;

use bevy::prelude::*;

use super::engine::frames;
use crate::platform::FrameStep;

type Errand = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static ERRANDS: RefCell<Vec<Errand>> = RefCell::default();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands.in_set(FrameStep::Gather));
}

pub fn post(errand: impl FnOnce(&mut World) + 'static) {
    ERRANDS.with_borrow_mut(|tasks| tasks.push(Box::new(errand)));
    frames::ask();
}

pub fn send(message: impl Message) {
    post(|world| _ = world.write_message(message));
}

fn run_errands(world: &mut World) {
    ERRANDS.take().into_iter().for_each(|errand| errand(world));
}
