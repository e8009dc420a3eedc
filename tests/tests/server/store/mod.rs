//! What SQLite and PostgreSQL must both do.

mod damaged_rows;
mod failures;
mod long_reads;
mod writes;
