//! Reads all of a teacher's challenges and homework into one sheet.

use flipshift_engine::{
    practice::{Participant, SheetBuilder},
    record::PlayerId,
};
use flipshift_protocol::{Lesson, LessonKind, LessonResult, Problem, RoomCode, Sheet};

use super::PracticeService;
use crate::{
    limits::Quota,
    players::Caller,
    store::{LessonRef, PupilQuery, StoredPupil},
};

/// A lesson's title and kind, and who took part. It is `None` if the lesson has just been deleted.
type Column = Option<(String, LessonKind, Vec<Participant>)>;

impl PracticeService {
    /// It has every class of the caller's, so a device that others use does not get it.
    pub async fn sheet(&self, caller: Caller) -> Result<Sheet, Problem> {
        caller.require_own_device()?;
        self.services.quotas.spend(caller.address, Quota::Record)?;
        let lessons = self.homework_store()?.lessons(caller.player, Sheet::MAX_LESSONS + 1).await?;
        let mut sheet = SheetBuilder::default();
        for LessonRef { code, is_homework, set_at } in lessons {
            let _turn = self.reads.turn(caller.requester()).await;
            let column = match is_homework {
                true => self.homework_column(code, caller.player).await?,
                false => self.challenge_column(code, caller.player).await?,
            };
            let Some((title, kind, participants)) = column else { continue };
            if !sheet.add(Lesson { code, title, kind, set_at: set_at / 1000 }, participants) {
                break;
            }
        }
        self.compute(move || sheet.finish()).await
    }

    async fn homework_column(&self, code: RoomCode, owner: PlayerId) -> Result<Column, Problem> {
        let found = self.homework_store()?.find(code).await?;
        let Some(homework) = found.filter(|it| it.owner == owner) else { return Ok(None) };
        let (pupils, _) = self.current_pupils(&homework, PupilQuery::Efforts).await?;
        let participant = |StoredPupil { player, name, report, .. }| Participant {
            player,
            name: Some(name),
            result: LessonResult::Homework(report.effort),
        };
        Ok(Some((homework.title, LessonKind::Homework, pupils.into_iter().map(participant).collect())))
    }

    async fn challenge_column(&self, code: RoomCode, owner: PlayerId) -> Result<Column, Problem> {
        let store = self.services.store.challenges();
        let Some(challenge) = store.find(code).await?.filter(|it| it.owner == Some(owner)) else {
            return Ok(None);
        };
        let (entries, terms) = (store.entries(code).await?, challenge.record.terms);
        let column = move || {
            let mut participants = Vec::new();
            for entry in entries {
                participants.extend(Participant::of_entry(entry?, &terms.settings, challenge.open));
            }
            let kind = terms.settings.rules.cards().map_or(LessonKind::Tiles, |_| LessonKind::Cards);
            Ok(Some((terms.title, kind, participants)))
        };
        self.compute(column).await?
    }
}
