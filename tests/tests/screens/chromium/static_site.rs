//! The page as plain files.
