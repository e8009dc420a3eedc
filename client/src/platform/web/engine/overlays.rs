//! Carries a bitmap's overlays to the painter, since one of Bevy's images holds only pixels.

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

/// The image under its overlays, if it has any. It is given once.
pub(super) fn take_composed(id: AssetId<Image>, image: &Image) -> Option<HtmlCanvasElement> {
    let overlays = WAITING.with_borrow_mut(|waiting| waiting.remove(&id))?;
    canvas::compose(image.size(), image.data.as_deref()?, &overlays)
}

/// Lets go of those whose images have gone without being drawn.
pub(super) fn tidy(images: &Assets<Image>) {
    WAITING.with_borrow_mut(|waiting| waiting.retain(|&id, _| images.contains(id)));
}
