//! A player on a real WebSocket, who sends literal JSON and keeps a view of the room.

use std::net::SocketAddr;

use fastrand::Rng;
use flipshift_engine::games::Action;
use flipshift_protocol::{ClientMessage, GameId, GameMessage, ServerMessage, Snapshot};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::{
    PATIENCE,
    endpoint::Endpoint,
    legal_move,
    messages::{bare, create_game, flip, hello},
};

pub trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

pub struct Client {
    pub socket: WebSocketStream<Box<dyn Transport>>,
    /// The token in the last `welcome`.
    pub token: String,
    /// Every text frame received.
    pub heard: Vec<String>,
    view: Option<Snapshot>,
}

impl Client {
    pub async fn over(
        stream: impl Transport + 'static,
        to: impl IntoClientRequest + Unpin,
    ) -> Result<Self, Error> {
        let (socket, _) = client_async(to, Box::new(stream) as Box<dyn Transport>).await?;
        Ok(Self { socket, token: String::new(), heard: Vec::new(), view: None })
    }

    /// Connects with one more header, such as a proxy adds.
    pub async fn with_header(
        stream: impl Transport + 'static,
        url: &str,
        (name, value): (&'static str, &str),
    ) -> Result<Self, Error> {
        let mut request = url.into_client_request()?;
        request.headers_mut().insert(name, value.parse().expect("that is a header's value"));
        Self::over(stream, request).await
    }

    /// Connects as a proxy would for a client at the addresses `hops`.
    pub async fn forwarded_for(server: SocketAddr, hops: &str) -> Result<Self, Error> {
        let stream = TcpStream::connect(server).await?;
        Self::with_header(stream, &format!("ws://{server}/ws"), ("x-forwarded-for", hops)).await
    }

    pub async fn try_connect(server: SocketAddr) -> Result<Self, Error> {
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        Self::over(stream, format!("ws://{server}/ws")).await
    }

    pub async fn connect(server: SocketAddr) -> Self {
        Self::try_connect(server).await.expect("the server takes a socket")
    }

    /// A new player who has said hello.
    pub async fn named(server: SocketAddr, name: &str) -> Self {
        let mut client = Self::connect(server).await;
        assert_eq!(client.hello(name, None).await["type"], "welcome");
        client
    }

    /// Ada and Bo in a game that has just started.
    pub async fn pair(server: SocketAddr, game: Value) -> [Self; 2] {
        let (mut ada, mut bo) = (Self::named(server, "Ada").await, Self::named(server, "Bo").await);
        ada.ask(json!({"type": "create", "game": game})).await;
        assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
        assert_eq!(ada.next().await["phase"], "playing");
        [ada, bo]
    }

    /// The same player on a new socket, back in the same seat.
    pub async fn again(&self, server: SocketAddr) -> Self {
        let view = self.view();
        let name = &view.you.and_then(|you| view.seat(you)).expect("the player has a seat").name;
        let mut client = server.log_in(name, &self.token).await;
        assert_eq!(client.join(&self.room()).await["you"], json!(view.you));
        client
    }

    pub async fn hello(&mut self, name: &str, token: Option<&str>) -> Value {
        self.ask(hello(name, token)).await
    }

    pub async fn create(&mut self, game: Value, seats: usize) -> Value {
        self.ask(create_game(game, seats)).await
    }

    /// Has `guest` join this player's room, and reads the snapshot that says so.
    pub async fn invite(&mut self, guest: &mut Self) {
        guest.join(&self.room()).await;
        self.next().await;
    }

    pub async fn join(&mut self, room: &str) -> Value {
        self.ask(json!({"type": "join", "room": room})).await
    }

    pub async fn watch(&mut self, room: &str) -> Value {
        self.ask(json!({"type": "join", "room": room, "watch": true})).await
    }

    pub async fn send_random_move(&mut self, rng: &mut Rng) {
        self.send(legal_move(self.view(), rng).expect("a move is wanted").to_json()).await;
    }

    /// Reads until the move at `ply` has been made. No refusal may come meanwhile.
    pub async fn until_past(&mut self, ply: u64) {
        while self.view().ply == ply {
            let message = self.next().await;
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    /// Makes random moves when it has the turn, until its game has ended.
    pub async fn play_out(&mut self, rng: &mut Rng) {
        let mut moved_at = None;
        while self.view().game_id.is_none() {
            let view = self.view();
            if view.turn == view.you && moved_at.replace(view.ply) != Some(view.ply) {
                self.send_random_move(rng).await;
            }
            let message = self.next().await;
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    pub async fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).await.expect("the socket is open");
    }

    /// Sends a message, and gives the next one that arrives.
    pub async fn ask(&mut self, message: impl ToString) -> Value {
        self.send(message).await;
        self.next().await
    }

    /// Sends a message, and skips what arrives until a message is `wanted`.
    pub async fn ask_until(&mut self, message: impl ToString, wanted: impl Fn(&Value) -> bool) -> Value {
        self.send(message).await;
        self.until(wanted).await
    }

    /// Sends a message, and gives the code of the error that must come next.
    pub async fn refusal(&mut self, message: impl ToString) -> String {
        let answer = self.ask(message).await;
        assert!(answer["message"].as_str().is_some_and(|why| !why.is_empty()), "no refusal: {answer}");
        assert!(answer["reason"].is_string(), "no reason to translate: {answer}");
        answer["code"].as_str().expect("an error has a code").to_owned()
    }

    /// Gives all that the server has sent so far. Answers keep their order, so a pong marks the end.
    pub async fn catch_up(&mut self) -> Vec<Value> {
        self.send(bare("ping")).await;
        let mut messages = Vec::new();
        loop {
            match self.next().await {
                message if message["type"] == "pong" => return messages,
                message => messages.push(message),
            }
        }
    }

    /// Sends a message, and gives all that the server has sent once it has dealt with that.
    pub async fn answers(&mut self, message: impl ToString) -> Vec<Value> {
        self.send(message).await;
        self.catch_up().await
    }

    /// Sends a message, and gives the `reason` of the last answer, whatever else was on its way.
    pub async fn refusal_reason(&mut self, message: Value) -> Value {
        self.answers(message).await.pop().expect("an answer comes")["reason"].take()
    }

    /// Gives a fresh snapshot, whatever else was on its way.
    pub async fn sync(&mut self) -> Value {
        self.answers(bare("sync")).await.pop().expect("an answer comes")
    }

    /// Asserts that no message is on its way.
    pub async fn hears_nothing(&mut self) {
        assert_eq!(self.ask(bare("ping")).await, bare("pong"));
    }

    pub async fn close(&mut self) {
        self.socket.close(None).await.expect("the socket is open");
    }

    pub async fn next(&mut self) -> Value {
        self.try_next().await.unwrap_or_else(|code| panic!("the socket closed with code {code:?}"))
    }

    /// The events of the next message. It skips `pointing`, whose number depends on the sender's frame rate.
    pub async fn next_events(&mut self) -> Value {
        self.until(|message| message["type"] != "pointing").await["events"].take()
    }

    /// Skips messages until one is `wanted`.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await;
            if wanted(&message) {
                return message;
            }
        }
    }

    /// Reads to the end, and gives the close frame's code if there was one.
    pub async fn closed(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.try_next().await {
                return code;
            }
        }
    }

    /// The next message, or the code with which the socket closed.
    pub async fn try_next(&mut self) -> Result<Value, Option<u16>> {
        let next = async {
            loop {
                match self.socket.next().await {
                    Some(Ok(Message::Text(text))) => return Ok(self.record(&text)),
                    Some(Ok(Message::Close(frame))) => return Err(frame.map(|frame| frame.code.into())),
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err(None),
                }
            }
        };
        timeout(PATIENCE, next).await.expect("the server says something")
    }

    /// The next message that is not a `challenge`. Those are not parsed, and their size is added to `bytes`.
    pub async fn next_beside_standings(&mut self, bytes: &mut usize) -> Value {
        loop {
            match self.socket.next().await.expect("the socket is open").expect("the frame is valid") {
                Message::Text(text) if text.starts_with(r#"{"type":"challenge""#) => *bytes += text.len(),
                Message::Text(text) => return self.record(&text),
                _ => {}
            }
        }
    }

    fn record(&mut self, text: &str) -> Value {
        match ServerMessage::parse(text).expect("the server speaks the protocol") {
            ServerMessage::Welcome(welcome) => self.token = welcome.token.expose().to_owned(),
            ServerMessage::Snapshot(view) => self.view = Some(*view),
            ServerMessage::Events { seq, events } => {
                let view = self.view.as_mut().expect("events follow a snapshot");
                view.apply(seq, &events).expect("events fit the view");
            }
            _ => {}
        }
        self.heard.push(text.to_owned());
        serde_json::from_str(text).expect("it has been parsed once")
    }

    pub fn view(&self) -> &Snapshot {
        self.view.as_ref().expect("a snapshot has arrived")
    }

    pub fn room(&self) -> String {
        self.view().room.into()
    }

    /// The id of the game that has just ended.
    pub fn game_id(&self) -> GameId {
        self.view().game_id.expect("the game has ended")
    }

    /// The HTTP header that carries this player's token.
    pub fn authorization(&self) -> String {
        format!("authorization: Bearer {}", self.token)
    }
}

/// Sends a message, asserts that both players get the same answer, and gives its events.
pub async fn both_see(sender: &mut Client, other: &mut Client, message: Value) -> Value {
    let answer = sender.ask(message).await;
    assert_eq!(other.next().await, answer);
    answer["events"].clone()
}

/// Has `mover` flip the cells, and asserts that both players see each flip.
pub async fn both_flip(mover: &mut Client, other: &mut Client, cells: &[i64]) {
    for &cell in cells {
        both_see(mover, other, flip(cell)).await;
    }
}

/// Has both players make random moves until their game has ended.
pub async fn both_play_out(one: &mut Client, other: &mut Client) {
    let [mut first, mut second] = [1, 2].map(Rng::with_seed);
    tokio::join!(one.play_out(&mut first), other.play_out(&mut second));
}

/// The action that a message asks for, if it is a move.
pub fn action_of(message: &ClientMessage) -> Option<Action> {
    match *message {
        ClientMessage::Game(GameMessage::Flip { cell, .. }) => Some(Action::Flip(cell)),
        ClientMessage::Game(GameMessage::Shift { dir, .. }) => Some(Action::Shift(dir)),
        ClientMessage::Game(GameMessage::Undo { .. }) => Some(Action::Undo),
        _ => None,
    }
}

/// Puts the player who has the turn first.
pub fn mover_first(mut players: [Client; 2]) -> [Client; 2] {
    players.sort_by_key(|player| player.view().turn != player.view().you);
    players
}
