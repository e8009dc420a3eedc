//! The few controls and containers that every screen is made of.

use std::sync::Arc;

use bevy::prelude::*;

pub use super::scroll::{log, scrolling};
use super::{Action, Caret, El, Field, Role, Viewport, column, picture, row, text};
use crate::platform::IN_BROWSER;
use crate::theme::{
    Picture, Portrait, fonts,
    icons::{self, Icon},
    palette, table,
    text_layout::LINE_HEIGHT,
};
use crate::words::labelled;

/// The height of a control, which is what a fingertip needs.
pub const CONTROL: f32 = 44.0;
pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 14.0;
/// The height of two lines of a [`note`].
pub const TWO_NOTES: f32 = 34.0;
const RADIUS: f32 = 12.0;
/// The height of the shaded edge under a button or a panel.
const EDGE: f32 = 4.0;
/// From a slider's edge to its track, which leaves room for the knob.
pub const SLIDER_INSET: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Primary,
    Plain,
    Quiet,
    Danger,
}

impl Tone {
    /// Returns the fill and the colour of what is drawn on it.
    pub fn colors(self, enabled: bool) -> (Color, Color) {
        match self {
            Self::Quiet => (Color::NONE, palette::muted()),
            _ if !enabled => (palette::slot(), palette::muted()),
            Self::Primary => (palette::accent(), palette::on_accent()),
            Self::Plain => (palette::raised(), palette::text()),
            Self::Danger => (palette::bad(), palette::on_accent()),
        }
    }
}

impl El {
    /// Fills the element, and gives it depth with a shaded lower edge. That is its border, so it costs no node.
    pub fn embossed(self, fill: Color) -> Self {
        self.fill(fill).border(0.0, palette::edge(fill)).style(|node| node.border.bottom = px(EDGE))
    }

    /// An embossed control sinks onto its edge, and any other shrinks. Neither needs a new layout.
    pub(super) fn show_pressed(&mut self) {
        self.paint.fill = palette::hovered(self.paint.fill);
        if self.node.border.bottom == px(EDGE) && self.node.border.top == px(0) {
            (self.paint.border, self.paint.transform.translation.y) = (Color::NONE, px(EDGE - 1.0));
        } else {
            self.paint.transform.scale *= 0.97;
        }
    }
}

/// The table behind every screen. Its light covers only the top, because each layer costs a pass over its pixels.
pub fn table_surface(viewport: &Viewport) -> El {
    let layer = |art, size| picture(art, size).at(Rect::from_corners(Vec2::ZERO, size));
    let lit = viewport.snap(viewport.size * Vec2::new(1.0, 0.45));
    El::default()
        .cover()
        .child(layer(table::texture(), viewport.size))
        .child(layer(table::light(), lit).color(palette::light()))
}

pub fn icon(icon: Icon, size: f32, color: Color) -> El {
    picture(Picture::Icon(icon), Vec2::splat(size)).color(color)
}

/// A player's picture, in a ring of their seat's colour. Every animal is easy to see on the colour of a card.
pub fn avatar(player: impl Into<Portrait>, ring: Color, size: f32) -> El {
    let art = picture(player.into().picture(), Vec2::splat((size * 0.32).round() * 2.0));
    let disc = row(0.0).centered().size(Vec2::splat(size)).round(size).fill(palette::CARD);
    disc.border((size * 0.1).round().clamp(2.0, 5.0), ring).child(art)
}

pub fn heading(words: impl Into<String>, size: f32) -> El {
    text(words, size).bold().role(Role::Heading)
}

pub fn note(words: impl Into<String>) -> El {
    text(words, SMALL).muted()
}

pub fn problem(words: impl Into<String>) -> El {
    text(words, SMALL).color(palette::bad())
}

pub fn panel() -> El {
    let panel = column(12.0).pad(16.0, 16.0).embossed(palette::surface()).round(18.0);
    panel.style(|node| node.padding.bottom = px(16.0 - EDGE))
}

/// A button without an action is disabled.
pub fn button(
    tone: Tone,
    symbol: Option<Icon>,
    label: impl Into<String>,
    action: impl Into<Option<Action>>,
) -> El {
    scaled_button(tone, symbol, label.into(), action.into(), 1.0)
}

/// A large primary button, for players who go by its icon.
pub fn big_button(symbol: Icon, label: impl Into<String>, action: impl Into<Option<Action>>) -> El {
    scaled_button(Tone::Primary, Some(symbol), label.into(), action.into(), 1.6)
}

/// A button that is `scale` times as high as usual, with a larger icon and label.
pub fn scaled_button(
    tone: Tone,
    symbol: Option<Icon>,
    label: String,
    action: Option<Action>,
    scale: f32,
) -> El {
    let (_, ink) = tone.colors(action.is_some());
    let words = text(&label, (BODY * scale.sqrt()).round()).bold().color(ink).centered();
    button_face(tone, action.is_some())
        .pad(14.0, 0.0)
        .style(|node| (node.min_height, node.flex_shrink) = (px((CONTROL * scale).round()), 1.0))
        .child(symbol.map(|symbol| icon(symbol, (20.0 * scale * scale.sqrt()).round(), ink)))
        .child(words.fit_height(CONTROL * scale - 4.0))
        .means(Role::Button, label)
        .on(action)
}

pub fn icon_button(
    tone: Tone,
    symbol: Icon,
    label: impl Into<String>,
    action: impl Into<Option<Action>>,
) -> El {
    let action = action.into();
    let (_, ink) = tone.colors(action.is_some());
    let square =
        button_face(tone, action.is_some()).size(Vec2::splat(CONTROL)).child(icon(symbol, 22.0, ink));
    square.means(Role::Button, label).on(action)
}

/// Only what can be pressed stands out from the table.
fn button_face(tone: Tone, enabled: bool) -> El {
    let (fill, _) = tone.colors(enabled);
    if enabled && tone != Tone::Quiet { control().embossed(fill) } else { control().fill(fill) }
}

fn control() -> El {
    row(8.0).centered().round(RADIUS).min_height(CONTROL).style(|node| node.flex_shrink = 0.0)
}

/// One of several options side by side. The caller adds its content.
pub fn choice(label: impl Into<String>, chosen: bool, action: Action) -> El {
    let choice = column(2.0).centered().grow().round(RADIUS).pad(2.0, 8.0);
    // Both borders are equally high, so choosing moves nothing.
    let choice = match chosen {
        true => choice.fill(palette::raised()).border(EDGE / 2.0, palette::accent()),
        false => choice.embossed(palette::slot()),
    };
    choice.means(Role::Choice(chosen), label).on(action)
}

/// A [`choice`] that is only a word or two.
pub fn short_choice(label: String, chosen: bool, action: Action) -> El {
    let words = text(&label, SMALL).bold().centered().fit_height(TWO_NOTES);
    choice(label, chosen, action).pad(4.0, 0.0).min_height(CONTROL).child(words)
}

pub fn choices(all: impl IntoIterator<Item = El>) -> El {
    row(8.0).style(|node| node.align_items = AlignItems::Stretch).children(all)
}

pub fn switch(label: impl Into<String>, on: bool, toggle: Action) -> El {
    let label = label.into();
    control()
        .child(text(&label, BODY).grow().fit_height(CONTROL))
        .child(switch_track(on, 28.0))
        .means(Role::Switch(on), label)
        .on(toggle)
}

/// The part of a switch that shows whether it is on.
pub fn switch_track(on: bool, height: f32) -> El {
    let (track, knob, side) = if on {
        (palette::accent(), palette::on_accent(), JustifyContent::End)
    } else {
        (palette::well(), palette::muted(), JustifyContent::Start)
    };
    let inset = (height / 7.0).round();
    let knob = El::default().size(Vec2::splat(height - 2.0 * inset)).fill(knob).round(height);
    let track = row(0.0).size(Vec2::new((height * 1.7).round(), height)).pad(inset, 0.0).fill(track);
    track.round(height).style(|node| node.justify_content = side).child(knob)
}

/// A value between a minus and a plus, which step through the rising `values`. `current` need not be among them.
pub fn steps<T: PartialOrd + Copy>(
    label: String,
    shown: String,
    values: impl IntoIterator<Item = T>,
    current: T,
    set: impl Fn(T) -> Action,
) -> El {
    let values: Vec<T> = values.into_iter().collect();
    let less = values.iter().copied().rfind(|&value| value < current).map(&set);
    let more = values.iter().copied().find(|&value| value > current).map(&set);
    let value = text(&shown, BODY).bold().centered().fit_height(CONTROL).decorative();
    row(2.0)
        .child(text(&label, BODY).grow().fit_height(CONTROL).spoken_as(labelled(&label, &shown)))
        .child(icon_button(Tone::Plain, icons::MINUS, t!("step-less", label = &*label), less))
        .child(row(0.0).centered().size(Vec2::new(68.0, CONTROL)).pad(4.0, 0.0).child(value))
        .child(icon_button(Tone::Plain, icons::PLUS, t!("step-more", label = &*label), more))
}

pub fn field(
    label: impl Into<String>,
    value: &str,
    placeholder: impl Into<String>,
    on_change: impl Fn(&mut World, String) + Send + Sync + 'static,
) -> El {
    let (label, placeholder) = (label.into(), placeholder.into());
    let hint =
        (!IN_BROWSER && value.is_empty()).then(|| text(&placeholder, BODY).muted().fit_height(CONTROL - 4.0));
    let field =
        Field { value: value.to_owned(), placeholder, is_tall: false, on_change: Arc::new(on_change) };
    // Bevy's editor has only the embedded font, so on the desktop the field draws any other script itself.
    let script = (!IN_BROWSER && !fonts::is_own(value)).then(|| text(value, BODY).one_line());
    field_frame(label, field, script.or(hint))
}

/// A field of several lines, for pasting into.
pub fn tall_field(
    label: impl Into<String>,
    value: &str,
    placeholder: impl Into<String>,
    caret: Caret,
    on_change: impl Fn(&mut World, String) + Send + Sync + 'static,
) -> El {
    let (label, placeholder) = (label.into(), placeholder.into());
    let shown = (!IN_BROWSER).then(|| match value {
        "" => text(&placeholder, BODY).muted(),
        _ if fonts::is_own(value) => El::default(),
        _ => column(0.0).children(caret.lines_around(value).into_iter().map(|it| text(it, BODY).one_line())),
    });
    let field = Field { value: value.to_owned(), placeholder, is_tall: true, on_change: Arc::new(on_change) };
    let height = Field::TALL_LINES as f32 * BODY * LINE_HEIGHT + 16.0;
    field_frame(label, field, shown).height(height.ceil())
}

/// `shown` is what the field draws itself, under the platform's editor.
fn field_frame(label: String, field: Field, shown: Option<El>) -> El {
    let frame = row(0.0)
        .pad(12.0, 0.0)
        .fill(palette::well())
        .border(1.0, palette::muted().with_alpha(0.4))
        .round(RADIUS);
    // This child always exists, because changing the frame's children would detach the editor.
    let window =
        row(0.0).cover().pad(12.0, 0.0).style(|node| (node.left, node.overflow) = (px(0), Overflow::clip()));
    let from_top = |node: &mut Node| (node.align_items, node.padding.top) = (AlignItems::Start, px(7));
    frame
        .style(|node| (node.height, node.flex_shrink) = (px(CONTROL), 0.0))
        .child(window.when(field.is_tall, |window| window.style(from_top)).child(shown))
        .key(&label)
        .means(Role::Field(field), label)
}

/// `share` runs from 0 to 1.
pub fn progress(words: String, share: f32) -> El {
    let bar = |color| row(0.0).round(4.0).fill(color).height(8.0);
    let done = bar(palette::accent()).style(|node| node.width = percent(100.0 * share.clamp(0.02, 1.0)));
    column(6.0).child(note(words)).child(bar(palette::well()).child(done))
}

/// Puts a caption above a field. Screen readers skip it, since the field has the same label.
pub fn captioned(caption: String, field: El) -> El {
    column(6.0).child(note(caption).decorative()).child(field)
}

/// `share` runs from 0 to 1.
pub fn slider(
    label: impl Into<String>,
    share: f32,
    set: impl Fn(&mut World, f32) + Send + Sync + 'static,
) -> El {
    let knob = El::default().size(Vec2::splat(20.0)).round(10.0).fill(palette::accent());
    let knob = knob.style(|node| (node.position_type, node.right) = (PositionType::Absolute, px(-10)));
    let bar = |color| row(0.0).round(3.0).fill(color).height(6.0);
    let done = bar(palette::accent()).style(|node| node.width = percent(100.0 * share)).child(knob);
    control()
        .pad(SLIDER_INSET, 0.0)
        .child(bar(palette::well()).grow().child(done))
        .means(Role::Slider(share, Arc::new(set)), label)
}

/// A row of a list.
pub fn entry() -> El {
    row(10.0).pad(12.0, 6.0).round(RADIUS).fill(palette::slot()).min_height(CONTROL)
}

/// Two lines of words, which take the width that is left in a row.
pub fn stacked(first: El, second: El) -> El {
    column(0.0).grow().child(first).child(second)
}

/// A name in bold over a note about it, in at most `width`.
pub fn name_and_note(name: &str, detail: &str, width: f32) -> El {
    stacked(
        text(name, BODY).bold().fit_name(Vec2::new(width, 20.0), [name]),
        note(detail).fit_in(Vec2::new(width, TWO_NOTES)),
    )
}

/// An [`entry`] with a title and a detail that take at most `width`.
pub fn two_lines(title: &str, detail: &str, width: f32) -> El {
    entry().child(name_and_note(title, detail, width))
}
