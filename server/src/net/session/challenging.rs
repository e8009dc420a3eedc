//! Setting a challenge, looking at one, and what its owner can do.

use std::time::Duration;

use flipshift_engine::{
    record::{Player, PlayerId},
    room::Denial,
};
use flipshift_protocol::{ErrorCode, NewChallenge, Reason, Refusal, Strike, Today, Token, tidy};

use super::Session;
use crate::{hosting::Refused, net::gate::Quota, store::Occasion};

/// Long enough for every node to hear of it, and for a class to look up.
const COUNTDOWN: Duration = Duration::from_secs(5);

impl Session {
    pub(super) async fn create_challenge(&mut self, owner: Player, new: NewChallenge) -> Result<(), Refusal> {
        self.require_more_than_invited()?;
        self.hub.check_key(self.address, new.setup.key())?;
        let (title, open_for) = (title(&new, &owner)?, open_for(&new)?);
        let request = new.request.as_deref().map(checked_request).transpose()?;
        if let Some(request) = request
            && let Some(board) = self.hub.rooms.venue.made_by(owner.id, request).await?
        {
            return self.show_challenge(board, owner.id).await;
        }
        let settings = self.fitted(new.setup).await?.check_for_challenge().map_err(Denial::BadSettings)?;
        self.hub.gate.spend(self.address, Quota::NewRoom)?;
        let occasion = Occasion::Owned { owner: owner.id, held: new.hold, open_for, request };
        let board = self.hub.rooms.venue.set_challenge(&title, &settings, occasion).await?;
        self.show_challenge(board, owner.id).await
    }

    pub(super) async fn standings(&mut self, player: PlayerId, code: &str) -> Result<(), Refusal> {
        let board = self.hub.challenge(code, player, self.address).await?;
        self.feed_challenge(board, player).await
    }

    /// It leads to a room with no invitation, so it is for those who could get one anyway.
    pub(super) async fn today(&mut self, player: PlayerId, today: Today) -> Result<(), Refusal> {
        self.require_more_than_invited()?;
        if !self.hub.config.lobby {
            self.hub.check_key(self.address, today.key.as_ref().map(Token::expose))?;
        }
        let board = self.hub.rooms.venue.today(today.date.as_deref()).await?;
        self.feed_challenge(board, player).await
    }

    pub(super) async fn start_challenge(&mut self, player: PlayerId, code: &str) -> Result<(), Refusal> {
        let board = self.hub.own_challenge(code, player, self.address).await?;
        self.hub.store.challenges()?.start(board.record.code, COUNTDOWN).await?;
        self.show_challenge(board, player).await
    }

    pub(super) async fn close_challenge(&mut self, player: PlayerId, code: &str) -> Result<(), Refusal> {
        let board = self.hub.own_challenge(code, player, self.address).await?;
        self.hub.store.challenges()?.close(board.record.code).await?;
        self.show_challenge(board, player).await
    }

    pub(super) async fn strike(&mut self, player: PlayerId, strike: Strike) -> Result<(), Refusal> {
        let board = self.hub.own_challenge(&strike.challenge, player, self.address).await?;
        let (code, challenges) = (board.record.code, self.hub.store.challenges()?);
        if !(1..=challenges.count(code).await?).contains(&strike.entrant) {
            return Err(Refused::NoSuchEntrant.into());
        }
        challenges.strike(code, strike.entrant, strike.entry, strike.name).await?;
        self.show_challenge(board, player).await
    }
}

fn title(new: &NewChallenge, owner: &Player) -> Result<String, Refusal> {
    const MOST: usize = NewChallenge::MOST_TITLE_CHARACTERS;
    match tidy(&new.title) {
        title if title.is_empty() => Ok(format!("{}'s challenge", owner.name)),
        title if title.chars().count() <= MOST => Ok(title),
        _ => Err(Refusal::new(ErrorCode::BadSettings, format!("title has at most {MOST} characters."))
            .because(Reason::of("title_too_long").with("most", MOST))),
    }
}

fn checked_request(request: &str) -> Result<&str, Refusal> {
    const MOST: usize = NewChallenge::MOST_REQUEST_BYTES;
    if (1..=MOST).contains(&request.len()) && request.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(request);
    }
    let why = format!("request must be from 1 to {MOST} ASCII letters, digits or signs.");
    Err(Refusal::of_bad_request(ErrorCode::BadMessage, why))
}

fn open_for(new: &NewChallenge) -> Result<Duration, Refusal> {
    let longest = *NewChallenge::OPEN_SECONDS.end();
    match new.open_seconds.unwrap_or(longest) {
        seconds if NewChallenge::OPEN_SECONDS.contains(&seconds) => {
            Ok(Duration::from_secs(seconds.unsigned_abs()))
        }
        _ => Err(Refusal::new(
            ErrorCode::BadSettings,
            format!("open_seconds must be from 1 to {longest}, which is 30 days."),
        )
        .because(Reason::of("bad_setting").with("setting", "open_seconds"))),
    }
}
