//! Runs a frame when one has been asked for, at the browser's pacer. A hidden page gets none.

use std::cell::Cell;

use bevy::{prelude::*, window::RequestRedraw};
use wasm_bindgen::{JsCast, closure::Closure};

use super::{painter::Painter, quads};
use crate::platform::{Waker, page};

thread_local! {
    /// A frame takes the game out, so after a panic there are no more.
    static GAME: Cell<Option<Box<(App, Painter)>>> = const { Cell::new(None) };
    static IS_ASKED_FOR: Cell<bool> = const { Cell::new(false) };
    static FRAME: Closure<dyn Fn()> = Closure::new(frame);
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().insert_resource(Waker::new(ask));
}

/// Returns at once. The loader tells of a crash.
pub fn run(mut app: App) -> AppExit {
    app.finish();
    app.cleanup();
    GAME.set(Some(Box::new((app, Painter::new()))));
    // The first frame joins the room, also in a tab that was opened in the background.
    frame();
    AppExit::Success
}

pub fn ask() {
    if !IS_ASKED_FOR.replace(true) {
        FRAME.with(|frame| _ = page::window().request_animation_frame(frame.as_ref().unchecked_ref()));
    }
}

fn frame() {
    IS_ASKED_FOR.set(false);
    let Some(mut game) = GAME.take() else { return };
    let (app, painter) = &mut *game;
    app.update();
    let world = app.world_mut();
    let quads = quads::back_to_front(world);
    painter.paint(&quads, world.resource::<ClearColor>().0, world.resource());
    if world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0 {
        ask();
    }
    GAME.set(Some(game));
}
