//! Pages that fill the window: a title bar over one pane, or over two that scroll side by side.

use std::hash::{BuildHasher, Hash};

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::frame::{MARGIN, page_width};
use crate::ui::{Action, El, Layer, Viewport, column, row, widgets::scrolling};

/// The widest that a page gets.
const WIDE: f32 = 1080.0;
/// The width of two panes that are stacked, as on an upright tablet.
const STACKED: f32 = 600.0;
/// The space between panes, and between the parts of one.
pub const GAP: f32 = 12.0;
/// A pane reaches this far past its content, to leave room for the focus ring and the scroll bar.
const GUTTER: f32 = 10.0;

/// A body that scrolls, between a head and a foot that stay in sight.
pub struct Pane {
    head: Option<El>,
    body: El,
    foot: Option<El>,
    subject: Option<u64>,
}

impl Pane {
    pub fn new(body: El) -> Self {
        Self { head: None, body, foot: None, subject: None }
    }

    pub fn head(self, head: impl Into<Option<El>>) -> Self {
        Self { head: head.into(), ..self }
    }

    /// The foot follows a short body closely.
    pub fn foot(self, foot: impl Into<Option<El>>) -> Self {
        Self { foot: foot.into(), ..self }
    }

    /// The pane starts at its top again whenever `subject` changes.
    pub fn about(self, subject: impl Hash) -> Self {
        Self { subject: Some(FixedHasher.hash_one(subject)), ..self }
    }

    /// A page of only this pane, which would like to be `width` wide.
    pub fn page(self, viewport: &Viewport, width: f32, on_escape: Action, top: El) -> El {
        sheet(viewport, page_width(viewport, width), on_escape, top, self.view())
    }

    fn view(self) -> El {
        let fixed = |part: El| part.style(|node| node.flex_shrink = 0.0);
        let reach = Vec2::new(GUTTER, GAP / 2.0);
        let body = scrolling(column(0.0).pad(reach.x, reach.y).child(self.body))
            .key(self.subject)
            .style(|node| node.margin = UiRect::axes(px(-reach.x), px(-reach.y)));
        let pane = column(GAP).style(|node| node.min_height = px(0));
        pane.child(self.head.map(fixed)).child(body).child(self.foot.map(fixed))
    }
}

/// The widths of two panes, which stand side by side if the window has room, and are otherwise stacked.
#[derive(Clone, Copy)]
pub struct Panes {
    pub first: f32,
    pub second: f32,
    pub is_split: bool,
}

impl Panes {
    /// The first pane takes this `share` of the width, as far as that leaves each the width of a small phone.
    pub fn new(viewport: &Viewport, share: f32) -> Self {
        const NARROWEST: f32 = 340.0;
        if !viewport.is_landscape() {
            return Self::stacked(viewport);
        }
        let both = page_width(viewport, WIDE) - GAP;
        let least = NARROWEST.min(both / 2.0);
        let first = (both * share).min(both - least).max(least).floor();
        Self { first, second: (both - first).floor(), is_split: true }
    }

    pub fn stacked(viewport: &Viewport) -> Self {
        let width = page_width(viewport, STACKED);
        Self { first: width, second: width, is_split: false }
    }

    pub fn width(&self) -> f32 {
        if self.is_split { self.first + GAP + self.second } else { self.first }
    }

    /// Stacked panes scroll as one, between the first one's head and both feet.
    pub fn page(&self, viewport: &Viewport, on_escape: Action, top: El, [first, second]: [Pane; 2]) -> El {
        let body = if self.is_split {
            let stretched =
                |node: &mut Node| (node.align_items, node.min_height) = (AlignItems::Stretch, px(0));
            row(GAP)
                .style(stretched)
                .child(first.view().width(self.first))
                .child(second.view().width(self.second))
        } else {
            let body = column(GAP).child(first.body).child(second.head).child(second.body);
            let has_foot = first.foot.is_some() || second.foot.is_some();
            let foot = has_foot.then(|| column(GAP).child(first.foot).child(second.foot));
            Pane { head: first.head, body, foot, subject: first.subject }.view()
        };
        sheet(viewport, self.width(), on_escape, top, body)
    }
}

fn sheet(viewport: &Viewport, width: f32, on_escape: Action, top: El, body: El) -> El {
    let margin = if viewport.is_short() { GAP / 2.0 } else { MARGIN };
    let sheet = column(margin)
        .pad(0.0, margin)
        .style(|node| (node.width, node.height) = (px(width), percent(100)))
        .child(top.style(|node| node.flex_shrink = 0.0))
        .child(body);
    let layer = Layer { on_escape: Some(on_escape), ..default() };
    column(0.0).cover().layer(layer).style(|node| node.align_items = AlignItems::Center).child(sheet)
}
