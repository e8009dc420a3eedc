//! A server's HTTP routes, as the current person calls them.

mod practice;

use std::{pin::pin, sync::Arc, time::Duration};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_page_messages::{DecksRequest, DeviceDecks, route};
use flipshift_protocol::{
    Deck, DeckCode, DeckFile, DeckId, DeckLink, DeckList, DeckSummary, DeckUses, DeviceList, ErrorCode,
    ListChoices, Paired, Preview, Problem, Recovery, RecoveryKey, Refusal, RoomCode, Token, WorkbookQuery,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::Notify;

use crate::{
    platform::{self, DeviceHost, HttpRequest, HttpResponse, OwnServer},
    prefs::Prefs,
    theme::Photo,
    words,
};

/// A request fails once no bytes have moved for this long.
const TIMEOUT: Duration = Duration::from_secs(30);
/// An upload may have to wait for its turn to be decoded.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(90);

/// A server that answers these with a plain 404 is of an earlier release.
const NEWER_ROUTES: [&str; 6] =
    ["api/answers", "api/deck", "api/homework", "api/me", "api/practice", "api/recover"];

/// A connection that fails is a refusal too, as `unavailable`.
pub type Answer<T> = Result<T, Refusal>;

#[derive(Clone)]
pub struct Api {
    place: ServerRef,
    own_server: OwnServer,
    token: Option<Token>,
    key: Option<Token>,
    /// A deck or a picture is taken from the device, if that has it.
    prefers_copies: bool,
    report: Arc<dyn Fn(f32) + Send + Sync>,
}

/// What makes a save or a rename count once, and keeps it from overwriting a later one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DeckSave {
    /// The same for each try.
    pub key: String,
    /// The deck that it replaces.
    pub link: Option<DeckLink>,
    /// The version that it began from.
    pub base: Option<DeckId>,
}

struct Form<'a> {
    fields: Vec<(&'static str, String)>,
    file: Option<(&'a str, &'a [u8])>,
}

impl Api {
    pub fn new(prefs: &Prefs, own_server: &OwnServer, place: &ServerRef) -> Self {
        let (token, key) = (prefs.token(place), prefs.create_key(place).cloned());
        let (place, own_server) = (place.clone(), own_server.clone());
        Self { place, own_server, token, key, prefers_copies: false, report: Arc::new(drop) }
    }

    pub(super) fn preferring_copies(self, prefers_copies: bool) -> Self {
        Self { prefers_copies, ..self }
    }

    /// `report` hears what share of an upload has gone.
    pub fn reporting(self, report: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { report: Arc::new(report), ..self }
    }

    /// Whether the same request may do better later. A new token comes with the next welcome.
    pub fn is_transient(refusal: &Refusal) -> bool {
        refusal.code.is_temporary()
            || refusal.code == ErrorCode::UnknownToken && !refusal.is(&Problem::SignedOut)
    }

    /// A player whom the server does not know has no decks.
    pub async fn list(&self) -> Answer<DeckList> {
        if self.token.is_none() {
            return Ok(default());
        }
        match self.get("api/decks").await {
            Err(refusal) if refusal.code == ErrorCode::UnknownToken => Ok(default()),
            reply => parse(reply?),
        }
    }

    /// The person's decks on the device, and its copies of those `played`. No server has this route.
    pub async fn device_decks(&self, played: Vec<DeckId>) -> Answer<DeviceDecks> {
        let request = DecksRequest { device_key: self.token.clone().ok_or(Problem::SignedOut)?, played };
        let body = serde_json::to_vec(&request).expect("its keys are strings");
        parse(self.call(HttpRequest { body, ..self.authorized("POST", route::DECKS) }).await?)
    }

    pub async fn ready_decks(&self, language: &str) -> Answer<DeckList> {
        parse(self.get_or_copy(&format!("api/decks/ready?language={language}")).await?)
    }

    /// `name` is an id or a link.
    pub async fn deck(&self, name: &str) -> Answer<Deck> {
        parse(self.get_or_copy(&format!("api/decks/{name}")).await?)
    }

    pub async fn photo(&self, path: &str) -> Answer<Photo> {
        let jpeg = self.get_or_copy(path).await?;
        platform::decode_photo(jpeg).await.map(Photo::new).ok_or_else(|| unavailable(t!("picture-damaged")))
    }

    /// The file of a picture or a clip.
    pub async fn media(&self, path: &str) -> Answer<Vec<u8>> {
        self.get_or_copy(path).await
    }

    pub async fn export(&self, link: DeckLink) -> Answer<DeckFile> {
        parse(self.get_or_copy(&format!("api/decks/{link}/export")).await?)
    }

    pub async fn deck_code(&self, link: DeckLink) -> Answer<DeckCode> {
        #[derive(Deserialize)]
        struct Reply {
            code: String,
        }
        Ok(parse::<Reply>(self.get(&format!("api/decks/{link}/code")).await?)?.code.parse()?)
    }

    pub async fn deck_with_code(&self, code: DeckCode) -> Answer<DeckSummary> {
        parse(self.get(&format!("api/deck-codes/{}", code.to_token().expose())).await?)
    }

    /// The workbook of one's own challenge.
    pub async fn workbook(&self, challenge: RoomCode, query: &WorkbookQuery) -> Answer<Vec<u8>> {
        self.get(&format!("api/challenges/{challenge}/results.xlsx?{}", query.encoded())).await
    }

    /// The rooms and challenges that play with one's own deck.
    pub async fn uses(&self, link: DeckLink) -> Answer<DeckUses> {
        parse(self.get(&format!("api/decks/{link}/uses")).await?)
    }

    pub async fn delete(&self, link: DeckLink) -> Answer<()> {
        self.call(self.authorized("DELETE", &format!("api/decks/{link}"))).await.map(drop)
    }

    pub async fn rename(&self, save: &DeckSave, title: String) -> Answer<Deck> {
        let fields = save.fields().chain([("title", title)]).collect();
        self.post("api/decks", Form { fields, file: None }).await
    }

    pub async fn save(&self, deck: &DeckFile, save: &DeckSave) -> Answer<Deck> {
        let fields = save.fields().collect();
        self.post("api/decks", Form { fields, file: Some(("", deck.to_json().as_bytes())) }).await
    }

    pub async fn preview(&self, file: (&str, &[u8]), choices: &ListChoices) -> Answer<Preview> {
        self.post("api/decks/preview", Form { fields: choices.fields(), file: Some(file) }).await
    }

    pub async fn devices(&self) -> Answer<DeviceList> {
        parse(self.call_as_me("GET", "/devices").await?)
    }

    /// A device that is gone already counts as revoked, since an earlier try may have done it.
    pub async fn revoke(&self, device: &str) -> Answer<()> {
        match self.call_as_me("DELETE", &format!("/devices/{device}")).await {
            Err(refusal) if !refusal.is(&Problem::NoSuchDevice) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Makes a recovery key, which replaces any earlier one.
    pub async fn new_recovery_key(&self) -> Answer<Token> {
        parse::<Recovery>(self.call_as_me("POST", "/recovery").await?).map(|recovery| recovery.key)
    }

    /// Gets a token for the key's player. Each call that arrives adds a device.
    pub async fn recover(&self, key: RecoveryKey) -> Answer<Paired> {
        let recovery = Recovery { key: key.to_token(), device: platform::device_name() };
        parse(Self { token: None, ..self.clone() }.send_json("POST", "api/recover", &recovery).await?)
    }

    /// What the server keeps about the person, as a JSON file.
    pub async fn my_data(&self) -> Answer<Vec<u8>> {
        self.call_as_me("GET", "").await
    }

    /// Erases the person on the server. The device's own copy of their things is the caller's to remove.
    pub async fn erase(&self) -> Answer<()> {
        self.call_as_me("DELETE", "").await.map(drop)
    }

    /// Calls a route under `api/me`. A later token would be another player's, so an unknown one is final here.
    async fn call_as_me(&self, method: &'static str, path: &str) -> Answer<Vec<u8>> {
        let answer = self.call(self.authorized(method, &format!("api/me{path}"))).await;
        answer.map_err(|it| if it.code == ErrorCode::UnknownToken { Problem::SignedOut.into() } else { it })
    }

    async fn get(&self, path: &str) -> Answer<Vec<u8>> {
        self.call(self.authorized("GET", path)).await
    }

    /// For the routes that need no token.
    async fn get_or_copy(&self, path: &str) -> Answer<Vec<u8>> {
        let request = HttpRequest { method: "GET", url: path.into(), headers: Vec::new(), body: Vec::new() };
        if self.prefers_copies
            && let Ok(HttpResponse { status: 200, body }) = DeviceHost::exchange(request).await
        {
            return Ok(body);
        }
        self.get(path).await
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, mut form: Form<'_>) -> Answer<T> {
        form.fields.extend(self.key.as_ref().map(|key| ("key", key.expose().to_owned())));
        let boundary = platform::new_key();
        let mut post = HttpRequest { body: form.encoded(&boundary), ..self.authorized("POST", path) };
        post.headers.push(("content-type", format!("multipart/form-data; boundary={boundary}")));
        parse(self.call(post).await?)
    }

    async fn send_json(&self, method: &'static str, path: &str, body: &impl Serialize) -> Answer<Vec<u8>> {
        let body = serde_json::to_vec(body).expect("its keys are strings");
        let mut request = HttpRequest { body, ..self.authorized(method, path) };
        request.headers.push(("content-type", "application/json".to_owned()));
        self.call(request).await
    }

    fn authorized(&self, method: &'static str, path: &str) -> HttpRequest {
        let headers = self.token.iter().map(authorization).collect();
        HttpRequest { method, url: path.to_owned(), headers, body: Vec::new() }
    }

    /// The request's `url` is still only its path.
    async fn call(&self, request: HttpRequest) -> Answer<Vec<u8>> {
        let unreachable = |cause: String| unavailable(words::unreachable(&self.place, &cause));
        let server = match &self.place {
            ServerRef::Own => Some(self.own_server.address(false).await.map_err(unreachable)?),
            ServerRef::Device => None,
            ServerRef::Remote(url) => Some(url.clone()),
        };
        let is_newer_route = NEWER_ROUTES.iter().any(|it| request.url.starts_with(it));
        let reply = match server {
            Some(url) => {
                self.exchange(HttpRequest { url: format!("{url}/{}", request.url), ..request }).await
            }
            None => DeviceHost::exchange(request).await,
        };
        let HttpResponse { status, body } = reply.map_err(unreachable)?;
        match status {
            200..=299 => Ok(body),
            _ if let Ok(refusal) = serde_json::from_slice(&body) => Err(refusal),
            404 if is_newer_route => Err(Problem::ServerTooOld.into()),
            413 => Err(words::own_refusal(ErrorCode::TooLarge, t!("proxy-too-large"))),
            _ => Err(unavailable(t!("server-busy", status = status))),
        }
    }

    /// It may take any time, so long as bytes keep moving.
    async fn exchange(&self, request: HttpRequest) -> Result<HttpResponse, String> {
        let timeout = if request.body.is_empty() { TIMEOUT } else { UPLOAD_TIMEOUT };
        let (movement, report) = (Arc::new(Notify::new()), self.report.clone());
        let moved = movement.clone();
        let mut reply = pin!(platform::exchange(request, move |share| {
            moved.notify_one();
            report(share);
        }));
        loop {
            tokio::select! {
                biased;
                reply = &mut reply => return reply,
                () = movement.notified() => {}
                () = platform::sleep(timeout) => return Err(t!("cause-slow")),
            }
        }
    }
}

impl DeckSave {
    fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        let base = self.base.map(String::from);
        let replaces = self.link.map(String::from).or(base.clone());
        let all = [("draft", Some(self.key.clone())), ("replaces", replaces), ("base", base)];
        all.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }
}

impl Form<'_> {
    fn encoded(&self, boundary: &str) -> Vec<u8> {
        let head = |name: &str| format!("--{boundary}\r\ncontent-disposition: form-data; name=\"{name}\"");
        let fields = self.fields.iter().map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", head(name)));
        let mut body = fields.collect::<String>().into_bytes();
        if let Some((name, bytes)) = self.file {
            let name = name.replace(['"', '\\', '\r', '\n'], " ");
            let head = format!("{}; filename=\"{name}\"\r\n\r\n", head("file"));
            body.extend([head.as_bytes(), bytes, b"\r\n"].concat());
        }
        body.extend(format!("--{boundary}--\r\n").bytes());
        body
    }
}

/// The header that carries a token.
pub(super) fn authorization(token: &Token) -> (&'static str, String) {
    ("authorization", format!("Bearer {}", token.expose()))
}

fn unavailable(why: String) -> Refusal {
    words::own_refusal(ErrorCode::Unavailable, why)
}

fn parse<T: DeserializeOwned>(json: Vec<u8>) -> Answer<T> {
    serde_json::from_slice(&json).map_err(|why| unavailable(t!("answer-unreadable", cause = why.to_string())))
}
