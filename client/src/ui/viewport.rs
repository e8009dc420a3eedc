//! The window in the UI's own units, which grow with it so that 4K looks like a larger 720p.

use bevy::prelude::*;

use crate::{platform, theme::PictureCache};

/// The smallest size that the screens are laid out for. Anything smaller is scaled down.
const SMALLEST: Vec2 = Vec2::new(340.0, 340.0);
/// From this size on, either way up, the UI is scaled up.
const ROOMY: Vec2 = Vec2::new(1000.0, 680.0);

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The number of physical pixels in a unit.
    pub pixel_ratio: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: ROOMY, pixel_ratio: 1.0 }
    }
}

impl Viewport {
    /// Whether there is room for two columns.
    pub fn is_wide(&self) -> bool {
        self.size.x >= 620.0 && self.size.x > self.size.y
    }

    /// Whether there is room for two narrow columns, as on the smallest phone on its side.
    pub fn is_landscape(&self) -> bool {
        self.size.x >= 580.0 && self.size.x > self.size.y
    }

    /// Whether the window is as low as a phone on its side.
    pub fn is_short(&self) -> bool {
        self.size.y < 520.0
    }

    /// The nearest length that is a whole number of pixels.
    pub fn snap(&self, length: Vec2) -> Vec2 {
        (length * self.pixel_ratio).round() / self.pixel_ratio
    }
}

pub(super) fn fit_to_window(
    window: Single<&Window>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut pictures: ResMut<PictureCache>,
) {
    let (logical, physical) = (platform::logical_size(&window), window.physical_size().as_vec2());
    if logical.min_element() < 1.0 || physical.min_element() < 1.0 {
        return;
    }
    let roominess = (logical.max_element() / ROOMY.x).min(logical.min_element() / ROOMY.y);
    // Quarter steps keep borders on whole pixels.
    let zoom = ((roominess * 4.0).floor() / 4.0).max(1.0).min((logical / SMALLEST).min_element());
    let pixel_ratio = zoom * physical.x / logical.x;
    if viewport.set_if_neq(Viewport { size: physical / pixel_ratio, pixel_ratio }) {
        pictures.forget();
    }
    let scale = pixel_ratio / window.scale_factor();
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
}
