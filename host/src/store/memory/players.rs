//! The players, devices and pairings of the store in memory.

use std::{cmp::Reverse, collections::hash_map::Entry, time::Duration};

use async_trait::async_trait;
use flipshift_engine::record::{PlayerId, RoomRecord};
use flipshift_protocol::{
    DeviceId, EntrantNumber, GameSummary, ListedChallenge, PAIRING_LIFETIME, RoomCode, UnfinishedGame,
};
use serde::{Deserialize, Serialize};

use super::{
    MemoryStore, State,
    forms::{DeviceForm, PersonaForm, TokenForm},
};
use crate::store::{
    Account, NewDevice, Notice, PairingSide, PlayerStore, Result, SignIn, StoredDevice, StoredPairing,
    StoredPersona, TokenHash, Voucher,
    challenges::millis,
    players::{NOTICE_LIFETIME, NOTICE_OVERLAP, Page, unfinished_game},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct MemoryPlayer {
    #[serde(with = "PersonaForm")]
    pub persona: StoredPersona,
    created_at: u64,
    /// The recovery key, and the device that made it. A page's host gives out none.
    #[serde(skip)]
    key: Option<(TokenHash, DeviceId)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MemoryDevice {
    pub player: PlayerId,
    #[serde(with = "TokenForm")]
    pub token: TokenHash,
    #[serde(with = "DeviceForm")]
    device: StoredDevice,
}

pub struct MemoryPairing {
    pub player: PlayerId,
    created_at: i64,
    request: Option<(String, TokenHash)>,
    /// This is indexed by [`PairingSide`].
    seen_at: [i64; 2],
}

impl MemoryDevice {
    fn works_at(&self, now: i64) -> bool {
        self.device.ends_at.is_none_or(|at| at > now.unsigned_abs())
    }

    fn notice(&self) -> Notice {
        Notice::SignedOut(self.player, self.device.id)
    }
}

impl State {
    pub(super) fn sign_in(&self, token: TokenHash) -> Option<SignIn> {
        let MemoryDevice { player, device, .. } =
            self.devices.iter().find(|it| it.token == token && it.works_at(self.now))?;
        let (persona, now) = (self.players.get(player)?.persona.clone(), self.now.unsigned_abs());
        Some(SignIn { player: *player, device: device.id, ends_at: device.ends_at, persona, now })
    }

    pub(super) fn add_player(&mut self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) {
        let new = MemoryPlayer { persona: persona.clone(), created_at: self.now.unsigned_abs(), key: None };
        self.players.entry(id).or_insert(new);
        self.add_device(id, first);
    }

    fn add_device(&mut self, player: PlayerId, new: &NewDevice) {
        let ends_at = new.lifetime.map(|time| (self.now + millis(time)).unsigned_abs());
        let device =
            StoredDevice { id: new.id, name: new.name.clone(), added_at: self.now.unsigned_abs(), ends_at };
        self.devices.push(MemoryDevice { player, token: new.token, device });
    }

    fn devices_of(&self, player: PlayerId) -> impl Iterator<Item = &StoredDevice> {
        self.devices
            .iter()
            .filter(move |it| it.player == player && it.works_at(self.now))
            .map(|it| &it.device)
    }

    fn key_owner(&self, key: TokenHash) -> Option<PlayerId> {
        self.players.iter().find(|(_, it)| it.key.is_some_and(|(own, _)| own == key)).map(|(&id, _)| id)
    }

    pub(super) fn sweep_players(&mut self) {
        let Self { now, devices, pairings, notices, .. } = self;
        let oldest = *now - millis(NOTICE_LIFETIME);
        notices.extend(devices.extract_if(.., |it| !it.works_at(*now)).map(|it| (*now, it.notice())));
        notices.retain(|&(at, _)| at > oldest);
        pairings.retain(|_, it| it.created_at > oldest);
    }
}

#[async_trait]
impl PlayerStore for MemoryStore {
    async fn account(&self, player: PlayerId) -> Result<Option<Account>> {
        let state = self.state()?;
        Ok(state.players.get(&player).map(|it| Account {
            persona: it.persona.persona.clone(),
            created_at: it.created_at,
            devices: state.devices_of(player).cloned().collect(),
            key_maker: it.key.map(|(_, maker)| maker),
            finished_games: state.histories.get(&player).map_or(0, |history| history.games.len() as u64),
            decks: state.decks.iter().filter(|deck| deck.stored.owner == player).count(),
        }))
    }

    async fn set_persona(&self, player: PlayerId, new: &StoredPersona) -> Result<()> {
        if let Some(MemoryPlayer { persona: old, .. }) = self.state()?.players.get_mut(&player)
            && old.persona.chosen_at <= new.persona.chosen_at
        {
            old.clone_from(new);
        }
        Ok(())
    }

    async fn add_device(&self, player: PlayerId, device: &NewDevice, voucher: Voucher) -> Result<()> {
        let mut state = self.state()?;
        let holds = match voucher {
            Voucher::RecoveryKey(key) => state.key_owner(key) == Some(player),
            Voucher::Pairing { code, by } => {
                state.pairings.remove(&code).is_some() && state.devices_of(player).any(|it| it.id == by)
            }
        };
        if holds {
            state.add_device(player, device);
        }
        Ok(())
    }

    async fn revoke(&self, player: PlayerId, device: DeviceId) -> Result<()> {
        let State { now, players, devices, notices, .. } = &mut *self.state()?;
        let revoked = devices.extract_if(.., |it| (it.player, it.device.id) == (player, device));
        notices.extend(revoked.map(|it| (*now, it.notice())));
        players.get_mut(&player).and_then(|it| it.key.take_if(|(_, maker)| *maker == device));
        Ok(())
    }

    async fn set_recovery_key(&self, player: PlayerId, key: TokenHash, by: DeviceId) -> Result<()> {
        let mut state = self.state()?;
        if state.devices_of(player).any(|it| it.id == by) {
            state.players.entry(player).and_modify(|it| it.key = Some((key, by)));
        }
        Ok(())
    }

    async fn find_by_recovery_key(&self, key: TokenHash) -> Result<Option<PlayerId>> {
        Ok(self.state()?.key_owner(key))
    }

    async fn open_pairing(&self, code: TokenHash, player: PlayerId) -> Result<bool> {
        let State { now, pairings, .. } = &mut *self.state()?;
        let Entry::Vacant(place) = pairings.entry(code) else { return Ok(false) };
        place.insert(MemoryPairing { player, created_at: *now, request: None, seen_at: [*now; 2] });
        Ok(true)
    }

    async fn request_pairing(&self, code: TokenHash, device: &str, token: TokenHash) -> Result<bool> {
        let State { now, pairings, .. } = &mut *self.state()?;
        let is_open =
            |it: &&mut MemoryPairing| it.request.is_none() && *now - it.created_at < millis(PAIRING_LIFETIME);
        let Some(pairing) = pairings.get_mut(&code).filter(is_open) else { return Ok(false) };
        (pairing.request, pairing.seen_at) = (Some((device.into(), token)), [*now; 2]);
        Ok(true)
    }

    async fn pairing(&self, code: TokenHash) -> Result<Option<StoredPairing>> {
        let state = self.state()?;
        Ok(state.pairings.get(&code).map(|MemoryPairing { request, seen_at: [one, other], .. }| {
            let silence = Duration::from_millis((state.now - one.min(other)).try_into().unwrap_or(0));
            StoredPairing { request: request.clone(), silence }
        }))
    }

    async fn touch_pairing(&self, code: TokenHash, side: PairingSide) -> Result<()> {
        let State { now, pairings, .. } = &mut *self.state()?;
        pairings.entry(code).and_modify(|it| it.seen_at[side as usize] = *now);
        Ok(())
    }

    async fn end_pairing(&self, code: TokenHash) -> Result<()> {
        self.state()?.pairings.remove(&code);
        Ok(())
    }

    async fn notices(&self, read_at: Option<u64>) -> Result<(u64, Vec<Notice>)> {
        let state = self.state()?;
        let since = read_at.map_or(state.now, |at| state.now.min(at.cast_signed())) - millis(NOTICE_OVERLAP);
        let recent = state.notices.iter().filter(|&&(at, _)| at > since).map(|&(_, notice)| notice);
        let expired = state.devices.iter().filter(|it| !it.works_at(state.now)).map(MemoryDevice::notice);
        Ok((state.now.unsigned_abs(), recent.chain(expired).collect()))
    }

    async fn unfinished_games(&self, player: PlayerId, most: usize) -> Result<Vec<UnfinishedGame>> {
        let state = self.state()?;
        let is_playing = |room: &RoomRecord| {
            let game = room.game.and_then(|id| state.games.get(&id));
            game.is_some_and(|(game, _)| game.record.result.is_none())
                && room.playing().any(|it| it == player)
        };
        let mut rooms: Vec<_> = state.rooms.iter().filter(|(_, (room, _))| is_playing(room)).collect();
        rooms.sort_by_key(|&(code, (_, visited_at))| (Reverse(visited_at), code));
        let games = rooms.into_iter().filter_map(|(&code, (room, _))| {
            let challenge = room.challenge.and_then(|code| state.challenges.get(&code));
            let title =
                challenge.filter(|it| it.is_running(state.now)).map(|it| it.record.terms.title.clone());
            unfinished_game(code, room, player, title)
        });
        Ok(games.take(most).collect())
    }

    async fn challenges_of(
        &self,
        player: PlayerId,
        with_daily: bool,
        page: Page,
    ) -> Result<Vec<ListedChallenge>> {
        let state = self.state()?;
        let wanted = state.challenges.values().filter(|it| with_daily || !it.is_daily());
        let mut listed: Vec<_> = wanted.filter_map(|it| it.listed_for(player, state.now)).collect();
        listed.sort_by_key(|(at, challenge)| (Reverse(*at), challenge.code));
        Ok(page.of(listed).map(|(_, challenge)| challenge).collect())
    }

    async fn finished_games(&self, player: PlayerId, page: Page) -> Result<Vec<Option<GameSummary>>> {
        let state = self.state()?;
        let games = state.histories.get(&player).map_or(&[][..], |history| &history.games);
        Ok(page.of(games).map(|game| state.summary(game).map(|(summary, _)| summary)).collect())
    }

    /// Nothing can come between two steps here, so this does all of it.
    async fn begin_erasure(&self, player: PlayerId) -> Result<()> {
        self.state().map(|mut state| state.erase_player(player))
    }

    async fn finish_erasure(&self, player: PlayerId) -> Result<()> {
        self.state().map(|mut state| state.post(Notice::Erased(player)))
    }

    async fn erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()> {
        self.state().map(|mut state| state.erase_entry(challenge, number))
    }
}
