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
}

/// `()` allows everything.
pub trait Quotas: Send + Sync {
    /// Uses up one of the address's quota, or refuses if none is left.
    fn spend(&self, _address: Address, _quota: Quota) -> Result<(), Problem> {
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
            Quota::Game | Quota::DailyEntry => QuotaKind::Games,
            Quota::WrongCode => QuotaKind::Codes,
            Quota::Record => QuotaKind::Records,
            Quota::File => QuotaKind::Files,
        };
        Self::QuotaSpent { quota }
    }
}
