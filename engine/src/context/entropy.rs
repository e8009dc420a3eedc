//! The one source of everything that must not be guessed.

use flipshift_protocol::Seed;

use crate::record::PlayerId;

/// Random bytes. A server takes them from the operating system, and tests bring their own.
pub trait Entropy: Send + Sync {
    fn fill(&self, bytes: &mut [u8]);

    /// The seed of a new game.
    fn seed(&self) -> Seed {
        let mut secret = [0; 32];
        self.fill(&mut secret);
        Seed::new(secret)
    }
}

impl dyn Entropy + '_ {
    /// 128 random bits.
    pub fn number(&self) -> u128 {
        let mut bytes = [0; 16];
        self.fill(&mut bytes);
        u128::from_be_bytes(bytes)
    }

    /// The id of a new player.
    pub fn player_id(&self) -> PlayerId {
        PlayerId(self.number())
    }

    pub(crate) fn pick<T: Copy>(&self, options: &[T]) -> Option<T> {
        let index = self.number().checked_rem(options.len() as u128)?;
        Some(options[index as usize])
    }
}
