//! Entering a challenge. The entry is stored first and its room after it, so whatever cuts in between,
//! entering again finishes the job and nobody gets two attempts.

use std::{mem, sync::Arc};

use flipshift_engine::{
    record::{Entry, EntryStage, Player},
    room::{Arrival, Command},
};
use flipshift_protocol::{EntrantNumber, ErrorCode, Refusal};

use super::Session;
use crate::{
    hosting::{Board, Refused},
    net::gate::Quota,
};

const MOST_ENTRANTS: EntrantNumber = 1000;
const MOST_ENTRANTS_A_DAY: EntrantNumber = 10_000;
/// Each try but the last has lost a race: to another node for a number, or to another window for the room.
const TRIES: usize = 32;

impl Session {
    pub(super) async fn enter_challenge(&mut self, player: Player, code: &str) -> Result<(), Refusal> {
        self.require_no_search()?;
        let board = self.hub.challenge(code, player.id, self.address).await?;
        for _ in 0..TRIES {
            let entry = match self.hub.store.challenges()?.entry(board.record.code, player.id).await? {
                Some(entry) => {
                    if self.return_to_attempt(&board, &entry, player.clone()).await? {
                        return Ok(());
                    }
                    Some(entry)
                }
                None => self.enlist(&board, &player).await?,
            };
            let Some(entry) = entry else { continue };
            // A second visit to the room that this connection is in would end the first.
            if self.visit.as_ref().is_some_and(|visit| visit.code() == entry.room) {
                continue;
            }
            match self
                .hub
                .rooms
                .found_attempt(entry.room, Arc::clone(&board), self.as_guest(player.clone()))
                .await
            {
                Err(Refused::CodeInUse) => {}
                founded => return Ok(founded.map(|visit| self.move_in(visit))?),
            }
        }
        Err(Refused::NoFreeCode.into())
    }

    /// Says no if its room has yet to be made.
    async fn return_to_attempt(
        &mut self,
        board: &Board,
        entry: &Entry,
        player: Player,
    ) -> Result<bool, Refusal> {
        let overtaken_by = mem::take(&mut self.overtaken_by);
        let arrival = Arrival { returning_only: true, overtaken_by, ..player.into() };
        let Err(refusal) = self.move_to(entry.room, Command::Join(arrival)).await.map_err(Refusal::from)
        else {
            return Ok(true);
        };
        match refusal.code {
            ErrorCode::NoSuchRoom | ErrorCode::NotPlaying if entry.progress.stage != EntryStage::Entered => {
                Err(Refused::AttemptGone.into())
            }
            ErrorCode::NoSuchRoom => Ok(false),
            ErrorCode::NotPlaying => {
                let room = self.hub.rooms.any_code();
                self.hub.store.challenges()?.rehouse(board.record.code, entry, room).await?;
                Ok(false)
            }
            _ => Err(refusal),
        }
    }

    async fn enlist(&self, board: &Board, player: &Player) -> Result<Option<Entry>, Refusal> {
        let (code, challenges) = (board.record.code, self.hub.store.challenges()?);
        let most = if board.day.is_some() { MOST_ENTRANTS_A_DAY } else { MOST_ENTRANTS };
        if !challenges.find(code).await?.is_some_and(|challenge| challenge.admits()) {
            return Err(Refused::ChallengeClosed.into());
        } else if challenges.count(code).await? >= most {
            return Err(Refused::ChallengeFull(most).into());
        }
        if board.day.is_some() {
            self.hub.gate.spend(self.address, Quota::DailyEntry)?;
        }
        self.hub.gate.spend(self.address, Quota::NewRoom)?;
        let streak = self.earlier_streak(board, player.id).await?;
        challenges.enlist(code, player, self.hub.rooms.any_code(), streak, most).await?;
        Ok(challenges.entry(code, player.id).await?)
    }
}
