//! Connects the outline to each platform's input, text editing and screen readers.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::plugin;
#[cfg(target_arch = "wasm32")]
pub use web::plugin;
