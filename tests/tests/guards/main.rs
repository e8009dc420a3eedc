//! What fails if a change breaks a released program, released data, or the layers.

mod exports;
mod messages;
mod rules;
