//! Runs a frame on the browser's next animation frame when one is requested. A hidden page gets none.

use std::{cell::Cell, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};
use wasm_bindgen::{JsCast, closure::Closure};

use super::{painter::Painter, quads};
use crate::platform::{Waker, page, sleep, spawn};

thread_local! {
    /// Each frame takes the app out and puts it back, so no more frames run after a panic.
    static GAME: Cell<Option<Box<(App, Painter)>>> = const { Cell::new(None) };
    /// It begins as true, because an event may ask for a frame while the screens are still being added.
    static IS_ASKED_FOR: Cell<bool> = const { Cell::new(true) };
    static FRAME: Closure<dyn Fn()> = Closure::new(frame);
}

/// A plugin for the app that is running. Adding it takes longer than a frame, so it waits until nothing moves.
#[derive(Resource)]
pub struct LatePlugin {
    pub add: fn(&mut App),
    pub is_urgent: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().insert_resource(Waker::new(ask));
}

/// Returns before the first update. `loader.js` reports any later crash.
pub fn run(mut app: App) -> AppExit {
    spawn(async move {
        // The tasks that are waiting go first, so that an invitation's room answers during the first update.
        sleep(Duration::ZERO).await;
        let painter = Painter::new();
        // The app is not finished, because it would then take no more plugins. None of a page's has anything to finish.
        // This does not wait for a frame, so that a tab that was opened in the background still starts.
        app.update();
        GAME.set(Some(Box::new((app, painter))));
        // If the room has answered meanwhile, the first frame is then its board.
        sleep(Duration::ZERO).await;
        IS_ASKED_FOR.set(false);
        ask();
    });
    AppExit::Success
}

pub fn ask() {
    if !IS_ASKED_FOR.replace(true) {
        FRAME.with(|frame| _ = page::window().request_animation_frame(frame.as_ref().unchecked_ref()));
    }
}

fn frame() {
    // An exception from the browser ends a frame without a panic, and the page would otherwise freeze with no word.
    let mut game = GAME.take().expect("the last frame came to its end");
    IS_ASKED_FOR.set(false);
    let (app, painter) = &mut *game;
    app.update();
    let world = app.world_mut();
    let quads = quads::back_to_front(world);
    painter.paint(quads, world.resource::<ClearColor>().0);
    let is_moving = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
    let late = world.get_resource::<LatePlugin>().filter(|it| it.is_urgent || !is_moving).map(|it| it.add);
    if let Some(add) = late {
        world.remove_resource::<LatePlugin>();
        add(app);
    }
    if is_moving || late.is_some() {
        ask();
    }
    GAME.set(Some(game));
}
