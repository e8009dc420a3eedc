//! Brings the current person's games, challenges and homework in line with what a server lists, which all their devices share.

use flipshift_link::ServerRef;
use flipshift_protocol::{ListedChallenge, Overview, RoomCode, UnfinishedGame};

use super::{KnownChallenge, Prefs, SavedGame, is_usual};

impl Prefs {
    /// The rooms at `place` that the current person has left, and whose server has yet to confirm it.
    pub fn rooms_being_left(&self, place: &ServerRef) -> Vec<RoomCode> {
        self.departures
            .iter()
            .filter(|it| it.slot == self.me.slot && it.place == *place)
            .map(|it| it.room)
            .collect()
    }

    /// `left` has the rooms that were being left when the overview was asked for, which it may still list.
    pub fn merge_overview(&mut self, place: &ServerRef, overview: &Overview, left: &[RoomCode]) {
        let Overview { games, challenges, homework, .. } = overview;
        let left = [left, &self.rooms_being_left(place)].concat();
        // A full list may have been cut short, and a room that is waiting is never listed.
        if games.len() < Overview::MAX_LISTED {
            let runs = |room| games.iter().any(|game| game.room == room);
            self.me.unfinished.retain(|it| it.place != *place || !it.has_begun || runs(it.room));
        }
        if challenges.len() < Overview::MAX_LISTED {
            let exists = |code| challenges.iter().any(|challenge| challenge.code == code);
            self.me.challenges.retain(|it| it.place != *place || exists(it.code));
        }
        if homework.len() < Overview::MAX_LISTED {
            let exists = |code| homework.iter().any(|listed| listed.code == code);
            self.me.practice.homework.retain(|(at, it)| at != place || exists(it.code));
        }
        homework
            .iter()
            .take(Overview::MAX_LISTED)
            .rev()
            .for_each(|it| self.me.practice.keep_homework(place, it));
        for game in games.iter().take(Overview::MAX_LISTED).rev().filter(|game| !left.contains(&game.room)) {
            self.merge_game(place, game);
        }
        for listed in challenges.iter().take(Overview::MAX_LISTED).rev() {
            let ListedChallenge { code, title, yours, open, closes_at, .. } = listed.clone();
            let open_until = open.then_some(closes_at);
            self.me.keep_challenge(KnownChallenge { place: place.clone(), code, title, yours, open_until });
        }
        if *place == ServerRef::Device {
            let before = std::mem::replace(&mut self.me.finished_here, overview.finished_games);
            self.me.has_unsent |= overview.finished_games > before;
        }
        self.me.is_new &= games.is_empty() && overview.finished_games == 0 && overview.decks == 0;
        self.me.is_new &= homework.is_empty() && overview.practised_at.is_none();
    }

    fn merge_game(&mut self, place: &ServerRef, listed: &UnfinishedGame) {
        // On the device's own host, everyone but the computer is a person of this device.
        let named = listed.others.iter().filter(|_| *place == ServerRef::Device);
        let company: Vec<_> =
            named.filter_map(|name| Some(self.person_named(name, &[self.me.slot])?.slot)).collect();
        let (me, room, others) = (&mut self.me, listed.room, listed.others.clone());
        if let Some(known) = me.unfinished.iter_mut().find(|it| it.place == *place && it.room == room) {
            (known.has_begun, known.others) = (true, others);
            return;
        }
        me.keep_game(SavedGame {
            place: place.clone(),
            room,
            players: me.leading(if company.is_empty() {
                me.players_in(place, room).to_vec()
            } else {
                company
            }),
            hosted: false,
            title: listed.title.clone().unwrap_or_else(|| listed.game.rules.title().to_owned()),
            others,
            attempt: listed.challenge.is_some(),
            has_begun: true,
            is_usual: listed.others.is_empty() && is_usual(&listed.game),
            friend: me.visit(place, room).and_then(|visit| visit.friend.clone()),
        });
    }
}
