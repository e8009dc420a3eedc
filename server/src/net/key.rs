//! The key that some servers want from whoever makes a room, a deck or a challenge.

use flipshift_protocol::{ErrorCode, Reason, Refusal};
use sha2::{Digest, Sha256};

use super::{Address, Hub, gate::Quota};

impl Hub {
    pub(super) fn check_key(&self, from: Address, given: Option<&str>) -> Result<(), Refusal> {
        let Some(key) = &self.config.create_key else { return Ok(()) };
        let refused = |reason, why| Err(Refusal::new(ErrorCode::KeyNeeded, why).because(reason));
        match given {
            None => refused(
                Reason::of("key_needed"),
                "Making a room, a deck or a challenge on this server takes a key. Ask whoever runs it.",
            ),
            // Even for the right key, or the limit would not slow the guessing.
            Some(_) if self.gate.is_spent(from, Quota::WrongCode) => Err(Quota::WrongCode.refusal()),
            // As hashes, so that the time of the comparison tells nothing about the key.
            Some(given) if Sha256::digest(given) == Sha256::digest(key) => Ok(()),
            Some(_) => {
                self.gate.spend(from, Quota::WrongCode)?;
                refused(Reason::of("wrong_key"), "That is not this server's key.")
            }
        }
    }
}
