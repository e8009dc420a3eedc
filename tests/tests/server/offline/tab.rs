//! A browser's storage, and tabs that talk to their hosts as a page does.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
    time::SystemTime,
};

use async_trait::async_trait;
use flipshift_engine::room::{Entropy, Moment};
use flipshift_host::{Runtime, lock};
use flipshift_page_host::{
    Backend, BackendFailed, Changes, Http, HttpReply, HttpRequest, Platform, Snapshot, Worker,
};
use flipshift_page_messages::{FromHost, Number, RequestHead, StorageState, ToHost};
use flipshift_protocol::{GameId, Phase, ServerMessage, Snapshot as View, Token};
use flipshift_tests::{legal_move, prelude::*, request};
use futures_util::future::BoxFuture;
use hyper::body::Bytes;
use tokio::{sync::mpsc::UnboundedReceiver, task::JoinSet, time};

#[derive(Default)]
pub struct DiskState {
    pub rows: BTreeMap<String, Bytes>,
    revision: u64,
    pub is_full: bool,
    pub is_forbidden: bool,
    pub bytes_read: usize,
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<DiskState>>);

impl Disk {
    pub fn with<T>(&self, look: impl FnOnce(&mut DiskState) -> T) -> T {
        look(&mut lock(&self.0))
    }

    pub fn count(&self, prefix: &str) -> usize {
        self.with(|disk| disk.rows.keys().filter(|key| key.starts_with(prefix)).count())
    }
}

/// Each call lets other tabs have a turn first.
#[async_trait]
impl Backend for Disk {
    async fn read(&self, keys: Vec<String>) -> Result<Snapshot, BackendFailed> {
        tokio::task::yield_now().await;
        let disk = &mut *lock(&self.0);
        let mut rows = Vec::new();
        for key in keys {
            let is_asked = |it: &String| *it == key || key.ends_with('/') && it.starts_with(&key);
            let found = disk.rows.range(key.clone()..).take_while(|(it, _)| is_asked(it));
            rows.extend(found.map(|(key, row)| (key.clone(), row.clone())));
        }
        disk.bytes_read += rows.iter().map(|(_, row)| row.len()).sum::<usize>();
        if disk.is_forbidden { Err(BackendFailed) } else { Ok(Snapshot { revision: disk.revision, rows }) }
    }

    async fn commit(&self, revision: u64, changes: Changes) -> Result<bool, BackendFailed> {
        tokio::task::yield_now().await;
        let disk = &mut *lock(&self.0);
        if disk.is_full || disk.is_forbidden {
            return Err(BackendFailed);
        } else if revision != disk.revision {
            return Ok(false);
        }
        disk.revision += 1;
        for (key, row) in changes {
            _ = match row {
                Some(row) => disk.rows.insert(key, row),
                None => disk.rows.remove(&key),
            };
        }
        Ok(true)
    }
}

/// What a tab has of the world.
pub struct Surroundings {
    tasks: Mutex<JoinSet<()>>,
    started: time::Instant,
    pub is_offline: Mutex<bool>,
    /// The next `POST` arrives, and its answer does not.
    pub loses_answer: Mutex<bool>,
    pub posts: Mutex<usize>,
}

impl Runtime for Surroundings {
    fn now(&self) -> Moment {
        Moment::START + self.started.elapsed()
    }

    fn sleep_until(&self, moment: Moment) -> BoxFuture<'static, ()> {
        Box::pin(time::sleep_until(self.started + (moment - Moment::START)))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        lock(&self.tasks).spawn(task);
    }

    fn spawn_blocking(&self, job: Box<dyn FnOnce() + Send>) {
        self.spawn(Box::pin(async { job() }));
    }
}

impl Entropy for Surroundings {
    fn fill(&self, bytes: &mut [u8]) {
        Rng::new().fill(bytes);
    }
}

#[async_trait]
impl Http for Surroundings {
    async fn exchange(&self, HttpRequest { method, url, headers, body }: HttpRequest) -> Option<HttpReply> {
        (!*lock(&self.is_offline)).then_some(())?;
        let (address, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
        let headers = Vec::from_iter(headers.iter().map(|(name, value)| format!("{name}: {value}")));
        let headers = Vec::from_iter(headers.iter().map(String::as_str));
        let reply = request(address.parse().unwrap(), method, &format!("/{path}"), &headers, body).await;
        *lock(&self.posts) += usize::from(method == "POST");
        let is_lost = method == "POST" && std::mem::take(&mut *lock(&self.loses_answer));
        (!is_lost).then_some(HttpReply { status: reply.status, body: reply.bytes })
    }
}

/// Dropping it ends its host wherever that stands, as closing a tab does.
pub struct Tab {
    worker: Arc<Worker>,
    messages: UnboundedReceiver<(FromHost, Vec<u8>)>,
    pub world: Arc<Surroundings>,
    last_number: Number,
    pub heard: HashMap<Number, Vec<Value>>,
    pub views: HashMap<Number, View>,
    pub closed: Vec<Number>,
    pub storage: StorageState,
}

impl Drop for Tab {
    fn drop(&mut self) {
        lock(&self.world.tasks).abort_all();
    }
}

impl Tab {
    pub fn open(disk: &Disk) -> Self {
        let (tasks, is_offline, loses_answer, posts) = Default::default();
        let world =
            Arc::new(Surroundings { tasks, started: time::Instant::now(), is_offline, loses_answer, posts });
        let clock = Arc::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64);
        let platform = Platform {
            backend: Arc::new(disk.clone()),
            runtime: world.clone(),
            entropy: world.clone(),
            clock,
        };
        let (worker, messages) = Worker::start(platform, world.clone());
        let (last_number, heard, views, closed, storage) = Default::default();
        Self { worker, messages, world, last_number, heard, views, closed, storage }
    }

    /// Takes the next message, and gives it if it is the reply to a request.
    async fn next(&mut self) -> Option<(u16, Vec<u8>)> {
        match time::timeout(PATIENCE, self.messages.recv()).await.expect("the host speaks").unwrap() {
            (FromHost::Reply(_, status), body) => return Some((status, body)),
            (FromHost::Storage(storage), _) => self.storage = storage,
            (FromHost::Closed(socket), _) => self.closed.push(socket),
            (FromHost::Text(socket), json) => {
                self.heard.entry(socket).or_default().push(serde_json::from_slice(&json).unwrap());
                match ServerMessage::parse(str::from_utf8(&json).unwrap()).unwrap() {
                    ServerMessage::Snapshot(view) => _ = self.views.insert(socket, *view),
                    ServerMessage::Events { seq, events } => {
                        self.views.get_mut(&socket).unwrap().apply(seq, &events).unwrap();
                    }
                    _ => {}
                }
            }
        }
        None
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            self.next().await;
        }
    }

    /// Opens a socket for the person whose key is their name.
    pub async fn person(&mut self, name: &str) -> Number {
        self.last_number += 1;
        self.worker.receive(ToHost::Open(self.last_number), Vec::new());
        let hello = json!({"type": "hello", "protocol": 1, "name": name, "token": name});
        assert_eq!(self.ask(self.last_number, hello).await["token"], name);
        self.last_number
    }

    /// Gives the first thing that arrives by the time that the message is answered.
    pub async fn ask(&mut self, socket: Number, message: Value) -> Value {
        self.heard.insert(socket, Vec::new());
        for message in [message, json!({"type": "ping"})] {
            self.worker.receive(ToHost::Text(socket), message.to_string().into());
        }
        self.until(|tab| {
            tab.heard[&socket].iter().any(|it| it["type"] == "pong") || tab.closed.contains(&socket)
        })
        .await;
        self.heard[&socket].first().cloned().unwrap_or_default()
    }

    /// Has someone start a game alone.
    pub async fn start(&mut self, name: &str, game: Value) -> Number {
        let socket = self.person(name).await;
        let answer = self.ask(socket, json!({"type": "create", "game": game, "seats": 1})).await;
        assert_eq!(answer["type"], "snapshot", "{answer}");
        socket
    }

    /// Makes up to this many moves, and gives the game's id if it has ended.
    pub async fn play(&mut self, socket: Number, moves: usize) -> Option<GameId> {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..moves {
            self.until(|tab| {
                tab.views[&socket].expects.is_some() || tab.views[&socket].phase == Phase::Finished
            })
            .await;
            let Some(next) = legal_move(&self.views[&socket], rng) else { break };
            let answer = self.ask(socket, json!(next)).await;
            assert_eq!(answer["type"], "events", "{answer}");
        }
        self.views[&socket].game_id
    }

    pub async fn finish(&mut self, name: &str, game: Value) -> GameId {
        let socket = self.start(name, game).await;
        self.play(socket, usize::MAX).await.unwrap()
    }

    pub async fn history(&mut self, name: &str) -> Vec<GameId> {
        let socket = self.person(name).await;
        let games = self.ask(socket, json!({"type": "history"})).await["games"].take();
        games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().parse().unwrap()).collect()
    }

    pub async fn request(&mut self, name: &str, method: &str, path: &str, body: Vec<u8>) -> (u16, Vec<u8>) {
        let (token, media_type) = (Some(Token::new(name)), Some("multipart/form-data; boundary=edge".into()));
        let head = RequestHead { method: method.into(), path: path.into(), token, media_type };
        self.worker.receive(ToHost::Request(0, head), body);
        loop {
            if let Some(reply) = self.next().await {
                return reply;
            }
        }
    }

    /// Gives the JSON of the answer, which may be a refusal.
    pub async fn json(&mut self, name: &str, method: &str, path: &str, body: Vec<u8>) -> Value {
        serde_json::from_slice(&self.request(name, method, path, body).await.1).unwrap()
    }

    pub async fn get(&mut self, name: &str, path: &str) -> Value {
        self.json(name, "GET", path.trim_start_matches('/'), Vec::new()).await
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Value {
        self.json("", "POST", path, body.to_string().into()).await
    }

    pub async fn save_deck(&mut self, name: &str, fields: &[(&str, &[u8])]) -> Value {
        let head = |name| format!("--edge\r\ncontent-disposition: form-data; name=\"{name}\"\r\n\r\n");
        let parts = fields.iter().flat_map(|(name, value)| [head(name).as_bytes(), value, b"\r\n"].concat());
        let deck = self.json(name, "POST", "api/decks", parts.chain(*b"--edge--\r\n").collect()).await;
        assert!(deck["id"].is_string(), "{deck}");
        deck
    }

    /// Makes a deck of two photos, two words and a clip.
    pub async fn make_deck(&mut self, name: &str, title: &str) -> Value {
        let ([one, two], list) = ([1, 2].map(|number| photo(number, [40, 30], None)), words(2));
        let files = [("title", title.as_bytes()), ("file", &one), ("file", &two), ("file", list.as_bytes())];
        self.save_deck(name, &[&files[..], &[("file", &recording(0, 0.02)[..])]].concat()).await
    }

    pub async fn rename(&mut self, name: &str, deck: &Value, title: &str) -> Value {
        let id = deck_id(deck).as_bytes();
        self.save_deck(name, &[("replaces", id), ("base", id), ("title", title.as_bytes())]).await
    }

    pub async fn titles(&mut self, name: &str) -> Vec<String> {
        titles(&self.get(name, "api/decks").await)
    }

    pub async fn has_picture(&mut self, deck: &Value) -> bool {
        self.request("", "GET", &picture_path(deck, 0)[1..], Vec::new()).await.0 == 200
    }
}

/// The titles in a list of decks, sorted.
pub fn titles(list: &Value) -> Vec<String> {
    let mut titles = Vec::from_iter(
        list["decks"].as_array().unwrap().iter().map(|it| it["title"].as_str().unwrap().to_owned()),
    );
    titles.sort();
    titles
}

pub fn cards(deck: Option<&Value>) -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck.map(deck_id)})
}

/// No test's moves can lock this board.
pub fn tiles() -> Value {
    json!({"mode": "2048", "size": 8})
}
