//! What fails if a change breaks a released program, released data, the layers, or a language.

mod imports;
mod languages;
mod messages;
mod paths;
mod pins;
mod rules;
mod shape;
mod wording;
