//! Answers the page's requests: those of a server's routes that need no second device, and the device's own.

use bytes::Bytes;
use flipshift_host::{decks::Upload, limits::Requester, players::Caller};
use flipshift_page_messages::{RequestHead, route};
use flipshift_protocol::{ErrorCode, MediaKind, Problem, ServerMessage};
use futures_util::stream;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    backup, deals,
    device::Device,
    sync::{self, Http, HttpReply},
};

pub async fn answer(device: &Device, http: &dyn Http, head: RequestHead, body: Vec<u8>) -> HttpReply {
    let answer = match &*head.path {
        path if path.starts_with("api/") => as_a_server(device, &head, body).await,
        path => as_a_device(device, http, path, &body).await.map(|body| HttpReply { status: 200, body }),
    };
    answer.unwrap_or_else(|problem| HttpReply {
        status: status_of(problem.code()),
        body: ServerMessage::Error(problem.into()).to_json().into(),
    })
}

async fn as_a_server(device: &Device, head: &RequestHead, body: Vec<u8>) -> Result<HttpReply, Problem> {
    let (host, decks, anyone) = (&device.host, &device.host.decks, Requester::Server);
    let (path, query) = head.path.split_once('?').unwrap_or((&head.path, ""));
    let path: Vec<&str> = path.split('/').skip(1).collect();
    let (status, body) = match (&*head.method, &path[..]) {
        ("GET", ["decks"]) => (200, decks.list(caller(device, head).await?).await?.into()),
        ("POST", ["decks"]) => {
            let (caller, mut upload) = receive(device, head, body).await?;
            upload.request.base =
                sync::same_version(&device.store, caller.player, upload.request.base).await?;
            (201, decks.save_upload(caller, upload).await?.into())
        }
        ("POST", ["decks", "preview"]) => {
            let (caller, upload) = receive(device, head, body).await?;
            (200, decks.preview(caller, upload).await?.into())
        }
        ("GET", ["decks", "ready"]) => (200, decks.ready_list(anyone, query).await?.into()),
        ("GET", ["decks", name]) => (200, decks.show(anyone, name).await?.into()),
        ("DELETE", ["decks", name]) => {
            decks.delete(caller(device, head).await?, name).await.map(|()| (204, Vec::new()))?
        }
        ("GET", ["decks", name, "uses"]) => {
            (200, decks.uses(caller(device, head).await?, name).await?.into())
        }
        ("GET", ["decks", name, "export"]) => (200, decks.export(anyone, name).await?.1.into()),
        ("GET", ["decks", deck, folder, id]) => {
            let kind =
                MediaKind::BOTH.into_iter().find(|it| it.folder() == *folder).ok_or_else(no_such_route)?;
            let (deck, id) = deck.parse().ok().zip(id.parse().ok()).ok_or(Problem::NoSuchDeck)?;
            (200, decks.media(anyone, deck, kind, id).await?)
        }
        ("GET", ["practice"]) => (200, json(&host.practice.list(caller(device, head).await?, query).await?)),
        ("GET", ["practice", name]) => {
            (200, json(&host.practice.show(caller(device, head).await?, name, query).await?))
        }
        ("POST", ["answers", name]) => {
            host.practice.add_answers(caller(device, head).await?, name, parse(&body)?).await?;
            (204, Vec::new())
        }
        ("GET", ["games", id]) => {
            let id = id.parse().map_err(|_| Problem::NoSuchGame)?;
            (200, host.history.record(anyone, id, usize::MAX).await?.into())
        }
        ("GET", ["me"]) => {
            let (mut export, mut json) =
                (host.players.export(caller(device, head).await?).await?, String::new());
            while let Some(piece) = export.next_piece().await? {
                json += &piece;
            }
            (200, json.into())
        }
        ("DELETE", ["me"]) => {
            host.erase_player(caller(device, head).await?, None).await.map(|()| (204, Vec::new()))?
        }
        _ => return Err(no_such_route()),
    };
    Ok(HttpReply { status, body })
}

async fn as_a_device(device: &Device, http: &dyn Http, path: &str, body: &[u8]) -> Result<Vec<u8>, Problem> {
    Ok(match path {
        route::SYNC => json(&sync::run(device, http, parse(body)?).await?),
        route::DECKS => json(&sync::list_decks(device, parse(body)?).await?),
        route::HANDOVERS => json(&sync::handovers(&device.store, parse(body)?).await?),
        route::DEAL => json(&deals::open(device, parse(body)?).await?),
        route::DEAL_OF => json(&deals::deal_of(device, parse(body)?).await?),
        route::SAVE => backup::save(device, parse(body)?).await?,
        route::RESTORE => json(&backup::restore(device, body).await?),
        _ => return Err(no_such_route()),
    })
}

async fn caller(device: &Device, head: &RequestHead) -> Result<Caller, Problem> {
    device.person(head.token.as_ref().ok_or(Problem::UnknownToken)?).await
}

async fn receive(device: &Device, head: &RequestHead, body: Vec<u8>) -> Result<(Caller, Upload), Problem> {
    let (caller, budget) = (caller(device, head).await?, device.host.services.budget(usize::MAX));
    let (kind, body) =
        (head.media_type.as_deref().unwrap_or_default(), stream::iter([Ok(Bytes::from(body))]));
    Ok((caller, device.host.decks.receive(caller, &budget, kind, body).await?))
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    let bad = |cause| {
        Problem::bad_request(ErrorCode::BadMessage, format!("The request could not be read: {cause}."))
    };
    serde_json::from_slice(body).map_err(bad)
}

fn json(answer: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(answer).expect("its keys are strings")
}

fn no_such_route() -> Problem {
    Problem::bad_request(ErrorCode::NotFound, "Only a server has this route.")
}

fn status_of(code: ErrorCode) -> u16 {
    match code {
        ErrorCode::UnknownToken => 401,
        ErrorCode::NotAllowed => 403,
        ErrorCode::NoSuchGame | ErrorCode::NoSuchDeck | ErrorCode::NoSuchChallenge | ErrorCode::NotFound => {
            404
        }
        ErrorCode::Conflict => 409,
        ErrorCode::TooLarge => 413,
        ErrorCode::Unavailable => 503,
        _ => 422,
    }
}
