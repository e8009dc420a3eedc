//! Translates the window's events, in their order, into the UI's input.

use std::collections::HashSet;

use bevy::{
    input::{ButtonState, keyboard::KeyboardInput, mouse::MouseScrollUnit},
    prelude::*,
    window::{CursorIcon, SystemCursorIcon, WindowEvent},
};

use crate::{
    platform::{FrameStep, now},
    ui::{Focus, Input, Item, Key, Outline, Pointer, Role, touches::Touches},
};

const SCROLL_LINE: f32 = 40.0;
const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// With one of these down, a key is a shortcut and not meant for the game.
const COMMANDS: [KeyCode; 6] = {
    use KeyCode::*;
    [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
};

/// The state of the input devices, which single events do not carry.
#[derive(Default)]
struct Devices {
    mouse: Vec2,
    /// The modifier keys that are down.
    modifiers: HashSet<KeyCode>,
    fingers: Touches,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (translate.in_set(FrameStep::Gather), shape_cursor.in_set(FrameStep::React)));
}

fn translate(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    outline: Res<Outline>,
    focus: Res<Focus>,
    mut devices: Local<Devices>,
    mut inputs: MessageWriter<Input>,
) {
    let typing = outline.get(focus.entity).is_some_and(Item::is_field);
    let is_tall = |item: &Item| matches!(&item.meaning.role, Role::Field(field) if field.is_tall);
    let in_tall_field = outline.get(focus.entity).is_some_and(is_tall);
    let size = window.size().max(Vec2::ONE);
    let is_for_editor = |input: &Input| matches!(input, Input::Key(Key::Enter | Key::Arrow { .. }));
    let all = events.read().flat_map(|event| match event {
        WindowEvent::TouchInput(it) => devices.fingers.translate(it.id, it.phase, it.position / size, now()),
        other => devices.translate(other, size, typing).into_iter().collect(),
    });
    inputs.write_batch(all.filter(|input| !(in_tall_field && is_for_editor(input))));
}

impl Devices {
    fn translate(&mut self, event: &WindowEvent, size: Vec2, typing: bool) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.mouse = moved.position / size;
                Some(Input::Point(self.mouse))
            }
            WindowEvent::CursorLeft(_) => Some(Input::PointerGone),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                Some(match click.state {
                    ButtonState::Pressed => Input::Press { at: self.mouse, touch: false },
                    ButtonState::Released => Input::Release(self.mouse),
                })
            }
            WindowEvent::MouseWheel(wheel) => Some(Input::Scroll(
                -wheel.y * if wheel.unit == MouseScrollUnit::Line { SCROLL_LINE } else { 1.0 },
            )),
            WindowEvent::KeyboardInput(key) => self.key(key, typing).map(Input::Key),
            // Keys that come up in another window are not reported.
            WindowEvent::KeyboardFocusLost(_) => {
                self.modifiers.clear();
                None
            }
            _ => None,
        }
    }

    fn key(&mut self, key: &KeyboardInput, typing: bool) -> Option<Key> {
        if !key.state.is_pressed() {
            self.modifiers.remove(&key.key_code);
            return None;
        }
        if SHIFTS.contains(&key.key_code) || COMMANDS.contains(&key.key_code) {
            self.modifiers.insert(key.key_code);
        }
        let any_down = |keys: &[KeyCode]| keys.iter().any(|key| self.modifiers.contains(key));
        // Bevy names key codes as the web does.
        Key::from_code(&format!("{:?}", key.key_code), key.repeat, any_down(&SHIFTS), typing)
            .filter(|_| !any_down(&COMMANDS))
    }
}

fn shape_cursor(
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    outline: Res<Outline>,
    pointer: Res<Pointer>,
    mut commands: Commands,
) {
    let shape = CursorIcon::System(match outline.get(pointer.hovered) {
        Some(item) if item.is_field() => SystemCursorIcon::Text,
        Some(item) if item.is_enabled() => SystemCursorIcon::Pointer,
        _ => SystemCursorIcon::Default,
    });
    if window.1 != Some(&shape) {
        commands.entity(window.0).insert(shape);
    }
}
