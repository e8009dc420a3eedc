//! Playing again with a friend, and the score between two people.
