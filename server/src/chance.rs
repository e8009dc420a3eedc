//! The one source of everything that must not be guessed.

use flipshift_protocol::{GameId, RoomCode, Seed, Token};

use crate::store::PlayerId;

/// The server takes its chances from the operating system. Tests bring their own.
pub trait Chance: Send + Sync {
    fn fill(&self, bytes: &mut [u8]);

    fn seed(&self) -> Seed {
        let mut secret = [0; 32];
        self.fill(&mut secret);
        Seed::new(secret)
    }
}

impl dyn Chance + '_ {
    pub(crate) fn token(&self) -> Token {
        Token::new(self.secret())
    }

    pub(crate) fn secret(&self) -> String {
        format!("{:032x}{:032x}", self.number(), self.number())
    }

    pub(crate) fn node_id(&self) -> String {
        format!("{:032x}", self.number())
    }

    pub(crate) fn player_id(&self) -> PlayerId {
        PlayerId(self.number())
    }

    pub(crate) fn game_id(&self) -> GameId {
        GameId(self.number().to_be_bytes())
    }

    pub(crate) fn room_code(&self) -> RoomCode {
        RoomCode::from_random(self.number() as u64)
    }

    pub(crate) fn pick<T: Copy>(&self, options: &[T]) -> Option<T> {
        let index = self.number().checked_rem(options.len() as u128)?;
        Some(options[index as usize])
    }

    fn number(&self) -> u128 {
        let mut bytes = [0; 16];
        self.fill(&mut bytes);
        u128::from_be_bytes(bytes)
    }
}

pub struct OsChance;

impl Chance for OsChance {
    fn fill(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the operating system has a source of randomness");
    }
}
