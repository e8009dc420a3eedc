//! One client's conversation, apart from its socket: who it is, and which room it is in.

mod attempt;
mod challenging;
mod chat;
mod entering;
mod keys;
mod past;
mod public;
mod standings;
mod upgrade;
mod welcome;

use std::{ops::Range, sync::Arc, time::Duration};

use flipshift_engine::{
    games::Action,
    record::Player,
    room::{Allowance, Arrival, Command, ConnectionId, Denial, Rate, Request},
};
use flipshift_protocol::{
    ChallengeMessage, ChatMessage, ClientMessage, ConnectionMessage, ErrorCode, GameMessage, HistoryMessage,
    JoinMessage, Level, LobbyMessage, MAX_MESSAGE_BYTES, Name, Reason, Refusal, RoomMessage, ServerMessage,
    Wish,
};
use tokio::time::Instant;

pub use upgrade::upgrade;

use self::standings::Feed;
use super::{Address, Conversation, Hub, door::Outsider, gate::Quota};
use crate::hosting::{Guest, Outbox, Subscription, Ticket, Visit};

/// Messages that a stalled network has held back arrive together, so this much may come at once.
const MESSAGE_BURST: Duration = Duration::from_secs(2);

pub struct Session {
    hub: Arc<Hub>,
    id: ConnectionId,
    address: Address,
    /// Set for a guest who has come by sharing.
    outsider: Option<Arc<Outsider>>,
    /// How many changes of the public address this client knows of.
    address_changes: u32,
    outbox: Outbox,
    messages: Allowance,
    player: Option<Player>,
    /// For the first join: see [`Arrival::overtaken_by`](flipshift_engine::room::Arrival::overtaken_by).
    overtaken_by: Range<ConnectionId>,
    visit: Option<Visit>,
    /// The visit is no more than that.
    is_knocking: bool,
    lobby: Option<Subscription>,
    search: Option<Ticket>,
    feed: Option<Box<Feed>>,
    /// The ply of the next key, while a run of them is unbroken.
    next_key_at: Option<u64>,
    /// That of the message which is being answered.
    wish: Option<Wish>,
    /// The last message was a wish, so a `ping` now is its confirmation and is never refused.
    follows_wish: bool,
    /// Counts this socket against its player.
    _player_share: Option<crate::limits::Share>,
}

impl Conversation for Session {
    const MOST_MESSAGE_BYTES: usize = MAX_MESSAGE_BYTES;

    fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    fn is_greeted(&self) -> bool {
        self.player.is_some() || self.visit.is_some()
    }

    async fn receive(&mut self, text: Option<&str>) {
        self.wish = text.and_then(Wish::of);
        let (answer, wish) = (self.answer(text).await, self.wish.take());
        self.follows_wish = wish.is_some();
        if let Err(mut refusal) = answer {
            refusal.wish = wish.map(|wish| wish.number);
            self.hub.metrics().count_refusal(refusal.code);
            self.outbox.send(&ServerMessage::Error(refusal));
        }
        if let Some(outsider) = &self.outsider {
            outsider.set_in_room(self.visit.is_some() && !self.is_knocking);
        }
    }

    async fn vanish(&mut self, silent_for: Duration) {
        self.settle_search().await;
        self.tell_room(Command::Vanish { silent_for }).await.ok();
    }
}

impl Session {
    pub fn new(hub: Arc<Hub>, address: Address, outsider: Option<Arc<Outsider>>) -> Self {
        let (id, outbox) = (hub.next_connection_id(), Outbox::new(hub.config.limits.send_queue_bytes));
        Self {
            hub,
            id,
            address,
            outsider,
            address_changes: 0,
            outbox,
            messages: Allowance::default(),
            player: None,
            overtaken_by: Range::default(),
            visit: None,
            is_knocking: false,
            lobby: None,
            search: None,
            feed: None,
            next_key_at: None,
            wish: None,
            follows_wish: false,
            _player_share: None,
        }
    }

    async fn answer(&mut self, text: Option<&str>) -> Result<(), Refusal> {
        let message =
            text.ok_or_else(|| bad_message("Messages are text frames.")).and_then(ClientMessage::parse);
        match (self.count_message(), &message) {
            (Ok(()), _) => {}
            (Err(_), Ok(ClientMessage::Connection(ConnectionMessage::Ping)))
                if self.follows_wish && self.wish.is_none() => {}
            (Err(_), Ok(ClientMessage::Game(GameMessage::Point { .. }))) => return Ok(()),
            (Err(refusal), _) => {
                self.next_key_at
                    .take_if(|_| matches!(message, Ok(ClientMessage::Game(GameMessage::Key { .. }))));
                return Err(chat::recode_for(&message, refusal));
            }
        }
        let message = message?;
        if self.search.is_some() {
            Box::pin(self.settle_search()).await;
        }
        let Some(player) = &self.player else {
            return match message {
                ClientMessage::Connection(ConnectionMessage::Hello { name, token, .. }) => {
                    Box::pin(self.hello(&name, token)).await
                }
                ClientMessage::Connection(ConnectionMessage::Knock { room }) => {
                    Box::pin(self.knock(&room)).await
                }
                _ => Err(bad_message("Say hello first.")),
            };
        };
        let request = match message {
            ClientMessage::Game(GameMessage::Flip { cell, ply }) => {
                return self.make_move(Action::Flip(cell), ply).await;
            }
            ClientMessage::Game(GameMessage::Shift { dir, ply }) => {
                return self.make_move(Action::Shift(dir), ply).await;
            }
            ClientMessage::Game(GameMessage::Undo { ply, turns: Some(turns) }) => {
                Request::Undo { ply, turns }
            }
            ClientMessage::Game(GameMessage::Undo { ply, turns: None }) => {
                Request::Move { action: Action::Undo, ply }
            }
            ClientMessage::Game(GameMessage::Key { dir, ply }) => return self.key(dir, ply).await,
            ClientMessage::Room(RoomMessage::Configure(setup)) => {
                Request::Configure(Box::pin(self.fitted(setup)).await?)
            }
            ClientMessage::Room(RoomMessage::Options(options)) => Request::Options(options),
            ClientMessage::Room(RoomMessage::AddBot { level }) => Request::AddBot(known(level)?),
            ClientMessage::Room(RoomMessage::StandIn { seat, level }) => {
                Request::StandIn { seat, level: known(level)? }
            }
            ClientMessage::Room(RoomMessage::Start) => Request::Start,
            ClientMessage::Room(RoomMessage::Remove { seat }) => Request::Remove(seat),
            ClientMessage::Room(RoomMessage::Readmit { name }) => Request::Readmit(name),
            ClientMessage::Room(RoomMessage::AnswerClaim { seat, accept }) => {
                Request::AnswerClaim { seat, accept }
            }
            ClientMessage::Room(RoomMessage::Rematch) => Request::Rematch,
            ClientMessage::Room(RoomMessage::Resign) => Request::Resign,
            ClientMessage::Connection(ConnectionMessage::Ping) => {
                self.tell_new_address();
                self.outbox.send(&ServerMessage::Pong);
                return Ok(());
            }
            // Boxed, because it is rare and would otherwise be part of every socket's task.
            other => return Box::pin(self.answer_without_seat(player.clone(), other)).await,
        };
        let may_start_game = matches!(request, Request::Start | Request::Rematch | Request::AddBot(_));
        if may_start_game && self.hub.gate.is_spent(self.address, Quota::Game) {
            return Err(Quota::Game.refusal());
        }
        self.tell_room(Command::Seated(request)).await?;
        if may_start_game {
            self.count_game();
        }
        Ok(())
    }

    async fn make_move(&self, action: Action, ply: Option<u64>) -> Result<(), Refusal> {
        let moved_at = Instant::now();
        self.tell_room(Command::Seated(Request::Move { action, ply })).await?;
        self.hub.metrics().move_seconds.observe(moved_at.elapsed().as_secs_f64());
        Ok(())
    }

    async fn answer_without_seat(&mut self, player: Player, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Join(JoinMessage::Create(setup)) => self.create(player, setup).await,
            ClientMessage::Join(JoinMessage::Join { room, watch, ask_first }) => {
                let arrival =
                    Arrival { to_watch: watch == Some(true), asks_first: ask_first, ..self.arrival(player) };
                self.join(arrival, &room).await
            }
            ClientMessage::Join(JoinMessage::Return { room, leave: false }) => {
                self.come_back(player, &room).await
            }
            ClientMessage::Join(JoinMessage::Return { room, leave: true }) => {
                self.withdraw(player, &room).await
            }
            ClientMessage::Join(JoinMessage::Claim { room, seat }) => {
                self.claim(Command::Claim { player, seat }, &room).await
            }
            ClientMessage::Join(JoinMessage::TakeOver { room, seat }) => {
                self.claim(Command::TakeOver { player, seat }, &room).await
            }
            ClientMessage::Connection(ConnectionMessage::Rename { name }) => self.rename(player, &name).await,
            ClientMessage::Room(RoomMessage::Leave) => {
                self.tell_room(Command::Leave).await.map(|()| (self.visit, self.feed) = (None, None))
            }
            ClientMessage::Connection(ConnectionMessage::Knock { room }) => self.knock(&room).await,
            // Any refusal would be taken for that of a move.
            ClientMessage::Game(GameMessage::Point { cell }) => {
                self.tell_room(Command::Point(cell)).await.or(Ok(()))
            }
            ClientMessage::Room(RoomMessage::Sync) => self.tell_room(Command::Sync).await,
            ClientMessage::Chat(ChatMessage::Chat { text }) => self.chat(&text).await,
            ClientMessage::Chat(ChatMessage::React { reaction }) => self.react(reaction).await,
            ClientMessage::Lobby(LobbyMessage::Lobby { page }) => self.browse(page),
            ClientMessage::Lobby(LobbyMessage::QuickMatch { mode }) => self.quick_match(player, &mode),
            ClientMessage::Lobby(LobbyMessage::CancelMatch) => self.cancel_match().await,
            ClientMessage::History(HistoryMessage::History { page }) => {
                self.history(player.id, page, |it| ServerMessage::History(it.history)).await
            }
            ClientMessage::History(HistoryMessage::Results { page }) => {
                self.history(player.id, page, ServerMessage::Results).await
            }
            ClientMessage::History(HistoryMessage::Record { id }) => self.record(id).await,
            ClientMessage::History(HistoryMessage::Review { id }) => self.review(id, player.id).await,
            ClientMessage::Challenge(ChallengeMessage::CreateChallenge(new)) => {
                self.create_challenge(player, new).await
            }
            ClientMessage::Challenge(ChallengeMessage::Enter { challenge }) => {
                self.enter_challenge(player, &challenge).await
            }
            ClientMessage::Challenge(ChallengeMessage::Standings { challenge }) => {
                self.standings(player.id, &challenge).await
            }
            ClientMessage::Challenge(ChallengeMessage::Today(today)) => self.today(player.id, today).await,
            ClientMessage::Challenge(ChallengeMessage::StartChallenge { challenge }) => {
                self.start_challenge(player.id, &challenge).await
            }
            ClientMessage::Challenge(ChallengeMessage::Strike(strike)) => {
                self.strike(player.id, strike).await
            }
            ClientMessage::Challenge(ChallengeMessage::CloseChallenge { challenge }) => {
                self.close_challenge(player.id, &challenge).await
            }
            ClientMessage::Connection(ConnectionMessage::Hello { .. }) => {
                Err(bad_message("You have already said hello."))
            }
            _ => Err(bad_message("This server does not know that message.")),
        }
    }

    async fn rename(&mut self, player: Player, name: &str) -> Result<(), Refusal> {
        let name: String = name.parse::<Name>().map_err(|why| Refusal::of(ErrorCode::BadName, &why))?.into();
        if self.visit.is_some() {
            self.tell_room(Command::Rename(name.clone())).await?;
        }
        self.player = Some(Player { name, ..player });
        Ok(())
    }

    async fn tell_room(&self, command: Command) -> Result<(), Refusal> {
        let command = match self.wish {
            Some(wish) => Command::Wished(wish, Box::new(command)),
            None => command,
        };
        Ok(self.visit.as_ref().ok_or(Denial::NoSeat)?.send(command).await?)
    }

    /// Only what a room has granted counts, so that a pupil's denied requests cost the class nothing.
    fn count_game(&self) {
        self.hub.gate.spend(self.address, Quota::Game).ok();
    }

    fn as_guest(&self, player: Player) -> Guest {
        Guest { connection: self.id, outbox: self.outbox.clone(), player }
    }

    fn count_message(&mut self) -> Result<(), Refusal> {
        let limits = &self.hub.config.limits;
        let rate = Rate::new(limits.messages_per_second, Duration::from_secs(1), MESSAGE_BURST);
        if !limits.rate_limited || self.messages.take(rate, self.hub.rooms.venue.clock.now()) {
            return Ok(());
        }
        let message = format!("Slow down: at most {} messages a second.", limits.messages_per_second);
        let reason = Reason::of("too_many_messages").with("most", limits.messages_per_second);
        Err(Refusal::new(ErrorCode::RateLimited, message).because(reason))
    }
}

fn known(level: Level) -> Result<Level, Refusal> {
    let unknown = || bad_message(r#"level must be "easy", "medium", "hard" or "expert"."#);
    Level::ALL.contains(&level).then_some(level).ok_or_else(unknown)
}

fn bad_message(why: &str) -> Refusal {
    Refusal::of_bad_request(ErrorCode::BadMessage, why)
}
