//! The language in use. All text on screen comes from its Fluent file in `client/languages`, through `t!`.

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

/// Formats the message with this key in the current language.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::say($key, vec![$((stringify!($name), $crate::language::FluentValue::from($value))),*])
    };
}

/// The Fluent files, in the order of [`OFFERED`]. The browser fetches the one that it needs instead.
#[cfg(not(target_arch = "wasm32"))]
const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));

/// This is global because text is also needed outside frames, as in network tasks.
static CURRENT: LazyLock<RwLock<Arc<Bundle>>> = LazyLock::new(|| {
    let english = cfg_select! {
        target_arch = "wasm32" => "",
        _ => file_for("en").map_or("", |(_, file)| file),
    };
    RwLock::new(Arc::new(Bundle::new("en", english.to_owned())))
});

static LOADING: AtomicBool = AtomicBool::new(false);

/// Whether the language that was last chosen is still being fetched.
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

/// Returns the tag and the file of the offered language that is closest to `wanted`.
#[cfg(not(target_arch = "wasm32"))]
pub fn file_for(wanted: &str) -> Option<(&'static str, &'static str)> {
    tags::closest(wanted, OFFERED.iter().zip(FILES).map(|(&(tag, _), &file)| (tag, (tag, file))))
}

pub fn tag() -> String {
    current().tag.clone()
}

/// Whether `word` occurs in the messages of the language in use, and so is probably the game's own.
pub fn has_word(word: &str) -> bool {
    current().messages.source().contains(word)
}

pub fn say(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    current().say(key, values).unwrap_or_else(|| key.to_owned())
}

/// Returns `None` for a reason that this version does not know.
pub fn explain(reason: &Reason) -> Option<String> {
    current().explain(reason)
}
