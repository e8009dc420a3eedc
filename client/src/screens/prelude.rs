//! What most screens import: the shell, the widgets, the resources of the layers below, and the other features.

pub use bevy::{ecs::system::SystemParam, prelude::*};

pub use super::shell::{
    AddScreen, Dialog, Form, Home, OpenDialog, Route, Screen, Toast, confirm, dialog, frame, route,
};
pub(super) use super::{challenges, decks, game, history, join, pending, room, settings, setup, share};
pub use crate::{
    board::{BoardAnimator, Replay},
    net::{DeckCache, Hosting, RoomSession, ServerQuery, plans},
    platform::{self, FramePacer, FrameStep, now},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{
        Action, El, Role, RunAction, Viewport, action, both, column, edit, edit_with, picture, row, text,
        widgets::*,
    },
    words::{self, games, labelled, listed, refused, sentences, tags, why},
};
