//! The small window that is shown after the real one has crashed.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::frame;
use crate::{
    platform::{CLOSE, Crashed, FrameStep, RELOAD},
    ui::{self, row, send, text, widgets::*},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::Draw));
}

fn draw(world: &mut World) {
    if world.resource_mut::<Messages<WindowCloseRequested>>().drain().count() > 0 {
        world.write_message(AppExit::from_code(CLOSE));
    }
    let answer = |code| send(AppExit::from_code(code));
    let words = match world.resource::<Crashed>() {
        Crashed::Hosting => t!("crashed-hosting"),
        Crashed::Idle => t!("crashed-idle"),
    };
    let close = button(Tone::Plain, None, t!("close"), answer(CLOSE));
    let reload = button(Tone::Primary, None, t!("reload"), answer(RELOAD)).preferred();
    let buttons = row(8.0).child(close.grow()).child(reload.grow());
    let content = panel().child(heading(t!("crashed"), 21.0)).child(text(words, BODY)).child(buttons);
    let page = frame::page(world.resource(), frame::NARROW, None, content);
    ui::mount(world, page);
}
