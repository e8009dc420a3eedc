//! Everything that a host is given, and that all of its features share.

use std::{sync::Arc, time::Duration};

use flipshift_engine::room::{Context, Entropy, Moment};
use flipshift_protocol::{ErrorCode, Problem};

use crate::{
    HostConfig, Runtime,
    limits::{Budget, Quota, Quotas, Requester, Workers},
    store::Store,
};

pub struct Services {
    pub config: HostConfig,
    pub store: Arc<dyn Store>,
    pub runtime: Arc<dyn Runtime>,
    pub entropy: Arc<dyn Entropy>,
    pub quotas: Arc<dyn Quotas>,
    pub metrics: Arc<dyn Metrics>,
}

/// What a host reports about its work. `()` ignores it.
pub trait Metrics: Send + Sync {
    fn refused(&self, _code: ErrorCode) {}

    /// A room's write, which held this many moves, is safe.
    fn committed(&self, _took: Duration, _moves: usize) {}

    /// A move has been read, stored and told.
    fn moved(&self, _took: Duration) {}
}

impl Metrics for () {}

impl Services {
    /// For a host on the player's own device: it has no limits and no metrics.
    pub fn local(store: Arc<dyn Store>, runtime: Arc<dyn Runtime>, entropy: Arc<dyn Entropy>) -> Self {
        let (quotas, metrics) = (Arc::new(()), Arc::new(()));
        Self { config: HostConfig::local(), store, runtime, entropy, quotas, metrics }
    }

    pub(crate) fn now(&self) -> Moment {
        self.runtime.now()
    }

    /// What the engine needs for a call at the present time.
    pub(crate) fn context(&self) -> Context<'_> {
        Context { now: self.now(), entropy: &*self.entropy, policy: self.config.policy }
    }

    /// Uses up one of the requester's quota. The server itself has none.
    pub(crate) fn spend(&self, requester: Requester, quota: Quota) -> Result<(), Problem> {
        requester.address().map_or(Ok(()), |address| self.quotas.spend(address, quota))
    }

    pub fn budget(&self, total: usize) -> Budget {
        Budget::new(total, self.config.policy.rate_limited)
    }

    /// Makes a new pool, whose jobs wait for no other pool's.
    pub(crate) fn workers(&self) -> Workers {
        Workers::new(self.config.workers, &self.runtime)
    }
}
