//! Keeps each pupil's report in step with their answers and with the deck.

use std::sync::Arc;

use flipshift_engine::practice::PupilReport;
use flipshift_protocol::{DeckId, Problem};

use super::PracticeService;
use crate::{
    players::Caller,
    store::{PupilQuery, StoredHomework, StoredPupil},
};

/// So many go in one commit, which moves may share.
const REPORTS_AT_ONCE: usize = 50;

impl PracticeService {
    pub(super) async fn refresh_own_reports(
        &self,
        caller: Caller,
        all: &[StoredHomework],
    ) -> Result<(), Problem> {
        for homework in all {
            let _turn = self.reads.turn(caller.requester()).await;
            self.current_pupils(homework, PupilQuery::One(caller.player)).await?;
        }
        Ok(())
    }

    /// Remakes the reports that are stale, and also gives the deck's latest version. An edit to the deck changes no
    /// result of homework that has closed, and neither does deleting it.
    pub(super) async fn current_pupils(
        &self,
        homework: &StoredHomework,
        which: PupilQuery,
    ) -> Result<(Vec<StoredPupil>, Option<DeckId>), Problem> {
        let (store, is_open) = (self.homework_store()?, self.now().await?.is_open(homework));
        let mut pupils = store.pupils(homework.code, which).await?;
        let latest = self.services.latest_deck(Some(homework.deck.into())).await?.map(|(id, _)| id);
        let is_stale = |it: &&mut StoredPupil| it.version.is_none() || is_open && it.version != latest;
        let mut stale: Vec<_> = pupils.iter_mut().filter(is_stale).collect();
        if !stale.is_empty()
            && let Some(answers) = self.services.store.practice()
            && let Some(deck) = self.find_if_there(homework.deck).await?
        {
            for batch in stale.chunks_mut(REPORTS_AT_ONCE) {
                for pupil in &mut *batch {
                    let answers = answers.answers(pupil.player, homework.deck).await?;
                    let (pairs, days) = (Arc::clone(&deck.pairs), homework.from..=homework.until);
                    pupil.report = self.compute(move || PupilReport::new(&pairs, &answers, days)).await?;
                    pupil.version = Some(deck.pairs.id);
                }
                store
                    .save_reports(homework.code, &Vec::from_iter(batch.iter().map(|it| (**it).clone())))
                    .await?;
            }
        }
        Ok((pupils, latest))
    }
}
