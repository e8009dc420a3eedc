//! The device's choice between light and dark, and the colours of the page around the canvas.

use std::cell::Cell;

use bevy::prelude::*;
use web_sys::Event;

use super::{inbox, page};

thread_local! {
    static IS_LIGHT: Cell<bool> = const { Cell::new(false) };
}

pub fn plugin(_: &mut App) {
    let Ok(Some(query)) = page::window().match_media("(prefers-color-scheme: light)") else { return };
    IS_LIGHT.set(query.matches());
    page::listen(&query.clone(), "change", move |_: &Event| {
        IS_LIGHT.set(query.matches());
        inbox::post(|_| ());
    });
}

pub fn prefers_light() -> bool {
    IS_LIGHT.get()
}

/// `page.css` colours the text fields by the look's `id`, and a phone tints its own bars with `color`.
pub fn show_look(id: &str, color: Color) {
    let (document, color) = (page::document(), color.to_srgba().to_hex().to_lowercase());
    _ = document.document_element().map(|root| root.set_attribute("data-look", id));
    for selector in ["meta[name=theme-color][media]", "meta[name=theme-color]:not([media])"] {
        _ = document
            .query_selector(selector)
            .ok()
            .flatten()
            .map(|meta| meta.set_attribute("content", &color));
    }
}
