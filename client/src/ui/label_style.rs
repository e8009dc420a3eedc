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
    /// What the text was before it was shortened.
    pub original: Option<String>,
    /// The height within which the text may wrap and shrink.
    pub max_height: Option<f32>,
    /// It takes another line before it shrinks at all.
    pub wraps_first: bool,
}

impl Label {
    pub fn new(text: String, size: f32, color: Color) -> Self {
        Self {
            text,
            size,
            weight: Weight::Regular,
            color,
            justify: Justify::Left,
            wraps: true,
            original: None,
            max_height: None,
            wraps_first: false,
        }
    }

    /// Puts a form of the text that has been fitted to some room in its place.
    pub fn replace(&mut self, fitted: String, is_shortened: bool) {
        let original = std::mem::replace(&mut self.text, fitted);
        self.original = is_shortened.then_some(original);
    }
}
