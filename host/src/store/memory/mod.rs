//! A store in memory, in which no room or challenge expires by itself. A page keeps it as [rows](rows).

mod challenges;
mod decks;
mod erasing;
mod forms;
mod friends;
pub mod key;
mod merging;
mod players;
mod rows;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Mutex, MutexGuard},
};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{
        Credit, FinishedGame, GameRecord, PersonalBest, PlayerId, RoomRecord, RoomWrite, StoredGame,
        StoredRoom, credits, people_among,
    },
};
use flipshift_protocol::{
    Best, DeckId, Ending, GameId, GameSummary, History, Results, Rival, RoomCode, SeatIndex,
};
pub use merging::Merged;
use serde::{Deserialize, Serialize};

use super::{
    ChallengeStore, DeckStore, FriendStore, NewDevice, Notice, PlayerStore, Result, SignIn, Store,
    StoreError, StoredPersona, TokenHash,
    history::{GAMES_PER_PAGE, MAX_RIVALS, Paging, summarize},
};
use crate::lock;

pub struct MemoryStore {
    clock: Box<dyn Fn() -> i64 + Send + Sync>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The clock's time when the state was locked.
    now: i64,
    is_closed: bool,
    players: HashMap<PlayerId, players::MemoryPlayer>,
    devices: Vec<players::MemoryDevice>,
    pairings: HashMap<TokenHash, players::MemoryPairing>,
    /// Each has its time.
    notices: Vec<(i64, Notice)>,
    /// No write may name one of these players, or go to one of these attempts.
    erased_players: HashSet<PlayerId>,
    erased_attempts: HashSet<RoomCode>,
    /// The table of each two friends, who are in the order of their ids.
    tables: HashMap<[PlayerId; 2], RoomCode>,
    /// Each room has the time of its last visit.
    rooms: HashMap<RoomCode, (RoomRecord, i64)>,
    /// Each game has the time of its last write in seconds, which for a finished game is its end.
    games: HashMap<GameId, (StoredGame, u64)>,
    histories: HashMap<PlayerId, PlayerHistory>,
    /// The deck that was saved last is last.
    decks: Vec<decks::MemoryDeck>,
    challenges: HashMap<RoomCode, challenges::MemoryChallenge>,
    uptime: challenges::Uptime,
}

#[derive(Default, Serialize, Deserialize)]
struct PlayerHistory {
    games: Vec<(GameId, SeatIndex)>,
    rivals: BTreeMap<PlayerId, Rival>,
    bests: BTreeMap<String, Best>,
    /// The one who was last played with is last.
    friends: Vec<friends::MemoryFriend>,
}

/// Its clock stands still at the start of 1970.
impl Default for MemoryStore {
    fn default() -> Self {
        Self::new(|| 0)
    }
}

impl MemoryStore {
    /// `clock` gives the time in milliseconds since 1970.
    pub fn new(clock: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), state: Mutex::default() }
    }

    fn state(&self) -> Result<MutexGuard<'_, State>> {
        let mut state = lock(&self.state);
        state.now = (self.clock)();
        if state.is_closed { Err(StoreError::Closed) } else { Ok(state) }
    }
}

impl State {
    fn game(&self, id: GameId, max_actions: u64) -> Result<StoredGame> {
        let (game, _) = self.games.get(&id).ok_or(StoreError::Damaged)?;
        if game.actions.len() as u64 > max_actions { Err(StoreError::TooLong) } else { Ok(game.clone()) }
    }

    fn summary(&self, &(id, seat): &(GameId, SeatIndex)) -> Option<(GameSummary, Ending)> {
        let (StoredGame { record, .. }, ended_at) = self.games.get(&id)?;
        Some(summarize(id, record.settings.clone(), *ended_at, &record.players, seat, record.result.clone()?))
    }

    /// Finds any reason to refuse a write before it changes anything, so that it is whole or absent.
    fn check(&self, RoomWrite { code, room, game, actions, report }: &RoomWrite) -> Result<()> {
        let in_room = room.iter().flat_map(|room| room.people());
        let mut people = in_room.chain(game.iter().flat_map(|game| people_among(&game.players)));
        if people.any(|it| self.erased_players.contains(&it)) || self.erased_attempts.contains(code) {
            return Err(StoreError::Conflict);
        }
        let had = self.rooms.get(code).and_then(|(room, _)| room.chosen_deck());
        let chosen = room.as_ref().and_then(|room| room.chosen_deck()).filter(|&deck| Some(deck) != had);
        let new_game = game.as_ref().filter(|it| it.challenge.is_none() && !self.games.contains_key(&it.id));
        let dealt = new_game.and_then(|game| game.settings.deck());
        if !chosen.into_iter().chain(dealt).all(|deck| self.is_latest(deck)) {
            return Err(StoreError::DeckChanged);
        }
        let mut added = HashMap::<GameId, Vec<_>>::new();
        for append in actions {
            let stored = match self.games.get(&append.game) {
                Some((game, _)) => &game.actions[..],
                None if game.as_ref().is_some_and(|game| game.id == append.game) => &[],
                None => return Err(StoreError::Conflict),
            };
            let (added, index) = (added.entry(append.game).or_default(), append.index as usize);
            if index == stored.len() + added.len() {
                added.push(append.timed);
            } else if stored.iter().chain(&*added).nth(index) != Some(&append.timed) {
                return Err(StoreError::Conflict);
            }
        }
        let is_running = |code| self.challenges.get(code).is_some_and(|it| it.is_running(self.now));
        report.iter().all(|report| is_running(&report.challenge)).then_some(()).ok_or(StoreError::Conflict)
    }

    /// A finished game never changes again, so a write that is repeated credits it once.
    fn save_game(&mut self, room: RoomCode, record: GameRecord) {
        if self.games.get(&record.id).is_some_and(|(game, _)| game.record.result.is_some()) {
            return;
        }
        let now = self.now.unsigned_abs() / 1000;
        for credit in credits(&record) {
            self.histories.entry(credit.player).or_default().add(&record, credit, now);
        }
        self.tables.extend(record.pair().map(|pair| (pair, room)));
        let actions = self.games.remove(&record.id).map(|(game, _)| game.actions).unwrap_or_default();
        self.games.insert(record.id, (StoredGame { record, actions }, now));
    }
}

impl PlayerHistory {
    fn add(&mut self, game: &GameRecord, credit: Credit, ended_at: u64) {
        self.games.push((game.id, credit.seat));
        credit.meetings.into_iter().for_each(|meeting| self.meet(game, meeting, ended_at));
        for meeting in credit.head_to_heads {
            let stranger = Rival { name: String::new(), won: 0, lost: 0, tied: 0 };
            let rival = self.rivals.entry(meeting.rival).or_insert(stranger);
            rival.name = meeting.name.to_owned();
            rival.won += u32::from(meeting.won);
            rival.lost += u32::from(meeting.lost);
            rival.tied += u32::from(meeting.tied);
        }
        credit.best.into_iter().for_each(|best| self.offer_best(game, best));
    }

    fn offer_best(&mut self, game: &GameRecord, best: PersonalBest) {
        let PersonalBest { league, score, turns, duration_ms } = best;
        let new =
            Best { game: game.settings.clone(), id: game.id, score, turns, duration_ms, on_device: false };
        let rank = |best: &Best| (Reverse(best.score), best.turns, best.duration_ms);
        if self.bests.get(&league).is_none_or(|best| rank(&new) < rank(best)) {
            self.bests.insert(league, new);
        }
    }
}

#[async_trait]
impl Store for MemoryStore {
    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>> {
        Ok(self.state()?.sign_in(token))
    }

    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()> {
        self.state().map(|mut state| state.add_player(id, persona, first))
    }

    async fn load_room(&self, code: RoomCode, max_actions: u64) -> Result<Option<StoredRoom>> {
        let state = self.state()?;
        let Some((record, _)) = state.rooms.get(&code) else { return Ok(None) };
        let game = record.game.filter(|id| state.games.contains_key(id) || !record.has_former_player());
        let game = game.map(|id| state.game(id, max_actions)).transpose()?;
        Ok(Some(StoredRoom { record: record.clone(), game }))
    }

    async fn finished_game(&self, id: GameId, max_actions: u64) -> Result<Option<FinishedGame>> {
        let state = self.state()?;
        let ended = state.games.get(&id).and_then(|(game, at)| Some((game.record.result.clone()?, *at)));
        let Some((result, ended_at)) = ended else { return Ok(None) };
        Ok(Some(FinishedGame { game: state.game(id, max_actions)?, result, ended_at }))
    }

    async fn history(&self, player: PlayerId, page: usize) -> Result<Results> {
        let (state, empty) = (self.state()?, PlayerHistory::default());
        let history = state.histories.get(&player).unwrap_or(&empty);
        let Paging { page, pages, below } = Paging::new(history.games.len(), page);
        let summary = |game| state.summary(game);
        let (games, endings) =
            history.games[..below].iter().rev().take(GAMES_PER_PAGE).filter_map(summary).unzip();
        let mut rivals: Vec<Rival> = history.rivals.values().rev().cloned().collect();
        rivals.sort_by_key(|rival| Reverse(rival.won + rival.lost + rival.tied));
        rivals.truncate(MAX_RIVALS);
        let bests = history.bests.values().cloned().collect();
        Ok(Results { history: History { page, pages, games, rivals, bests }, endings })
    }

    async fn write(&self, write: RoomWrite) -> Result<()> {
        let state = &mut *self.state()?;
        state.check(&write)?;
        state.rooms.extend(write.room.map(|room| (write.code, (*room, state.now))));
        write.game.into_iter().for_each(|game| state.save_game(write.code, *game));
        write.report.into_iter().for_each(|report| state.save_report(*report));
        for append in write.actions {
            if let Some((game, _)) = state.games.get_mut(&append.game)
                && append.index == game.actions.len() as u64
            {
                game.actions.push(append.timed);
            }
        }
        Ok(())
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        let (mut state, now) = (lock(&self.state), (self.clock)());
        for code in rooms {
            state.rooms.entry(code).and_modify(|(_, visited_at)| *visited_at = now);
        }
    }

    async fn sweep(&self) -> Result<()> {
        self.state()?.sweep_players();
        self.close_overdue().await
    }

    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        Ok(self.state()?.deck(id).map(|deck| (deck.stored.summary.id, deck.lookalikes.clone())))
    }

    fn players(&self) -> &dyn PlayerStore {
        self
    }

    fn friends(&self) -> &dyn FriendStore {
        self
    }

    fn decks(&self) -> &dyn DeckStore {
        self
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        self
    }

    fn write_failure(&self) -> Option<StoreError> {
        None
    }

    async fn close(&self) {
        lock(&self.state).is_closed = true;
    }
}
