//! Runs work that waits outside the frame, and hands its outcome to a system inside one.

use std::sync::{Arc, Mutex};

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::platform::{self, MaybeSend, Waker, lock};

type Callback = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Tasks {
    due: Arc<Mutex<Vec<Callback>>>,
    pub(super) waker: Waker,
}

impl FromWorld for Tasks {
    fn from_world(world: &mut World) -> Self {
        Self { due: default(), waker: world.resource::<Waker>().clone() }
    }
}

impl Tasks {
    /// `then` is skipped if a resource that it needs is gone by the time the work ends.
    pub fn run<T: Send + 'static, M>(
        &self,
        work: impl Future<Output = T> + MaybeSend + 'static,
        then: impl IntoSystem<In<T>, (), M> + Send + 'static,
    ) {
        let tasks = self.clone();
        platform::spawn(async move {
            let outcome = work.await;
            tasks.post(|world| _ = world.run_system_once_with(then, outcome));
        });
    }

    /// Writes a message in the next frame.
    pub fn send(&self, message: impl Message) {
        self.post(|world| _ = world.write_message(message));
    }

    pub(super) fn post(&self, callback: impl FnOnce(&mut World) + Send + 'static) {
        lock(&self.due).push(Box::new(callback));
        self.waker.wake();
    }
}

pub(super) fn run_callbacks(world: &mut World) {
    let due = std::mem::take(&mut *lock(&world.resource::<Tasks>().due));
    due.into_iter().for_each(|callback| callback(world));
}
