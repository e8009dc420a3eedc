//! Carries bytes and frames: WebSockets, the ways in from other computers, and this computer's addresses.

mod frame_writer;
mod heartbeat;
mod ingress;
mod interfaces;
mod public_url;
mod socket;
mod stream;

pub use ingress::{INGRESS_PATH, RemoteGuest, ShareIngress, TUNNEL};
pub use interfaces::addresses_on_networks;
pub use public_url::PublicUrl;
pub use socket::{SocketHandler, Sockets};
pub use stream::{LINGER, Stream, Tunnelled, hang_up};
