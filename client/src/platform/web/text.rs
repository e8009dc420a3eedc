//! Has the browser shape and draw text, with the device's fonts.

use bevy::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use crate::platform::{Bitmap, TextLine};

/// `fonts.js` adds these. They come first, so that Latin letters look the same beside any script.
const FAMILIES: [&str; 2] = ["Flipshift Regular", "Flipshift Bold"];
/// No font has these, so they show how this device draws a missing glyph. Firefox's box is wider for the second.
const NO_CHARACTERS: [&str; 2] = ["\u{FFFF}", "\u{10FFFF}"];
/// Blending in linear light makes bright letters look thicker and dark ones thinner, which this undoes.
const THICKENING: f32 = 0.7;

thread_local! {
    static CONTEXT: CanvasRenderingContext2d = canvas::create(UVec2::ONE);
}

fn set_font(context: &CanvasRenderingContext2d, line: TextLine) {
    let (weight, family) = (if line.bold { "bold" } else { "normal" }, FAMILIES[usize::from(line.bold)]);
    context.set_font(&format!("{weight} {}px '{family}', system-ui, sans-serif", line.size));
    let direction = if line.right_to_left { "rtl" } else { "ltr" };
    // Without `geometricPrecision`, some browsers put each letter on a whole pixel.
    for (name, value) in [("direction", direction), ("textRendering", "geometricPrecision")] {
        _ = js_sys::Reflect::set(context, &JsValue::from(name), &JsValue::from(value));
    }
    context.set_text_align("left");
}

pub fn measure(line: TextLine) -> f32 {
    CONTEXT.with(|context| {
        set_font(context, line);
        context.measure_text(line.text).map_or(0.0, |metrics| metrics.width() as f32)
    })
}

/// Whether the character is drawn as anything but the missing-glyph box. This compares measurements, since some
/// browsers do not let pixels be read.
pub fn can_draw(character: &str) -> bool {
    CONTEXT.with(|context| {
        let line = TextLine { text: "", size: 200.0, bold: false, is_foreign: true, right_to_left: false };
        set_font(context, line);
        let bounds = |text| {
            let it = context.measure_text(text).ok()?;
            let across = [it.width(), it.actual_bounding_box_left(), it.actual_bounding_box_right()];
            Some((across, [it.actual_bounding_box_ascent(), it.actual_bounding_box_descent()]))
        };
        let first = character.split_inclusive(|_| true).next().unwrap_or_default();
        !NO_CHARACTERS.map(bounds).contains(&bounds(first))
    })
}

/// Each line comes with the left end of its baseline.
pub fn draw(lines: &[(TextLine, Vec2)], color: Color, size: UVec2) -> Bitmap {
    let own =
        |&(line, start): &(TextLine, Vec2)| (line.text.to_owned(), TextLine { text: "", ..line }, start);
    let lines: Vec<(String, TextLine<'static>, Vec2)> = lines.iter().map(own).collect();
    let thickening = if color.luminance() > 0.2 { -THICKENING } else { THICKENING };
    Bitmap::sketched(size, thickening, move |context| {
        context.set_fill_style_str(&color.to_srgba().to_hex());
        for (text, style, start) in &lines {
            set_font(context, *style);
            _ = context.fill_text(text, start.x.into(), start.y.round().into());
        }
    })
}
