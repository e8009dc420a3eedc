//! The store of a device. It has no queries of its own: each call names the rows that it needs, and the store in
//! memory answers from those.

pub mod actions;
pub mod answers;
mod challenges;
mod decks;
mod friends;
pub mod keys;
mod players;
mod view;

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use async_trait::async_trait;
pub use decks::{purge, relink, save_version};
use flipshift_engine::{
    games::Lookalikes,
    record::{FinishedGame, GameRecord, PlayerId, RoomWrite, StoredRoom, credits, people_among},
};
use flipshift_host::{
    lock,
    store::{
        ChallengeStore, DeckStore, FriendStore, MemoryStore, NewDevice, PlayerStore, PracticeStore, Result,
        SignIn, Store, StoreError, StoredPersona, TokenHash,
        history::{GAMES_PER_PAGE, Paging},
        key,
    },
};
use flipshift_protocol::{DeckId, GameId, Results, RoomCode};
pub use view::{View, ready};

use crate::storage::{Storage, Transaction};

/// Rooms with nothing left to play would otherwise grow with every game. Their games stay.
const IDLE_ROOMS_KEPT: usize = 50;

/// Gives the time in milliseconds since 1970.
pub type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;

pub struct DeviceStore {
    pub storage: Storage,
    pub clock: Clock,
    /// A random name for this tab.
    pub tab: String,
    /// The rooms that are awake here. Another tab takes one over by loading it, and this one cannot take it back
    /// until all who were in it here have gone.
    awake: Mutex<HashSet<RoomCode>>,
}

impl DeviceStore {
    pub fn new(storage: Storage, clock: Clock, tab: String) -> Self {
        Self { storage, clock, tab, awake: Mutex::default() }
    }

    pub async fn with<T: Send>(&self, mut job: impl FnMut(&mut View) -> Result<T> + Send) -> Result<T> {
        self.storage.transact(|rows| job(&mut View::new(rows, (self.clock)()))).await
    }

    async fn read<T: Send>(
        &self,
        keys: &[&str],
        ask: impl Fn(&MemoryStore) -> Result<T> + Sync,
    ) -> Result<T> {
        self.with(|view| ask(view.load_all(keys).memory()?)).await
    }

    async fn change<T: Send>(
        &self,
        keys: &[&str],
        ask: impl Fn(&MemoryStore) -> Result<T> + Sync,
    ) -> Result<T> {
        self.with(|view| view.load_all(keys).change(&ask)).await
    }

    /// Whether another tab has taken over a room that is awake here.
    pub async fn has_lost_a_room(&self) -> bool {
        let awake = lock(&self.awake).clone();
        let lost =
            |rows: &mut Transaction| Ok(awake.iter().filter(|&&it| self.is_anothers(rows, it)).count());
        !awake.is_empty() && self.storage.transact(lost).await.is_ok_and(|lost| lost > 0)
    }

    fn is_anothers(&self, rows: &mut Transaction, room: RoomCode) -> bool {
        rows.get(&keys::runner(room)).is_some_and(|tab| tab != self.tab)
    }
}

/// Puts a game in line for a server, if it has ended and counts for someone.
pub fn mark_unsent(rows: &mut Transaction, game: &GameRecord) {
    if game.challenge.is_none() && !credits(game).is_empty() {
        rows.put_json(keys::unsent(game.id), &people_among(&game.players));
    }
}

#[async_trait]
impl Store for DeviceStore {
    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>> {
        self.read(&[], |it| ready(it.find_player(token))).await
    }

    /// Of two tabs that add a player for one token, only the first does.
    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()> {
        self.change(&[], |it| match ready(it.find_player(first.token))? {
            Some(_) => Ok(()),
            None => ready(it.add_player(id, persona, first)),
        })
        .await
    }

    async fn load_room(&self, code: RoomCode, max_actions: u64) -> Result<Option<StoredRoom>> {
        let was_awake = lock(&self.awake).contains(&code);
        let load = |view: &mut View| {
            if self.is_anothers(view.rows, code) && was_awake {
                return Err(StoreError::Elsewhere);
            }
            let game = view.load(&key::room(code)).memory()?.game_in(code);
            let actions = game.map(|id| actions::read(view.rows, id, max_actions)).transpose()?;
            let room = ready(view.load_all(game.map(key::game)).memory()?.load_room(code, max_actions))?;
            let Some(mut room) = room else { return Ok(None) };
            room.game.iter_mut().zip(actions).for_each(|(game, actions)| game.actions = actions);
            view.rows.put(keys::runner(code), self.tab.clone());
            view.change(|it| {
                it.touch(vec![code]);
                Ok(Some(room))
            })
        };
        let room = self.with(load).await?;
        lock(&self.awake).extend(room.is_some().then_some(code));
        Ok(room)
    }

    async fn finished_game(&self, id: GameId, max_actions: u64) -> Result<Option<FinishedGame>> {
        self.with(|view| {
            let actions = actions::read(view.rows, id, max_actions);
            let mut found = ready(view.load(&key::game(id)).memory()?.finished_game(id, max_actions))?;
            if let Some(finished) = &mut found {
                finished.game.actions = actions?;
            }
            Ok(found)
        })
        .await
    }

    async fn history(&self, player: PlayerId, page: usize) -> Result<Results> {
        self.with(|view| {
            let games = view.load(&key::history(player)).memory()?.games_of(player);
            let shown = games[..Paging::new(games.len(), page).below].iter().rev().take(GAMES_PER_PAGE);
            ready(view.load_all(shown.map(|&id| key::game(id))).memory()?.history(player, page))
        })
        .await
    }

    async fn write(&self, mut write: RoomWrite) -> Result<()> {
        let (code, appends) = (write.code, std::mem::take(&mut write.actions));
        let (room, game) = (write.room.as_deref(), write.game.as_deref());
        let decks =
            room.and_then(|it| it.chosen_deck()).into_iter().chain(game.and_then(|it| it.settings.deck()));
        let mut needed = Vec::from_iter(decks.map(key::deck_named).chain([key::room(code)]));
        needed
            .extend(game.map(|it| it.id).into_iter().chain(appends.iter().map(|it| it.game)).map(key::game));
        needed.extend(game.into_iter().flat_map(credits).map(|it| key::history(it.player)));
        needed.extend(write.report.as_ref().map(|it| key::challenge(it.challenge)));
        let store = |view: &mut View| {
            let (runner, records) = (view.rows.get(&keys::runner(code)), view.load_all(&needed).memory());
            let records = records.map(MemoryStore::game_records);
            // These rows are asked for before the first stop, so that a move takes one read.
            let appended: Vec<_> = appends.iter().map(|it| actions::append(view.rows, it)).collect();
            let (records, is_known) = (records?, |id| game.is_some_and(|it| it.id == id));
            match runner {
                Some(tab) if tab != self.tab => return Err(StoreError::Elsewhere),
                Some(_) => {}
                None => view.rows.put(keys::runner(code), self.tab.clone()),
            }
            if !appends.iter().all(|it| is_known(it.game) || records.iter().any(|known| known.id == it.game))
            {
                return Err(StoreError::Conflict);
            }
            appended.into_iter().collect::<Result<()>>()?;
            if let Some(game) =
                game.filter(|game| records.iter().all(|it| it.id != game.id || it.result.is_none()))
            {
                mark_unsent(view.rows, game);
            }
            view.change(|it| ready(it.write(write.clone())))
        };
        self.with(store).await?;
        lock(&self.awake).insert(code);
        Ok(())
    }

    /// A room's visit is noted when it is loaded.
    fn touch(&self, _: Vec<RoomCode>) {}

    fn release(&self, code: RoomCode) {
        lock(&self.awake).remove(&code);
    }

    async fn sweep(&self) -> Result<()> {
        self.change(&[key::ROOMS, key::RUNNING_GAMES, key::OPEN_CHALLENGES], |it| {
            ready(it.sweep()).map(|()| it.expire_rooms(IDLE_ROOMS_KEPT))
        })
        .await
    }

    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        self.read(&[&key::deck_named(id)], |it| ready(it.latest_deck(id))).await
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

    fn practice(&self) -> Option<&dyn PracticeStore> {
        Some(self)
    }

    /// A write that the browser will not take is kept in memory.
    fn write_failure(&self) -> Option<StoreError> {
        None
    }

    async fn close(&self) {}
}
