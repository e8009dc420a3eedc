//! WebSockets and the connections under them.

mod connections;
mod messages;
