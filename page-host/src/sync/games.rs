//! Hands the device's finished games to the server, each once.

use std::collections::{BTreeSet, HashMap};

use flipshift_engine::record::{DeviceGame, GameReceipt, PlayerId, forget_among, people_among};
use flipshift_host::store::{Result, Store, StoreError, key};
use flipshift_page_messages::Handover;
use flipshift_protocol::{DeckId, ErrorCode, GameId, Token};

use super::{
    job::Job,
    ledger::{DeckState, PersonState},
    server::{Answer, is_passing, parse},
};
use crate::{
    storage::Transaction,
    store::{DeviceStore, View, keys, ready},
};

/// These refuse the sender and not the game.
const NEEDS_LEAVE: [ErrorCode; 2] = [ErrorCode::KeyNeeded, ErrorCode::NotAllowed];

/// A game that is refused for one of these reasons is sent again in each thorough run.
const MAY_PASS: [&str; 2] = ["game_in_future", "unknown_rules"];

/// Lists the games that may yet be sent, each with its people.
pub fn unsent_games(rows: &mut Transaction) -> Result<Vec<(GameId, BTreeSet<PlayerId>)>> {
    let parse = |key: &str, json: &[u8]| {
        key[keys::UNSENT.len()..].parse().ok().zip(serde_json::from_slice(json).ok())
    };
    rows.rows(keys::UNSENT).iter().map(|(key, json)| parse(key, json).ok_or(StoreError::Damaged)).collect()
}

pub async fn handovers(store: &DeviceStore, games: Vec<GameId>) -> Result<Vec<Handover>> {
    let of = |rows: &mut Transaction, id| {
        let otherwise =
            if rows.get(&keys::unsent(id)).is_some() { Handover::Pending } else { Handover::Kept };
        Ok(rows.parse(&keys::handover(id))?.unwrap_or(otherwise))
    };
    store.storage.transact(|rows| games.iter().map(|&id| of(rows, id)).collect()).await
}

/// Each person of the request has their token, unless they have none that the server knows.
pub type Tokens<'a> = HashMap<PlayerId, Option<&'a Token>>;

impl Job<'_> {
    /// The oldest goes first, so that the server's history has them in order.
    pub(super) async fn hand_over_games(&mut self, tokens: &Tokens<'_>) -> Answer<()> {
        let due = self.with(|view| {
            let (mut due, is_thorough) = (Vec::new(), self.request.is_thorough);
            for (id, people) in unsent_games(view.rows)? {
                let is_put_off = view.rows.get(&keys::handover(id)).is_some() && !is_thorough;
                // The server credits nobody later, so a game waits for the tokens of all its people.
                let lacks_token = people.iter().any(|person| tokens.get(person) == Some(&None));
                due.extend((!is_put_off && !lacks_token).then_some(id));
            }
            let memory = view.load_all(due.iter().map(|&id| key::game(id))).memory()?;
            due.sort_by_cached_key(|&id| {
                ready(memory.finished_game(id, 0)).ok().flatten().map(|it| it.ended_at)
            });
            Ok(due)
        });
        for id in due.await? {
            let Some((game, token)) = self.prepare(id, tokens).await? else { continue };
            self.hold_lease().await?;
            let body = ("application/json".into(), serde_json::to_vec(&game).expect("its keys are strings"));
            let handover = match self.server(Some(&token)).call("POST", "api/games", Some(body)).await {
                Ok(receipt) => Handover::Sent(parse::<GameReceipt>(&receipt)?.id),
                Err(refusal) if is_passing(&refusal) || NEEDS_LEAVE.contains(&refusal.code) => {
                    return Err(refusal);
                }
                Err(refusal) => Handover::Refused(refusal),
            };
            self.report.games_sent += usize::from(matches!(handover, Handover::Sent(_)));
            self.settle(id, handover).await?;
        }
        Ok(())
    }

    /// Gives what to send and a token to send it with, or `None` if the game has to wait or will never go.
    async fn prepare(&self, id: GameId, tokens: &Tokens<'_>) -> Answer<Option<(DeviceGame, Token)>> {
        let Ok(Some(mut finished)) = self.device.store.finished_game(id, u64::MAX).await else {
            return Ok(None);
        };
        let record = &mut finished.game.record;
        let (people, deck) = (people_among(&record.players), record.settings.deck());
        let read = |view: &mut View| {
            let states = people.iter().map(|&person| Ok((person, PersonState::read(view.rows, person)?)));
            Ok((states.collect::<Result<Vec<_>>>()?, deck.map(|deck| server_id(view, deck)).transpose()?))
        };
        let (states, deck) = self.with(read).await?;
        if states.iter().any(|(_, state)| state.held_games.contains(&id)) {
            return Ok(None);
        }
        // Someone who has said no, or who has left this server, is not even named.
        for (person, state) in &states {
            if state.private_games.contains(&id) || state.token.is_some() && !tokens.contains_key(person) {
                forget_among(&mut record.players, *person);
            }
        }
        if states.iter().all(|(_, state)| state.private_games.contains(&id)) {
            return self.settle(id, Handover::Kept).await.map(|()| None);
        }
        record
            .settings
            .rules
            .cards_mut()
            .into_iter()
            .for_each(|cards| cards.deck = deck.flatten().or(cards.deck));
        let token_of = |person| tokens.get(&person).copied().flatten().cloned();
        let Some(token) = people_among(&record.players).into_iter().find_map(token_of) else {
            return Ok(None);
        };
        match DeviceGame::new(&finished, token_of) {
            Some(game) => Ok(Some((DeviceGame { key: self.request.key.clone(), ..game }, token))),
            None => self.settle(id, Handover::Kept).await.map(|()| None),
        }
    }

    async fn settle(&self, id: GameId, handover: Handover) -> Answer<()> {
        let may_pass =
            matches!(&handover, Handover::Refused(it) if MAY_PASS.iter().any(|key| it.has_reason(key)));
        self.with(|view| {
            if view.rows.get(&keys::unsent(id)).is_some() {
                view.rows.put_json(keys::handover(id), &handover);
            }
            if !may_pass {
                view.rows.remove(&keys::unsent(id));
            }
            Ok(())
        })
        .await
    }
}

/// Gives the server's id for a version of a deck, if the server has had that version.
fn server_id(view: &mut View, version: DeckId) -> Result<Option<DeckId>> {
    match ready(view.load(&key::deck_named(version)).memory()?.decks().find(version))? {
        Some(deck) => Ok(DeckState::read(view.rows, deck.owner, deck.link)?.server_id(version)),
        None => Ok(None),
    }
}
