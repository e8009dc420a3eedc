//! The limits that only a server needs: on connections, on each address, and on the memory of transfers.

use std::{
    collections::HashMap,
    mem::{Discriminant, discriminant},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{body::Bytes, http::StatusCode};
use flipshift_engine::room::{Allowance, Moment, Rate};
use flipshift_host::{
    Runtime,
    limits::{
        Address, Budget, Quota, Quotas, Requester, SMALL_ANSWER_BYTES, Share, address_part, bytes_holding,
    },
    lock,
};
use flipshift_protocol::{ErrorCode, Problem};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::sleep,
};

use crate::{config::Limits, runtime::TokioRuntime};

const HOUR: Duration = Duration::from_secs(60 * 60);

/// This many open files are kept back for the database, the browser client's files and refusals.
const SPARE_FILES: u64 = 48;

/// Idle addresses are not forgotten while there are fewer than this.
const FIRST_PRUNE_AT: usize = 1024;

/// An address may send as many messages as this many connections at their limit.
const BUSY_CONNECTIONS_PER_ADDRESS: u32 = 100;

/// This keeps one address from filling today's deal, which takes 10,000 entrants in two days.
const DAILY_ENTRIES_PER_DAY: u32 = 1000;
/// A class of 40 that practises without a pause for an hour uses a third of this.
const ANSWERS_PER_HOUR: u32 = 200_000;

/// Why a connection is turned away.
#[derive(Clone, Copy, Debug)]
pub enum Overload {
    Server,
    Address,
}

impl Overload {
    pub fn code(self) -> ErrorCode {
        match self {
            Self::Server => ErrorCode::Unavailable,
            Self::Address => ErrorCode::RateLimited,
        }
    }

    pub fn response(self) -> (StatusCode, &'static str) {
        match self {
            Self::Server => (StatusCode::SERVICE_UNAVAILABLE, "This server is full. Try again later.\n"),
            Self::Address => (StatusCode::TOO_MANY_REQUESTS, "Too many connections from your address.\n"),
        }
    }
}

pub struct Limiter {
    limits: Limits,
    slots: Arc<Semaphore>,
    pub max_connections: usize,
    clock: Arc<TokioRuntime>,
    addresses: Mutex<Addresses>,
}

#[derive(Default)]
struct Addresses {
    usage: HashMap<Address, Usage>,
    prune_at: usize,
}

#[derive(Default)]
struct Usage {
    connections: usize,
    messages: Arc<Mutex<Allowance>>,
    allowances: HashMap<Discriminant<Quota>, Allowance>,
}

impl Usage {
    fn allowance(&mut self, quota: Quota) -> &mut Allowance {
        self.allowances.entry(discriminant(&quota)).or_default()
    }
}

impl Limiter {
    pub fn new(limits: Limits, clock: Arc<TokioRuntime>) -> Self {
        let max_connections = limits.connections.min(sockets_allowed()).min(Semaphore::MAX_PERMITS);
        let slots = Arc::new(Semaphore::new(max_connections));
        Self { limits, slots, max_connections, clock, addresses: Mutex::default() }
    }

    pub fn connections(&self) -> usize {
        self.max_connections - self.slots.available_permits()
    }

    /// Takes one of the server's connections, until it is dropped.
    pub fn slot(&self) -> Result<OwnedSemaphorePermit, Overload> {
        Arc::clone(&self.slots).try_acquire_owned().map_err(|_| Overload::Server)
    }

    /// Takes one of an address's connections, until it is dropped.
    pub fn permit(self: &Arc<Self>, address: Address) -> Result<AddressPermit, Overload> {
        self.permit_within(address, self.limits.connections_per_address as usize)
    }

    pub fn max_idle_in_tunnel(&self) -> usize {
        let most = (self.limits.connections_per_address as usize).min(self.max_connections.div_ceil(2));
        if self.limits.rate_limited { most } else { usize::MAX }
    }

    pub fn permit_within(self: &Arc<Self>, address: Address, most: usize) -> Result<AddressPermit, Overload> {
        let mut addresses = lock(&self.addresses);
        let usage = addresses.usage(address, self.clock.now());
        if self.limits.rate_limited && usage.connections >= most.min(address_part(self.max_connections)) {
            return Err(Overload::Address);
        }
        usage.connections += 1;
        Ok(AddressPermit { limiter: Arc::clone(self), address, messages: Arc::clone(&usage.messages) })
    }

    fn rate(&self, quota: Quota) -> Option<Rate> {
        let hourly = |count| Rate::new(count, HOUR, HOUR);
        let rate = match quota {
            Quota::NewPlayer => hourly(self.limits.new_players_per_hour),
            Quota::NewRoom => hourly(self.limits.new_rooms_per_hour),
            Quota::Game | Quota::DeviceGame => hourly(self.limits.games_per_hour),
            Quota::WrongCode => hourly(self.limits.wrong_codes_per_hour),
            Quota::Record => hourly(self.limits.records_per_hour),
            Quota::File => hourly(self.limits.files_per_hour),
            Quota::Answer => hourly(ANSWERS_PER_HOUR),
            Quota::DailyEntry => Rate::new(DAILY_ENTRIES_PER_DAY, 24 * HOUR, 24 * HOUR),
        };
        self.limits.rate_limited.then_some(rate)
    }
}

impl Quotas for Limiter {
    fn spend_many(&self, address: Address, quota: Quota, amount: u32) -> Result<(), Problem> {
        let mut addresses = lock(&self.addresses);
        let allowance = addresses.usage(address, self.clock.now()).allowance(quota);
        let allowed =
            self.rate(quota).is_none_or(|rate| allowance.take(rate.times(amount), self.clock.now()));
        if allowed { Ok(()) } else { Err(quota.into()) }
    }

    fn is_spent(&self, address: Address, quota: Quota) -> bool {
        let allowance = *lock(&self.addresses).usage(address, self.clock.now()).allowance(quota);
        self.rate(quota).is_some_and(|rate| !allowance.has_room(rate, self.clock.now()))
    }
}

impl Addresses {
    /// Forgets idle addresses whenever their number has doubled, which bounds the cost of doing so.
    fn usage(&mut self, address: Address, now: Moment) -> &mut Usage {
        if self.usage.len() >= self.prune_at {
            let in_debt = |usage: &Usage| usage.allowances.values().any(|it| !it.debt(now).is_zero());
            self.usage.retain(|_, usage| usage.connections > 0 || in_debt(usage));
            self.prune_at = FIRST_PRUNE_AT.max(2 * self.usage.len());
        }
        self.usage.entry(address).or_default()
    }
}

/// Counts one connection against its address.
pub struct AddressPermit {
    limiter: Arc<Limiter>,
    address: Address,
    messages: Arc<Mutex<Allowance>>,
}

impl AddressPermit {
    pub fn throttle(&self) -> Option<Throttle> {
        let Limiter { limits, clock, .. } = &*self.limiter;
        let per_second = limits.messages_per_second.saturating_mul(BUSY_CONNECTIONS_PER_ADDRESS);
        let (messages, clock) = (Arc::clone(&self.messages), Arc::clone(clock));
        limits.rate_limited.then_some(Throttle { messages, per_second, clock })
    }
}

/// Slows down an address that sends too much. Its connections wait in turn, because a refusal would let one
/// flood cost a whole hall its moves.
pub struct Throttle {
    messages: Arc<Mutex<Allowance>>,
    per_second: u32,
    clock: Arc<TokioRuntime>,
}

impl Throttle {
    pub async fn count_message(&self) {
        const SECOND: Duration = Duration::from_secs(1);
        let debt = {
            let (mut messages, now) = (lock(&self.messages), self.clock.now());
            messages.take(Rate::new(self.per_second, SECOND, Duration::MAX), now);
            messages.debt(now)
        };
        if debt > SECOND {
            Box::pin(sleep(debt - SECOND)).await;
        }
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        lock(&self.limiter.addresses).usage(self.address, self.limiter.clock.now()).connections -= 1;
    }
}

/// Memory that all uploads, or all downloads, share, so that their number does not matter.
pub struct TransferBudget(pub Budget);

impl TransferBudget {
    pub fn take(&self, requester: Requester, bytes: usize) -> Result<Share, Problem> {
        self.0.take(requester, bytes).map_err(|exhausted| exhausted.problem(Problem::DecksBusy))
    }

    /// Gives a body that keeps its share for as long as any of it is unsent.
    pub fn lend(&self, requester: Requester, body: impl Into<Bytes>) -> Result<Bytes, Problem> {
        let body = body.into();
        let share = self.take(requester, if body.len() > SMALL_ANSWER_BYTES { body.len() } else { 0 })?;
        Ok(bytes_holding(body, share))
    }
}

fn sockets_allowed() -> usize {
    #[cfg(unix)]
    let files = rlimit::Resource::NOFILE.get_soft().unwrap_or(u64::MAX);
    #[cfg(not(unix))]
    let files = u64::MAX;
    files.saturating_sub(SPARE_FILES).max(files / 4).try_into().unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn an_address_s_connections_share_one_rate_of_messages_which_slows_no_other_address() {
        let limits = Limits { messages_per_second: 1, ..Limits::default() };
        let limiter = Arc::new(Limiter::new(limits, Arc::new(TokioRuntime::start())));
        let permits = [1, 1, 2].map(|last| limiter.permit(IpAddr::from([192, 0, 2, last]).into()).unwrap());
        let goes_at_once =
            |permit: &AddressPermit| permit.throttle().unwrap().count_message().now_or_never().is_some();
        let at_once = (0..100_000).filter(|_| goes_at_once(&permits[0])).count();
        assert!((100..100_000).contains(&at_once), "{at_once}");
        assert!(!goes_at_once(&permits[1]) && goes_at_once(&permits[2]));
    }
}
