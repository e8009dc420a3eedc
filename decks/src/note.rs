//! What must be said about a file.

use std::fmt;

use flipshift_protocol::{Explained, Reason};

/// A sentence in English, and the same for a client to translate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    words: String,
    reason: Reason,
}

impl Note {
    pub(crate) fn new(reason: Reason, words: impl Into<String>) -> Self {
        Self { words: words.into(), reason }
    }

    /// About as much memory as it takes.
    pub(crate) fn bytes(&self) -> usize {
        const TREE_NODE: usize = 640;
        2 * self.words.len() + TREE_NODE
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words)
    }
}

impl Explained for Note {
    fn reason(&self) -> Reason {
        self.reason.clone()
    }
}
