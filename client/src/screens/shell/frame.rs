//! The frames around a page or a dialog, and small parts that many of them hold.

use bevy::prelude::*;
use flipshift_protocol::{Direction, Rules};

use crate::{
    theme::{
        Picture,
        fonts::{self, Weight},
        icons, palette,
    },
    ui::{Action, El, Layer, Viewport, column, picture, row, text, widgets::*},
    words,
};

pub(super) const MARGIN: f32 = 12.0;
/// The width of a page with one column.
pub const NARROW: f32 = 440.0;
/// What a [`panel`] takes from the width of its content.
pub const PANEL_PADDING: f32 = 32.0;

/// The width that content gets on a page that would like to be `wanted` wide.
pub fn page_width(viewport: &Viewport, wanted: f32) -> f32 {
    wanted.min(viewport.size.x - 2.0 * MARGIN)
}

/// The width of what is in a dialog, or in a [`panel`] on a page with one column.
pub fn panel_width(viewport: &Viewport) -> f32 {
    page_width(viewport, NARROW) - PANEL_PADDING
}

/// Puts `content` in the middle of the window, scrolling if it must.
pub fn page(viewport: &Viewport, width: f32, on_escape: Option<Action>, content: El) -> El {
    let content = content.width(page_width(viewport, width));
    let middle = column(0.0).centered().pad(0.0, MARGIN).stretch().child(content);
    let area = scrolling(middle).stretch();
    column(0.0).cover().layer(Layer { on_escape, ..default() }).child(area)
}

/// A page whose content changes length by itself, and must not move its buttons when it does.
pub fn list_page(viewport: &Viewport, on_escape: Action, content: El) -> El {
    let height = (viewport.size.y - 2.0 * MARGIN).min(680.0);
    page(viewport, NARROW, Some(on_escape), content.min_height(height))
}

/// A page whose `top` stays in sight while its `content` scrolls.
pub fn reading_page(viewport: &Viewport, on_escape: Action, top: El, content: El) -> El {
    reading_page_of_width(viewport, NARROW, on_escape, top, content)
}

pub fn reading_page_of_width(viewport: &Viewport, width: f32, on_escape: Action, top: El, content: El) -> El {
    let sheet = column(10.0)
        .pad(0.0, MARGIN)
        .style(|node| (node.width, node.max_height) = (px(page_width(viewport, width)), percent(100)))
        .child(top.style(|node| node.flex_shrink = 0.0))
        .child(scrolling(content));
    let layer = Layer { on_escape: Some(on_escape), ..default() };
    column(0.0).cover().layer(layer).style(|node| node.align_items = AlignItems::Center).child(sheet)
}

/// A [`reading_page`] whose title is someone's own words, and may take two lines.
pub fn titled_page(viewport: &Viewport, title: String, back: Action, content: El) -> El {
    let room = Vec2::new(page_width(viewport, NARROW) - CONTROL - 10.0, CONTROL);
    let top = row(10.0)
        .child(icon_button(Tone::Plain, icons::BACK, t!("back"), back.clone()))
        .child(heading(title, 24.0).fit_in(room));
    reading_page(viewport, back, top, content)
}

pub fn title_bar(title: String, back_label: String, back: Action) -> El {
    row(10.0)
        .child(icon_button(Tone::Plain, icons::BACK, back_label, back))
        .child(heading(title, 24.0).grow().fit_height(CONTROL + 6.0))
}

pub(super) fn dialog(
    viewport: &Viewport,
    title: String,
    close: Action,
    content: El,
    footer: Option<El>,
) -> El {
    dialog_of_width(viewport, NARROW, title, close, content, footer)
}

/// A dialog whose content gets the [`page_width`] for `width`, less [`PANEL_PADDING`].
pub fn dialog_of_width(
    viewport: &Viewport,
    width: f32,
    title: String,
    close: Action,
    content: El,
    footer: Option<El>,
) -> El {
    let closer = icon_button(Tone::Quiet, icons::CLOSE, t!("close"), close.clone());
    let bar = row(8.0).child(heading(title, 21.0).grow().fit_height(CONTROL + 8.0)).child(closer);
    let bar =
        bar.style(|node| (node.padding, node.flex_shrink) = (UiRect::new(px(16), px(8), px(8), px(0)), 0.0));
    let footer = footer.map(|it| column(0.0).pad(16.0, 8.0).style(|node| node.flex_shrink = 0.0).child(it));
    let body = column(0.0).child(bar).child(scrolling(content.pad(16.0, 10.0))).child(footer);
    sheet_of_width(viewport, width, close, body)
}

/// A box over the dimmed screen.
pub fn sheet(viewport: &Viewport, on_escape: Action, body: El) -> El {
    sheet_of_width(viewport, NARROW, on_escape, body)
}

fn sheet_of_width(viewport: &Viewport, width: f32, on_escape: Action, body: El) -> El {
    let (width, tallest) = (px(page_width(viewport, width)), px(viewport.size.y - 2.0 * MARGIN));
    let body =
        body.style(|node| (node.width, node.max_height, node.padding.bottom) = (width, tallest, px(6)));
    let body = body.embossed(palette::surface()).round(20.0);
    let layer = Layer { on_escape: Some(on_escape), ..default() };
    column(0.0).cover().centered().fill(palette::scrim()).layer(layer).child(body)
}

/// A secondary button without an icon.
pub fn plain_button(label: String, action: impl Into<Option<Action>>) -> El {
    button(Tone::Plain, None, label, action)
}

/// A button that shares a row equally with others, and so has little padding.
pub fn row_button(symbol: Option<icons::Icon>, label: String, action: impl Into<Option<Action>>) -> El {
    button(Tone::Plain, symbol, label, action).pad(6.0, 0.0).grow()
}

/// The words on a [`choice`], in at most `height`.
pub fn choice_label(words: impl Into<String>, size: f32, height: f32) -> El {
    text(words, size).bold().centered().fit_height(height)
}

/// A name that is short enough to stand in a sentence on a button or a banner.
pub fn short_name(name: &str) -> String {
    fonts::fit(&words::player(name), Weight::Bold, BODY, 165.0)
}

/// The small picture that stands for a game.
pub fn emblem(rules: &Rules) -> El {
    let card = || picture(Picture::CardBack, Vec2::new(22.0, 28.0));
    let tile = |points: u64| {
        let (fill, ink) = palette::tile(points);
        let number = text(points.to_string(), SMALL).bold().color(ink).one_line().decorative();
        row(0.0).centered().size(Vec2::splat(26.0)).round(5.0).fill(fill).child(number)
    };
    let parts = match rules {
        Rules::Twenty48(_) => [tile(8), tile(16)],
        Rules::Shift(_) => [card(), icon(icons::arrow(Direction::Right), 22.0, palette::accent())],
        _ => [card(), card()],
    };
    row(3.0).height(32.0).children(parts)
}
