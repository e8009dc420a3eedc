//! Its tests are in `damaged_rows.rs`.
