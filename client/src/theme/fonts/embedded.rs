//! The desktop's fonts and spellings, which are inside the program.

use std::sync::LazyLock;

pub use deunicode::deunicode_char as spelling;
use ttf_parser::Face;

/// The regular and the bold font.
pub const FILES: [&[u8]; 2] = [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD];

pub fn has(character: char) -> bool {
    static FACES: LazyLock<[Face; 2]> =
        LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the embedded font is sound")));
    FACES.iter().all(|face| face.glyph_index(character).is_some())
}
