//! Counts what each address, and everyone together, is using.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::http::StatusCode;
use flipshift_engine::room::{Allowance, Moment, Rate};
use flipshift_protocol::{ErrorCode, Reason, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Address;
use crate::{config::Limits, hosting::Clock, lock};

const HOUR: Duration = Duration::from_secs(60 * 60);

/// Open files that are kept back for the database, the browser client's files and refusals.
const SPARE_FILES: u64 = 48;

/// The fewest addresses that are worth a pass to forget the idle ones.
const FIRST_TIDY_AT: usize = 1024;

/// What an address may do only so often.
#[derive(Clone, Copy)]
pub enum Quota {
    NewPlayer,
    NewRoom,
    Game,
    WrongCode,
    Record,
    File,
}

impl Quota {
    pub fn refusal(self) -> Refusal {
        let (quota, what) = match self {
            Self::NewPlayer => ("players", "new players"),
            Self::NewRoom => ("rooms", "new rooms"),
            Self::Game => ("games", "new games"),
            Self::WrongCode => ("codes", "wrong room codes or keys"),
            Self::Record => ("records", "requests for records"),
            Self::File => ("files", "files for decks"),
        };
        Refusal::new(
            ErrorCode::RateLimited,
            format!("Too many {what} from your address. Try again in a minute."),
        )
        .because(Reason::of("quota_spent").with("quota", quota))
    }
}

/// Why a connection is turned away.
#[derive(Clone, Copy, Debug)]
pub enum Crowded {
    Server,
    Address,
}

impl Crowded {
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

pub struct Gate {
    limits: Limits,
    places: Arc<Semaphore>,
    all_places: usize,
    clock: Clock,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    addresses: HashMap<Address, Usage>,
    tidy_at: usize,
}

#[derive(Default)]
struct Usage {
    connections: u32,
    /// By [`Quota`].
    allowances: [Allowance; 6],
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        let places = limits.connections.min(sockets_allowed()).min(Semaphore::MAX_PERMITS);
        Self {
            limits,
            places: Arc::new(Semaphore::new(places)),
            all_places: places,
            clock: Clock::start(),
            ledger: Mutex::default(),
        }
    }

    pub fn connections(&self) -> usize {
        self.all_places - self.places.available_permits()
    }

    /// One of the server's connections, until it is dropped.
    pub fn place(&self) -> Result<OwnedSemaphorePermit, Crowded> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| Crowded::Server)
    }

    /// One of an address's connections, until it is dropped.
    pub fn pass(self: &Arc<Self>, address: Address) -> Result<Pass, Crowded> {
        let mut ledger = lock(&self.ledger);
        let usage = ledger.usage(address, self.clock.now());
        if self.limits.rate_limited && usage.connections >= self.limits.connections_per_address {
            return Err(Crowded::Address);
        }
        usage.connections += 1;
        Ok(Pass { gate: Arc::clone(self), address })
    }

    /// Uses up one of the address's `quota`.
    pub fn spend(&self, address: Address, quota: Quota) -> Result<(), Refusal> {
        let mut ledger = lock(&self.ledger);
        let allowance = &mut ledger.usage(address, self.clock.now()).allowances[quota as usize];
        let allowed = self.rate(quota).is_none_or(|rate| allowance.take(rate, self.clock.now()));
        if allowed { Ok(()) } else { Err(quota.refusal()) }
    }

    pub fn is_spent(&self, address: Address, quota: Quota) -> bool {
        let allowance = lock(&self.ledger).usage(address, self.clock.now()).allowances[quota as usize];
        self.rate(quota).is_some_and(|rate| !allowance.has_room(rate, self.clock.now()))
    }

    fn rate(&self, quota: Quota) -> Option<Rate> {
        let count = match quota {
            Quota::NewPlayer => self.limits.new_players_per_hour,
            Quota::NewRoom => self.limits.new_rooms_per_hour,
            Quota::Game => self.limits.games_per_hour,
            Quota::WrongCode => self.limits.wrong_codes_per_hour,
            Quota::Record => self.limits.records_per_hour,
            Quota::File => self.limits.files_per_hour,
        };
        self.limits.rate_limited.then(|| Rate::new(count, HOUR, HOUR))
    }
}

impl Ledger {
    /// Forgets idle addresses whenever the ledger has doubled, which keeps it in proportion.
    fn usage(&mut self, address: Address, now: Moment) -> &mut Usage {
        if self.addresses.len() >= self.tidy_at {
            let in_debt = |usage: &Usage| usage.allowances.iter().any(|it| !it.debt(now).is_zero());
            self.addresses.retain(|_, usage| usage.connections > 0 || in_debt(usage));
            self.tidy_at = FIRST_TIDY_AT.max(2 * self.addresses.len());
        }
        self.addresses.entry(address).or_default()
    }
}

pub struct Pass {
    gate: Arc<Gate>,
    address: Address,
}

impl Drop for Pass {
    fn drop(&mut self) {
        lock(&self.gate.ledger).usage(self.address, self.gate.clock.now()).connections -= 1;
    }
}

fn sockets_allowed() -> usize {
    #[cfg(unix)]
    let files = rlimit::Resource::NOFILE.get_soft().unwrap_or(u64::MAX);
    #[cfg(not(unix))]
    let files = u64::MAX;
    files.saturating_sub(SPARE_FILES).max(files / 4).try_into().unwrap_or(usize::MAX)
}
