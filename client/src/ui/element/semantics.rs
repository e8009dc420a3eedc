//! What an element means, apart from how it looks.

use std::sync::Arc;

use bevy::prelude::*;
use flipshift_protocol::Direction;

use crate::{platform::FileKind, ui::Action};

/// What an element is to input handling and to screen readers.
#[derive(Clone)]
pub struct Semantics {
    pub role: Role,
    pub label: String,
    /// A control without an action is disabled.
    pub action: Option<Action>,
    /// The element takes the keyboard's focus when nothing has it.
    pub preferred: bool,
    /// The first touch only hovers over the element, and a second one activates it.
    pub previews: bool,
    /// Tab passes the element by, and the arrows reach it.
    pub skips_tab: bool,
}

#[derive(Clone)]
pub enum Role {
    Text,
    Heading,
    Button,
    /// A button whose work a browser allows only inside a real click handler.
    System(SystemAction),
    Switch(bool),
    Choice(bool),
    /// A cell of the board. All cells together are one stop for Tab, and arrows move between them.
    Cell,
    Field(Field),
    /// The slider's position from 0 to 1, and what to do when it is dragged.
    Slider(f32, Arc<dyn Fn(&mut World, f32) + Send + Sync>),
}

#[derive(Clone, PartialEq)]
pub enum SystemAction {
    Copy(String),
    Share(String),
    /// Opens the file chooser, and also runs the button's action at once.
    Choose(FileKind),
}

/// A text field. Each platform supplies the editor, and Enter runs the action.
#[derive(Clone)]
pub struct Field {
    pub value: String,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    pub placeholder: String,
    /// The field takes several lines, and handles Enter and the arrows itself.
    pub is_tall: bool,
    pub on_change: Arc<dyn Fn(&mut World, String) + Send + Sync>,
}

impl Field {
    /// How many lines a tall field shows.
    pub const TALL_LINES: usize = 5;
}

/// A screen or a dialog. Only the last one drawn takes input.
#[derive(Clone, Default)]
pub struct Layer {
    pub on_escape: Option<Action>,
    /// Receives arrows and swipes, which then do not move the focus. The flag marks a key that is held down.
    pub on_direction: Option<fn(Direction, bool) -> Action>,
}
