//! What the server keeps about a player: in short for each of their devices, and in full for them to save.

use std::{collections::BTreeSet, mem, sync::Arc};

use flipshift_engine::record::Entry;
use flipshift_protocol::{FriendId, ListedChallenge, Overview, Problem};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Caller, PlayerService, devices::device_list};
use crate::{
    limits::Quota,
    store::{StoreError, players::Page},
};

/// An export holds one page of a list in memory, and then lets others have their turn.
const ITEMS_AT_ONCE: usize = 100;
const MAX_UNFINISHED_GAMES: usize = 1000;

/// The lists that can have any length, in the order that they are written.
const LISTS: [(&str, List); 6] = [
    ("people", List::People { hidden: false }),
    ("hidden_people", List::People { hidden: true }),
    ("challenges", List::Challenges),
    ("homework", List::Homework),
    ("practice", List::Practice),
    ("games", List::Games),
];

#[derive(Clone, Copy)]
enum List {
    People { hidden: bool },
    Challenges,
    Homework,
    Practice,
    Games,
}

impl List {
    /// One deck's answers are a long list themselves.
    fn items_at_once(self) -> usize {
        if matches!(self, Self::Practice) { 1 } else { ITEMS_AT_ONCE }
    }
}

/// Writes a player's data as one JSON object, piece by piece.
pub struct DataExport {
    players: Arc<PlayerService>,
    caller: Caller,
    /// What comes before the next page.
    unsent: String,
    lists_done: usize,
    items_read: usize,
    has_item: bool,
}

impl PlayerService {
    pub(crate) async fn overview(&self, caller: Caller) -> Result<Overview, Problem> {
        let (account, most) = (self.account(caller).await?, Overview::MAX_LISTED);
        let _turn = self.reads.turn(caller.requester()).await;
        let (mut homework, mut practised_at) = (Vec::new(), None);
        if let Some(store) = self.services.store.homework() {
            homework
                .extend(store.of_player(caller.player, Page::first(most)).await?.into_iter().map(|it| it.0));
        }
        if let Some(store) = self.services.store.practice() {
            practised_at = store.last_at(caller.player).await?;
        }
        Ok(Overview {
            homework,
            practised_at,
            games: self.store().unfinished_games(caller.player, most).await?,
            challenges: self.store().challenges_of(caller.player, false, Page::first(most)).await?,
            finished_games: account.finished_games,
            decks: account.decks,
            devices: account.devices.iter().filter(|it| it.ends_at.is_none()).count(),
            has_recovery_key: account.key_maker.is_some(),
        })
    }

    pub async fn export(self: &Arc<Self>, caller: Caller) -> Result<DataExport, Problem> {
        caller.require_own_device()?;
        self.services.quotas.spend(caller.address, Quota::Record)?;
        let (account, store, player) = (self.account(caller).await?, &self.services.store, caller.player);
        let (devices, _turn) = (device_list(&account, caller), self.reads.turn(caller.requester()).await);
        let decks = store.decks().summaries_json(player).await?;
        let bests = store.history(player, 0).await?.history.bests;
        let unfinished = self.store().unfinished_games(player, MAX_UNFINISHED_GAMES).await?;
        let head = json!({
            "id": FriendId::from(player),
            "name": account.persona.name,
            "picture": account.persona.picture,
            "chosen_at": account.persona.chosen_at,
            "created_at": account.created_at / 1000,
            "devices": devices.devices,
            "has_recovery_key": devices.has_recovery_key,
            "bests": bests,
            "unfinished_games": unfinished,
        });
        // The object is left open for the lists.
        let mut unsent = head.to_string();
        unsent.pop();
        unsent += &format!(r#","decks":[{}]"#, decks.join(","));
        Ok(DataExport {
            players: Arc::clone(self),
            caller,
            unsent,
            lists_done: 0,
            items_read: 0,
            has_item: false,
        })
    }
}

impl DataExport {
    /// Gives `None` after the last piece.
    pub async fn next_piece(&mut self) -> Result<Option<String>, Problem> {
        let Some(&(name, list)) = LISTS.get(self.lists_done) else { return Ok(None) };
        let items = self.read(list, Page { skip: self.items_read, most: list.items_at_once() }).await?;
        let mut piece = mem::take(&mut self.unsent);
        if self.items_read == 0 {
            piece += &format!(r#","{name}":["#);
        }
        self.items_read += items.len();
        for item in items.iter().flatten() {
            piece.extend(mem::replace(&mut self.has_item, true).then_some(','));
            piece += item;
        }
        if items.len() < list.items_at_once() {
            (self.lists_done, self.items_read, self.has_item) = (self.lists_done + 1, 0, false);
            piece += if self.lists_done == LISTS.len() { "]}" } else { "]" };
        }
        Ok(Some(piece))
    }

    /// Gives the JSON of each item, or `None` for one that cannot be read.
    async fn read(&self, list: List, page: Page) -> Result<Vec<Option<String>>, StoreError> {
        let (store, player) = (&self.players.services.store, self.caller.player);
        let _turn = self.players.reads.turn(self.caller.requester()).await;
        let mut items = Vec::new();
        match list {
            List::People { hidden } => {
                items.extend(
                    store.friends().list(player, hidden, page).await?.iter().map(|it| to_json(&it.friend)),
                );
            }
            List::Challenges => {
                for challenge in store.players().challenges_of(player, true, page).await? {
                    let entry = store.challenges().entry(challenge.code, player).await?;
                    items.push(to_json(&with_entry(&challenge, entry)));
                }
            }
            List::Homework => {
                let Some(homework) = store.homework() else { return Ok(items) };
                for (listed, effort) in homework.of_player(player, page).await? {
                    let mut item = json!(listed);
                    effort.into_iter().for_each(|effort| item["effort"] = json!(effort));
                    items.push(to_json(&item));
                }
            }
            List::Practice => {
                let Some(practice) = store.practice() else { return Ok(items) };
                // A new answer must not move a deck to a page that has been written.
                let decks = BTreeSet::from_iter(practice.logs(player).await?.iter().map(|log| log.deck));
                for deck in decks.into_iter().skip(page.skip).take(page.most) {
                    let mut answers = practice.answers(player, deck).await?;
                    answers.sort_by_key(|it| (it.at, it.id));
                    items.push(
                        to_json(&answers)
                            .map(|answers| format!(r#"{{"deck":"{deck}","answers":{answers}}}"#)),
                    );
                }
            }
            List::Games => {
                items.extend(
                    store
                        .players()
                        .finished_games(player, page)
                        .await?
                        .iter()
                        .map(|it| to_json(it.as_ref()?)),
                );
            }
        }
        Ok(items)
    }
}

fn to_json(item: &impl Serialize) -> Option<String> {
    serde_json::to_string(item).ok()
}

fn with_entry(challenge: &ListedChallenge, own: Option<Entry>) -> Value {
    let mut item = json!(challenge);
    if let Some(Entry { number, struck, name_struck, progress, .. }) = own {
        item["entry"] =
            json!({"entrant": number, "struck": struck, "name_struck": name_struck, "progress": progress});
    }
    item
}
