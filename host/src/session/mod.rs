//! One client's conversation, apart from its socket: who it is, and which room it is in.
//!
//! Each group of messages has a file, which begins with the function that answers that group.

mod attempts;
mod challenges;
mod chat;
mod friends;
mod game;
mod history;
mod joining;
mod lobby;
mod pairing;
mod players;
mod room;

use std::{net::IpAddr, ops::Range, sync::Arc, time::Duration};

use flipshift_engine::{
    record::{Player, PlayerId},
    room::{Allowance, Command, ConnectionId, Rate},
};
use flipshift_protocol::{
    ClientMessage, ConnectionMessage, ErrorCode, GameMessage, Problem, Refusal, RequestId, ServerMessage,
    ServerUrl, Welcome,
};

use crate::{
    Host,
    challenges::Feed,
    limits::{Address, Quota, Requester, Share},
    lobby::{Subscription, Ticket},
    outbox::{CloseReason, Outbox},
    players::{Caller, PairingOffer, PairingRequest, SignedIn},
    rooms::{Connection, Guest, RoomHandle, RoomRouter},
};

/// Messages that a stalled network has held back arrive together, so this many seconds' worth may come at once.
const MESSAGE_BURST: Duration = Duration::from_secs(2);

/// What only the program that carries a connection can know. `()` suits a client on the host's own device.
pub trait Transport: Send + Sync {
    /// Whether this player, on this connection, may only use what they have a link to.
    fn is_invited_only(&self, _player: PlayerId) -> bool {
        false
    }

    /// The address that friends should use.
    fn public_url(&self) -> Option<ServerUrl> {
        None
    }

    /// Counts the changes of the public address. It is asked at every `ping`, so it must be cheap.
    fn public_url_changes(&self) -> u32 {
        0
    }

    /// Adds how often the client must check that this connection is alive.
    fn add_pulse(&self, _welcome: &mut Welcome) {}

    /// Gives a router if other nodes may run rooms.
    fn router(&self) -> Option<&dyn RoomRouter> {
        None
    }

    /// Is told after each message whether the client is in a room.
    fn set_in_room(&self, _in_room: bool) {}
}

impl Transport for () {}

pub struct Session {
    host: Arc<Host>,
    transport: Box<dyn Transport>,
    connection: Connection,
    address: Address,
    /// How many changes of the public address this client knows of.
    public_url_changes: u32,
    messages: Allowance,
    player: Option<Player>,
    signed_in: Option<Box<SignedIn>>,
    /// The code that this connection shows to another device.
    offer: Option<Box<PairingOffer>>,
    /// The code that this connection has typed, while it waits for the answer.
    pairing: Option<PairingRequest>,
    /// Counts this connection against its player.
    _player_share: Option<Share>,
    /// The connections that opened while this one waited for its welcome. Only its first join uses this.
    overtaken_by: Range<ConnectionId>,
    room: Option<RoomHandle>,
    /// The client has only knocked at `room`, and is not in it.
    is_knocking: bool,
    lobby: Option<Subscription>,
    search: Option<Ticket>,
    feed: Option<Box<Feed>>,
    /// The ply of the next key, while a run of keys is unbroken.
    next_key_at: Option<u64>,
    /// The id of the message that is being answered, if it has one.
    request: Option<RequestId>,
    /// The last message had an id, so a `ping` now asks for its confirmation and is never refused.
    follows_request: bool,
}

impl Session {
    pub fn new(host: &Arc<Host>, address: Address, transport: impl Transport + 'static) -> Self {
        let outbox = Outbox::new(host.services.config.send_queue_bytes);
        outbox.set_requester(Requester::Anonymous(address));
        Self {
            host: Arc::clone(host),
            transport: Box::new(transport),
            connection: Connection { id: host.next_connection_id(), outbox },
            address,
            public_url_changes: 0,
            messages: Allowance::default(),
            player: None,
            signed_in: None,
            offer: None,
            pairing: None,
            _player_share: None,
            overtaken_by: Range::default(),
            room: None,
            is_knocking: false,
            lobby: None,
            search: None,
            feed: None,
            next_key_at: None,
            request: None,
            follows_request: false,
        }
    }

    /// Connects a client on the host's own device.
    pub fn local(host: &Arc<Host>) -> Self {
        Self::new(host, IpAddr::from([127, 0, 0, 1]).into(), ())
    }

    pub fn outbox(&self) -> &Outbox {
        &self.connection.outbox
    }

    /// Whether the client has said `hello` or knocked.
    pub fn is_greeted(&self) -> bool {
        self.player.is_some() || self.room.is_some()
    }

    /// Takes a message, or `None` for a frame that is not text. Its answer is in the outbox when this returns, so
    /// answers keep the order of their questions.
    pub async fn receive(&mut self, text: Option<&str>) {
        if self.outbox().close_reason() == Some(CloseReason::SignedOut) {
            return;
        }
        self.request = text.and_then(RequestId::of);
        let (answer, request) = (self.answer(text).await, self.request.take());
        self.follows_request = request.is_some();
        if let Err(mut refusal) = answer {
            refusal.wish = request.map(|request| request.number);
            self.host.services.metrics.refused(refusal.code);
            self.outbox().send(&ServerMessage::Error(refusal));
        }
        self.store_name_in_use().await;
        self.transport.set_in_room(self.room.is_some() && !self.is_knocking);
    }

    /// Tells the room that the connection is being dropped, because nothing has come from it for so long.
    pub async fn time_out(&mut self, silent_for: Duration) {
        self.settle_search().await;
        self.tell_room(Command::TimedOut { silent_for }).await.ok();
    }

    /// All answers but those to moves and pings are boxed, or every move would allocate the space of the largest answer.
    async fn answer(&mut self, text: Option<&str>) -> Result<(), Refusal> {
        let message =
            text.ok_or_else(|| bad_message("Messages are text frames.")).and_then(ClientMessage::parse);
        if let Err(problem) = self.count_message() {
            match &message {
                Ok(ClientMessage::Connection(ConnectionMessage::Ping))
                    if self.follows_request && self.request.is_none() => {}
                Ok(ClientMessage::Game(GameMessage::Point { .. })) => return Ok(()),
                Ok(ClientMessage::Chat(_)) => return Err(chat::refusal(problem)),
                Ok(ClientMessage::Game(GameMessage::Key { .. })) => {
                    self.next_key_at = None;
                    return Err(problem.into());
                }
                _ => return Err(problem.into()),
            }
        }
        let message = message?;
        if self.search.is_some() {
            Box::pin(self.settle_search()).await;
        }
        if !matches!(message, ClientMessage::Connection(_)) {
            self.player()?;
        }
        let answer = match message {
            ClientMessage::Game(message) => self.answer_game(message).await,
            ClientMessage::Connection(message) => self.answer_connection(message).await,
            ClientMessage::Join(message) => Box::pin(self.answer_join(message)).await,
            ClientMessage::Room(message) => Box::pin(self.answer_room(message)).await,
            ClientMessage::Lobby(message) => Box::pin(self.answer_lobby(message)).await,
            ClientMessage::History(message) => Box::pin(self.answer_history(message)).await,
            ClientMessage::Challenge(message) => Box::pin(self.answer_challenge(message)).await,
            ClientMessage::Pairing(message) => Box::pin(self.answer_pairing(message)).await,
            ClientMessage::People(message) => Box::pin(self.answer_people(message)).await,
            ClientMessage::Chat(message) => {
                return Box::pin(self.answer_chat(message)).await.map_err(chat::refusal);
            }
        };
        Ok(answer?)
    }

    fn count_message(&mut self) -> Result<(), Problem> {
        let (services, most) = (&self.host.services, self.host.services.config.messages_per_second);
        let rate = || Rate::new(most, Duration::from_secs(1), MESSAGE_BURST);
        let is_allowed = !services.config.policy.rate_limited || self.messages.take(rate(), services.now());
        if is_allowed { Ok(()) } else { Err(Problem::TooManyMessages { most }) }
    }

    fn player(&self) -> Result<&Player, Problem> {
        self.player.as_ref().ok_or_else(|| bad_message("Say hello first."))
    }

    fn signed_in(&self) -> Result<&SignedIn, Problem> {
        self.signed_in.as_deref().ok_or_else(|| bad_message("Say hello first."))
    }

    fn caller(&self) -> Result<Caller, Problem> {
        let caller = self.signed_in()?.caller;
        Ok(Caller { is_invited_only: self.transport.is_invited_only(caller.player), ..caller })
    }

    fn guest(&self) -> Result<Guest, Problem> {
        Ok(Guest { connection: self.connection.clone(), player: self.player()?.clone() })
    }

    fn spend(&self, quota: Quota) -> Result<(), Problem> {
        self.host.services.quotas.spend(self.address, quota)
    }

    fn is_spent(&self, quota: Quota) -> bool {
        self.host.services.quotas.is_spent(self.address, quota)
    }

    /// Refuses a guest of a home computer, who may only follow links.
    fn require_full_access(&self) -> Result<(), Problem> {
        if self.caller()?.is_invited_only { Err(Problem::GuestStartsNoGame) } else { Ok(()) }
    }

    async fn tell_room(&self, command: Command) -> Result<(), Problem> {
        let command = match self.request {
            Some(request) => Command::Numbered(request, Box::new(command)),
            None => command,
        };
        self.room.as_ref().ok_or(Problem::NoSeat)?.send(command).await
    }
}

fn bad_message(why: &str) -> Problem {
    Problem::bad_request(ErrorCode::BadMessage, why)
}
