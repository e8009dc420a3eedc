//! The host of one tab, with its store.

use std::{net::IpAddr, sync::Arc};

use flipshift_engine::room::Entropy;
use flipshift_host::{
    Host, Runtime, Services,
    players::Caller,
    store::{NewDevice, Store, StoredPersona, TokenHash},
};
use flipshift_protocol::{DeviceId, Problem, Token};

use crate::{
    storage::{Backend, Storage},
    store::{Clock, DeviceStore},
};

/// All that a page's host takes from outside, but for its way to a server.
pub struct Platform {
    pub backend: Arc<dyn Backend>,
    pub runtime: Arc<dyn Runtime>,
    pub entropy: Arc<dyn Entropy>,
    pub clock: Clock,
}

pub struct Device {
    pub host: Arc<Host>,
    pub store: Arc<DeviceStore>,
}

impl Device {
    pub fn start(Platform { backend, runtime, entropy, clock }: Platform) -> Self {
        let store = Arc::new(DeviceStore::new(Storage::new(backend), clock, random_name(&*entropy)));
        Self { host: Host::start(Services::local(store.clone(), runtime, entropy)), store }
    }

    pub fn entropy(&self) -> &dyn Entropy {
        &*self.host.services.entropy
    }

    /// Gives the person whom the page calls by `key`, and adds them if they are new. A device keeps no secret from
    /// its own people, so any key will do, and a store that has been lost locks nobody out.
    pub async fn person(&self, key: &Token) -> Result<Caller, Problem> {
        let find = || self.host.players.find(key, IpAddr::from([127, 0, 0, 1]).into());
        if let Some(known) = find().await? {
            return Ok(known);
        }
        let id = DeviceId(self.entropy().number().to_be_bytes());
        let first = NewDevice { id, token: TokenHash::of(key), name: String::new(), lifetime: None };
        self.store.add_player(self.entropy().player_id(), &StoredPersona::default(), &first).await?;
        find().await?.ok_or(Problem::SignedOut)
    }
}

pub fn random_name(entropy: &dyn Entropy) -> String {
    format!("{:032x}", entropy.number())
}
