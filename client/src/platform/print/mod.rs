//! Has a browser show a sheet to print. `client/web/print.js` sets it, and a `job` is that script's JSON.

#[cfg(not(target_arch = "wasm32"))]
mod default_browser;
#[cfg(target_arch = "wasm32")]
mod in_page;

#[cfg(not(target_arch = "wasm32"))]
pub use default_browser::{close, fetch_hyphens, show};
#[cfg(target_arch = "wasm32")]
pub use in_page::{close, fetch_hyphens, show};
