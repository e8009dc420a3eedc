//! The host that a page has in a worker, which needs no network.

use flipshift_page_messages::{
    BadBackup, Deal, Handover, RequestHead, Restored, StorageState, SyncReport, SyncRequest, route,
};
use flipshift_protocol::{ErrorCode, GameId, Refusal, RoomCode, Token};
use serde::{Serialize, de::DeserializeOwned};

use super::types::{HttpRequest, HttpResponse};
#[cfg(target_arch = "wasm32")]
use super::web::{Socket, ask_worker, worker_socket, worker_storage};
#[cfg(not(target_arch = "wasm32"))]
use super::{
    desktop::Socket,
    no_page::{ask_worker, worker_socket, worker_storage},
};

/// Any call but [`storage`](Self::storage) starts it. A person's token there is any lasting key that the client
/// chooses. On the desktop every call fails.
pub struct DeviceHost;

impl DeviceHost {
    /// Opens a socket that speaks the protocol, as a server's does.
    pub fn connect() -> Socket {
        worker_socket()
    }

    /// Answers as a server would, where `url` is only a path such as `api/decks`. An error completes the sentence
    /// "It could not be reached: …".
    pub async fn exchange(request: HttpRequest) -> Result<HttpResponse, String> {
        let HttpRequest { method, url: path, headers, body } = request;
        let header =
            |wanted| headers.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.clone());
        let token = header("authorization").and_then(|it| it.strip_prefix("Bearer ").map(Token::new));
        let media_type = header("content-type");
        ask_worker(RequestHead { method: method.into(), path, token, media_type }, body).await
    }

    /// Says what is only in memory. A frame is drawn when this changes.
    pub fn storage() -> StorageState {
        worker_storage()
    }

    /// Brings the device and its server up to date with each other, as far as the server can be reached.
    pub async fn sync(request: &SyncRequest) -> Result<SyncReport, Refusal> {
        parse(post(route::SYNC, json(request)).await?)
    }

    /// Says for each of the device's games whether the server has it, and under which id.
    pub async fn handovers(games: &[GameId]) -> Result<Vec<Handover>, Refusal> {
        parse(post(route::HANDOVERS, json(&games)).await?)
    }

    /// Gives the code of the device's challenge with this deal, and makes it if it is new.
    pub async fn open_deal(deal: &Deal) -> Result<RoomCode, Refusal> {
        parse(post(route::DEAL, json(deal)).await?)
    }

    /// Gives the deal of one of the device's challenges, for a link.
    pub async fn deal_of(challenge: RoomCode) -> Result<Deal, Refusal> {
        parse(post(route::DEAL_OF, json(&challenge)).await?)
    }

    /// Gives a file with all that the host has, and with `profile`, which [`restore`](Self::restore) gives back.
    pub async fn save(profile: &str) -> Result<Vec<u8>, Refusal> {
        post(route::SAVE, json(&profile)).await
    }

    /// Adds what the device lacks of a file, wholly or not at all.
    pub async fn restore(file: Vec<u8>) -> Result<Result<Restored, BadBackup>, Refusal> {
        parse(post(route::RESTORE, file).await?)
    }
}

async fn post(path: &str, body: Vec<u8>) -> Result<Vec<u8>, Refusal> {
    let request = HttpRequest { method: "POST", url: path.into(), headers: Vec::new(), body };
    match DeviceHost::exchange(request).await.map_err(unavailable)? {
        HttpResponse { status: 200, body } => Ok(body),
        HttpResponse { body, .. } => Err(parse(body)?),
    }
}

fn json(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(body).expect("its keys are strings")
}

fn parse<T: DeserializeOwned>(body: Vec<u8>) -> Result<T, Refusal> {
    serde_json::from_slice(&body).map_err(|cause| unavailable(cause.to_string()))
}

fn unavailable(cause: String) -> Refusal {
    Refusal::new(ErrorCode::Unavailable, cause)
}
