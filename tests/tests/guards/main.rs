//! What fails if a change breaks a released program, released data, the layers, or a language.

#[cfg(target_os = "linux")]
mod conversation;
mod imports;
mod languages;
mod paths;
mod pins;
mod rules;
mod shape;
mod wording;
