//! An amount that all share, of which a player may hold half and an address three quarters.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
};

use flipshift_protocol::Problem;

use super::requester::{Account, Requester};
use crate::lock;

/// The most that one address may hold of `total`.
pub fn address_part(total: usize) -> usize {
    total - total / 4
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    /// The player or the address holds its whole part.
    Share,
    Total,
}

impl Exhausted {
    /// `if_total` says what it is that the whole server has run out of.
    pub fn problem(self, if_total: Problem) -> Problem {
        match self {
            Self::Share => Problem::ShareUsed,
            Self::Total => if_total,
        }
    }
}

#[derive(Clone)]
pub struct Budget(Arc<Ledger>);

struct Ledger {
    total: usize,
    of_address: usize,
    of_player: usize,
    held: Mutex<HashMap<Account, usize>>,
}

/// Goes back to its budget when it is dropped.
pub struct Share(Vec<Charge>);

struct Charge {
    budget: Budget,
    account: Account,
    amount: usize,
}

/// The cost of one thing that many may use at once. Each account pays for it once, for as long as it has a user.
pub struct SharedCost {
    budget: Budget,
    amount: usize,
    charges: Mutex<HashMap<Account, Weak<Charge>>>,
}

impl Budget {
    /// Without `has_parts`, one player may hold all of it.
    pub fn new(total: usize, has_parts: bool) -> Self {
        Self::with_parts(total, address_part(total), total.div_ceil(2), has_parts)
    }

    /// Makes a budget that limits only what each player holds.
    pub fn per_player(most: usize, has_parts: bool) -> Self {
        Self::with_parts(usize::MAX, usize::MAX, most, has_parts)
    }

    fn with_parts(total: usize, of_address: usize, of_player: usize, has_parts: bool) -> Self {
        let [of_address, of_player] = if has_parts { [of_address, of_player] } else { [total; 2] };
        Self(Arc::new(Ledger { total, of_address, of_player, held: Mutex::default() }))
    }

    pub fn take(&self, requester: Requester, amount: usize) -> Result<Share, Exhausted> {
        let charges = requester.accounts().rev().map(|account| self.charge(account, amount));
        charges.collect::<Result<_, _>>().map(Share)
    }

    /// Something that is larger than a player's part counts as all of that part, so that it can still be had.
    pub fn shared_cost(&self, amount: usize) -> SharedCost {
        let amount = amount.min(self.0.of_player);
        SharedCost { budget: self.clone(), amount, charges: Mutex::default() }
    }

    fn charge(&self, account: Account, amount: usize) -> Result<Charge, Exhausted> {
        let (most, exhausted) = match account {
            Account::Player(_) | Account::Anonymous(_) => (self.0.of_player, Exhausted::Share),
            Account::Address(_) => (self.0.of_address, Exhausted::Share),
            Account::Everyone => (self.0.total, Exhausted::Total),
        };
        if amount > 0 {
            let mut held = lock(&self.0.held);
            let after = held.get(&account).unwrap_or(&0).saturating_add(amount);
            if after > most {
                return Err(exhausted);
            }
            held.insert(account, after);
        }
        Ok(Charge { budget: self.clone(), account, amount })
    }
}

impl Share {
    /// Takes over another share that the same requester has of the same budget.
    pub fn join(&mut self, other: Self) {
        for (own, mut other) in self.0.iter_mut().zip(other.0) {
            debug_assert_eq!(own.account, other.account);
            own.amount += std::mem::take(&mut other.amount);
        }
    }
}

impl SharedCost {
    /// The requester is a user until the result is dropped.
    pub fn take(&self, requester: Requester) -> Result<impl Send + Sync + use<>, Exhausted> {
        let mut charges = lock(&self.charges);
        charges.retain(|_, charge| charge.strong_count() > 0);
        let charge = |account| match charges.get(&account).and_then(Weak::upgrade) {
            Some(charge) => Ok(charge),
            None => {
                let charge = Arc::new(self.budget.charge(account, self.amount)?);
                charges.insert(account, Arc::downgrade(&charge));
                Ok(charge)
            }
        };
        requester.accounts().rev().map(charge).collect::<Result<Vec<_>, _>>()
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        let mut held = lock(&self.budget.0.held);
        match held.get_mut(&self.account) {
            Some(held) if *held > self.amount => *held -= self.amount,
            _ => _ = held.remove(&self.account),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use flipshift_engine::record::PlayerId;

    use super::*;

    impl Budget {
        fn held(&self) -> usize {
            lock(&self.0.held).get(&Account::Everyone).copied().unwrap_or(0)
        }
    }

    fn player(address: u8, id: u8) -> Requester {
        Requester::Player(IpAddr::from([192, 0, 2, address]).into(), PlayerId(id.into()))
    }

    #[test]
    fn a_player_holds_half_and_an_address_three_quarters_until_they_let_go() {
        let budget = Budget::new(8, true);
        let mut first = budget.take(player(1, 1), 3).unwrap();
        first.join(budget.take(player(1, 1), 1).unwrap());
        assert_eq!(budget.take(player(2, 1), 1).err(), Some(Exhausted::Share));
        let second = budget.take(player(1, 2), 2).unwrap();
        assert_eq!(budget.take(player(1, 3), 1).err(), Some(Exhausted::Share));
        let third = budget.take(player(2, 4), 2).unwrap();
        assert_eq!(budget.take(player(3, 5), 1).err(), Some(Exhausted::Total));
        drop((first, second, third));
        assert!(lock(&budget.0.held).is_empty());
    }

    #[test]
    fn a_shared_cost_is_paid_once_and_only_by_those_who_still_use_it() {
        let budget = Budget::new(8, true);
        let cost = budget.shared_cost(100);
        let first = cost.take(player(1, 0)).unwrap();
        let class: Vec<_> = (1..=40).map(|id| cost.take(player(2, id)).unwrap()).collect();
        assert_eq!(budget.held(), 4);
        assert_eq!(budget.take(player(2, 40), 1).err(), Some(Exhausted::Share));
        drop(first);
        assert!(budget.take(player(1, 0), 4).is_ok());
        drop(class);
        assert_eq!(budget.held(), 0);
    }
}
