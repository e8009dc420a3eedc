//! Playing with no server, and finding those games on it later.
