//! Who a player is, by their token, and the key that some servers want from whoever creates something.

use flipshift_engine::{record::PlayerId, room::Entropy};
use flipshift_protocol::{Problem, Token};
use sha2::{Digest, Sha256};

use crate::{
    Services,
    limits::{Address, Quota, Requester},
    store::TokenHash,
};

/// A known player who makes a request.
#[derive(Clone, Copy)]
pub struct Caller {
    pub player: PlayerId,
    pub address: Address,
    /// They have come from another computer to a server where guests may only follow links.
    pub is_invited_only: bool,
}

impl Caller {
    pub fn requester(self) -> Requester {
        Requester::Player(self.address, self.player)
    }
}

/// 256 random bits, in hexadecimal.
pub fn secret(entropy: &dyn Entropy) -> String {
    format!("{:032x}{:032x}", entropy.number(), entropy.number())
}

impl Services {
    pub async fn find_player(&self, token: &Token) -> Result<Option<PlayerId>, Problem> {
        Ok(self.store.find_player(TokenHash::of(token)).await?)
    }

    /// Gives the player who has `token`, or else a new player with a new token.
    pub async fn identify(&self, from: Address, token: Option<Token>) -> Result<(PlayerId, Token), Problem> {
        if let Some(token) = token
            && let Some(id) = self.find_player(&token).await?
        {
            return Ok((id, token));
        }
        self.quotas.spend(from, Quota::NewPlayer)?;
        let (id, token) = (self.entropy.player_id(), Token::new(secret(&*self.entropy)));
        self.store.add_player(id, TokenHash::of(&token)).await?;
        Ok((id, token))
    }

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
