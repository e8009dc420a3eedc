//! Opens a stored profile. Released ones have one owner, whose things lie beside the device's, and only names for
//! those who played beside them.

use std::collections::{BTreeSet, HashMap};

use flipshift_link::PlayerSlot;
use serde::Deserialize;

use super::{Person, Prefs, SavedGame, VisitedRoom, names};

/// The fields that name the other players.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Company {
    /// This player had slot 1.
    partner: Option<String>,
    companions: Vec<Named>,
    unfinished: Vec<Room>,
    visited: Vec<Room>,
}

#[derive(Deserialize)]
struct Room {
    players: Vec<Named>,
}

#[derive(Deserialize)]
struct Named {
    slot: PlayerSlot,
    name: String,
}

impl Company {
    /// Where a slot has had several names, the latest counts.
    fn names(self) -> HashMap<PlayerSlot, String> {
        let in_rooms = self.unfinished.into_iter().chain(self.visited).rev().flat_map(|room| room.players);
        let all = in_rooms.chain(self.partner.map(|name| Named { slot: 1, name })).chain(self.companions);
        all.map(|it| (it.slot, it.name)).collect()
    }
}

impl Prefs {
    pub fn read(json: &[u8]) -> serde_json::Result<Self> {
        let mut prefs: Self = serde_json::from_slice(json)?;
        if prefs.me.name.is_empty() {
            prefs.upgrade(serde_json::from_slice(json)?, serde_json::from_slice(json)?);
        }
        let slots: Vec<_> = prefs.people().map(|person| person.slot).collect();
        slots.into_iter().for_each(|slot| prefs.give_device_key(slot));
        Ok(prefs)
    }

    fn upgrade(&mut self, mut owner: Person, company: Company) {
        let (has_partner, mut names) = (company.partner.is_some(), company.names());
        names.insert(0, std::mem::take(&mut owner.name));
        let mut slots = BTreeSet::new();
        slots.extend(names.keys().copied().chain(self.identities.slots()));
        let (games, visits) = (std::mem::take(&mut owner.unfinished), std::mem::take(&mut owner.visited));
        let relative = |slot| {
            let mut person = owner.relative(slot);
            (person.explained, person.name_confirmed) = (owner.explained.clone(), true);
            person
        };
        self.others = slots.iter().skip(1).copied().map(relative).collect();
        (owner.company, owner.is_new) =
            (Vec::from_iter(has_partner.then_some(1)), self.identities.slots().count() == 0);
        (self.me, self.next_slot) = (owner, slots.last().map_or(1, |last| last.saturating_add(1)));
        for slot in slots {
            self.name_person(slot, names.get(&slot).filter(|name| !name.is_empty()));
        }
        let identities = self.identities.clone();
        for person in self.people_mut() {
            let (places, last) = (identities.places(person.slot), person.last_played.clone());
            for place in places.iter().chain(places.contains(&last).then_some(&last)) {
                person.note_played_at(place);
            }
            share_out(person, &games, &visits, &names);
            if person.slot == 0 {
                person.last_played = last;
            }
        }
    }

    fn name_person(&mut self, slot: PlayerSlot, known: Option<&String>) {
        let (name, picture) = match known {
            Some(name) => (name.clone(), names::picture_for(name, &self.pictures())),
            None => self.suggest(),
        };
        if let Some(person) = self.person_mut(slot) {
            if known.is_none() {
                (person.suggested_name, person.name_confirmed) = (Some(name.clone()), false);
            }
            person.appear_as(name, picture);
        }
    }
}

/// Gives a person the rooms in which they played.
fn share_out(
    person: &mut Person,
    games: &[SavedGame],
    visits: &[VisitedRoom],
    names: &HashMap<PlayerSlot, String>,
) {
    let slot = person.slot;
    for mut game in games.iter().filter(|it| it.players.contains(&slot)).cloned() {
        // `others` names everyone but the first player.
        if game.players[0] != slot {
            game.others.retain(|name| *name != person.name);
            game.others.extend(names.get(&game.players[0]).cloned());
        }
        person.unfinished.push(SavedGame { players: person.leading(game.players.clone()), ..game });
    }
    for visit in visits.iter().filter(|it| it.players.contains(&slot)).cloned() {
        person.visited.push(VisitedRoom { players: person.leading(visit.players.clone()), ..visit });
    }
}
