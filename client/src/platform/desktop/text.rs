//! Shapes and draws text. The system's fonts are loaded only once some text needs them.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use bevy::prelude::*;
use cosmic_text::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache, Weight, Wrap,
    fontdb::{Database, Source},
};
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    language,
    platform::{Bitmap, TextLine, lock},
};

const EMOJI_FAMILY: &str = cfg_select! {
    target_os = "macos" => "Apple Color Emoji",
    windows => "Segoe UI Emoji",
    _ => "Noto Color Emoji",
};
const MISSING_GLYPH: u16 = 0;
/// The glyph cache is cleared beyond this size, which is far more than a screen shows.
const MAX_GLYPHS: usize = 4096;

type Fonts = (FontSystem, SwashCache);

fn fonts(is_foreign: bool) -> MutexGuard<'static, Fonts> {
    static OWN: LazyLock<Mutex<Fonts>> = LazyLock::new(|| {
        let mut own = Database::new();
        own_faces().into_iter().for_each(|face| _ = own.load_font_source(face));
        Mutex::new((FontSystem::new_with_locale_and_db("en".into(), own), SwashCache::new()))
    });
    static ALL: LazyLock<Mutex<Fonts>> =
        LazyLock::new(|| Mutex::new((FontSystem::new_with_fonts(own_faces()), SwashCache::new())));
    let mut fonts = lock(if is_foreign { &ALL } else { &OWN });
    // Japanese and Chinese draw many of the same characters differently, so the locale matters.
    if is_foreign && fonts.0.locale() != language::tag() {
        let found = fonts.0.db().clone();
        *fonts = (FontSystem::new_with_locale_and_db(language::tag(), found), SwashCache::new());
    }
    if fonts.1.image_cache.len() > MAX_GLYPHS {
        fonts.1 = SwashCache::new();
    }
    fonts
}

fn own_faces() -> [Source; 2] {
    [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD].map(|bytes| Source::Binary(Arc::new(bytes)))
}

/// Emoji are given their font explicitly, because text fonts have outlines for some and would come first.
fn is_emoji(character: &str) -> bool {
    character.contains(
        |c| matches!(c, '\u{FE0F}' | '\u{1F1E6}'..='\u{1FAFF}' | '\u{2600}'..='\u{27BF}' | '\u{2B50}'),
    ) && !character.contains('\u{FE0E}')
}

fn shape(fonts: &mut FontSystem, line: TextLine) -> Buffer {
    let weight = if line.bold { Weight::BOLD } else { Weight::NORMAL };
    let plain = Attrs::new().family(Family::Name("Noto Sans")).weight(weight);
    let emoji = Attrs::new().family(Family::Name(EMOJI_FAMILY));
    // A leading direction mark sets the direction of the whole paragraph.
    let mark = if line.right_to_left { "\u{200F}" } else { "\u{200E}" };
    let spans = [mark].into_iter().chain(line.text.graphemes(true));
    let spans = spans.map(|it| (it, if is_emoji(it) { emoji.clone() } else { plain.clone() }));
    let mut buffer = Buffer::new_empty(Metrics::new(line.size.max(1.0), line.size.max(1.0)));
    buffer.set_wrap(Wrap::None);
    buffer.set_rich_text(spans, &plain, Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    buffer
}

pub fn measure(line: TextLine) -> f32 {
    shape(&mut fonts(line.is_foreign).0, line).layout_runs().map(|run| run.line_w).sum()
}

/// Whether some font has a drawable glyph for this character.
pub fn can_draw(character: &str) -> bool {
    let fonts = &mut fonts(true).0;
    let line = TextLine { text: character, size: 16.0, bold: false, is_foreign: true, right_to_left: false };
    let buffer = shape(fonts, line);
    let glyphs = || buffer.layout_runs().flat_map(|run| run.glyphs).filter(|glyph| glyph.w > 0.0);
    let mut has_ink =
        |key| SwashCache::new().get_image_uncached(fonts, key).is_some_and(|it| !it.data.is_empty());
    glyphs().all(|glyph| glyph.glyph_id != MISSING_GLYPH)
        && (glyphs().next().is_none()
            || glyphs().any(|glyph| has_ink(glyph.physical((0.0, 0.0), 1.0).cache_key)))
}

/// Each line comes with the left end of its baseline.
pub fn draw(lines: &[(TextLine, Vec2)], color: Color, size: UVec2) -> Bitmap {
    let mut bitmap = Bitmap::clear(size);
    let [red, green, blue, _] = color.to_srgba().to_u8_array();
    let color = cosmic_text::Color::rgb(red, green, blue);
    for &(line, start) in lines {
        let (fonts, glyphs) = &mut *fonts(line.is_foreign);
        let buffer = shape(fonts, line);
        let shaped = || buffer.layout_runs().flat_map(|run| run.glyphs);
        let left = shaped().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        for glyph in shaped().map(|glyph| glyph.physical((start.x - left, start.y.round()), 1.0)) {
            glyphs.with_pixels(fonts, glyph.cache_key, color, |x, y, ink| {
                let [red, green, blue, alpha] = ink.as_rgba();
                if let Ok(at) = UVec2::try_from(IVec2::new(glyph.x + x, glyph.y + y))
                    && at.cmplt(bitmap.size).all()
                    && alpha > 0
                {
                    let pixel = &mut bitmap.pixels.as_chunks_mut().0[(at.y * bitmap.size.x + at.x) as usize];
                    // Joined letters share their edge pixels, so their alphas add up.
                    *pixel = [red, green, blue, alpha.saturating_add(pixel[3])];
                }
            });
        }
    }
    bitmap
}
