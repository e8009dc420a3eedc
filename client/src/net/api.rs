//! A server's HTTP routes, as this device's owner calls them.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::Place;
use flipshift_protocol::{
    Deck, DeckFile, DeckLink, DeckList, ErrorCode, ListReading, Preview, Refusal, RoomCode, Token,
    WorkbookQuery,
};
use serde::de::DeserializeOwned;

use crate::{
    platform::{self, OwnServer, Reply, Request},
    prefs::Prefs,
    theme::Photo,
    words,
};

const PATIENCE: Duration = Duration::from_secs(30);
/// The largest file takes this long at 700 kbit/s.
const PATIENCE_WITH_FILES: Duration = Duration::from_secs(600);

/// A connection that fails is a refusal too, as `unavailable`.
type Answer<T> = Result<T, Refusal>;

#[derive(Clone)]
pub struct Api {
    place: Place,
    own_server: OwnServer,
    token: Option<Token>,
    key: Option<Token>,
}

#[derive(Default)]
struct Form<'a> {
    fields: Vec<(&'static str, String)>,
    file: Option<(&'a str, &'a [u8])>,
}

impl Api {
    pub fn of(world: &World, place: &Place) -> Self {
        let prefs = world.resource::<Prefs>();
        let (own_server, key) = (world.resource::<OwnServer>().clone(), prefs.create_key(place).cloned());
        Self { place: place.clone(), own_server, token: prefs.identities.token(place, 0), key }
    }

    /// A player whom the server does not know has none.
    pub async fn list(&self) -> Answer<DeckList> {
        if self.token.is_none() {
            return Ok(default());
        }
        match self.call(self.signed("GET", "api/decks"), drop).await {
            Err(refusal) if refusal.code == ErrorCode::UnknownToken => Ok(default()),
            reply => parse(reply?),
        }
    }

    /// `name` is an id or a link.
    pub async fn deck(&self, name: &str) -> Answer<Deck> {
        parse(self.call(request("GET", &format!("api/decks/{name}")), drop).await?)
    }

    pub async fn photo(&self, path: &str) -> Answer<Photo> {
        let jpeg = self.call(request("GET", path), drop).await?;
        platform::decode_photo(jpeg).await.map(Photo::new).ok_or_else(|| unavailable(t!("picture-damaged")))
    }

    pub async fn export(&self, link: DeckLink) -> Answer<DeckFile> {
        let export =
            Request { patience: PATIENCE_WITH_FILES, ..request("GET", &format!("api/decks/{link}/export")) };
        parse(self.call(export, drop).await?)
    }

    /// The CSV file of one's own challenge.
    pub async fn results(&self, challenge: RoomCode) -> Answer<Vec<u8>> {
        self.call(self.signed("GET", &format!("api/challenges/{challenge}/results.csv")), drop).await
    }

    /// The workbook of one's own challenge.
    pub async fn workbook(&self, challenge: RoomCode, query: &WorkbookQuery) -> Answer<Vec<u8>> {
        let path = format!("api/challenges/{challenge}/results.xlsx?{}", query.encoded());
        self.call(self.signed("GET", &path), drop).await
    }

    pub async fn delete(&self, link: DeckLink) -> Answer<()> {
        self.call(self.signed("DELETE", &format!("api/decks/{link}")), drop).await.map(drop)
    }

    pub async fn rename(&self, link: DeckLink, title: String) -> Answer<Deck> {
        self.post(
            "api/decks",
            Form { fields: vec![("replaces", link.to_string()), ("title", title)], file: None },
            drop,
        )
        .await
    }

    /// `sent` hears what share has gone, here and in the next.
    pub async fn save(
        &self,
        deck: &DeckFile,
        replaces: Option<DeckLink>,
        sent: impl Fn(f32) + Send + 'static,
    ) -> Answer<Deck> {
        let fields = replaces.map(|link| ("replaces", link.to_string())).into_iter().collect();
        self.post("api/decks", Form { fields, file: Some(("", deck.to_json().as_bytes())) }, sent).await
    }

    pub async fn preview(
        &self,
        file: (&str, &[u8]),
        reading: Option<&ListReading>,
        sent: impl Fn(f32) + Send + 'static,
    ) -> Answer<Preview> {
        let choices = |it: &ListReading| {
            let columns =
                (it.columns != [0, 0]).then(|| ("columns", format!("{},{}", it.columns[0], it.columns[1])));
            [("separator", it.separator.name().to_owned()), ("header", it.header.to_string())]
                .into_iter()
                .chain(columns)
        };
        let fields = reading.into_iter().flat_map(choices).collect();
        self.post("api/decks/preview", Form { fields, file: Some(file) }, sent).await
    }

    async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        mut form: Form<'_>,
        sent: impl Fn(f32) + Send + 'static,
    ) -> Answer<T> {
        form.fields.extend(self.key.as_ref().map(|key| ("key", key.expose().to_owned())));
        let boundary = format!("{:032x}", fastrand::u128(..));
        let mut post = Request {
            body: form.encoded(&boundary),
            patience: PATIENCE_WITH_FILES,
            ..self.signed("POST", path)
        };
        post.headers.push(("content-type", format!("multipart/form-data; boundary={boundary}")));
        parse(self.call(post, sent).await?)
    }

    fn signed(&self, method: &'static str, path: &str) -> Request {
        let headers =
            self.token.iter().map(|token| ("authorization", format!("Bearer {}", token.expose()))).collect();
        Request { headers, ..request(method, path) }
    }

    /// The request's `url` is still only its path.
    async fn call(&self, request: Request, sent: impl Fn(f32) + Send + 'static) -> Answer<Vec<u8>> {
        let unreachable = |cause: String| unavailable(words::unreachable(&self.place, &cause));
        let server = match &self.place {
            Place::Own => self.own_server.address(false).await.map_err(unreachable)?,
            Place::Remote(url) => url.clone(),
        };
        let request = Request { url: format!("{server}/{}", request.url), ..request };
        let Reply { status, body } = platform::exchange(request, sent).await.map_err(unreachable)?;
        match status {
            200..=299 => Ok(body),
            _ if let Ok(refusal) = serde_json::from_slice(&body) => Err(refusal),
            404 => Err(words::own_refusal(ErrorCode::NotAllowed, t!("too-old-for-decks"))),
            413 => Err(words::own_refusal(ErrorCode::TooLarge, t!("proxy-too-large"))),
            _ => Err(unavailable(t!("server-busy", status = status))),
        }
    }
}

impl Form<'_> {
    fn encoded(&self, boundary: &str) -> Vec<u8> {
        let head = |name: &str| format!("--{boundary}\r\ncontent-disposition: form-data; name=\"{name}\"");
        let fields: String =
            self.fields.iter().map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", head(name))).collect();
        let mut body = fields.into_bytes();
        if let Some((name, bytes)) = self.file {
            let name = name.replace(['"', '\\', '\r', '\n'], " ");
            body.extend(
                [format!("{}; filename=\"{name}\"\r\n\r\n", head("file")).as_bytes(), bytes, b"\r\n"]
                    .concat(),
            );
        }
        body.extend(format!("--{boundary}--\r\n").bytes());
        body
    }
}

fn request(method: &'static str, path: &str) -> Request {
    Request { method, url: path.to_owned(), headers: Vec::new(), body: Vec::new(), patience: PATIENCE }
}

fn unavailable(why: String) -> Refusal {
    words::own_refusal(ErrorCode::Unavailable, why)
}

fn parse<T: DeserializeOwned>(json: Vec<u8>) -> Answer<T> {
    serde_json::from_slice(&json)
        .map_err(|cause| unavailable(t!("answer-unreadable", cause = cause.to_string())))
}
