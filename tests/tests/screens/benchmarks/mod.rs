//! Measurements, which run only in `scripts/soak`.

mod frames;
mod page;
mod pages;
mod share;
mod turning;
