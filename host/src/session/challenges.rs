//! Creating a challenge, looking at one, and what its owner can do.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{ChallengeMessage, EntrantNumber, Problem, RoomCode, Token};

use super::Session;
use crate::challenges::{LiveChallenge, Viewer};

/// This is long enough for every node to hear of the start, and for a class to look up.
const COUNTDOWN: Duration = Duration::from_secs(5);

impl Session {
    pub(super) async fn answer_challenge(&mut self, message: ChallengeMessage) -> Result<(), Problem> {
        let (host, caller) = (Arc::clone(&self.host), self.caller()?);
        let (challenges, store) = (&host.challenges, host.services.store.challenges());
        let changed = match message {
            ChallengeMessage::Enter { challenge } => return self.enter_challenge(&challenge).await,
            ChallengeMessage::Standings { challenge } => {
                return self.follow_challenge(challenges.find(&challenge, caller).await?).await;
            }
            // Today's deal leads to a room with no invitation, so it is only for those who could get one anyway.
            ChallengeMessage::Today(today) => {
                self.require_full_access()?;
                if host.lobby.is_none() {
                    host.services.check_create_key(self.address, today.key.as_ref().map(Token::expose))?;
                }
                return self.follow_challenge(challenges.today(today.date.as_deref()).await?).await;
            }
            ChallengeMessage::CreateChallenge(new) => {
                self.require_full_access()?;
                challenges.create(self.player()?, self.address, new).await?
            }
            ChallengeMessage::StartChallenge { challenge } => {
                let live = challenges.find_own(&challenge, caller).await?;
                store.start(live.record.code, COUNTDOWN).await.map(|()| live)?
            }
            ChallengeMessage::EraseEntry { challenge, entrant } => {
                caller.require_own_device()?;
                let live = challenges.find_own(&challenge, caller).await?;
                self.require_entrant(live.record.code, entrant).await?;
                host.erase_entry(live.record.code, entrant, self.transport.router()).await.map(|()| live)?
            }
            ChallengeMessage::CloseChallenge { challenge } => {
                let live = challenges.find_own(&challenge, caller).await?;
                store.close(live.record.code).await.map(|()| live)?
            }
            ChallengeMessage::Strike(strike) => {
                let live = challenges.find_own(&strike.challenge, caller).await?;
                let code = live.record.code;
                self.require_entrant(code, strike.entrant).await?;
                store.strike(code, strike.entrant, strike.entry, strike.name).await.map(|()| live)?
            }
        };
        // A feed of the same challenge starts again from this answer.
        if self.feed.as_ref().is_some_and(|feed| feed.code == changed.record.code) {
            return self.follow_challenge(changed).await;
        }
        Viewer::new(changed, caller.player, self.outbox().clone()).await?.send_once().await
    }

    /// The number of an erased entry passes, so that a request that is sent again gets the same answer.
    async fn require_entrant(&self, code: RoomCode, number: EntrantNumber) -> Result<(), Problem> {
        let entrants = self.host.services.store.challenges().find(code).await?.map_or(0, |it| it.entrants);
        if (1..=entrants).contains(&number) { Ok(()) } else { Err(Problem::NoSuchEntrant) }
    }

    async fn follow_challenge(&mut self, live: Arc<LiveChallenge>) -> Result<(), Problem> {
        let viewer = Viewer::new(live, self.player()?.id, self.outbox().clone()).await?;
        viewer.start_feed(self.connection.id, &mut self.feed).await
    }
}
