//! The people whom a record names, and how an erased one is taken out of it.

use std::collections::BTreeSet;

use flipshift_protocol::FORMER_PLAYER;

use super::{GameRecord, Occupant, Player, PlayerId, RoomRecord, StoredRoom};

impl PlayerId {
    /// Every erased player has this id, so that nothing links their games.
    pub const FORMER: Self = Self(u128::MAX);

    /// In a game from a device, everyone who came with no token has this id.
    pub const GUEST: Self = Self(u128::MAX - 1);
}

impl Player {
    /// What is left of an erased player.
    pub fn former() -> Self {
        Self { id: PlayerId::FORMER, name: FORMER_PLAYER.into(), picture: None, bot: None }
    }

    /// Whether this is someone with a history: no bot, no guest, and not what is left of an erased player.
    pub fn is_person(&self) -> bool {
        self.bot.is_none() && ![PlayerId::FORMER, PlayerId::GUEST].contains(&self.id)
    }
}

/// The people among a game's players.
pub fn people_among(players: &[Option<Player>]) -> BTreeSet<PlayerId> {
    players.iter().flatten().filter(|it| it.is_person()).map(|it| it.id).collect()
}

/// Leaves a former player wherever `erased` was among a game's players.
pub fn forget_among(players: &mut [Option<Player>], erased: PlayerId) {
    players.iter_mut().flatten().filter(|it| it.id == erased).for_each(|it| *it = Player::former());
}

impl GameRecord {
    /// Its two people in the order of their ids, if it has never had another.
    pub fn pair(&self) -> Option<[PlayerId; 2]> {
        let two = Vec::from_iter(people_among(&self.players)).try_into().ok();
        two.filter(|_| !self.has_former_player())
    }

    /// Whether all of its people have been erased, so that it is deleted with them.
    pub fn is_erased(&self) -> bool {
        self.has_former_player() && people_among(&self.players).is_empty()
    }

    fn has_former_player(&self) -> bool {
        self.seated().any(|(_, it)| it.id == PlayerId::FORMER)
    }
}

impl RoomRecord {
    /// Everyone whose name or id it or its current game has.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let named = self.seated().chain(&self.barred).filter(|it| it.bot.is_none()).map(|it| it.id);
        let in_teams = self.team_bests.iter().flat_map(|best| &best.players);
        let unnamed = self.departed.iter().chain(self.pair.iter().flatten()).chain(in_teams).copied();
        let all = named.chain(unnamed).chain(self.former.iter().map(|it| it.0));
        all.filter(|&id| id != PlayerId::FORMER).collect()
    }

    /// The players and the bots who have seats.
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().flatten().map(|it| &it.player)
    }

    /// Those who have a seat in the current game, and are not out of it.
    pub fn playing(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().flatten().filter(|it| it.in_game && !it.out).map(|it| it.player.id)
    }

    /// The people of `game` who have no seat here.
    pub fn departed_from(&self, game: &GameRecord) -> Vec<PlayerId> {
        let people = game.seated().filter(|(_, it)| it.bot.is_none()).map(|(_, it)| it.id);
        people.filter(|&id| self.seated().all(|it| it.id != id)).collect()
    }

    /// Whether its game may have been deleted with the last of its people.
    pub fn has_former_player(&self) -> bool {
        self.departed.contains(&PlayerId::FORMER) || self.seated().any(|it| it.id == PlayerId::FORMER)
    }

    /// Takes out all that it has of `erased`. Their seat stays taken until the room wakes, because
    /// only a room can put a seat out of its game.
    pub fn forget(&mut self, erased: PlayerId) {
        for seat in self.seats.iter_mut().flatten().filter(|it| it.player.id == erased) {
            let Occupant { in_game, out, stand_in, .. } = *seat;
            *seat = Occupant { in_game, out, stand_in, ..Occupant::new(Player::former()) };
        }
        self.departed.iter_mut().filter(|id| **id == erased).for_each(|id| *id = PlayerId::FORMER);
        self.barred.retain(|it| it.id != erased);
        self.former.retain(|it| it.0 != erased);
        self.team_bests.retain(|best| !best.players.contains(&erased));
        self.pair.take_if(|pair| pair.contains(&erased));
    }
}

impl StoredRoom {
    pub fn forget(&mut self, erased: PlayerId) {
        self.record.forget(erased);
        self.game.iter_mut().for_each(|game| forget_among(&mut game.record.players, erased));
    }
}
