//! Erasing a player or an entry from the store in memory.

use flipshift_engine::record::{Entry, PlayerId, credits, forget_among};
use flipshift_protocol::{EntrantNumber, RoomCode};

use super::State;
use crate::store::{Notice, players::is_deleted_with};

impl State {
    pub(super) fn post(&mut self, notice: Notice) {
        self.notices.push((self.now, notice));
    }

    pub(super) fn erase_player(&mut self, erased: PlayerId) {
        self.erased_players.insert(erased);
        self.players.remove(&erased);
        self.devices.retain(|it| it.player != erased);
        self.pairings.retain(|_, it| it.player != erased);
        self.decks.retain(|deck| deck.stored.owner != erased);
        self.challenges.retain(|_, it| it.owner != Some(erased));
        self.challenges.values_mut().for_each(|it| drop(it.remove_entry(|entry| entry.player == erased)));

        self.rooms.retain(|_, (room, _)| !is_deleted_with(room, erased));
        self.rooms.values_mut().for_each(|(room, _)| room.forget(erased));
        self.games.values_mut().for_each(|(game, _)| forget_among(&mut game.record.players, erased));
        self.games.retain(|_, (game, _)| !game.record.is_erased());

        self.histories.remove(&erased);
        for history in self.histories.values_mut() {
            history.rivals.remove(&erased);
            history.friends.retain(|friend| friend.id != erased);
        }
        self.tables.retain(|pair, _| !pair.contains(&erased));
        self.post(Notice::Erasing(erased));
    }

    pub(super) fn erase_entry(&mut self, code: RoomCode, number: EntrantNumber) {
        let removed = self.challenges.get_mut(&code).and_then(|it| it.remove_entry(|it| it.number == number));
        let Some(Entry { player, room, .. }) = removed else { return };
        if self.rooms.get(&room).is_none_or(|(record, _)| record.challenge == Some(code)) {
            self.erased_attempts.insert(room);
            if let Some(game) = self.rooms.remove(&room).and_then(|(record, _)| record.game) {
                self.games.remove(&game);
            }
        }
        if let Some(history) = self.histories.get_mut(&player) {
            history.games.retain(|(id, _)| self.games.contains_key(id));
            history.bests.clear();
            for (id, _) in history.games.clone() {
                let game = &self.games[&id].0.record;
                credits(game)
                    .into_iter()
                    .filter_map(|it| it.best)
                    .for_each(|best| history.offer_best(game, best));
            }
        }
        self.post(Notice::EntryErased(player, room));
    }
}
