//! What most of the board's files import.

pub(super) use bevy::prelude::*;

pub(super) use super::{BoardAnimator, BoardEvent, BoardView, CardFaces, Geometry};
pub(super) use crate::{
    net::{DeckCache, RoomSession, RoomUpdate},
    platform::{FramePacer, now},
    prefs::Prefs,
    theme::{Picture, Sound, icons, palette},
    ui::{Action, CardArt, El, Role, Viewport, action, column, lazy, picture, row, send, text, widgets},
};

/// An empty element that covers its parent.
pub(super) fn layer() -> El {
    El::default().cover()
}
