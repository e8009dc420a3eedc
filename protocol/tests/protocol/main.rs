//! What the protocol's types accept, refuse and compute.

mod invitation;
mod record;
mod seed;
mod text;
mod view;
