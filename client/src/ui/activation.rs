//! Activates a control, whether by pointer, keyboard or screen reader.

use bevy::prelude::*;

use super::{Outline, Role, SystemAction};
use crate::platform;

/// The system refused to copy a button's text to the clipboard.
#[derive(Message)]
pub struct CopyFailed;

pub(super) fn activate(world: &mut World, entity: Entity) {
    match world.resource::<Outline>().get(Some(entity)).map(|item| item.meaning.role.clone()) {
        Some(Role::System(SystemAction::Copy(text))) => {
            let worked = platform::copy(&mut world.resource_mut(), &text);
            after_copy(world, entity, worked);
        }
        Some(Role::System(SystemAction::Share(link))) => platform::share(&link),
        Some(Role::System(SystemAction::Choose(wanted))) => {
            run_action(world, entity);
            platform::choose_files(world, wanted);
        }
        _ => run_action(world, entity),
    }
}

/// The action of a button that copies runs only once the text is on the clipboard.
pub(super) fn after_copy(world: &mut World, button: Entity, worked: bool) {
    if worked {
        run_action(world, button);
    } else {
        world.write_message(CopyFailed);
    }
}

pub(super) fn run_action(world: &mut World, entity: Entity) {
    let item = world.resource::<Outline>().get(Some(entity));
    if let Some(action) = item.and_then(|item| item.meaning.action.clone()) {
        action(world);
    }
}
