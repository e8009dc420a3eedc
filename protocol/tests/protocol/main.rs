//! What the protocol's types accept, refuse and compute.

mod clip;
mod deal_link;
mod invitation;
mod joining;
mod record;
mod seed;
mod text;
mod view;
