//! Queues work from the page's event listeners for the next frame, in order.

use std::cell::RefCell;

use bevy::prelude::*;

use super::engine::frames;
use crate::platform::FrameStep;

type Callback = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static CALLBACKS: RefCell<Vec<Callback>> = RefCell::default();
}

pub fn plugin(app: &mut App) {
    let run_callbacks = |world: &mut World| CALLBACKS.take().into_iter().for_each(|callback| callback(world));
    app.add_systems(Update, run_callbacks.in_set(FrameStep::Gather));
}

pub fn post(callback: impl FnOnce(&mut World) + 'static) {
    CALLBACKS.with_borrow_mut(|callbacks| callbacks.push(Box::new(callback)));
    frames::ask();
}

pub fn send(message: impl Message) {
    post(|world| _ = world.write_message(message));
}
