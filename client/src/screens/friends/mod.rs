//! The people whom a person has played with, and the score against each.

use crate::screens::prelude::*;

pub fn plugin(_app: &mut App) {}
