//! The looks, and which of them is in use.

use std::sync::atomic::{AtomicU8, Ordering};

use serde::{Deserialize, Serialize};

/// A palette, a table's surface, card backs and sounds that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Night,
    Felt,
    Wood,
}

/// Every view asks for colours, so the look is global, as the language is.
static IN_USE: AtomicU8 = AtomicU8::new(Look::Night as u8);

impl Look {
    pub const ALL: [Self; 3] = [Self::Night, Self::Felt, Self::Wood];

    pub fn in_use() -> Self {
        Self::ALL[usize::from(IN_USE.load(Ordering::Relaxed))]
    }
}
