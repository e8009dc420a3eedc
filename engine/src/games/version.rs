//! The versions of the rules.

/// A game plays by the version that it began with, for good. So a change that would replay a stored
/// game differently adds a version, and leaves the older ones as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesVersion {
    V1 = 1,
}

impl RulesVersion {
    /// From the oldest to the newest.
    pub const ALL: [Self; 1] = [Self::V1];

    /// The one that new games get.
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The version that is stored as `number`, unless it is newer than this program.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.number() == number)
    }

    /// How it is stored and published.
    pub fn number(self) -> u32 {
        self as u32
    }
}
