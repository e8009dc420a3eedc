//! Creating a room, and getting into one by its code.

use std::mem;

use flipshift_engine::room::{Command, JoinRequest};
use flipshift_protocol::{ErrorCode, JoinMessage, Problem, RoomCode, Setup};

use super::Session;
use crate::{limits::Quota, rooms::RoomHandle};

impl Session {
    pub(super) async fn answer_join(&mut self, message: JoinMessage) -> Result<(), Problem> {
        let (player, is_guessing) = (self.player()?.clone(), self.is_spent(Quota::WrongCode));
        match message {
            JoinMessage::Create(setup) => self.create(setup).await,
            JoinMessage::PlayAgain { with, key } => self.play_again(&with, key).await,
            JoinMessage::Join { room, watch, ask_first } => {
                let to_watch = watch == Some(true);
                let join = JoinRequest { to_watch, asks_first: ask_first, ..self.join_request()? };
                self.join(&room, join, is_guessing).await
            }
            JoinMessage::Return { room, leave: false } => {
                let join = JoinRequest { returning_only: true, ..self.join_request()? };
                self.enter(&room, Command::Join(join), is_guessing).await
            }
            JoinMessage::Return { room, leave: true } => {
                self.enter(&room, Command::Withdraw(player), is_guessing).await.map(|()| self.room = None)
            }
            JoinMessage::Claim { .. } | JoinMessage::TakeOver { .. } if is_guessing => {
                Err(Quota::WrongCode.into())
            }
            JoinMessage::Claim { room, seat } => {
                self.enter(&room, Command::Claim { player, seat }, false).await
            }
            JoinMessage::TakeOver { room, seat } => {
                self.enter(&room, Command::TakeOver { player, seat }, false).await
            }
        }
    }

    async fn create(&mut self, setup: Setup) -> Result<(), Problem> {
        self.require_full_access()?;
        self.require_no_search()?;
        self.host.services.check_create_key(self.address, setup.key())?;
        let (settings, seats) = self.host.services.fit_to_deck(setup).await?.check()?;
        self.spend(Quota::NewRoom)?;
        let mut handles = self.host.rooms.create(&settings, seats, &[self.guest()?]).await?;
        self.set_room(handles.remove(0));
        Ok(())
    }

    pub(super) fn join_request(&mut self) -> Result<JoinRequest, Problem> {
        let (overtaken_by, unconfirmed) =
            (mem::take(&mut self.overtaken_by), self.request.map(|it| it.number));
        Ok(JoinRequest { overtaken_by, unconfirmed, ..self.player()?.clone().into() })
    }

    /// One address's guessing, or its many games, must not lock its other players out of their own seats.
    async fn join(&mut self, code: &str, mut join: JoinRequest, is_guessing: bool) -> Result<(), Problem> {
        let (to_play, is_out_of_games) = (!join.to_watch, !join.to_watch && self.is_spent(Quota::Game));
        join.returning_only = is_guessing || is_out_of_games;
        match self.enter(code, Command::Join(join), is_guessing).await {
            Err(problem) if is_out_of_games && problem.code() == ErrorCode::NotPlaying => {
                Err(Quota::Game.into())
            }
            Ok(()) if to_play => self.spend(Quota::Game).or(Ok(())),
            entered => entered,
        }
    }

    /// A knock tells whether a room is there, so it is limited as joining is.
    pub(super) async fn knock(&mut self, code: &str) -> Result<(), Problem> {
        if self.is_spent(Quota::WrongCode) {
            return Err(Quota::WrongCode.into());
        }
        if self.room.is_some() {
            let why = "Knock only once, and before you are in a room.";
            return Err(Problem::bad_request(ErrorCode::NotAllowed, why));
        }
        self.enter(code, Command::Knock, false).await.map(|()| self.is_knocking = true)
    }

    /// Sends `command` to the room with this code, and counts a wrong code against the address.
    async fn enter(&mut self, code: &str, command: Command, is_guessing: bool) -> Result<(), Problem> {
        self.require_no_search()?;
        let entered = match code.parse::<RoomCode>() {
            Ok(code) => self.move_to(code, command).await,
            Err(problem) => Err(problem),
        };
        match entered.as_ref().map_err(Problem::code) {
            // A guesser gets the same answer whether or not the room is there, or the limit would not slow them.
            Err(ErrorCode::NoSuchRoom | ErrorCode::NotPlaying) if is_guessing => Err(Quota::WrongCode.into()),
            Err(ErrorCode::NoSuchRoom) if self.names_a_challenge(code).await => Err(Problem::CodeOfChallenge),
            Err(ErrorCode::NoSuchRoom) if self.host.practice.has_homework(code).await => {
                Err(Problem::CodeOfHomework)
            }
            Err(ErrorCode::NoSuchRoom) => self.spend(Quota::WrongCode).and(entered),
            _ => entered,
        }
    }

    /// People type the codes of rooms, challenges and homework into the same box.
    async fn names_a_challenge(&self, code: &str) -> bool {
        let Ok(code) = code.parse() else { return false };
        matches!(self.host.challenges.open(code).await, Ok(Some(_)))
    }

    /// Leaves the old room only once the new one has granted `command`.
    pub(super) async fn move_to(&mut self, code: RoomCode, command: Command) -> Result<(), Problem> {
        if let Some(room) = self.room.as_ref().filter(|room| room.code == code) {
            return room.send(command).await.map(|()| self.is_knocking = false);
        }
        let room = match self.transport.router() {
            Some(router) => router.enter(code, &self.connection, command).await?,
            None => self.host.rooms.enter(code, &self.connection, command).await?,
        };
        self.set_room(room);
        Ok(())
    }

    pub(super) fn set_room(&mut self, room: RoomHandle) {
        (self.room, self.is_knocking, self.lobby) = (Some(room), false, None);
    }
}
