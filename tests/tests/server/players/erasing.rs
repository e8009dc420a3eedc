//! Erasing a person, or one entry of a challenge.

use flipshift_protocol::{FORMER_PLAYER, Phase};
use flipshift_tests::{players::*, prelude::*};

use super::with_people;
use crate::decks::erasing::are_in_copies;

/// No other text in a store or on a page holds this name.
const NAME: &str = "Zebedee";

async fn erase(server: &TestServer, player: &Client) {
    assert_eq!(server.signed("DELETE", "/api/me", player).await.status, 204);
}

/// All that these players are told on new connections, in their rooms and over HTTP.
async fn told_to(server: &TestServer, players: &[&Client], paths: &[String]) -> String {
    let mut told = String::new();
    for player in players {
        let mut back = server.log_in("Back", &player.token).await;
        back.answers(json!({"type": "join", "room": player.room()})).await;
        for kind in ["results", "people", "overview"] {
            back.answers(bare(kind)).await;
        }
        told += &back.heard.concat();
        for path in paths.iter().map(String::as_str).chain(["/api/me", &format!("/r/{}", player.room())]) {
            told += &server.signed("GET", path, player).await.body;
        }
    }
    told
}

/// Erases the player, and asserts that their name was in the store and is then in no copy and on no route.
async fn assert_erased(server: &TestServer, player: &Client, others: &[&Client], paths: &[String]) {
    assert_eq!(are_in_copies(server, &[NAME.into()]).await, [true]);
    erase(server, player).await;
    assert_eq!(are_in_copies(server, &[NAME.into()]).await, [false]);
    let told = told_to(server, others, paths).await;
    assert!(!told.contains(NAME), "{told}");
    assert_eq!(are_in_copies(server, &[NAME.into()]).await, [false], "a room has written it again");
}

#[tokio::test]
async fn every_device_is_signed_out_and_the_key_and_the_decks_are_gone() {
    let (server, [mut laptop]) = with_people([NAME]).await;
    let deck = photos(2).field("title", NAME).make(server.address, &laptop).await;
    let key = make_key(server.address, &laptop).await;
    let mut phone = add_device(server.address, &mut laptop, false).await;
    let mut classroom = add_device(server.address, &mut laptop, true).await;
    phone.ask(create(1)).await;
    phone.play_out(&mut Rng::with_seed(0)).await;
    let alone = phone.game_id();
    assert_eq!(server.record(alone).await.status, 200);

    assert_erased(&server, &laptop, &[], &[]).await;
    assert_eq!(server.signed("DELETE", "/api/me", &laptop).await.status, 401);
    for device in [&mut laptop, &mut phone, &mut classroom] {
        assert_signed_out(device).await;
        assert_unknown(server.address, device).await;
    }
    assert_eq!(try_key(server.address, &key).await.status, 404);
    for path in [deck_path(&deck), picture_path(&deck, 0), format!("/api/games/{alone}")] {
        assert_eq!(server.status(&path).await, 404, "{path}");
    }
}

#[tokio::test]
async fn a_shared_game_stays_in_the_other_s_history_and_verifies_though_its_record_was_cached() {
    let (server, [mut ada, mut zeb]) = with_people(["Ada", NAME]).await;
    meet(&mut ada, &mut zeb, quick_memory()).await;
    both_play_out(&mut ada, &mut zeb).await;
    let (game, of_zeb) = (ada.game_id(), latest_friend(&mut ada).await);
    let record = json!({"type": "record", "id": game});
    assert_contains(&server.record(game).await.body, NAME);
    assert_eq!(ada.ask(&record).await["players"][1]["name"], NAME);
    server.let_rooms_sleep([&mut ada, &mut zeb]).await;

    assert_erased(&server, &zeb, &[&ada], &[format!("/api/games/{game}"), format!("/g/{game}")]).await;
    assert_former_player(server.address, game, 1).await;
    let mut ada = server.log_in("Ada", &ada.token).await;
    assert_eq!(ada.ask(record).await["players"][1]["name"], FORMER_PLAYER);
    let history = ada.ask(bare("history")).await;
    assert_eq!(column(&history["games"][0]["players"], "name"), json!(["Ada", FORMER_PLAYER]));
    assert_eq!(people(&mut ada).await, json!([]));
    assert_eq!(play_again(&mut ada, &of_zeb).await["reason"], "no_such_friend");
}

#[tokio::test]
async fn someone_of_the_same_name_is_not_erased_with_them() {
    let (server, [mut ada, mut one, mut other]) = with_people(["Ada", "Sam", "Sam"]).await;
    let games = [beat(&mut ada, &mut one).await, beat(&mut ada, &mut other).await];
    erase(&server, &one).await;
    assert_former_player(server.address, games[0], 1).await;
    assert_eq!(server.record(games[1]).await.json()["players"][1]["name"], "Sam");
    assert_eq!(column(&people(&mut ada).await, "name"), json!(["Sam"]));
    assert_eq!(go_to_table(&mut other).await, ada.room());
}

#[tokio::test]
async fn a_running_game_and_its_chat_lose_the_name_and_the_others_play_to_the_end() {
    let (server, [mut zeb, mut ada, mut bo]) = with_people([NAME, "Ada", "Bo"]).await;
    zeb.ask(create(3)).await;
    zeb.invite(&mut ada).await;
    zeb.invite(&mut bo).await;
    zeb.answers(chat("hello")).await;
    zeb.answers(flip(0)).await;

    assert_erased(&server, &zeb, &[&ada, &bo], &[]).await;
    assert_signed_out(&mut zeb).await;
    let (mut ada, mut bo) = (ada.again(server.address).await, bo.again(server.address).await);
    assert_eq!(ada.view().phase, Phase::Playing);
    both_play_out(&mut ada, &mut bo).await;
    assert_former_player(server.address, ada.game_id(), 0).await;
    assert_eq!(are_in_copies(&server, &[NAME.into()]).await, [false]);
    assert_eq!(people(&mut ada).await.as_array().unwrap().len(), 1, "only Bo is a friend");
}

#[tokio::test]
async fn the_name_goes_from_a_called_off_game_and_from_rooms_that_they_left_or_were_barred_from() {
    let (server, [mut host, mut ada, mut bo, mut cy]) = with_people([NAME, "Ada", "Bo", "Cy"]).await;
    host.ask(create(2)).await;
    server.let_rooms_sleep([&mut host]).await;
    ada.join(&host.room()).await;
    ada.answers(bare("resign")).await;
    assert_eq!(ada.sync().await["reason"], "called_off");

    let mut zeb = server.log_in(NAME, &host.token).await;
    bo.ask(create(3)).await;
    bo.invite(&mut zeb).await;
    assert_eq!(bo.ask(json!({"type": "remove", "seat": 1})).await["barred"], json!([NAME]));
    beat(&mut cy, &mut zeb).await;
    zeb.answers(chat("bye")).await;
    zeb.answers(bare("leave")).await;
    assert_erased(&server, &zeb, &[&ada, &bo, &cy], &[]).await;
}

#[tokio::test]
async fn their_entries_go_and_so_does_a_challenge_that_was_named_after_them() {
    let (server, [mut zeb, mut owner]) = with_people([NAME, "Cy"]).await;
    let theirs = zeb.challenge(json!({"game": quick_memory()})).await;
    let [mut ada, bo] = server.entrants(["Ada", "Bo"], &theirs).await;
    ada.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_contains(&bo.heard.concat(), NAME);
    let entered = owner.challenge(json!({"game": quick_memory()})).await;
    let di = server.entrant("Di", &entered).await;
    zeb.enter(&entered).await;
    zeb.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_eq!(owner.standings(&entered).await["entrants"], 2);

    let paths = [format!("/c/{theirs}"), format!("/api/games/{}", server.game_of(ada.view().room))];
    assert_erased(&server, &zeb, &[&ada, &bo, &di], &paths).await;
    assert_eq!(server.player("Eve").await.standings(&theirs).await["code"], "no_such_challenge");
    assert_eq!(owner.standings(&entered).await["entrants"], 1);
    assert!(!owner.results(server.address, &entered).await.body.contains(NAME));
}

#[tokio::test]
async fn only_its_owner_erases_an_entry_and_doing_so_twice_takes_no_other() {
    let server = TestServer::unlimited().await;
    let (mut owner, code) = server.challenge(json!({"game": quick_memory()})).await;
    let [mut ada, mut zeb] = server.entrants(["Ada", NAME], &code).await;
    zeb.finish_attempt(&mut Rng::with_seed(0)).await;
    let erase_entry = json!({"type": "erase_entry", "challenge": code, "entrant": 2});
    assert_eq!(ada.refusal(&erase_entry).await, "not_host");
    owner.answers(&erase_entry).await;
    assert_eq!(column(&owner.standings(&code).await["standings"], "name"), json!(["Ada"]));
    let _later = server.entrant("Bo", &code).await;
    owner.answers(&erase_entry).await;

    let server = server.restart().await;
    let mut owner = server.log_in("Cy", &owner.token).await;
    assert_eq!(column(&owner.standings(&code).await["standings"], "name"), json!(["Ada", "Bo"]));
    assert!(!owner.results(server.address, &code).await.body.contains(NAME));
    server.log_in(NAME, &zeb.token).await;
}
