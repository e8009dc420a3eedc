//! Work that waits, done outside the frame, and what to do with its outcome inside one.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::platform::{self, MaybeSend, Waker};

type Sequel = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Tasks {
    due: Arc<Mutex<Vec<Sequel>>>,
    waker: Waker,
}

impl FromWorld for Tasks {
    fn from_world(world: &mut World) -> Self {
        Self { due: default(), waker: world.resource::<Waker>().clone() }
    }
}

impl Tasks {
    pub fn run<T: Send + 'static>(
        world: &World,
        work: impl Future<Output = T> + MaybeSend + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let tasks = world.resource::<Self>().clone();
        platform::spawn(async move {
            let outcome = work.await;
            tasks.post(|world| then(world, outcome));
        });
    }

    /// Has the next frame do something.
    pub fn post(&self, sequel: impl FnOnce(&mut World) + Send + 'static) {
        self.due.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(sequel));
        self.waker.wake();
    }
}

pub(super) fn follow_up(world: &mut World) {
    let due =
        std::mem::take(&mut *world.resource::<Tasks>().due.lock().unwrap_or_else(PoisonError::into_inner));
    due.into_iter().for_each(|sequel| sequel(world));
}
