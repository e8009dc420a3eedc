//! The browser's local storage, which all tabs share.

use bevy::prelude::*;
use web_sys::{Event, StorageEvent};

use super::{inbox, page};
use crate::platform::StorageChanged;

/// Holds one document between visits.
#[derive(Resource, Clone)]
pub struct Storage;

pub fn plugin(app: &mut App) {
    app.insert_resource(Storage);
    page::listen(&page::window(), "storage", |event: &StorageEvent| {
        if event.key() == Some(key()) {
            inbox::send(StorageChanged);
        }
    });
}

/// Servers under different sub-paths share one storage, and must not share tokens.
pub(super) fn key() -> String {
    format!("flipshift {}", page::server().map(String::from).unwrap_or_default())
}

/// Returns `None` if the browser forbids storage. The game then remembers things only until the tab is closed.
fn local() -> Option<web_sys::Storage> {
    page::window().local_storage().ok()?
}

fn of_this_tab() -> Option<web_sys::Storage> {
    page::window().session_storage().ok()?
}

fn stored() -> Option<String> {
    local()?.get_item(&key()).ok()?
}

impl Storage {
    pub fn read(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(stored().map(String::into_bytes))
    }

    pub fn write(&self, document: String) {
        _ = local().map(|local| local.set_item(&key(), &document));
        // For `profile.js`.
        _ = Event::new("profile-stored").map(|event| page::window().dispatch_event(&event));
    }

    /// Keeps a copy of a document that cannot be parsed, so that it can be repaired by hand.
    pub fn set_aside(&self, _cause: &str) -> Result<(), String> {
        _ = local().zip(stored()).map(|(local, text)| local.set_item(&format!("{} damaged", key()), &text));
        Ok(())
    }

    /// Who was playing in this tab before a reload. Another tab may have switched to someone else since.
    pub fn tab_person(&self) -> Option<usize> {
        of_this_tab()?.get_item(&key()).ok()??.parse().ok()
    }

    pub fn set_tab_person(&self, slot: usize) {
        _ = of_this_tab().map(|tab| tab.set_item(&key(), &slot.to_string()));
    }

    /// All tabs share one profile, so there are no others.
    pub fn neighbours(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }
}
