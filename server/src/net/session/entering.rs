//! Creating a room, and joining one by its code.

use std::mem;

use flipshift_engine::{
    record::Player,
    room::{Arrival, Command, Denial},
};
use flipshift_protocol::{ErrorCode, Reason, Refusal, RoomCode, Setup};

use super::Session;
use crate::{
    hosting::{Refused, Visit},
    net::gate::Quota,
};

impl Session {
    pub(super) async fn create(&mut self, host: Player, setup: Setup) -> Result<(), Refusal> {
        self.require_more_than_invited()?;
        self.require_no_search()?;
        self.hub.check_key(self.address, setup.key())?;
        let (settings, seats) = self.fitted(setup).await?.check().map_err(Denial::BadSettings)?;
        self.hub.gate.spend(self.address, Quota::NewRoom)?;
        let mut visits = self.hub.rooms.found(&settings, seats, &[self.as_guest(host)]).await?;
        self.move_in(visits.remove(0));
        Ok(())
    }

    /// Without a number of pairs, a small deck gets a small board.
    pub(super) async fn fitted(&self, setup: Setup) -> Result<Setup, Refusal> {
        if setup.deck().is_some() && !self.hub.config.decks {
            let refusal = Refusal::new(ErrorCode::BadSettings, "This server has decks turned off.");
            return Err(refusal.because(Reason::of("decks_off")));
        }
        Ok(match self.hub.rooms.venue.stock(setup.deck()).await.map_err(Refused::from)? {
            Some((_, stock)) => setup.fitted_to(stock.most_pairs()),
            None => setup,
        })
    }

    pub(super) fn arrival(&mut self, player: Player) -> Arrival {
        let (overtaken_by, unconfirmed) = (mem::take(&mut self.overtaken_by), self.wish.map(|it| it.number));
        Arrival { overtaken_by, unconfirmed, ..player.into() }
    }

    /// One address's guessing, or its many games, must not lock its other players out of their own seats.
    pub(super) async fn join(&mut self, mut arrival: Arrival, code: &str) -> Result<(), Refusal> {
        let (guessing, to_watch) = (self.is_guessing(), arrival.to_watch);
        let no_new_games = !to_watch && self.hub.gate.is_spent(self.address, Quota::Game);
        arrival.returning_only = guessing || no_new_games;
        match self.enter(code, Command::Join(arrival), guessing).await {
            Err(refusal) if no_new_games && refusal.code == ErrorCode::NotPlaying => {
                Err(Quota::Game.refusal())
            }
            Ok(()) if !to_watch => {
                self.count_game();
                Ok(())
            }
            entered => entered,
        }
    }

    pub(super) async fn come_back(&mut self, player: Player, code: &str) -> Result<(), Refusal> {
        let arrival = Arrival { returning_only: true, ..self.arrival(player) };
        self.enter(code, Command::Join(arrival), self.is_guessing()).await
    }

    pub(super) async fn withdraw(&mut self, player: Player, code: &str) -> Result<(), Refusal> {
        self.enter(code, Command::Withdraw(player), self.is_guessing()).await.map(|()| self.visit = None)
    }

    pub(super) async fn claim(&mut self, claim: Command, code: &str) -> Result<(), Refusal> {
        if self.is_guessing() {
            return Err(Quota::WrongCode.refusal());
        }
        self.enter(code, claim, false).await
    }

    /// It tells whether a room is there, so it is limited as joining is.
    pub(super) async fn knock(&mut self, code: &str) -> Result<(), Refusal> {
        if self.is_guessing() {
            return Err(Quota::WrongCode.refusal());
        }
        if self.visit.is_some() {
            return Err(Refusal::of_bad_request(
                ErrorCode::NotAllowed,
                "Knock only once, and before you are in a room.",
            ));
        }
        self.enter(code, Command::Knock, false).await.map(|()| self.is_knocking = true)
    }

    fn is_guessing(&self) -> bool {
        self.hub.gate.is_spent(self.address, Quota::WrongCode)
    }

    /// Joins, claims or knocks, and counts a wrong code against the address.
    async fn enter(&mut self, code: &str, command: Command, guessing: bool) -> Result<(), Refusal> {
        self.require_no_search()?;
        let entered = match code.parse::<RoomCode>() {
            Ok(code) => self.move_to(code, command).await.map_err(Refusal::from),
            Err(why) => Err(Refusal::of(ErrorCode::NoSuchRoom, &why)),
        };
        match entered.as_ref().map_err(|refusal| refusal.code) {
            // Alike for a room that is there and one that is not, or the limit would not slow the guessing.
            Err(ErrorCode::NoSuchRoom | ErrorCode::NotPlaying) if guessing => Err(Quota::WrongCode.refusal()),
            Err(ErrorCode::NoSuchRoom) if self.names_a_challenge(code).await => {
                let mut refusal =
                    Refusal::new(ErrorCode::NoSuchRoom, "That is the code of a challenge, not of a room.")
                        .because(Reason::of("code_of_challenge"));
                refusal.challenge = true;
                Err(refusal)
            }
            Err(ErrorCode::NoSuchRoom) => self.hub.gate.spend(self.address, Quota::WrongCode).and(entered),
            _ => entered,
        }
    }

    /// A class types the code from the wall into the one box that there is.
    async fn names_a_challenge(&self, code: &str) -> bool {
        let Ok(code) = code.parse() else { return false };
        matches!(self.hub.rooms.venue.boards.open(code).await, Ok(Some(_)))
    }

    /// The old room is left only once the new one has said yes.
    pub(super) async fn move_to(&mut self, code: RoomCode, command: Command) -> Result<(), Refused> {
        if let Some(visit) = self.visit.as_ref().filter(|visit| visit.code() == code) {
            return visit.send(command).await.map(|()| self.is_knocking = false);
        }
        let visit = match &self.hub.cluster {
            Some(cluster) => cluster.enter(code, self.id, &self.outbox, command).await?,
            None => self.hub.rooms.enter(code, self.id, &self.outbox, command).await?,
        };
        self.move_in(visit);
        Ok(())
    }

    pub(super) fn move_in(&mut self, visit: Visit) {
        (self.visit, self.is_knocking) = (Some(visit), false);
        self.lobby = None;
    }
}
