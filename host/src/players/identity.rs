//! Who a player is, by their token, and what they are called.

use std::time::Duration;

use flipshift_protocol::{Device, DeviceId, Persona, Problem, Token, tidy};
use tracing::debug;

use super::{
    Caller, PlayerService,
    persona::{after_hello, after_rename},
};
use crate::{
    limits::{Address, Quota},
    store::{NewDevice, SignIn, StoredPersona, TokenHash},
};

/// Whom a `hello` has turned out to be from.
pub struct Identity {
    pub caller: Caller,
    pub token: Token,
    /// What they play under on this connection.
    pub persona: Persona,
    pub borrowed_seconds: Option<u64>,
    /// The persona has not been stored, because it came with a token that may be an erased player's.
    pub is_unnamed: bool,
}

impl PlayerService {
    /// Gives whoever has `token`, with full access.
    pub async fn find(&self, token: &Token, address: Address) -> Result<Option<Caller>, Problem> {
        Ok(self.services.store.find_player(TokenHash::of(token)).await?.map(|it| caller(&it, address)))
    }

    /// Gives the player who has `token`, or else a new player with a new token.
    pub(crate) async fn identify(
        &self,
        from: Address,
        token: Option<Token>,
        said: Persona,
        device: &str,
    ) -> Result<Identity, Problem> {
        let has_token = token.is_some();
        if let Some(token) = token
            && let Some(known) = self.services.store.find_player(TokenHash::of(&token)).await?
        {
            let winner = after_hello(&known.persona, said.clone(), known.now);
            // A store that takes no writes must not keep anyone out. The next hello brings the name again.
            if let Err(problem) = self.store_persona(&known, &winner).await {
                debug!(%problem, "a player's new name could not be stored");
            }
            let persona = if said.chosen_at.is_some() { winner.persona } else { said };
            let borrowed_seconds = known.ends_at.map(|at| at.saturating_sub(known.now).div_ceil(1000));
            return Ok(Identity {
                caller: caller(&known, from),
                token,
                persona,
                borrowed_seconds,
                is_unnamed: false,
            });
        }
        self.add_player(from, said, device, has_token).await
    }

    async fn add_player(
        &self,
        from: Address,
        said: Persona,
        device: &str,
        is_unnamed: bool,
    ) -> Result<Identity, Problem> {
        let services = &self.services;
        services.quotas.spend(from, Quota::NewPlayer)?;
        let (player, (token, hash)) = (services.entropy.player_id(), self.new_token());
        let now = if said.chosen_at.is_some() { services.store.challenges().now().await? } else { 0 };
        let stored = after_hello(&StoredPersona::default(), said, now.unsigned_abs());
        let first = self.new_device(hash, device, None);
        let persona = if is_unnamed { &StoredPersona::default() } else { &stored };
        services.store.add_player(player, persona, &first).await?;
        let caller =
            Caller { player, device: first.id, is_borrowed: false, address: from, is_invited_only: false };
        Ok(Identity { caller, token, persona: stored.persona, borrowed_seconds: None, is_unnamed })
    }

    /// Stores the persona of a `hello` that left its player unnamed.
    pub(crate) async fn store_first_name(&self, token: TokenHash, said: Persona) -> Result<(), Problem> {
        let known = self.services.store.find_player(token).await?.ok_or(Problem::SignedOut)?;
        self.store_persona(&known, &after_hello(&known.persona, said, known.now)).await
    }

    /// Stores the name and the picture that the device with this token has just chosen.
    pub(crate) async fn rename(&self, token: TokenHash, said: Persona) -> Result<(), Problem> {
        let known = self.services.store.find_player(token).await?.ok_or(Problem::SignedOut)?;
        self.store_persona(&known, &after_rename(&known.persona, said, known.now)).await
    }

    async fn store_persona(&self, known: &SignIn, new: &StoredPersona) -> Result<(), Problem> {
        if known.ends_at.is_none() && *new != known.persona {
            self.store().set_persona(known.player, new).await?;
        }
        Ok(())
    }

    pub(super) fn new_device(&self, token: TokenHash, name: &str, lifetime: Option<Duration>) -> NewDevice {
        let id = DeviceId(self.services.entropy.number().to_be_bytes());
        NewDevice { id, token, name: device_name(name), lifetime }
    }
}

fn caller(known: &SignIn, address: Address) -> Caller {
    let SignIn { player, device, ends_at, .. } = *known;
    Caller { player, device, is_borrowed: ends_at.is_some(), address, is_invited_only: false }
}

pub(super) fn device_name(said: &str) -> String {
    let cut: String = tidy(said).chars().take(Device::MAX_NAME_CHARACTERS).collect();
    cut.trim_end().into()
}
