//! Tests that fail if a change breaks a released program, released data, the layout or a language.

#[cfg(target_os = "linux")]
mod conversation;
mod imports;
mod languages;
mod paths;
mod pins;
mod ready_words;
mod rules;
mod shape;
mod wording;

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Cargo runs these tests in the folder of their package.
fn workspace() -> PathBuf {
    "..".into()
}

/// Every Rust file in or below a folder.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}
