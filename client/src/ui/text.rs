//! Elements that hold text, and the ways in which it can be fitted.

use bevy::prelude::*;

use super::{
    element::{Content, El, Role},
    label_style::Label,
};
use crate::theme::{
    fonts::{self, Weight},
    palette,
    text_layout::FittedName,
};

pub fn text(text: impl Into<String>, size: f32) -> El {
    let text = text.into();
    let label = Label::new(text.clone(), size, palette::text());
    El { content: Content::Text(label), ..default() }.means(Role::Text, text)
}

impl El {
    pub fn bold(self) -> Self {
        self.label(|label| label.weight = Weight::Bold)
    }

    pub fn muted(self) -> Self {
        self.color(palette::muted())
    }

    pub fn one_line(self) -> Self {
        self.label(|label| label.wraps = false).style(|node| node.flex_shrink = 0.0)
    }

    /// Lets text take the available width, and wrap and shrink to stay within `height`. Use it for translated text.
    pub fn fit_height(self, height: f32) -> Self {
        self.label(|label| label.max_height = Some(height))
    }

    /// Like [`Self::fit_height`], for one of several labels that should all keep the same size.
    pub fn wrap_within(self, height: f32) -> Self {
        self.fit_height(height).label(|label| label.wraps_first = true)
    }

    /// Lets text wrap and shrink to stay within `room`.
    pub fn fit_in(self, room: Vec2) -> Self {
        self.fit_height(room.y).max_width(room.x)
    }

    /// Fits a person's name into `room`, by shrinking it and then on a second line. If it must be shortened even so,
    /// it keeps what tells it from the `others` that are shown with it, among which it may be itself.
    pub fn fit_name(self, room: Vec2, others: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.one_line().label(|label| {
            let fitted = FittedName::of(&label.text, label.weight, label.size, room, others);
            label.size = fitted.size;
            label.replace(fitted.text, fitted.is_shortened);
        })
    }

    /// Keeps text on one line of at most `width`, by shrinking it a little and then by cutting it short.
    pub fn fit_width(self, width: f32) -> Self {
        const SMALLEST: f32 = 12.0;
        self.one_line().label(|label| {
            let natural = fonts::width(&fonts::readable(&label.text), label.weight, label.size);
            let smallest = (label.size * 0.75).max(SMALLEST).min(label.size);
            label.size = (label.size * width / natural.max(1.0)).clamp(smallest, label.size).floor();
            let fitted = fonts::fit(&label.text, label.weight, label.size, width);
            let is_shortened = fitted != fonts::readable(&label.text);
            label.replace(fitted, is_shortened);
        })
    }
}
