//! Where a language's rules let a word be hyphenated.
//!
//! The patterns are TeX's, as the crate `hypher` has them. A browser's own `hyphens: auto` would need no download,
//! but Chromium and WebKit have no dictionaries on some systems.

#[cfg(not(target_arch = "wasm32"))]
mod embedded;
#[cfg(target_arch = "wasm32")]
mod fetched;
#[cfg(target_arch = "wasm32")]
mod trie;

#[cfg(not(target_arch = "wasm32"))]
pub use embedded::{fetch, revision, syllable_starts};
#[cfg(target_arch = "wasm32")]
pub use fetched::{fetch, is_fetching, revision, syllable_starts};

/// The fewest letters before and after a hyphen, which suit every language that has patterns.
const FEWEST_LETTERS: (usize, usize) = (2, 3);

/// The name of the patterns for a language's tag.
fn code_of(tag: &str) -> String {
    let code = tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    if matches!(code.as_str(), "nb" | "nn") { "no".to_owned() } else { code }
}
