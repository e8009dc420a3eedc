//! The friends of the store in memory.

use std::collections::{BTreeMap, VecDeque};

use async_trait::async_trait;
use flipshift_engine::record::{GameRecord, Meeting, Player, PlayerId, RoomRecord, RoomWrite};
use flipshift_protocol::{Friend, ModeTally, Rivalry, RoomCode, Settings, SharedGame, SharedOutcome, Tally};
use serde::{Deserialize, Serialize};

use super::{MemoryStore, PlayerHistory, State};
use crate::store::{FriendStore, Result, StoredFriend, friends::tally_of, players::Page};

#[derive(Default, Serialize, Deserialize)]
pub struct MemoryFriend {
    pub id: PlayerId,
    pub hidden: bool,
    streak: i32,
    total: Tally,
    by_mode: BTreeMap<String, Tally>,
    /// The latest comes first.
    last: VecDeque<SharedGame>,
}

impl PlayerHistory {
    pub(super) fn meet(&mut self, game: &GameRecord, meeting: Meeting, ended_at: u64) {
        let Meeting { friend: id, outcome, score, their_score } = meeting;
        let known = self.friends.extract_if(.., |it| it.id == id).next();
        let (mut friend, mode) =
            (MemoryFriend { id, ..known.unwrap_or_default() }, game.settings.rules.mode());
        let added = tally_of(outcome);
        for tally in [&mut friend.total, friend.by_mode.entry(mode.into()).or_default()] {
            (tally.won, tally.lost) = (tally.won + added.won, tally.lost + added.lost);
            (tally.tied, tally.together) = (tally.tied + added.tied, tally.together + added.together);
        }
        friend.streak = match outcome {
            SharedOutcome::Won => friend.streak.max(0) + 1,
            SharedOutcome::Lost => friend.streak.min(0) - 1,
            SharedOutcome::Tied => 0,
            _ => friend.streak,
        };
        friend.last.push_front(SharedGame {
            id: game.id,
            mode: mode.into(),
            ended_at,
            outcome,
            score,
            their_score,
            on_device: false,
        });
        friend.last.truncate(Rivalry::LAST_GAMES);
        self.friends.push(friend);
    }
}

impl State {
    fn friends_of(&self, player: PlayerId) -> impl Iterator<Item = &MemoryFriend> {
        self.histories.get(&player).into_iter().flat_map(|history| history.friends.iter().rev())
    }

    fn friend(&self, player: PlayerId, friend: PlayerId) -> Option<&MemoryFriend> {
        self.friends_of(player).find(|it| it.id == friend)
    }

    fn show_friend(&self, player: PlayerId, kept: &MemoryFriend) -> Option<StoredFriend> {
        let MemoryFriend { id, hidden, streak, total: tally, .. } = *kept;
        let (persona, played_at) = (&self.players.get(&id)?.persona.persona, kept.last.front()?.ended_at);
        let (name, picture) = (persona.name.clone(), persona.picture);
        Some(StoredFriend {
            friend: Friend { id: id.into(), name, picture, tally, waiting: false, played_at, hidden },
            has_hidden: self.friend(id, player)?.hidden,
            streak,
            table: self.tables.get(&[player.min(id), player.max(id)]).copied(),
        })
    }
}

#[async_trait]
impl FriendStore for MemoryStore {
    async fn list(&self, player: PlayerId, hidden: bool, page: Page) -> Result<Vec<StoredFriend>> {
        let state = self.state()?;
        let wanted = state.friends_of(player).filter(|it| it.hidden == hidden);
        Ok(page.of(wanted).filter_map(|it| state.show_friend(player, it)).collect())
    }

    async fn find(&self, player: PlayerId, friend: PlayerId) -> Result<Option<StoredFriend>> {
        let state = self.state()?;
        Ok(state.friend(player, friend).and_then(|it| state.show_friend(player, it)))
    }

    async fn games(&self, player: PlayerId, friend: PlayerId) -> Result<(Vec<ModeTally>, Vec<SharedGame>)> {
        let state = self.state()?;
        let Some(kept) = state.friend(player, friend) else { return Ok(Default::default()) };
        let by_mode = kept.by_mode.iter().map(|(mode, &tally)| ModeTally { mode: mode.clone(), tally });
        Ok((by_mode.collect(), kept.last.clone().into()))
    }

    async fn last_game(
        &self,
        player: PlayerId,
        friend: PlayerId,
    ) -> Result<Option<(Settings, Vec<Option<Player>>)>> {
        let state = self.state()?;
        let last = state.friend(player, friend).and_then(|it| state.games.get(&it.last.front()?.id));
        Ok(last.map(|(game, _)| (game.record.settings.clone(), game.record.players.clone())))
    }

    async fn hide(&self, player: PlayerId, friend: PlayerId, hidden: bool) -> Result<()> {
        let mut state = self.state()?;
        let friends = state.histories.get_mut(&player).into_iter().flat_map(|history| &mut history.friends);
        friends.filter(|it| it.id == friend).for_each(|it| it.hidden = hidden);
        Ok(())
    }

    async fn open_table(&self, earlier: Option<RoomCode>, code: RoomCode, room: RoomRecord) -> Result<()> {
        let state = &mut *self.state()?;
        let write = RoomWrite { room: Some(Box::new(room.clone())), ..RoomWrite::to(code) };
        if let Some(pair) = room.pair
            && state.tables.get(&pair) == earlier.as_ref()
            && !state.rooms.contains_key(&code)
            && state.check(&write).is_ok()
        {
            state.tables.insert(pair, code);
            state.rooms.insert(code, (room, state.now));
        }
        Ok(())
    }
}
