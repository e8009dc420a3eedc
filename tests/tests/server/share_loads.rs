//! Fair shares under load. `scripts/soak shares` runs these at full size.
