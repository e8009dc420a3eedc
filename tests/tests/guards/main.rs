//! What fails if a change breaks a released program, released data, or the layers.

mod exports;
mod imports;
mod messages;
mod rules;
mod shape;
