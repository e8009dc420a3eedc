//! The page of a setup. Its main button stays in sight, and so does whatever differs from the preset.

use crate::screens::prelude::*;

const MARGIN: f32 = 12.0;
const GAP: f32 = 8.0;
const BETWEEN_COLUMNS: f32 = 20.0;
const BESIDE_PREVIEW: f32 = 40.0;

pub struct SetupPage {
    pub title: String,
    /// On a screen that is wide and low, these stand side by side.
    pub columns: [El; 2],
    pub changes: Option<El>,
    pub buttons: El,
}

fn has_two_columns(viewport: &Viewport) -> bool {
    viewport.is_landscape() && viewport.size.y < 620.0
}

pub fn column_width(viewport: &Viewport) -> f32 {
    match has_two_columns(viewport) {
        true => (frame::page_width(viewport, 800.0) - BETWEEN_COLUMNS) / 2.0,
        false => frame::page_width(viewport, frame::NARROW),
    }
}

/// The room that a laptop has beside the form.
pub(super) fn preview_room(viewport: &Viewport) -> Option<Vec2> {
    let room = viewport.size - Vec2::new(frame::NARROW + 2.0 * BESIDE_PREVIEW + 2.0 * MARGIN, 96.0);
    let fits = viewport.is_landscape() && !has_two_columns(viewport) && room.x >= 340.0;
    fits.then(|| room.min(Vec2::splat(580.0)))
}

impl SetupPage {
    pub fn view(self, viewport: &Viewport, preview: Option<El>) -> El {
        let Self { title, columns, changes, buttons } = self;
        let (each, top) = (column_width(viewport), frame::title_bar(title, t!("back"), route::back()));
        let columns = columns.map(|it| it.width(each));
        let (width, tallest, content) = if has_two_columns(viewport) {
            let both = row(BETWEEN_COLUMNS).style(|node| node.align_items = AlignItems::Start);
            (2.0 * each + BETWEEN_COLUMNS, 520.0, both.children(columns))
        } else {
            (each, if viewport.is_landscape() { 680.0 } else { 820.0 }, column(GAP).children(columns))
        };
        let buttons = buttons.width(each).style(|node| node.align_self = AlignSelf::End);
        // A phone on its side has no height for a row of buttons, so they stand beside the title.
        let (top, bottom) = match viewport.is_landscape() && viewport.size.y < 420.0 {
            true => (row(BETWEEN_COLUMNS).child(top.grow()).child(buttons), None),
            false => (top, Some(buttons)),
        };
        // With no width, these would keep the height that their text has when it is wrapped at every word.
        let changes = changes.map(|it| it.width(width));
        let fixed =
            || column(6.0).width(width + 2.0 * MARGIN).pad(MARGIN, 0.0).style(|node| node.flex_shrink = 0.0);
        let sheet = column(GAP)
            .size(Vec2::new(width + 2.0 * MARGIN, (viewport.size.y - 2.0 * MARGIN).min(tallest)))
            .child(fixed().child(top))
            .child(scrolling(content.pad(MARGIN, 0.0)).stretch())
            .child(fixed().child(changes).child(bottom));
        let layer = Layer { on_escape: Some(route::back()), ..default() };
        row(BESIDE_PREVIEW).cover().centered().layer(layer).child(sheet).child(preview)
    }
}
