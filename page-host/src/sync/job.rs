//! What the steps of one run share.

use std::time::Duration;

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{StoreError, StoredDeck, key};
use flipshift_page_messages::{SyncReport, SyncRequest};
use flipshift_protocol::{Problem, Token};
use tokio::sync::oneshot;

use super::{
    ledger::DeckState,
    server::{Answer, Http, Server},
};
use crate::{device::Device, store::View};

/// Names the tab that is at work, and until when. Without it, a late upload could replace a later one.
const LEASE: &str = "sync-lease";
/// It is short, because a tab that is closed or reloaded in mid-run cannot give it back.
const LEASE_MS: i64 = 8000;
const RENEW_EVERY: Duration = Duration::from_secs(2);

pub struct Job<'a> {
    pub device: &'a Device,
    pub http: &'a dyn Http,
    pub request: &'a SyncRequest,
    /// A random name for this run.
    pub name: String,
    pub report: SyncReport,
}

impl<'a> Job<'a> {
    pub fn server(&self, token: Option<&'a Token>) -> Server<'a> {
        Server { http: self.http, url: &self.request.server, token }
    }

    pub fn now(&self) -> i64 {
        (self.device.store.clock)()
    }

    pub async fn with<T: Send>(
        &self,
        job: impl FnMut(&mut View) -> Result<T, StoreError> + Send,
    ) -> Answer<T> {
        Ok(self.device.store.with(job).await.map_err(Problem::from)?)
    }

    /// Takes or renews the lease, or fails if another run has it.
    pub async fn hold_lease(&self) -> Answer<()> {
        let now = self.now();
        let take = |view: &mut View| match view.rows.parse::<(String, i64)>(LEASE)? {
            Some((run, until)) if run != self.name && (now..=now + LEASE_MS).contains(&until) => Ok(false),
            Some((run, until)) if run == self.name && until > now + LEASE_MS / 2 => Ok(true),
            _ => {
                view.rows.put_json(LEASE.into(), &(&self.name, now + LEASE_MS));
                Ok(true)
            }
        };
        if self.with(take).await? { Ok(()) } else { Err(Problem::DecksBusy.into()) }
    }

    /// Renews the lease through a long upload or download, until `ended` is dropped or another run has the lease.
    pub async fn keep_lease(&self, mut ended: oneshot::Receiver<()>) {
        loop {
            tokio::select! {
                biased;
                _ = &mut ended => return,
                () = self.device.host.services.runtime.sleep(RENEW_EVERY) => {}
            }
            if self.hold_lease().await.is_err() {
                return;
            }
        }
    }

    pub async fn release_lease(&self) -> Answer<()> {
        self.with(|view| {
            if view.rows.parse::<(String, i64)>(LEASE)?.is_some_and(|(run, _)| run == self.name) {
                view.rows.remove(LEASE);
            }
            Ok(())
        })
        .await
    }

    /// Lists someone's decks, the latest saved last.
    pub async fn decks_of(&self, owner: PlayerId) -> Answer<Vec<(StoredDeck, DeckState)>> {
        self.with(|view| {
            DeckState::read_all(view.rows, owner)?;
            let own = view.load(key::DECKS).memory()?.all_decks().into_iter().filter(|it| it.owner == owner);
            own.map(|deck| DeckState::read(view.rows, owner, deck.link).map(|state| (deck, state))).collect()
        })
        .await
    }
}
