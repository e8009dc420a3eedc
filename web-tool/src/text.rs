//! Makes the files with which the page sets text. The desktop client embeds their sources whole.

use std::{fs, path::Path};

use read_fonts::{FontRef, collections::IntSet};
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags};

use crate::Result;

#[path = "../../client/src/theme/fonts/subset.rs"]
mod subset;

/// No later character has a spelling.
const LAST_SPELLED: char = '\u{1FFFF}';

pub fn write_files(folder: &Path) -> Result<()> {
    fs::write(folder.join("font-regular.ttf"), subset_of(ttf_noto_sans::REGULAR)?)?;
    fs::write(folder.join("font-bold.ttf"), subset_of(ttf_noto_sans::BOLD)?)?;
    Ok(fs::write(folder.join("spellings.txt"), spellings())?)
}

fn subset_of(font: &[u8]) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &subset::CHARACTERS.into_iter().flatten().map(u32::from).collect(),
        &font,
        // Text is set between pixels, where hints do not apply.
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // All names stay, since they hold the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(skera::subset_font(&font, &plan)?)
}

/// A line for each code point, with its spelling in Latin letters.
fn spellings() -> String {
    let spelling = |code| char::from_u32(code).and_then(deunicode::deunicode_char).unwrap_or("?");
    (0..=LAST_SPELLED.into()).map(|code| spelling(code).replace(['\r', '\n'], " ") + "\n").collect()
}
