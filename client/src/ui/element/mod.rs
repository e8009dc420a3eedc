//! [`El`], the description of a piece of screen, and its builder methods.

mod semantics;

use std::{
    any::Any,
    hash::{BuildHasher, Hash},
    ptr::fn_addr_eq,
};

use bevy::{platform::hash::FixedHasher, prelude::*};
pub use semantics::{Field, Layer, Role, Semantics, SystemAction};

use super::{Action, label_style::Label};
use crate::theme::Picture;

#[derive(Default)]
pub struct El {
    /// Children with no key are matched to last frame's by their position.
    pub(super) key: Option<u64>,
    /// This is boxed because it is large, and every builder method moves the element.
    pub(super) node: Box<Node>,
    pub(super) paint: Paint,
    pub(super) content: Content,
    pub(super) meaning: Option<Semantics>,
    pub(super) layer: Option<Layer>,
    pub(super) delays_input: bool,
    /// An absent child keeps its position, so that its siblings keep their entities.
    pub(super) children: Vec<Option<El>>,
    /// The view of one more child.
    pub(super) lazy: Option<Box<dyn Lazy>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Paint {
    pub fill: Color,
    pub border: Color,
    pub transform: UiTransform,
    pub z: i32,
    pub focus_ring: bool,
}

impl Default for Paint {
    fn default() -> Self {
        let transform = UiTransform::IDENTITY;
        Self { fill: Color::NONE, border: Color::NONE, transform, z: 0, focus_ring: false }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Box,
    Text(Label),
    Picture {
        picture: Picture,
        size: Vec2,
        tint: Color,
    },
    ScrollThumb,
    Log,
    Tracked(u64),
}

/// A view with all that it is drawn from.
pub(super) trait Lazy: Any + Send + Sync {
    fn build(&self) -> El;
    fn is_same(&self, other: &dyn Lazy) -> bool;
}

impl<P: PartialEq + Send + Sync + 'static> Lazy for (P, fn(&P) -> El) {
    fn build(&self) -> El {
        self.1(&self.0)
    }

    fn is_same(&self, other: &dyn Lazy) -> bool {
        let other = (other as &dyn Any).downcast_ref::<Self>();
        other.is_some_and(|other| fn_addr_eq(self.1, other.1) && self.0 == other.0)
    }
}

/// Covers its parent with `view(&inputs)`. While something else moves, that is built again only for other inputs.
///
/// The view can capture nothing, so no input can be forgotten. See `mount` for the language.
pub fn lazy<P: PartialEq + Send + Sync + 'static>(inputs: P, view: fn(&P) -> El) -> El {
    El { lazy: Some(Box::new((inputs, view))), ..default() }.cover()
}

pub fn row(gap: f32) -> El {
    El::default().gap(gap).style(|node| node.align_items = AlignItems::Center)
}

pub fn column(gap: f32) -> El {
    El::default().style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
}

pub fn picture(picture: Picture, size: Vec2) -> El {
    El { content: Content::Picture { picture, size, tint: Color::WHITE }, ..default() }.size(size)
}

pub(super) fn key_of(key: impl Hash) -> u64 {
    FixedHasher.hash_one(key)
}

/// Structure and layout.
impl El {
    pub fn key(mut self, key: impl Hash) -> Self {
        self.key = Some(key_of(key));
        self
    }

    pub fn child(mut self, child: impl Into<Option<El>>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = El>) -> Self {
        self.children.extend(children.into_iter().map(Some));
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    pub fn size(self, size: Vec2) -> Self {
        self.style(|node| (node.width, node.height, node.flex_shrink) = (px(size.x), px(size.y), 0.0))
    }

    /// Positions the element in its parent, outside the flow.
    pub fn at(self, rect: Rect) -> Self {
        let corner = (PositionType::Absolute, px(rect.min.x), px(rect.min.y));
        self.size(rect.size()).style(|node| (node.position_type, node.left, node.top) = corner)
    }

    /// Covers its parent.
    pub fn cover(self) -> Self {
        let whole = (PositionType::Absolute, percent(100), percent(100));
        self.style(|node| (node.position_type, node.width, node.height) = whole)
    }

    /// Takes an equal share of the space that is left.
    pub fn grow(self) -> Self {
        // Bevy would measure text at its minimum width, so only a box is given one.
        let least = if self.content == Content::Box { px(0) } else { Val::Auto };
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), least))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn max_width(self, width: f32) -> Self {
        self.style(|node| node.max_width = px(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Sets the space between its children.
    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.column_gap, node.row_gap) = (px(gap), px(gap)))
    }

    /// Adds a share of the space that is left to its own size.
    pub fn stretch(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    /// Centres its children, or its own lines of text.
    pub fn centered(self) -> Self {
        let middle = (AlignItems::Center, JustifyContent::Center);
        self.style(|node| (node.align_items, node.justify_content) = middle)
            .label(|label| label.justify = Justify::Center)
    }
}

/// Appearance.
impl El {
    pub fn fill(mut self, color: Color) -> Self {
        self.paint.fill = color;
        self
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn border(mut self, width: f32, color: Color) -> Self {
        self.paint.border = color;
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// Moves, scales and rotates the element without a new layout.
    pub fn transform(mut self, offset: Vec2, scale: Vec2, radians: f32) -> Self {
        let translation = Val2::px(offset.x, offset.y);
        self.paint.transform = UiTransform { translation, scale, rotation: Rot2::radians(radians) };
        self
    }

    pub fn z(mut self, z: i32) -> Self {
        self.paint.z = z;
        self
    }

    /// Sets the colour of the element's text or icon.
    pub fn color(mut self, color: Color) -> Self {
        if let Content::Picture { tint, .. } = &mut self.content {
            *tint = color;
        }
        self.label(|label| label.color = color)
    }

    pub(super) fn label(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Content::Text(label) = &mut self.content {
            change(label);
        }
        self
    }
}

/// Semantics.
impl El {
    /// Lists the element in the outline as one item, whatever it contains.
    pub fn means(mut self, role: Role, label: impl Into<String>) -> Self {
        self.meaning = Some(Semantics {
            role,
            label: label.into(),
            action: None,
            preferred: false,
            previews: false,
            skips_tab: false,
        });
        self
    }

    pub fn role(self, role: Role) -> Self {
        self.meaning(|meaning| meaning.role = role)
    }

    /// Sets what a screen reader calls the element, where the visible text is not enough.
    pub fn spoken_as(self, label: impl Into<String>) -> Self {
        self.meaning(|meaning| meaning.label = label.into())
    }

    /// Leaves the element out of the outline, for when something else says the same.
    pub fn decorative(mut self) -> Self {
        self.meaning = None;
        self
    }

    pub fn on(self, action: impl Into<Option<Action>>) -> Self {
        self.meaning(|meaning| meaning.action = action.into())
    }

    pub fn preferred(self) -> Self {
        self.meaning(|meaning| meaning.preferred = true)
    }

    pub fn skips_tab(self) -> Self {
        self.meaning(|meaning| meaning.skips_tab = true)
    }

    pub fn previews(self) -> Self {
        self.meaning(|meaning| meaning.previews = true)
    }

    /// Ignores input for a moment after the element appears, because it may appear under a finger that is aimed
    /// at something else. A new key restarts the delay.
    pub fn delay_input(mut self) -> Self {
        self.delays_input = true;
        self
    }

    pub fn layer(mut self, layer: Layer) -> Self {
        self.layer = Some(layer);
        self
    }

    fn meaning(mut self, change: impl FnOnce(&mut Semantics)) -> Self {
        if let Some(meaning) = &mut self.meaning {
            change(meaning);
        }
        self
    }
}
