//! What one address may do only so often. Whoever runs the host sets the rates and does the counting.

use flipshift_protocol::{Problem, QuotaKind};

use super::Address;

#[derive(Clone, Copy)]
pub enum Quota {
    NewPlayer,
    NewRoom,
    Game,
    WrongCode,
    Record,
    File,
    DailyEntry,
    DeviceGame,
    Answer,
}

/// `()` allows everything.
pub trait Quotas: Send + Sync {
    /// Uses up one of the address's quota, or refuses if none is left.
    fn spend(&self, address: Address, quota: Quota) -> Result<(), Problem> {
        self.spend_many(address, quota, 1)
    }

    /// Uses up all of `amount`, or refuses and uses up nothing.
    fn spend_many(&self, _address: Address, _quota: Quota, _amount: u32) -> Result<(), Problem> {
        Ok(())
    }

    fn is_spent(&self, _address: Address, _quota: Quota) -> bool {
        false
    }
}

impl Quotas for () {}

impl From<Quota> for Problem {
    fn from(quota: Quota) -> Self {
        let quota = match quota {
            Quota::NewPlayer => QuotaKind::Players,
            Quota::NewRoom => QuotaKind::Rooms,
            Quota::Game | Quota::DailyEntry | Quota::DeviceGame => QuotaKind::Games,
            Quota::WrongCode => QuotaKind::Codes,
            Quota::Record => QuotaKind::Records,
            Quota::File => QuotaKind::Files,
            Quota::Answer => return Self::TooManyAnswers,
        };
        Self::QuotaSpent { quota }
    }
}
