//! Who makes a request, by the token that it carries.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{ErrorCode, Reason, Refusal, Token};

use super::{Address, Hub, failure::Failure, peer::Peer};
use crate::{limits::Requester, store::TokenHash};

pub struct Caller {
    pub player: PlayerId,
    pub address: Address,
    /// Has come from another computer to a server where guests only follow links.
    is_only_invited: bool,
}

impl FromRequestParts<Arc<Hub>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Failure> {
        let why =
            "This needs the header Authorization: Bearer TOKEN, with a token from this server's welcome.";
        let unknown = || Refusal::new(ErrorCode::UnknownToken, why).because(Reason::of("unknown_token"));
        let credentials =
            request.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let (_, token) =
            credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or_else(unknown)?;
        let player =
            hub.store.find_player(TokenHash::of(&Token::new(token.trim()))).await?.ok_or_else(unknown)?;
        let peer: &Arc<Peer> = request.extensions.get().expect("every connection has its peer");
        let is_only_invited = hub.is_invited_only(peer.outsider.as_deref());
        Ok(Self { player, address: peer.address(&request.headers, hub), is_only_invited })
    }
}

impl Caller {
    /// The server's key, if it has one, comes later, with the form.
    pub fn require_uploads(&self, hub: &Hub) -> Result<(), Refusal> {
        let (reason, why) = match hub.config.decks {
            false => (Reason::of("decks_off"), "This server has decks turned off."),
            true if self.is_only_invited => (
                Reason::of("guest_makes_no_deck"),
                "This is somebody's own computer, where only they can make a deck.",
            ),
            true => return Ok(()),
        };
        Err(Refusal::new(ErrorCode::NotAllowed, why).because(reason))
    }
}

/// For a route that needs no token. Whoever sends one all the same has a share of their own.
impl FromRequestParts<Arc<Hub>> for Requester {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Failure> {
        let player = Caller::from_request_parts(request, hub).await.ok().map(|caller| caller.player);
        let peer: &Arc<Peer> = request.extensions.get().expect("every connection has its peer");
        let address = peer.address(&request.headers, hub);
        Ok(player.map_or(Self::Anonymous(address), |player| Self::Player(address, player)))
    }
}

impl From<&Caller> for Requester {
    fn from(caller: &Caller) -> Self {
        Self::Player(caller.address, caller.player)
    }
}
