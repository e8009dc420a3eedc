//! One client's conversation, apart from its socket: who it is, and which room it is in.

use std::{mem, ops::Range, sync::Arc, time::Duration};

use flipshift_protocol::{
    ClientMessage, ErrorCode, Name, Refusal, RoomCode, ServerMessage, Setup, Token, Welcome,
};
use tokio::time::Instant;
use tracing::debug;

use super::{
    Address, Hub,
    gate::Quota,
    rate::{Allowance, Rate},
};
use crate::{
    games::Action,
    outbox::Outbox,
    room::{Arrival, Command, ConnectionId, Request, Visit, no_seat, storage_unavailable},
    store::{Player, PlayerId, StoreError, TokenHash},
};

/// Messages that a stalled network has held back arrive together, so this much may come at once.
const MESSAGE_BURST: Duration = Duration::from_secs(2);

/// With a million rooms stored, this many codes in a row are all in use once in 10^20 times.
const CODES_TO_TRY: usize = 8;

pub struct Session {
    hub: Arc<Hub>,
    id: ConnectionId,
    address: Address,
    outbox: Outbox,
    messages: Allowance,
    player: Option<Player>,
    /// For the first join: see [`Arrival::overtaken_by`].
    overtaken_by: Range<ConnectionId>,
    visit: Option<Visit>,
}

impl Session {
    pub fn new(hub: Arc<Hub>, address: Address) -> Self {
        let (id, outbox) = (hub.next_connection_id(), Outbox::new(hub.config.limits.send_queue_bytes));
        Self {
            hub,
            id,
            address,
            outbox,
            messages: Allowance::default(),
            player: None,
            overtaken_by: Range::default(),
            visit: None,
        }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn is_greeted(&self) -> bool {
        self.player.is_some()
    }

    /// Takes a text frame, or `None` for a binary one. Its answer is queued when this returns, so
    /// answers keep the order of their questions.
    pub async fn receive(&mut self, text: Option<&str>) {
        if let Err(refusal) = self.answer(text).await {
            self.outbox.send(&ServerMessage::Error(refusal));
        }
    }

    async fn answer(&mut self, text: Option<&str>) -> Result<(), Refusal> {
        self.count_message()?;
        let message = ClientMessage::parse(text.ok_or_else(|| bad_message("Messages are text frames."))?)?;
        let Some(player) = &self.player else {
            let ClientMessage::Hello { name, token, .. } = message else {
                return Err(bad_message("Say hello first."));
            };
            return self.hello(&name, token).await;
        };
        let request = match message {
            ClientMessage::Flip { cell, ply } => Request::Move { action: Action::Flip(cell), ply },
            ClientMessage::Shift { dir, ply } => Request::Move { action: Action::Shift(dir), ply },
            ClientMessage::Configure(setup) => Request::Configure(setup),
            ClientMessage::Start => Request::Start,
            ClientMessage::Remove { seat } => Request::Remove(seat),
            ClientMessage::AnswerClaim { seat, accept } => Request::AnswerClaim { seat, accept },
            ClientMessage::Sync => Request::Sync,
            ClientMessage::Rematch => Request::Rematch,
            ClientMessage::Resign => Request::Resign,
            // Boxed, because it is rare and would otherwise be part of every socket's task.
            other => return Box::pin(self.answer_outside_room(player.clone(), other)).await,
        };
        self.visit.as_ref().ok_or_else(no_seat)?.send(Command::Seated(request)).await
    }

    async fn answer_outside_room(&mut self, player: Player, message: ClientMessage) -> Result<(), Refusal> {
        let guessing = self.hub.gate.is_spent(self.address, Quota::WrongCode);
        match message {
            ClientMessage::Create(setup) => self.create(player, &setup).await,
            ClientMessage::Join { watch: Some(true), .. } => {
                Err(Refusal::new(ErrorCode::NotAllowed, "This server does not take spectators."))
            }
            // One address's guessing must not lock its other players out of their own seats.
            ClientMessage::Join { room, .. } => {
                let overtaken_by = mem::take(&mut self.overtaken_by);
                let arrival = Arrival { player, returning_only: guessing, overtaken_by };
                self.enter(&room, Command::Join(arrival), guessing).await
            }
            ClientMessage::Claim { .. } if guessing => Err(Quota::WrongCode.refusal()),
            ClientMessage::Claim { room, seat } => {
                self.enter(&room, Command::Claim { player, seat }, false).await
            }
            ClientMessage::Leave => {
                self.visit.as_ref().ok_or_else(no_seat)?.send(Command::Leave).await?;
                self.visit = None;
                Ok(())
            }
            ClientMessage::Ping => {
                self.outbox.send(&ServerMessage::Pong);
                Ok(())
            }
            ClientMessage::Hello { .. } => Err(bad_message("You have already said hello.")),
            _ => Err(bad_message("This server does not know that message.")),
        }
    }

    fn count_message(&mut self) -> Result<(), Refusal> {
        let limits = &self.hub.config.limits;
        let rate = Rate::new(limits.messages_per_second, Duration::from_secs(1), MESSAGE_BURST);
        if !limits.rate_limited || self.messages.take(rate, Instant::now()) {
            return Ok(());
        }
        let message = format!("Slow down: at most {} messages a second.", limits.messages_per_second);
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    async fn hello(&mut self, name: &str, token: Option<Token>) -> Result<(), Refusal> {
        let name: String =
            name.parse::<Name>().map_err(|why| Refusal::new(ErrorCode::BadName, why.to_string()))?.into();
        // Ids only ever grow, so two spare ones bracket those that are given out during the wait.
        let before = self.hub.next_connection_id();
        let (id, token) = self.identify(token).await?;
        self.overtaken_by = before..self.hub.next_connection_id();
        self.outbox.send(&ServerMessage::Welcome(Welcome::new(
            token,
            name.clone(),
            self.hub.public_url.get(),
        )));
        self.player = Some(Player { id, name });
        Ok(())
    }

    async fn identify(&self, token: Option<Token>) -> Result<(PlayerId, Token), Refusal> {
        let Hub { store, chance, gate, .. } = &*self.hub;
        if let Some(token) = token
            && let Some(id) = store.find_player(TokenHash::of(&token)).await.map_err(unavailable)?
        {
            return Ok((id, token));
        }
        gate.spend(self.address, Quota::NewPlayer)?;
        let (id, token) = (chance.player_id(), chance.token());
        store.add_player(id, TokenHash::of(&token)).await.map_err(unavailable)?;
        Ok((id, token))
    }

    async fn create(&mut self, host: Player, setup: &Setup) -> Result<(), Refusal> {
        let (settings, seats) =
            setup.check().map_err(|why| Refusal::new(ErrorCode::BadSettings, why.to_string()))?;
        self.hub.gate.spend(self.address, Quota::NewRoom)?;
        let codes: Vec<RoomCode> = (0..CODES_TO_TRY).map(|_| self.hub.chance.room_code()).collect();
        for code in codes {
            if self.visit_to(code).is_some() {
                continue;
            }
            let visit = self.hub.rooms.visit(code, self.id, self.outbox.clone())?;
            match visit.found(settings.clone(), seats, host.clone()).await {
                Err(refusal) if refusal.code == ErrorCode::NotAllowed => {}
                founded => return founded.map(|()| self.visit = Some(visit)),
            }
        }
        Err(Refusal::new(ErrorCode::Unavailable, "No free room code was found. Try again."))
    }

    /// Joins or claims, and counts a wrong code against the address.
    async fn enter(&mut self, code: &str, command: Command, guessing: bool) -> Result<(), Refusal> {
        let entered = match code.parse() {
            Ok(code) => self.move_to(code, command).await,
            Err(why) => Err(Refusal::new(ErrorCode::NoSuchRoom, format!("{why}"))),
        };
        if entered.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::NoSuchRoom) {
            if guessing {
                return Err(Quota::WrongCode.refusal());
            }
            self.hub.gate.spend(self.address, Quota::WrongCode)?;
        }
        entered
    }

    /// The old room is left only once the new one has said yes.
    async fn move_to(&mut self, code: RoomCode, command: Command) -> Result<(), Refusal> {
        if let Some(visit) = self.visit_to(code) {
            return visit.send(command).await;
        }
        let visit = self.hub.rooms.visit(code, self.id, self.outbox.clone())?;
        visit.send(command).await?;
        self.visit = Some(visit);
        Ok(())
    }

    fn visit_to(&self, code: RoomCode) -> Option<&Visit> {
        self.visit.as_ref().filter(|visit| visit.code() == code)
    }
}

fn bad_message(why: &str) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, why)
}

fn unavailable(cause: StoreError) -> Refusal {
    debug!(%cause, "a player could not be looked up or stored");
    storage_unavailable()
}
