//! People on one device: opening released profiles, switching, pairing, signing out, and what servers list.

use std::collections::HashSet;

use flipshift_link::{Identity, IdentityUpdate, PlayerSlot, ServerRef};
use flipshift_protocol::{Avatar, Friend, FriendId, Overview, Paired, Persona, RoomCode, Token};
use serde_json::{Value, from_value, json};

use super::*;
use crate::theme::avatars;

const FIRST: &str = include_str!("../../fixtures/profile-1.json");
const SECOND: &str = include_str!("../../fixtures/profile-2.json");
const OWN: ServerRef = ServerRef::Own;
const NOW: u64 = 1000;

fn open(json: &str) -> Prefs {
    Prefs::read(json.as_bytes()).unwrap()
}

fn remote() -> ServerRef {
    ServerRef::Remote("https://example.org/games".parse().unwrap())
}

fn names(prefs: &Prefs) -> Vec<&str> {
    prefs.people().map(|person| person.name.as_str()).collect()
}

fn rooms(person: &Person) -> Vec<String> {
    person.unfinished.iter().map(|game| game.room.to_string()).collect()
}

fn paired(token: &str) -> Paired {
    from_value(json!({"token": token, "name": "Ada"})).unwrap()
}

fn ada(chosen_at: u64) -> Persona {
    Persona { name: "Ada".into(), picture: Some(Avatar(7)), chosen_at: Some(chosen_at) }
}

fn identity(slot: PlayerSlot, token: &str) -> Identity {
    Identity { place: OWN, slot, token: Token::new(token) }
}

fn welcome(prefs: &mut Prefs, token: &str, persona: Persona, borrowed_seconds: Option<u64>) {
    let identity = identity(prefs.me.slot, token);
    prefs.note_identity(IdentityUpdate::Welcomed { identity, persona, borrowed_seconds }, NOW);
}

fn sign_out(prefs: &mut Prefs, slot: PlayerSlot, token: &str) -> Option<String> {
    let update =
        IdentityUpdate::SignedOut { identity: identity(slot, token), new_token: Some(Token::new("new")) };
    prefs.note_identity(update, NOW)
}

#[test]
fn every_released_profile_opens_whole() {
    for stored in [FIRST, SECOND] {
        let prefs = open(stored);
        let (kept, mut stored): (_, Value) = (json!(prefs), stored.parse().unwrap());
        for list in ["unfinished", "visited"] {
            for room in stored.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
                room["players"].as_array_mut().unwrap().iter_mut().for_each(|it| *it = it["slot"].take());
            }
        }
        for (field, value) in stored.as_object().unwrap() {
            let now = if field == "partner" {
                &kept["others"][0]["name"]
            } else {
                kept.get(field).unwrap_or(&kept["me"][field])
            };
            assert_eq!(now, value, "{field}");
        }
        assert_eq!(Vec::from_iter(prefs.people().map(|it| (it.slot, it.is_new))), [(0, false), (1, false)]);
        assert_ne!(prefs.me.picture, prefs.others[0].picture);
        assert_eq!((prefs.next_slot, open(&kept.to_string())), (2, prefs));
    }
}

#[test]
fn those_who_played_beside_the_owner_become_people_with_their_games() {
    let players = json!([{"slot": 0, "name": "Zoë"}, {"slot": 3, "name": "Gran"}]);
    let game = json!({"place": "own", "room": "K7QF2M", "players": players, "hosted": false, "title": "Memory", "others": ["Gran"]});
    let stored = json!({"name": "Zoë", "language": "fr", "partner": "Kid", "companions": [{"slot": 2, "name": "Cy"}], "unfinished": [game]});
    let mut prefs = open(&stored.to_string());
    assert_eq!((names(&prefs), &prefs.me.company), (vec!["Zoë", "Kid", "Cy", "Gran"], &vec![1]));
    prefs.switch_to(3);
    let [game] = &prefs.me.unfinished[..] else { panic!("Gran has no game") };
    assert_eq!(
        (&game.players[..], game.others.join(""), prefs.me.language.as_deref()),
        (&[3, 0][..], "Zoë".into(), Some("fr"))
    );
}

#[test]
fn a_class_gets_different_animals_and_a_suggested_name_has_its_own() {
    let mut prefs = Prefs::new();
    assert!(prefs.me.name.ends_with(&avatars::name(prefs.me.picture)), "{}", prefs.me.name);
    (0..30).for_each(|_| _ = prefs.add_person("Pupil".into(), None));
    assert_eq!(prefs.people().map(|it| it.picture).collect::<HashSet<_>>().len(), 31);
}

#[test]
fn each_person_has_their_own_things_which_go_with_them_and_no_slot_comes_back() {
    let mut prefs = open(SECOND);
    prefs.switch_to(1);
    assert_eq!(
        (prefs.token(&OWN), prefs.me.best.len(), prefs.me.visited.len()),
        (Some(Token::new("third")), 0, 1)
    );
    assert_eq!((names(&prefs), prefs.hosted_games().count()), (vec!["Zoë", "Kid"], 1));
    prefs.remove_person(1);
    let stored = json!(prefs).to_string();
    assert!(
        ["Kid", "second", "third"].iter().all(|it| !stored.contains(&format!("{it:?}")))
            && prefs.was_removed(1)
    );
    assert_eq!((prefs.me.slot, &prefs.me.visited[0].players), (0, &vec![0]));
    prefs.remove_person(0);
    assert_eq!((prefs.me.slot, prefs.me.is_new, prefs.places()), (2, true, vec![]));
    assert_eq!(["Gran", "gran"].map(|name| prefs.find_or_add(name, &[])), [3, 3]);
    assert_eq!(prefs.find_or_add("Gran", &[3]), 4, "two people may share a name");
}

#[test]
fn the_later_choice_wins_even_against_a_clock_that_is_ahead() {
    let (mut prefs, future) = (Prefs::new(), 1 << 50);
    for ignored in [ada(1), ada(u64::MAX), Persona { name: String::new(), ..ada(future) }] {
        welcome(&mut prefs, "t", ignored, Some(1));
        assert!(prefs.me.has_suggested_name() && !prefs.me.is_borrowed());
    }
    welcome(&mut prefs, "t", ada(future), None);
    assert_eq!(prefs.me.player().persona, ada(future));
    ["Bo", "Bo"].into_iter().for_each(|name| prefs.me.choose_name(name.into()));
    assert_eq!(prefs.me.chosen_at, future + 1);
}

#[test]
fn a_paired_person_replaces_only_one_who_has_never_played_and_is_never_here_twice() {
    let mut prefs = Prefs::new();
    prefs.adopt(&OWN, paired("one"));
    assert_eq!((names(&prefs), prefs.me.chosen_at), (vec!["Ada"], 0));

    let mut prefs = open(SECOND);
    for (token, borrowed_seconds) in [("lent", Some(60)), ("one", None), ("one", None), ("two", Some(60))] {
        prefs.adopt(&OWN, paired(token));
        welcome(&mut prefs, token, ada(5), borrowed_seconds);
        assert_eq!((names(&prefs), prefs.me.slot), (vec!["Zoë", "Kid", "Ada"], 2));
    }
    assert_eq!((prefs.token(&OWN), prefs.me.is_borrowed()), (Some(Token::new("one")), false));
    prefs.adopt(&OWN, paired("namesake"));
    welcome(&mut prefs, "namesake", ada(6), None);
    assert_eq!(names(&prefs), ["Zoë", "Kid", "Ada", "Ada"]);
}

#[test]
fn a_borrowed_person_vanishes_when_the_time_is_up_or_the_token_is_revoked() {
    let mut prefs = open(SECOND);
    prefs.adopt(&OWN, paired("lent"));
    welcome(&mut prefs, "lent", ada(5), Some(60));
    let mut revoked = prefs.clone();
    assert_eq!(
        (prefs.remove_expired(NOW + 59), prefs.remove_expired(NOW + 60)),
        (vec![], vec!["Ada".into()])
    );
    assert_eq!(sign_out(&mut revoked, 2, "lent").as_deref(), Some("Ada"));
    assert_eq!((names(&prefs), prefs.identities.places(2)), (vec!["Zoë", "Kid"], vec![]));
    assert_eq!(prefs, revoked);
}

#[test]
fn a_token_that_is_no_longer_known_takes_that_server_s_things_and_no_settings() {
    let mut prefs = open(SECOND);
    assert_eq!([(); 2].map(|()| sign_out(&mut prefs, 0, "first")), [Some("Zoë".into()), None]);
    let me = &prefs.me;
    assert_eq!((rooms(me), me.visited.len(), me.challenges.len()), (vec!["M3XK7Q".into()], 0, 0));
    assert!(me.is_signed_out && me.muted && me.best.len() == 1 && me.lost_servers == [OWN]);
    sign_out(&mut prefs, 1, "third");
    assert!(!prefs.others[0].is_signed_out, "another server still knows them");
}

#[test]
fn an_overview_adds_and_drops_running_games_and_leaves_those_that_wait_or_are_being_left() {
    let overview = |rooms: &[&str]| -> Overview {
        let game = |room| json!({"room": room, "game": {"mode": "memory", "pairs": 2}, "others": ["Bo"]});
        from_value(json!({"games": Vec::from_iter(rooms.iter().map(game))})).unwrap()
    };
    let (mut prefs, code) = (open(SECOND), |code: &str| code.parse::<RoomCode>().unwrap());
    prefs.departures.push(Departure { place: OWN, room: code("W9X8Y7"), slot: 0, since: NOW });
    prefs.merge_overview(&OWN, &overview(&["A2C3D4", "W9X8Y7", "Y7X8W9"]), &[code("Y7X8W9")]);
    assert_eq!(rooms(&prefs.me), ["A2C3D4", "K7QF2M", "M3XK7Q"]);
    assert_eq!((&prefs.me.unfinished[0].players, prefs.me.challenges.len()), (&vec![0, 1], 0));
    prefs.merge_overview(&OWN, &overview(&[]), &[]);
    assert_eq!(rooms(&prefs.me), ["K7QF2M", "M3XK7Q"]);
}

#[test]
fn friends_are_merged_latest_first_and_never_stored_as_waiting() {
    let friend =
        |at: u8| Friend { id: FriendId([at; 16]), played_at: at.into(), waiting: true, ..Friend::default() };
    let mut prefs = open(SECOND);
    prefs.me.keep_friends(&OWN, [friend(3), friend(1)]);
    prefs.me.keep_friends(&remote(), [friend(4), friend(2)]);
    prefs.me.keep_friend(&remote(), &Friend { hidden: true, ..friend(4) });
    let listed = open(&json!(prefs).to_string())
        .friends()
        .map(|it| (it.friend.played_at, it.friend.waiting))
        .collect::<Vec<_>>();
    assert_eq!(listed, [(3, false), (2, false), (1, false)]);
    prefs.switch_to(1);
    assert_eq!(prefs.friends().count(), 0);
}
