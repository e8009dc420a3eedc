//! Flipshift's wire protocol: the messages, the settings of each game, and the public view of a room with the one
//! reducer that keeps it current. No type here can hold the face of a card that is face down.
//!
//! A client sends a [`ClientMessage`], and applies the [`Event`]s that come back to its [`Snapshot`]:
//!
//! ```
//! use flipshift_protocol::{ClientMessage, GameMessage, Piece, ServerMessage};
//!
//! let first = r#"{"type":"snapshot","room":"K7QF2M","seq":7,"phase":"playing","you":0,"host":0,"ply":0,
//!     "game":{"mode":"memory","pairs":2},"seats":[{"name":"Ada","online":true,"score":0}],
//!     "turn":0,"expects":"flip","board":{"cols":2,"rows":2,"cells":[{},{},{},{}]}}"#;
//! let ServerMessage::Snapshot(mut view) = ServerMessage::parse(first)? else { unreachable!() };
//!
//! let flip = ClientMessage::from(GameMessage::Flip { cell: 3, ply: Some(view.ply) });
//! assert_eq!(flip.to_json(), r#"{"type":"flip","cell":3,"ply":0}"#);
//!
//! let answer = r#"{"type":"events","seq":8,"events":[{"event":"flipped","seat":0,"cell":3,"face":1}]}"#;
//! let ServerMessage::Events { seq, events } = ServerMessage::parse(answer)? else { unreachable!() };
//! view.apply(seq, &events)?;
//! assert_eq!(view.board.unwrap().piece(3), Some(Piece::FaceUp(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An `Unknown` variant stands for what a newer server may add, so that a client can skip it and play on.

/// Gives a type that has `FromStr` its `Display`, its `Debug`, and the conversions by which serde sends it as text.
macro_rules! text_form {
    ($name:ty, |$value:ident| $text:expr) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                out.write_str(AsRef::<str>::as_ref(&$text))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, out)
            }
        }

        impl TryFrom<String> for $name {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    };
}

mod challenge;
mod deck;
mod fairness;
mod game;
mod links;
mod players;
mod practice;
mod problem;
mod wire;

pub use challenge::*;
pub use deck::*;
pub use fairness::*;
pub use game::*;
pub use links::*;
pub use players::*;
pub use practice::*;
pub use problem::*;
pub use wire::*;
