//! Gives a device and its server the answers that the other lacks. Both compare sums of what they have, so nothing
//! need be remembered, and a server that was restored from a backup gets its answers back too.

use std::collections::HashSet;

use flipshift_engine::record::PlayerId;
use flipshift_host::{
    practice::check_answers,
    store::{PracticeStore, challenges::DAY_MS},
};
use flipshift_protocol::{
    AnswerLog, AnswerLogs, DeckId, DeckLink, PracticeAnswer, PracticeAnswers, Problem, Token,
};

use super::{
    job::Job,
    ledger::{DeckState, PersonState},
    server::{Answer, Server, is_passing},
};
use crate::store::answers;

impl<'a> Job<'a> {
    /// A server that keeps no practice lists none.
    pub(super) async fn server_logs(&self, token: &'a Token) -> Answer<Vec<AnswerLog>> {
        match self.server(Some(token)).get::<AnswerLogs>("api/answers").await {
            Err(refusal) if is_passing(&refusal) => Err(refusal),
            logs => Ok(logs.unwrap_or_default().decks),
        }
    }

    /// The decks that `theirs` name have been copied by now, if there was space.
    pub(super) async fn exchange_answers(
        &mut self,
        (place, player, token): (usize, PlayerId, &'a Token),
        theirs: &[AnswerLog],
    ) -> Answer<()> {
        let own = self.device.store.logs(player).await.map_err(Problem::from)?;
        let only_here = own.iter().filter(|log| theirs.iter().all(|it| it.deck != log.deck));
        let mut is_all_sent = true;
        for log in theirs.iter().copied().chain(only_here.map(|it| AnswerLog::of(it.deck, []))) {
            match self.exchange_for_deck(self.server(Some(token)), player, log).await {
                Ok(is_sent) => is_all_sent &= is_sent,
                Err(refusal) if is_passing(&refusal) => return Err(refusal),
                // They stay on the device, and are offered again in the next run.
                Err(_) => is_all_sent = false,
            }
        }
        self.report.people[place].has_sent_answers = is_all_sent;
        Ok(())
    }

    /// Says whether the server now has all that may be sent.
    async fn exchange_for_deck(
        &mut self,
        server: Server<'_>,
        player: PlayerId,
        theirs: AnswerLog,
    ) -> Answer<bool> {
        let (deck, path) = (theirs.deck, format!("api/answers/{}", theirs.deck));
        if !self.is_on_both(deck).await? {
            return Ok(theirs.answers > 0);
        }
        let read = self.with(|view| {
            Ok((answers::read(view.rows, player, deck)?, PersonState::read(view.rows, player)?))
        });
        let (all, person) = read.await?;
        let mut unsent = Vec::from_iter(all.iter().copied().filter(|it| person.may_send_answer(deck, it)));
        // Usually the server has just the earlier ones, and none of another device's.
        if AnswerLog::of(deck, unsent.iter().filter(|it| it.at <= theirs.last_at)) == theirs {
            unsent.retain(|it| it.at > theirs.last_at);
        } else {
            let PracticeAnswers { answers, .. } = server.get(&path).await?;
            check_answers(&answers)?;
            self.with(|view| answers::add(view, player, deck.into(), &answers)).await?;
            let ids = HashSet::<u64>::from_iter(answers.iter().map(|it| it.id));
            unsent.retain(|it| !ids.contains(&it.id));
        }
        unsent.sort_by_key(|it| it.at);
        for batch in unsent.chunks(PracticeAnswer::MAX_AT_ONCE) {
            self.hold_lease().await?;
            let (today, key) = (Some(self.now().div_euclid(DAY_MS)), self.request.key.clone());
            let body = serde_json::to_vec(&PracticeAnswers { answers: batch.into(), today, key });
            server
                .call("POST", &path, Some(("application/json".into(), body.expect("its keys are strings"))))
                .await?;
        }
        Ok(true)
    }

    /// Whether the device has the deck under this link, and the link leads to the same deck on the server.
    async fn is_on_both(&self, link: DeckLink) -> Answer<bool> {
        let Some(deck) = self.find(link.into()).await? else { return Ok(DeckId::from(link).is_ready()) };
        let state = self.with(|view| DeckState::read(view.rows, deck.owner, deck.link)).await?;
        Ok(deck.link == link && state.on_server.is_some_and(|(there, _)| there == link))
    }
}
