//! What the protocol's types accept, refuse and compute.

mod deal_link;
mod invitation;
mod record;
mod seed;
mod text;
mod view;
