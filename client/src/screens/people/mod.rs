//! The people on this device: choosing, adding and editing one.

use crate::screens::prelude::*;

pub fn plugin(_app: &mut App) {}
