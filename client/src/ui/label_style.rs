//! A piece of text, and how it is set.

use bevy::prelude::*;

use crate::theme::fonts::Weight;

#[derive(Clone, PartialEq)]
pub(super) struct Label {
    pub text: String,
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
    pub justify: Justify,
    pub wraps: bool,
    pub shortened: bool,
    /// The height within which the text may wrap and shrink.
    pub max_height: Option<f32>,
    /// It takes another line before it shrinks at all.
    pub wraps_first: bool,
}
