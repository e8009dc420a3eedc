//! A small declarative layer over Bevy UI.
//!
//! Each frame a screen describes itself as a tree of [`El`]s. `mount` brings the entities in line
//! with it and lists what can be read or used in an [`Outline`]. The pointer, the keyboard, screen
//! readers and the window tests all work from that one list.

mod activation;
mod bridge;
mod card_art;
mod caret;
mod element;
mod floating;
mod focus;
mod inertia;
mod input;
mod label;
mod label_style;
mod mount;
mod node_area;
mod outline;
mod pointer;
mod scroll;
mod systems;
mod text;
mod touches;
mod viewport;
pub mod widgets;

pub use activation::CopyFailed;
use bevy::{prelude::*, ui::UiSystems};
pub use card_art::{CardArt, CardImage};
pub use caret::Caret;
pub use element::{El, Field, Layer, Role, SystemAction, column, lazy, picture, row};
pub use floating::Floats;
pub use focus::{Focus, vector};
pub use input::{Input, Key};
pub use mount::mount;
pub use outline::{Item, Outline};
pub use pointer::Pointer;
pub use scroll::{InSight, tracked};
pub use systems::{
    Action, OnDemand, RunAction, SharedSystem, action, both, edit, edit_with, run, send, shared,
};
pub use text::text;
pub use viewport::Viewport;

use crate::platform::FrameStep;

/// Finds the rectangles of this frame's [`Outline`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measuring;

/// Runs once this frame's [`Outline`] has its rectangles.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measured;

/// A sentence for screen readers to say.
#[derive(Message)]
pub struct Announcement(pub String);

pub fn plugin(app: &mut App) {
    app.init_resource::<Outline>()
        .init_resource::<Caret>()
        .init_resource::<Focus>()
        .init_resource::<InSight>()
        .init_resource::<Pointer>()
        .init_resource::<Viewport>()
        .add_message::<Input>()
        .add_message::<Announcement>()
        .add_message::<CopyFailed>()
        .add_plugins((bridge::plugin, floating::plugin, label::plugin))
        .add_systems(Update, (viewport::fit_to_window, input::dispatch).chain().in_set(FrameStep::Act))
        .add_systems(
            PostUpdate,
            (
                outline::measure,
                focus::keep_on_screen,
                scroll::reveal_focus,
                scroll::track,
                scroll::place_thumbs,
            )
                .chain()
                .in_set(Measuring)
                .after(UiSystems::PostLayout)
                .before(Measured),
        );
}
