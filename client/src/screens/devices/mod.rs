//! One person on several devices: pairing, the list of devices, the recovery key, and their data.

use crate::screens::prelude::*;

pub fn plugin(_app: &mut App) {}
