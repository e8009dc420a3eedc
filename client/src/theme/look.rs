//! The looks, and which of them is in use.

use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A palette, a table's surface, card backs and sounds that belong together. The resource is the look in use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Night,
    Felt,
    Wood,
}

/// Every view asks for colours, so the look is also global, as the language is.
static IN_USE: AtomicU8 = AtomicU8::new(Look::Night as u8);

impl Look {
    pub const ALL: [Self; 3] = [Self::Night, Self::Felt, Self::Wood];

    pub fn in_use() -> Self {
        Self::ALL[usize::from(IN_USE.load(Ordering::Relaxed))]
    }

    pub fn put_in_use(self) {
        IN_USE.store(self as u8, Ordering::Relaxed);
    }

    /// The look of someone who has not chosen one.
    pub fn for_scheme(is_light: bool) -> Self {
        if is_light { Self::Wood } else { Self::Night }
    }

    /// What a profile and the page's style sheet call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Felt => "felt",
            Self::Wood => "wood",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Night => t!("look-night"),
            Self::Felt => t!("look-felt"),
            Self::Wood => t!("look-wood"),
        }
    }
}
