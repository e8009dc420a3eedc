//! A player as a person: their devices, their friends and their data. It also has the key that some servers want
//! from whoever creates something.

mod connections;
mod data;
mod devices;
mod friends;
mod identity;
mod pairing;
mod persona;

use std::sync::Arc;

use flipshift_engine::{record::PlayerId, room::Entropy};
use flipshift_protocol::{DeviceId, Problem, Token};
use sha2::{Digest, Sha256};

pub(crate) use connections::SignedIn;
pub use data::DataExport;
pub(crate) use identity::Identity;
pub(crate) use pairing::{PairingOffer, PairingRequest};

use self::connections::Connections;
use crate::{
    Services,
    limits::{Address, FairQueue, Quota, Requester},
    store::{Account, PlayerStore, TokenHash},
};

pub struct PlayerService {
    services: Arc<Services>,
    reads: FairQueue,
    connections: Connections,
}

/// A known player who makes a request.
#[derive(Clone, Copy)]
pub struct Caller {
    pub player: PlayerId,
    pub device: DeviceId,
    /// Others use the device, so it may not add, revoke or erase anything of the player's.
    pub is_borrowed: bool,
    pub address: Address,
    /// They have come from another computer to a server where guests may only follow links.
    pub is_invited_only: bool,
}

impl Caller {
    pub fn requester(self) -> Requester {
        Requester::Player(self.address, self.player)
    }

    pub fn require_own_device(self) -> Result<(), Problem> {
        if self.is_borrowed { Err(Problem::Borrowed) } else { Ok(()) }
    }
}

/// 256 random bits, in hexadecimal.
pub fn secret(entropy: &dyn Entropy) -> String {
    format!("{:032x}{:032x}", entropy.number(), entropy.number())
}

impl PlayerService {
    pub(crate) fn new(services: &Arc<Services>, reads: FairQueue) -> Arc<Self> {
        Arc::new(Self { services: Arc::clone(services), reads, connections: Connections::default() })
    }

    fn store(&self) -> &dyn PlayerStore {
        self.services.store.players()
    }

    async fn account(&self, caller: Caller) -> Result<Account, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        self.store().account(caller.player).await?.ok_or(Problem::SignedOut)
    }

    fn new_token(&self) -> (Token, TokenHash) {
        let token = Token::new(secret(&*self.services.entropy));
        let hash = TokenHash::of(&token);
        (token, hash)
    }

    /// Gives what `check` finds with a secret that someone has typed, and counts a wrong one against their address.
    /// Past the limit the right one is refused too, or the limit would not slow down guessing.
    async fn try_secret<T>(
        &self,
        from: Address,
        check: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let quotas = &self.services.quotas;
        if quotas.is_spent(from, Quota::WrongCode) {
            return Err(Quota::WrongCode.into());
        }
        match check.await {
            Err(wrong) if !wrong.code().is_temporary() => {
                quotas.spend(from, Quota::WrongCode).and(Err(wrong))
            }
            checked => checked,
        }
    }
}

impl Services {
    pub fn check_create_key(&self, from: Address, given: Option<&str>) -> Result<(), Problem> {
        let Some(key) = &self.config.create_key else { return Ok(()) };
        match given {
            None => Err(Problem::KeyNeeded),
            // The right key is refused too, or the limit would not slow down guessing.
            Some(_) if self.quotas.is_spent(from, Quota::WrongCode) => Err(Quota::WrongCode.into()),
            // Comparing hashes takes a time that tells nothing about the key.
            Some(given) if Sha256::digest(given) == Sha256::digest(key) => Ok(()),
            Some(_) => self.quotas.spend(from, Quota::WrongCode).and(Err(Problem::WrongKey)),
        }
    }
}
