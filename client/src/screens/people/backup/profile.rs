//! What a device's file says of its people. It has nothing of any server's, and anyone may have changed it.

use std::collections::HashMap;

use flipshift_link::{Identity, PlayerSlot, ServerRef};
use flipshift_protocol::{Name, Token};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::sort_by_key;
use crate::prefs::{Person, Prefs, SavedGame};

const MAX_BYTES: usize = 2 << 20;
const MAX_PEOPLE: usize = 500;

/// The stored fields of a [`Person`] that go into a file, and that are taken from one.
const PORTABLE: [&str; 18] = [
    "slot",
    "name",
    "picture",
    "name_confirmed",
    "suggested_name",
    "language",
    "faces",
    "muted",
    "reduced_motion",
    "speech",
    "hands",
    "chat_muted",
    "explained",
    "level",
    "best",
    "team_bests",
    "unfinished",
    "challenges",
];

#[derive(Serialize, Deserialize)]
pub struct SavedPerson {
    /// The device's host knows them by this. No server does.
    device_key: Token,
    person: Person,
}

/// This file reads and writes JSON as the profile does, because each other way adds the code for a person to the download.
fn portable(person: &Person) -> Option<Person> {
    let mut fields: Value = serde_json::from_slice(&serde_json::to_vec_pretty(person).ok()?).ok()?;
    fields.as_object_mut()?.retain(|name, _| PORTABLE.contains(&name.as_str()));
    let mut person: Person = serde_json::from_slice(&serde_json::to_vec_pretty(&fields).ok()?).ok()?;
    person.unfinished.retain(|it| it.place == ServerRef::Device && !it.hosted && it.friend.is_none());
    person.challenges.retain(|it| it.place == ServerRef::Device);
    Some(person)
}

/// The current person comes first. Whoever has only borrowed the device is left out.
pub fn write(prefs: &Prefs) -> String {
    let saved = |person: &Person| {
        let device_key = prefs.identities.token(&ServerRef::Device, person.slot)?;
        Some(SavedPerson { device_key, person: portable(person)? })
    };
    let mut people = Vec::from_iter(prefs.people().filter(|it| !it.is_borrowed()).filter_map(saved));
    sort_by_key(&mut people, |it| it.person.slot != prefs.me.slot);
    serde_json::to_string_pretty(&people).expect("its keys are strings")
}

pub fn read(profile: &str) -> Option<Vec<SavedPerson>> {
    let people: Vec<SavedPerson> =
        (profile.len() <= MAX_BYTES).then(|| serde_json::from_slice(profile.as_bytes()))?.ok()?;
    let checked = |SavedPerson { device_key, person }| {
        let name = person.name.parse::<Name>().ok()?.into();
        let mut person = portable(&person)?;
        person.name = name;
        Some(SavedPerson { device_key, person })
    };
    (people.len() <= MAX_PEOPLE).then(|| people.into_iter().map(checked).collect())?
}

/// Adds the people whom the device lacks, and gives their names. Those that it has keep their names and settings.
pub fn merge(prefs: &mut Prefs, people: Vec<SavedPerson>, has_new_games: bool) -> Vec<String> {
    let is_in_file = people.iter().any(|it| slot_of(prefs, &it.device_key) == Some(prefs.me.slot));
    let unused = (!prefs.is_shared() && prefs.me.is_new && !is_in_file).then_some(prefs.me.slot);
    let (mut slots, mut added) = (HashMap::new(), Vec::new());
    for saved in &people {
        let slot =
            slot_of(prefs, &saved.device_key).unwrap_or_else(|| *added.push_mut(add(prefs, saved, unused)));
        slots.insert(saved.person.slot, slot);
    }
    for SavedPerson { device_key, person: saved } in people {
        let Some(person) = slot_of(prefs, &device_key).and_then(|slot| prefs.person_mut(slot)) else {
            continue;
        };
        (person.is_new, person.has_unsent) = (false, true);
        for (size, score) in saved.best {
            person.best.entry(size).and_modify(|best| *best = score.max(*best)).or_insert(score);
        }
        for challenge in saved.challenges.into_iter().rev() {
            if person.challenges.iter().all(|it| (&it.place, it.code) != (&challenge.place, challenge.code)) {
                person.keep_challenge(challenge);
            }
        }
        // A game that was here already may have been finished since.
        for game in saved.unfinished.into_iter().rev().filter(|_| has_new_games) {
            if person.saved_game(&game.place, game.room).is_none() {
                let players = person.leading(game.players.iter().filter_map(|it| slots.get(it).copied()));
                person.keep_game(SavedGame { players, ..game });
            }
        }
    }
    if let Some((unused, &first)) = unused.zip(added.first()) {
        prefs.switch_to(first);
        prefs.remove_person(unused);
    }
    added.into_iter().filter_map(|slot| Some(prefs.person(slot)?.name.clone())).collect()
}

fn slot_of(prefs: &Prefs, device_key: &Token) -> Option<PlayerSlot> {
    let has_key = |slot: &_| prefs.identities.token(&ServerRef::Device, *slot).as_ref() == Some(device_key);
    prefs.people().map(|person| person.slot).find(has_key)
}

/// They keep their picture unless someone who stays here has it.
fn add(prefs: &mut Prefs, saved: &SavedPerson, leaving: Option<PlayerSlot>) -> PlayerSlot {
    let SavedPerson { device_key, person: saved } = saved;
    let is_taken = prefs.people().any(|it| it.picture == saved.picture && Some(it.slot) != leaving);
    let slot = prefs.add_person(saved.name.clone(), (!is_taken).then_some(saved.picture));
    if let Some(person) = prefs.person_mut(slot) {
        let picture = std::mem::replace(person, saved.clone()).picture;
        (person.slot, person.name, person.unfinished, person.challenges) =
            (slot, String::new(), vec![], vec![]);
        person.choose(saved.name.clone(), picture);
        person.name_confirmed = saved.name_confirmed;
    }
    prefs.identities.keep(Identity { place: ServerRef::Device, slot, token: device_key.clone() });
    // They may have been removed so lately that the host has yet to erase them.
    prefs.keys_to_erase.retain(|it| it != device_key);
    slot
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::RoomCode;

    use super::*;

    fn keep_token(prefs: &mut Prefs, place: ServerRef, slot: PlayerSlot, token: &str) {
        prefs.identities.keep(Identity { place, slot, token: Token::new(token) });
    }

    fn game(place: ServerRef, players: Vec<PlayerSlot>) -> SavedGame {
        let game = serde_json::json!({
            "place": place, "room": RoomCode::default(), "players": players, "hosted": false, "title": "", "others": [],
        });
        serde_json::from_value(game).unwrap()
    }

    /// Ada and Kid have a game going, Ada has one on a server too, and a teacher has borrowed the device.
    fn family() -> Prefs {
        let mut prefs = Prefs::new();
        prefs.me.choose_name("Ada".into());
        let [kid, teacher] = ["Kid", "Ms Lee"].map(|name| prefs.add_person(name.into(), None));
        prefs.person_mut(teacher).unwrap().borrowed_until = Some(1);
        (0..3).for_each(|slot| keep_token(&mut prefs, ServerRef::Device, slot, &format!("key-{slot}")));
        keep_token(&mut prefs, ServerRef::Own, 0, "secret");
        (prefs.me.is_new, prefs.me.muted, prefs.me.best) = (false, true, [(4, 900)].into());
        prefs.me.keep_game(game(ServerRef::Own, vec![0]));
        prefs.me.keep_game(game(ServerRef::Device, vec![0, kid]));
        prefs
    }

    fn names(prefs: &Prefs) -> Vec<&str> {
        prefs.people().map(|it| it.name.as_str()).collect()
    }

    #[test]
    fn a_fresh_device_takes_the_people_once_and_nothing_of_a_server() {
        let (old, mut new) = (family(), Prefs::new());
        let file = write(&old);
        assert!(!file.contains("secret") && !file.contains("Ms Lee"), "{file}");
        assert_eq!(merge(&mut new, read(&file).unwrap(), true), ["Ada", "Kid"]);
        assert_eq!((names(&new), new.me.picture, new.me.muted), (vec!["Ada", "Kid"], old.me.picture, true));
        assert_eq!(new.me.unfinished, [game(ServerRef::Device, vec![1, 2])]);
        assert_eq!((new.token(&ServerRef::Device), new.places()), (Some(Token::new("key-0")), vec![]));

        new.me.choose_name("Ada L".into());
        (new.me.best, new.me.unfinished) = ([(4, 1000)].into(), vec![]);
        let before = new.clone();
        assert!(merge(&mut new, read(&file).unwrap(), false).is_empty());
        assert_eq!(new, before);
    }

    #[test]
    fn someone_who_has_played_stays_even_with_the_same_name_and_picture() {
        let (old, mut new) = (family(), Prefs::new());
        new.me.choose("Ada".into(), old.me.picture);
        (new.me.is_new, new.keys_to_erase) = (false, vec![Token::new("key-0")]);
        merge(&mut new, read(&write(&old)).unwrap(), true);
        assert_eq!((names(&new), new.me.slot), (vec!["Ada", "Ada", "Kid"], 0));
        assert!(new.person(1).unwrap().picture != new.me.picture && new.keys_to_erase.is_empty());
    }

    #[test]
    fn a_changed_file_brings_no_server_and_no_bad_name() {
        let file = write(&family());
        let changed = file.replace(r#""device""#, r#"{"remote":"https://example.org"}"#);
        let ada =
            read(&changed.replace(r#""borrowed_until": null"#, r#""borrowed_until": 1"#)).unwrap().remove(0);
        assert!(ada.person.unfinished.is_empty() && !ada.person.is_borrowed());
        for bad in [file.replace("Kid", r"K\nid"), file.clone() + &" ".repeat(MAX_BYTES), "{}".into()] {
            assert!(read(&bad).is_none());
        }
    }
}
