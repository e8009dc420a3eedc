//! Adds what another store in memory holds, such as one that was read from a person's file.

use std::{collections::HashSet, mem};

use flipshift_engine::{
    games::TimedAction,
    record::{Absences, GameRecord, Playback, PlayerId, StoredGame, StoredRoom, credits},
    room::ReplayedRoom,
};
use flipshift_protocol::{DeckLink, GameId, Settings, Setup};

use super::{MemoryStore, State, key};
use crate::{lock, store::TokenHash};

/// What a merge has added. The actions of its games and the media of its decks have yet to be copied.
#[derive(Default)]
pub struct Merged {
    pub games: Vec<GameRecord>,
    /// The link that each deck had in the other store, and the one that it has now.
    pub decks: Vec<(DeckLink, DeckLink)>,
}

impl MemoryStore {
    /// Lists each token with its player.
    pub fn tokens(&self) -> Vec<(TokenHash, PlayerId)> {
        lock(&self.state).devices.iter().map(|it| (it.token, it.player)).collect()
    }

    pub fn has_player(&self, id: PlayerId) -> bool {
        lock(&self.state).players.contains_key(&id)
    }

    /// Whether a player has or has had this id.
    pub fn has_had(&self, id: PlayerId) -> bool {
        let state = lock(&self.state);
        state.players.contains_key(&id) || state.erased_players.contains(&id)
    }

    /// Plays every game again, and gives the key of a row that does not hold, if there is one.
    pub fn find_flaw(&self, actions_of: impl Fn(GameId) -> Option<Vec<TimedAction>>) -> Option<String> {
        let state = lock(&self.state);
        let whole = |id| {
            Some(StoredGame { record: state.games.get(&id)?.0.record.clone(), actions: actions_of(id)? })
        };
        let game = || state.games.keys().find(|&&id| !whole(id).is_some_and(game_holds));
        let room = || {
            state.rooms.iter().find(|(_, (record, _))| {
                let (seats, game) = (record.seats.len(), record.game.and_then(whole));
                let fits = record.host < seats
                    && record.first_mover.is_none_or(|seat| seat < seats)
                    && are_allowed(&record.settings, seats)
                    && game.as_ref().is_none_or(|game| game.record.players.len() == seats);
                !fits || ReplayedRoom::try_from(StoredRoom { record: record.clone(), game }).is_err()
            })
        };
        let deck = || state.decks.iter().find(|deck| !deck.holds());
        let challenge = || state.challenges.values().find(|it| !are_allowed(&it.record.terms.settings, 1));
        (game().map(|&id| key::game(id)))
            .or_else(|| room().map(|(&code, _)| key::room(code)))
            .or_else(|| deck().map(|it| key::deck(it.stored.link)))
            .or_else(|| challenge().map(|it| key::challenge(it.record.code)))
    }

    /// Adds all that it lacks, and keeps its own of what both have. A person must have the same id in both.
    pub fn merge(&self, other: Self) -> Merged {
        let (state, mut other) = (&mut *lock(&self.state), mem::take(&mut *lock(&other.state)));
        other.players.retain(|id, _| !state.players.contains_key(id));
        state.devices.extend(other.devices.extract_if(.., |it| other.players.contains_key(&it.player)));
        state.players.extend(other.players);
        for challenge in other.challenges.into_values() {
            state.merge_challenge(challenge, other.uptime);
        }

        other.games.retain(|id, _| !state.games.contains_key(id));
        other.rooms.retain(|&code, (room, _)| {
            let entries = room.challenge.map(|challenge| state.challenges.get(&challenge));
            !state.rooms.contains_key(&code)
                && room.game.is_some_and(|id| other.games.contains_key(&id))
                && entries.is_none_or(|it| it.is_some_and(|challenge| challenge.has_attempt_in(code)))
        });
        let in_rooms: HashSet<GameId> = other.rooms.values().filter_map(|(room, _)| room.game).collect();
        other.games.retain(|id, (game, _)| game.record.result.is_some() || in_rooms.contains(id));
        let games: Vec<_> = other.games.values().map(|(game, _)| game.record.clone()).collect();
        for code in other.rooms.keys() {
            state.erased_attempts.remove(code);
        }
        state.rooms.extend(other.rooms);
        state.games.extend(other.games);
        if !games.is_empty() {
            state.credit_again();
        }
        Merged { games, decks: other.decks.into_iter().filter_map(|deck| state.merge_deck(deck)).collect() }
    }
}

impl State {
    /// Makes the histories anew, so that they are in the order in which the games ended.
    fn credit_again(&mut self) {
        let (earlier, mut games) = (mem::take(&mut self.histories), Vec::from_iter(self.games.values()));
        games.sort_by_key(|(game, ended_at)| (*ended_at, game.record.id));
        for (StoredGame { record, .. }, ended_at) in games {
            for credit in credits(record) {
                self.histories.entry(credit.player).or_default().add(record, credit, *ended_at);
            }
        }
        for (player, history) in &mut self.histories {
            let hidden = || earlier.get(player).into_iter().flat_map(|it| &it.friends).filter(|it| it.hidden);
            history
                .friends
                .iter_mut()
                .for_each(|friend| friend.hidden = hidden().any(|it| it.id == friend.id));
        }
    }
}

fn game_holds(StoredGame { record, actions }: StoredGame) -> bool {
    let outcome = |game: &GameRecord| game.result.clone().map(|it| (it.winners, it.scores, it.turns));
    let unseen = record.result.as_ref().map(|it| it.unseen.clone()).unwrap_or_default();
    let (stored, absences) = (outcome(&record), Absences { unseen, removed: Vec::new() });
    are_allowed(&record.settings, record.players.len())
        && Playback::open(GameRecord { result: None, ..record }).is_ok_and(|mut playback| {
            playback.set_absences(&absences);
            playback.replay(&actions, drop).is_ok() && outcome(playback.record()) == stored
        })
}

fn are_allowed(settings: &Settings, seats: usize) -> bool {
    let setup = Setup::new(settings, seats);
    setup.check().is_ok() || seats == 1 && setup.check_for_challenge().is_ok()
}
