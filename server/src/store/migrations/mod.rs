//! The number of the stored format, and the parts of migrations that both databases and imports share.

/// A database of either kind and an export each say which format they have.
pub const FORMAT: u64 = 4;

/// Rows of formats before 4 are taken in after this script, and before [`CONVERT`].
pub const OLD_TABLES: &str = include_str!("4_old_tables.sql");
pub const CONVERT: &str = include_str!("4_convert.sql");

/// The games of those formats are read after this script, and [`COUNT_MEETINGS`] then makes friends of their players.
pub const MEETINGS: &str = include_str!("4_meetings.sql");
pub const COUNT_MEETINGS: &str = include_str!("4_count_meetings.sql");

pub const NOT_MIGRATED: &str = "the store has an earlier format; start this version's server on it first";
