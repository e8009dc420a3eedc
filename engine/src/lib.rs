//! Everything in Flipshift that decides: the rules, the bots, what is kept of a game, practice, and the room.
//!
//! Nothing here waits. The time and the random numbers come in as arguments, and what must be stored
//! or sent goes out as plain data. Each module uses only those before it: [`games`], [`bots`],
//! [`record`], [`challenge`], [`practice`], [`room`].
//!
//! ```
//! use flipshift_engine::{games::Action, record::Player, room::*};
//! use flipshift_protocol::{Event, Problem, RoomCode, ServerMessage, Setup};
//!
//! /// A server would ask the operating system.
//! struct Insecure;
//!
//! impl Entropy for Insecure {
//!     fn fill(&self, bytes: &mut [u8]) {
//!         fastrand::Rng::with_seed(7).fill(bytes);
//!     }
//! }
//!
//! let cx = Context { now: Moment::START, entropy: &Insecure, policy: Policy::default() };
//! let (settings, _) = Setup::for_mode("memory").check()?;
//! let mut room = Room::new(RoomCode::from_random(0), settings, 1);
//! let ada = Player { id: cx.entropy.player_id(), name: "Ada".into(), ..Player::default() };
//! room.create(vec![(ConnectionId(1), ada)], cx)?;
//!
//! let flip = Command::Seated(SeatRequest::Move { action: Action::Flip(0), ply: None });
//! let Outcome { write, notices } = room.handle(ConnectionId(1), flip.clone(), cx)?;
//! // Store the write first, and then send the notices.
//! assert_eq!(write.unwrap().actions.len(), 1);
//! let ServerMessage::Events { events, .. } = &notices[0].message else { panic!() };
//! assert!(matches!(events[..], [Event::Flipped { cell: 0, .. }]));
//!
//! assert_eq!(room.handle(ConnectionId(1), flip, cx).unwrap_err(), Problem::AlreadyUp);
//! # Ok::<(), Problem>(())
//! ```

pub mod bots;
pub mod challenge;
mod context;
pub mod games;
pub mod practice;
pub mod record;
pub mod room;
