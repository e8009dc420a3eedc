//! Passes a bitmap's overlays to the painter, since a Bevy image holds only pixels.

use std::{cell::RefCell, collections::HashMap};

use bevy::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::platform::{Overlay, web::canvas};

thread_local! {
    static WAITING: RefCell<HashMap<AssetId<Image>, Vec<Overlay>>> = RefCell::default();
}

pub fn attach_overlays(image: AssetId<Image>, overlays: Vec<Overlay>) {
    if !overlays.is_empty() {
        WAITING.with_borrow_mut(|waiting| waiting.insert(image, overlays));
    }
}

/// Returns the image with its overlays drawn on it, if it has any, and forgets the overlays.
pub(super) fn take_composed(id: AssetId<Image>, image: &Image) -> Option<HtmlCanvasElement> {
    let overlays = WAITING.with_borrow_mut(|waiting| waiting.remove(&id))?;
    canvas::compose(image.size(), image.data.as_deref()?, &overlays)
}

/// Drops the overlays of images that were removed before being drawn.
pub(super) fn tidy(images: &Assets<Image>) {
    WAITING.with_borrow_mut(|waiting| waiting.retain(|&id, _| images.contains(id)));
}
