//! Brings a device and its server up to date with each other. It may be cut short anywhere, and run again.

mod consent;
mod copies;
mod games;
mod job;
mod ledger;
mod listing;
mod practice;
mod server;
mod uploads;

use std::collections::HashMap;

use flipshift_engine::record::PlayerId;
use flipshift_host::store::PracticeStore;
use flipshift_page_messages::{PersonReport, SyncReport, SyncRequest};
use flipshift_protocol::{AnswerLog, DeckList, ErrorCode, Problem, Token};
pub use games::handovers;
pub use ledger::same_version;
pub use listing::list_decks;
pub use server::{Http, HttpReply, HttpRequest};
use tokio::sync::oneshot;

use self::{job::Job, ledger::PersonState, server::Answer};
use crate::device::{Device, random_name};

pub async fn run(device: &Device, http: &dyn Http, request: SyncRequest) -> Result<SyncReport, Problem> {
    let mut players = Vec::new();
    for person in &request.people {
        let player = device.person(&person.device_key).await?.player;
        device.store.with(|view| consent::note(view, player, person)).await?;
        players.push(player);
    }
    let report = SyncReport { people: vec![PersonReport::default(); players.len()], ..SyncReport::default() };
    let mut job = Job { device, http, request: &request, name: random_name(device.entropy()), report };
    let keeper = Job { name: job.name.clone(), report: SyncReport::default(), ..job };
    let (running, ended) = oneshot::channel();
    let work = async {
        let _running = running;
        job.exchange_all(&players).await.err()
    };
    let (stopped, ()) = tokio::join!(work, keeper.keep_lease(ended));
    job.report.stopped = stopped;
    let relayed = |refusal| Problem::Relayed(Box::new(refusal));
    job.release_lease().await.map_err(relayed)?;
    for (place, player) in players.into_iter().enumerate() {
        job.count_what_is_left(place, player).await.map_err(relayed)?;
    }
    Ok(job.report)
}

impl<'a> Job<'a> {
    /// Decks go first, because a game names the deck that it was dealt from.
    async fn exchange_all(&mut self, players: &[PlayerId]) -> Answer<()> {
        self.hold_lease().await?;
        let (people, mut tokens, mut learners) = (&self.request.people, HashMap::new(), Vec::new());
        for (place, &player) in players.iter().enumerate() {
            tokens.insert(player, None);
            let Some(token) = &people[place].token else { continue };
            match self.exchange_decks(place, player, token).await {
                Err(refusal) if refusal.code == ErrorCode::UnknownToken => {
                    self.report.people[place].is_signed_out = true
                }
                logs => learners.push(((place, player, token), logs?)),
            }
            tokens.insert(player, Some(token).filter(|_| !self.report.people[place].is_signed_out));
        }
        let practised = learners.iter().flat_map(|(_, logs)| logs.iter().map(|log| log.deck));
        let links = Vec::from_iter(people.iter().flat_map(|it| it.homework_decks.clone()).chain(practised));
        let played = people.iter().flat_map(|it| it.played_decks.clone());
        self.copy_played_decks(played.chain(links.iter().map(|&link| link.into())).collect()).await?;
        for link in links {
            self.adopt_link(link).await?;
        }
        for (learner, logs) in learners {
            self.exchange_answers(learner, &logs).await?;
        }
        self.hand_over_games(&tokens).await
    }

    /// Also gives what the server has of the person's practice.
    async fn exchange_decks(
        &mut self,
        place: usize,
        player: PlayerId,
        token: &'a Token,
    ) -> Answer<Vec<AnswerLog>> {
        let server = self.server(Some(token));
        let mut list: DeckList = server.get("api/decks").await?;
        let logs = self.server_logs(token).await?;
        self.with(|view| consent::release_listed(view, player, &list.decks, &logs)).await?;
        self.delete_decks(server, player, &mut list.decks).await?;
        if self.upload_decks(server, place, player).await? {
            list = server.get("api/decks").await?;
        }
        self.copy_own_decks(player, &list.decks).await.map(|()| logs)
    }

    async fn count_what_is_left(&mut self, place: usize, player: PlayerId) -> Answer<()> {
        let (state, games) = self
            .with(|view| Ok((PersonState::read(view.rows, player)?, games::unsent_games(view.rows)?)))
            .await?;
        let practised = self.device.store.logs(player).await.map_err(Problem::from)?;
        let (decks, report) = (self.decks_of(player).await?, &mut self.report.people[place]);
        report.has_sent_answers |= practised.is_empty();
        report.held_practice =
            practised.iter().filter(|log| state.held_answers.contains_key(&log.deck)).count();
        for (id, _) in games.iter().filter(|(_, people)| people.contains(&player)) {
            report.held_games += usize::from(state.held_games.contains(id));
            report.pending_games +=
                usize::from(!state.held_games.contains(id) && !state.private_games.contains(id));
        }
        for (deck, on_server) in decks {
            report.held_decks += usize::from(state.held_decks.contains(&deck.link));
            if state.may_send(deck.link) && !on_server.is_in_step(deck.summary.id) {
                match on_server.refused.filter(|(version, _)| *version == deck.summary.id) {
                    Some((_, refusal)) => report.refused_decks.push((deck.link, refusal)),
                    None => report.pending_decks.push(deck.link),
                }
            }
        }
        Ok(())
    }
}
