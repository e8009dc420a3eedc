//! The input events of both platforms, which are handled strictly in order.

use bevy::prelude::*;
use flipshift_protocol::Direction;

use super::{
    Focus, Outline, Role, Viewport,
    activation::{self, activate},
    focus, inertia, pointer,
};

/// Positions are fractions of the window's size.
#[derive(Message, Clone, Debug)]
pub enum Input {
    Point(Vec2),
    Press {
        at: Vec2,
        touch: bool,
    },
    /// This precedes the release of a moving finger, and holds its speed per second.
    Fling(Vec2),
    Release(Vec2),
    PointerGone,
    /// The distance is in viewport units, and positive to see what is further down.
    Scroll(f32),
    Key(Key),
    /// This and the next two come from a screen reader or the page, which name the element directly.
    Focus(Entity),
    Activate(Entity),
    Typed(Entity, String),
    /// The page has tried to copy a button's text inside its click handler.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Copied {
        button: Entity,
        worked: bool,
    },
    /// The page has opened its file chooser inside its click handler.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Choosing(Entity),
}

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Arrow { dir: Direction, held: bool },
    Tab { back: bool },
    Enter,
    Escape,
}

impl Key {
    /// Maps a physical key, named as on the web, so that WASD works on any layout.
    pub fn from_code(code: &str, held: bool, shift: bool, typing: bool) -> Option<Self> {
        let arrow = |dir| Some(Self::Arrow { dir, held });
        match code {
            "Tab" => Some(Self::Tab { back: shift }),
            "Escape" if !held => Some(Self::Escape),
            "Enter" | "NumpadEnter" if !held => Some(Self::Enter),
            "ArrowUp" => arrow(Direction::Up),
            "ArrowDown" => arrow(Direction::Down),
            _ if typing => None,
            "Space" if !held => Some(Self::Enter),
            "KeyW" => arrow(Direction::Up),
            "KeyS" => arrow(Direction::Down),
            "ArrowLeft" | "KeyA" => arrow(Direction::Left),
            "ArrowRight" | "KeyD" => arrow(Direction::Right),
            _ => None,
        }
    }
}

pub(super) fn dispatch(world: &mut World) {
    let size = world.resource::<Viewport>().size;
    let inputs: Vec<Input> = world.resource_mut::<Messages<Input>>().drain().collect();
    for input in inputs {
        match input {
            Input::Point(at) => pointer::point(world, at * size),
            Input::Press { at, touch } => pointer::press(world, at * size, touch),
            Input::Fling(speed) => pointer::fling(world, speed * size),
            Input::Release(at) => pointer::release(world, at * size),
            Input::PointerGone => world.insert_resource(pointer::Pointer::default()),
            Input::Scroll(by) => pointer::wheel(world, by),
            Input::Key(key) => press_key(world, key),
            Input::Focus(entity) => world.resource_mut::<Focus>().arrive(entity),
            Input::Activate(entity) => activate(world, entity),
            Input::Copied { button, worked } => activation::after_copy(world, button, worked),
            Input::Choosing(button) => activation::run_action(world, button),
            Input::Typed(entity, text) => {
                let item = world.resource::<Outline>().get(Some(entity));
                if let Some(Role::Field(field)) = item.map(|item| item.meaning.role.clone()) {
                    (field.on_change)(world, text);
                }
            }
        }
    }
    inertia::advance(world);
    pointer::refresh_hover(world);
}

fn press_key(world: &mut World, key: Key) {
    let layer = world.resource::<Outline>().layer.clone();
    match (key, layer.on_direction) {
        (Key::Arrow { dir, held }, Some(on_direction)) => on_direction(dir, held)(world),
        (Key::Arrow { dir, .. }, None) => focus::step(world, dir),
        (Key::Tab { back }, _) => focus::tab(world, back),
        (Key::Enter, _) => {
            let mut focus = world.resource_mut::<Focus>();
            focus.visible = true;
            if let Some(entity) = focus.entity {
                activate(world, entity);
            }
        }
        (Key::Escape, _) => layer.on_escape.into_iter().for_each(|escape| escape(world)),
    }
}
