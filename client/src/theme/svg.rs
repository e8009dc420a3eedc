//! What the drawings that are written as SVG have in common.

pub(super) fn document(width: f32, height: f32, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>"#)
}

/// The emoji with this code point, in the device's own font.
#[cfg(target_arch = "wasm32")]
pub(super) fn emoji_as_text(code: u32, _: f32) -> String {
    let text = format!(r#"<text x="18" y="29" font-size="29" text-anchor="middle">&#{code};&#xFE0F;</text>"#);
    document(36.0, 36.0, &text)
}
