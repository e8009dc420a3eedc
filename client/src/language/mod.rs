//! The language in use. Every word that the game shows comes from its Fluent file in `client/languages`, by `t!`.

mod bundle;
mod names;
mod tags;
#[cfg(test)]
mod tests;
mod voices;

use std::sync::{
    Arc, LazyLock, PoisonError, RwLock,
    atomic::{AtomicBool, Ordering},
};

use bundle::Bundle;
pub use bundle::PADDED;
use flipshift_protocol::Reason;
pub use fluent_bundle::FluentValue;
pub use names::{OFFERED, SPOKEN, name_of};
pub use voices::{Voice, best_voice};

/// The message with this key, with its variables filled in.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::say($key, vec![$((stringify!($name), $crate::language::FluentValue::from($value))),*])
    };
}

/// Each offered language's file, in the same order. A page fetches the one that it needs instead.
#[cfg(not(target_arch = "wasm32"))]
const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));

/// One for the whole program, since words are also wanted outside any frame.
static CURRENT: LazyLock<RwLock<Arc<Bundle>>> = LazyLock::new(|| {
    let english = cfg_select! {
        target_arch = "wasm32" => "",
        _ => file_for("en").map_or("", |(_, file)| file),
    };
    RwLock::new(Arc::new(Bundle::new("en", english.to_owned())))
});

static LOADING: AtomicBool = AtomicBool::new(false);

/// Whether the language that was last chosen is still on its way.
pub fn is_loading() -> bool {
    LOADING.load(Ordering::Relaxed)
}

pub fn set_loading(loading: bool) {
    LOADING.store(loading, Ordering::Relaxed);
}

fn current() -> Arc<Bundle> {
    CURRENT.read().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn install(tag: &str, file: String) {
    *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(Bundle::new(tag, file));
}

/// The offered language that is closest to `wanted`, and its file.
#[cfg(not(target_arch = "wasm32"))]
pub fn file_for(wanted: &str) -> Option<(&'static str, &'static str)> {
    tags::closest(wanted, OFFERED.iter().zip(FILES).map(|(&(tag, _), &file)| (tag, (tag, file))))
}

pub fn tag() -> String {
    current().tag.clone()
}

pub fn say(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    current().say(key, values).unwrap_or_else(|| key.to_owned())
}

/// `None` for a reason that this version does not know.
pub fn explain(reason: &Reason) -> Option<String> {
    current().explain(reason)
}
