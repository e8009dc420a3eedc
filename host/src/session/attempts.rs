//! Entering a challenge. The entry is stored first and its room after it. If anything comes between the two,
//! entering again finishes the job, and nobody gets two attempts.

use std::{mem, sync::Arc};

use flipshift_engine::{
    record::{Entry, EntryStage},
    room::{Command, JoinRequest},
};
use flipshift_protocol::{EntrantNumber, ErrorCode, Problem};

use super::Session;
use crate::{challenges::LiveChallenge, limits::Quota, store::NewEntry};

const MAX_ENTRANTS: EntrantNumber = 1000;
const MAX_DAILY_ENTRANTS: EntrantNumber = 10_000;
/// A try fails only by losing a race: to another node for a number, or to another window for the room.
const TRIES: usize = 32;

impl Session {
    pub(super) async fn enter_challenge(&mut self, code: &str) -> Result<(), Problem> {
        self.require_no_search()?;
        let (host, caller) = (Arc::clone(&self.host), self.caller()?);
        let live = host.challenges.find(code, caller).await?;
        for _ in 0..TRIES {
            let entry = match host.services.store.challenges().entry(live.record.code, caller.player).await? {
                Some(entry) if self.return_to_attempt(&live, &entry).await? => return Ok(()),
                Some(entry) => Some(entry),
                None => self.add_entry(&live).await?,
            };
            // Dropping a second handle to the room that this connection is in would disconnect it.
            let own_room = self.room.as_ref().map(|room| room.code);
            let Some(entry) = entry.filter(|entry| Some(entry.room) != own_room) else { continue };
            match host.rooms.create_attempt(entry.room, Arc::clone(&live), self.guest()?).await {
                Err(Problem::CodeInUse) => {}
                created => return created.map(|room| self.set_room(room)),
            }
        }
        Err(Problem::NoFreeCode)
    }

    /// Gives `false` if the attempt's room has yet to be created.
    async fn return_to_attempt(&mut self, live: &LiveChallenge, entry: &Entry) -> Result<bool, Problem> {
        let overtaken_by = mem::take(&mut self.overtaken_by);
        let join = JoinRequest { returning_only: true, overtaken_by, ..self.player()?.clone().into() };
        let Err(problem) = self.move_to(entry.room, Command::Join(join)).await else { return Ok(true) };
        match problem.code() {
            ErrorCode::NoSuchRoom | ErrorCode::NotPlaying if entry.progress.stage != EntryStage::Entered => {
                Err(Problem::AttemptGone)
            }
            ErrorCode::NoSuchRoom => Ok(false),
            // The entry's code has turned out to be someone else's room.
            ErrorCode::NotPlaying => {
                let room = self.host.rooms.random_code();
                self.host.services.store.challenges().move_entry(live.record.code, entry, room).await?;
                Ok(false)
            }
            _ => Err(problem),
        }
    }

    async fn add_entry(&self, live: &LiveChallenge) -> Result<Option<Entry>, Problem> {
        let (code, player, store) = (live.record.code, self.player()?, self.host.services.store.challenges());
        let most = if live.day.is_some() { MAX_DAILY_ENTRANTS } else { MAX_ENTRANTS };
        let challenge = store.find(code).await?.filter(|it| it.admits()).ok_or(Problem::ChallengeClosed)?;
        if challenge.entrants >= most {
            return Err(Problem::ChallengeFull { most });
        }
        if live.day.is_some() {
            self.spend(Quota::DailyEntry)?;
        }
        self.spend(Quota::NewRoom)?;
        let (streak, room) = (live.earlier_streak(player.id).await?, self.host.rooms.random_code());
        store.add_entry(code, NewEntry { player, room, streak, most }).await?;
        Ok(store.entry(code, player.id).await?)
    }
}
