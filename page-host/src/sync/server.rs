//! Requests to the server.

use async_trait::async_trait;
use flipshift_protocol::{ErrorCode, Problem, Refusal, ServerUrl, Token};
use serde::de::DeserializeOwned;

pub struct HttpRequest {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub struct HttpReply {
    pub status: u16,
    pub body: Vec<u8>,
}

#[async_trait]
pub trait Http: Send + Sync {
    /// Gives `None` if no whole answer has come in time.
    async fn exchange(&self, request: HttpRequest) -> Option<HttpReply>;
}

/// A server that cannot be reached refuses too, as `unavailable`.
pub type Answer<T> = Result<T, Refusal>;

/// A server, as one person calls it.
#[derive(Clone, Copy)]
pub struct Server<'a> {
    pub http: &'a dyn Http,
    pub url: &'a ServerUrl,
    pub token: Option<&'a Token>,
}

impl Server<'_> {
    pub async fn get<T: DeserializeOwned>(self, path: &str) -> Answer<T> {
        parse(&self.call("GET", path, None).await?)
    }

    /// A body comes with its media type.
    pub async fn call(
        self,
        method: &'static str,
        path: &str,
        body: Option<(String, Vec<u8>)>,
    ) -> Answer<Vec<u8>> {
        let (kind, body) = body.unzip();
        let bearer = self.token.map(|token| ("authorization", format!("Bearer {}", token.expose())));
        let headers = bearer.into_iter().chain(kind.map(|kind| ("content-type", kind))).collect();
        let request = HttpRequest {
            method,
            url: format!("{}/{path}", self.url),
            headers,
            body: body.unwrap_or_default(),
        };
        let HttpReply { status, body } = self.http.exchange(request).await.ok_or(Problem::Unconfirmed)?;
        match status {
            200..=299 => Ok(body),
            // A proxy has said this.
            413 => Err(parse(&body)
                .unwrap_or_else(|_| Refusal::new(ErrorCode::TooLarge, "The upload is too large."))),
            _ => Err(parse(&body)?),
        }
    }
}

/// An answer that is not the protocol's has come from a proxy or a captive portal, and settles nothing.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    serde_json::from_slice(body).map_err(|_| Problem::Unconfirmed.into())
}

/// Whether a refusal says nothing about what was asked for, so that the whole job stops.
pub fn is_passing(refusal: &Refusal) -> bool {
    refusal.code.is_temporary() || matches!(refusal.code, ErrorCode::UnknownToken | ErrorCode::Unknown)
}
