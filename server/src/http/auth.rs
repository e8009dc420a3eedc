//! Finds out who makes a request, by the token that it carries.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};
use flipshift_host::{limits::Requester, players::Caller};
use flipshift_protocol::{Problem, Token};

use super::{AppState, error::HttpError, peer::Peer};

/// Extracts the player of a route that needs a token.
pub struct SignedIn(pub Caller);

/// Extracts the requester of a route that needs no token. Whoever sends one all the same has their own share.
pub struct Anyone(pub Requester);

impl FromRequestParts<Arc<AppState>> for SignedIn {
    type Rejection = HttpError;

    async fn from_request_parts(request: &mut Parts, app: &Arc<AppState>) -> Result<Self, HttpError> {
        let credentials =
            request.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = Token::new(bearer.ok_or(Problem::UnknownToken)?.1.trim());
        let address = peer(request).address(&request.headers, app);
        let caller = app.host.players.find(&token, address).await?.ok_or(Problem::UnknownToken)?;
        let is_invited_only = app.is_invited_only(peer(request).guest.as_deref(), caller.player);
        Ok(Self(Caller { is_invited_only, ..caller }))
    }
}

impl FromRequestParts<Arc<AppState>> for Anyone {
    type Rejection = HttpError;

    async fn from_request_parts(request: &mut Parts, app: &Arc<AppState>) -> Result<Self, HttpError> {
        Ok(Self(match SignedIn::from_request_parts(request, app).await {
            Ok(SignedIn(caller)) => caller.requester(),
            Err(_) => Requester::Anonymous(peer(request).address(&request.headers, app)),
        }))
    }
}

fn peer(request: &Parts) -> &Arc<Peer> {
    request.extensions.get().expect("every connection has its peer")
}
