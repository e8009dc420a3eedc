//! The store in memory as rows of JSON, so that it can be kept in any store of keys and values.
//!
//! It works on whichever rows it has been given. They hold no game's actions, and no bytes of a picture or a clip.

use std::collections::{BTreeMap, BTreeSet};

use flipshift_engine::record::{GameRecord, PlayerId, StoredGame};
use flipshift_protocol::{DeckId, FriendId, GameId, RoomCode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    MemoryStore, State,
    challenges::{MemoryChallenge, Uptime},
    decks::MemoryDeck,
    forms::{GameForm, NoticeForm},
    key,
    players::{MemoryDevice, MemoryPlayer},
};
use crate::{
    lock,
    store::{Notice, Result, StoreError},
};

#[derive(Serialize, Deserialize)]
struct PeopleRow {
    players: BTreeMap<PlayerId, MemoryPlayer>,
    devices: Vec<MemoryDevice>,
    notices: Vec<TimedNotice>,
    erased_players: BTreeSet<PlayerId>,
    erased_attempts: BTreeSet<RoomCode>,
    tables: BTreeSet<([PlayerId; 2], RoomCode)>,
    uptime: Uptime,
}

#[derive(Serialize, Deserialize)]
struct TimedNotice(i64, #[serde(with = "NoticeForm")] Notice);

#[derive(Serialize, Deserialize)]
struct GameRow(#[serde(with = "GameForm")] GameRecord, u64);

impl MemoryStore {
    /// Takes in a row that is not of the [index](key::INDEX).
    pub fn load_row(&self, key: &str, json: &[u8]) -> Result<()> {
        let (state, (table, name)) =
            (&mut *self.state()?, key.split_at(key.find('/').map_or(0, |at| at + 1)));
        match table {
            "" if name == key::PEOPLE => state.load_people(parse(json)?),
            key::ROOMS => _ = state.rooms.insert(name.parse().map_err(damaged)?, parse(json)?),
            key::GAMES => {
                let GameRow(record, written_at) = parse(json)?;
                state.games.insert(record.id, (StoredGame { record, actions: Vec::new() }, written_at));
            }
            key::HISTORIES => {
                state.histories.insert(name.parse::<FriendId>().map_err(damaged)?.into(), parse(json)?);
            }
            key::DECKS => {
                let deck: MemoryDeck = parse(json)?;
                state.decks.insert(state.decks.partition_point(|it| it.saved_at <= deck.saved_at), deck);
            }
            key::CHALLENGES => {
                let challenge: MemoryChallenge = parse(json)?;
                state.challenges.insert(challenge.record.code, challenge);
            }
            _ => return Err(StoreError::Damaged),
        }
        Ok(())
    }

    /// Gives all that it holds, with the index. What a call has changed shows as a difference in these.
    pub fn rows(&self) -> BTreeMap<String, Vec<u8>> {
        let state = lock(&self.state);
        let mut rows = BTreeMap::from([(key::PEOPLE.into(), json(&state.people()))]);
        let mut add = |key: String, row: Vec<u8>, index: Vec<String>| {
            rows.extend(index.into_iter().map(|entry| (entry, key.clone().into_bytes())));
            rows.insert(key, row);
        };
        state.rooms.iter().for_each(|(&code, room)| add(key::room(code), json(room), Vec::new()));
        state.histories.iter().for_each(|(&id, history)| add(key::history(id), json(history), Vec::new()));
        for (&id, (StoredGame { record, .. }, written_at)) in &state.games {
            let running = record.result.is_none().then(|| key::RUNNING_GAMES.into());
            let lists = running.into_iter().chain(record.settings.deck().map(key::games_dealt_from));
            let index = lists.map(|list| format!("{list}{id}")).collect();
            add(key::game(id), json(&GameRow(record.clone(), *written_at)), index);
        }
        for deck in &state.decks {
            add(key::deck(deck.stored.link), json(deck), deck.names().map(key::deck_named).collect());
        }
        for (&code, challenge) in &state.challenges {
            let open = (!challenge.has_closed()).then(|| format!("{}{code}", key::OPEN_CHALLENGES));
            add(key::challenge(code), json(challenge), Vec::from_iter(open));
        }
        rows
    }

    /// Lists a player's finished games, the oldest first.
    pub fn games_of(&self, player: PlayerId) -> Vec<GameId> {
        let state = lock(&self.state);
        state.histories.get(&player).iter().flat_map(|it| &it.games).map(|&(id, _)| id).collect()
    }

    pub fn game_in(&self, room: RoomCode) -> Option<GameId> {
        lock(&self.state).rooms.get(&room)?.0.game
    }

    pub fn game_records(&self) -> Vec<GameRecord> {
        lock(&self.state).games.values().map(|(game, _)| game.record.clone()).collect()
    }

    /// Gives a deck's link and the ids of all its versions.
    pub fn names_of(&self, deck: DeckId) -> Vec<DeckId> {
        lock(&self.state).deck(deck).into_iter().flat_map(MemoryDeck::names).collect()
    }

    /// Deletes all but the `kept` last visited of the rooms that have no running game and no open challenge.
    pub fn expire_rooms(&self, kept: usize) {
        let State { rooms, games, challenges, .. } = &mut *lock(&self.state);
        let is_running = |id| games.get(&id).is_some_and(|(game, _)| game.record.result.is_none());
        let is_open = |code| challenges.get(&code).is_some_and(|it| !it.has_closed());
        let idle = rooms.iter().filter(|(_, (it, _))| !it.game.is_some_and(is_running));
        let idle = idle.filter(|(_, (it, _))| !it.challenge.is_some_and(is_open));
        let by_visit = BTreeSet::from_iter(idle.map(|(&code, &(_, visited_at))| (visited_at, code)));
        by_visit.into_iter().rev().skip(kept).for_each(|(_, code)| _ = rooms.remove(&code));
    }
}

impl State {
    fn people(&self) -> PeopleRow {
        PeopleRow {
            players: self.players.clone().into_iter().collect(),
            devices: self.devices.clone(),
            notices: self.notices.iter().map(|&(at, notice)| TimedNotice(at, notice)).collect(),
            erased_players: self.erased_players.iter().copied().collect(),
            erased_attempts: self.erased_attempts.iter().copied().collect(),
            tables: self.tables.clone().into_iter().collect(),
            uptime: self.uptime,
        }
    }

    fn load_people(&mut self, row: PeopleRow) {
        self.players.extend(row.players);
        self.devices.extend(row.devices);
        self.notices.extend(row.notices.into_iter().map(|TimedNotice(at, notice)| (at, notice)));
        self.erased_players.extend(row.erased_players);
        self.erased_attempts.extend(row.erased_attempts);
        self.tables.extend(row.tables);
        self.uptime = row.uptime;
    }
}

fn json(row: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(row).expect("its keys are strings")
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(damaged)
}

fn damaged<E>(_: E) -> StoreError {
    StoreError::Damaged
}
