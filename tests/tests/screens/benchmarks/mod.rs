//! Measurements, which run only in `scripts/soak`.

mod frames;
mod page;
mod share;
