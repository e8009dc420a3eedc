//! How far bringing a player to another device has come, on either of the two devices.
//!
//! A code belongs to the connection that asked for it, so nothing here is tried again by itself.

use std::time::Duration;

use flipshift_protocol::{PAIRING_LIFETIME, Paired, PairingCode, Problem, Refusal, ServerMessage};

use crate::{End, SILENT, SessionEvent};

#[derive(Clone, Debug, PartialEq)]
pub enum PairingState {
    /// This device has asked for a code.
    Fetching,
    /// This device shows the code, which works until this time.
    Showing {
        code: PairingCode,
        until: Duration,
    },
    /// A device with this name has typed the code, and waits for an answer.
    Asked {
        device: String,
    },
    /// The answer is on its way.
    Answering {
        accept: bool,
    },
    /// The other device has the player now.
    Added,
    /// This device has said no.
    Declined,
    /// The code is too old, or the device that typed it has gone.
    Expired,
    /// This device has sent a code, and waits for the yes on the other.
    Waiting,
    /// This device has a token of its own for the player.
    Paired(Paired),
    Refused(Refusal),
    /// The connection was lost, and the code with it. If a yes was on its way, it may have counted.
    Lost {
        cause: String,
        may_have_added: bool,
    },
}

impl PairingState {
    /// Whether nothing more will happen.
    pub fn is_over(&self) -> bool {
        use PairingState::*;
        !matches!(self, Fetching | Showing { .. } | Asked { .. } | Answering { .. } | Waiting)
    }

    pub fn follow(&mut self, event: SessionEvent, now: Duration) {
        if self.is_over() {
            return;
        }
        *self = match event {
            SessionEvent::Message(message) if let Some(next) = self.after(&message, now) => next,
            // The end of the link comes next, and says more.
            SessionEvent::NotDone { refusal, .. } if refusal.is(&Problem::Unconfirmed) => return,
            SessionEvent::NotDone { refusal, .. } if refusal.is(&Problem::NoPairRequest) => Self::Expired,
            SessionEvent::NotDone { refusal, .. } | SessionEvent::Ended(End::Refused(refusal)) => {
                Self::Refused(refusal)
            }
            SessionEvent::Ended(end) => Self::Lost {
                cause: if let End::Unreachable(cause) = end { cause } else { SILENT.to_owned() },
                may_have_added: *self == Self::Answering { accept: true },
            },
            _ => return,
        };
    }

    /// Takes a code off the screen once it is too old, even if the server has not said so.
    pub fn tick(&mut self, now: Duration) {
        if matches!(*self, Self::Showing { until, .. } if until <= now) {
            *self = Self::Expired;
        }
    }

    /// Each message counts only in its turn, so a server cannot give a player to a device that asked for none.
    fn after(&self, message: &ServerMessage, now: Duration) -> Option<Self> {
        Some(match (self, message) {
            (Self::Waiting, ServerMessage::Paired(paired)) => Self::Paired(paired.clone()),
            (Self::Waiting, _) => return None,
            (Self::Fetching, ServerMessage::Pairing { code, seconds }) => match code.expose().parse() {
                Ok(code) => {
                    Self::Showing { code, until: now + Duration::from_secs(*seconds).min(PAIRING_LIFETIME) }
                }
                Err(problem) => Self::Refused(problem.into()),
            },
            (Self::Showing { .. }, ServerMessage::PairRequest { device }) => {
                Self::Asked { device: device.clone() }
            }
            (_, ServerMessage::PairingEnded { paired: true }) => Self::Added,
            (Self::Answering { accept: false }, ServerMessage::PairingEnded { .. }) => Self::Declined,
            (_, ServerMessage::PairingEnded { .. }) => Self::Expired,
            _ => return None,
        })
    }
}
