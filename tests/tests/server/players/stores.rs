//! What every store promises about people, also when an erasure is cut short or meets a write.

use flipshift_engine::record::RoomWrite;
use flipshift_host::store::{Store, StoreError};
use flipshift_protocol::{Device, FriendId, Phase};
use flipshift_tests::{players::*, prelude::*};

use super::with_people;
use crate::decks::erasing::are_in_copies;

const NAME: &str = "Zebedee";

/// Gives the id of the game, which takes these flips.
async fn play_alone(player: &mut Client, cells: &[i64]) -> Value {
    for &cell in cells {
        player.answers(flip(cell)).await;
    }
    answer(player, bare("history"), "history").await["games"][0]["id"].take()
}

#[tokio::test]
async fn an_erased_entry_leaves_no_gap_in_the_history_and_gives_its_best_back_to_the_runner_up() {
    for server in [TestServer::unlimited().await, TestServer::in_memory().await] {
        let (mut owner, code) = server.challenge(json!({"game": quick_memory()})).await;
        let (mut ada, mut kept) = (server.player("Ada").await, Vec::new());
        for number in 0..7 {
            if number == 2 {
                ada.enter(&code).await;
                // The duplicate deal shows 0, 1, 1 and 0 wherever the cards lie.
                let attempt = play_alone(&mut ada, &[0, 1, 2, 1, 3, 0]).await;
                assert_eq!(answer(&mut ada, bare("history"), "history").await["bests"][0]["id"], attempt);
            } else {
                ada.answers(create(1)).await;
                let misses = if number == 4 { 2 } else { 3 };
                kept.insert(
                    0,
                    play_alone(&mut ada, &[[0, 1].repeat(misses), vec![0, 3, 1, 2]].concat()).await,
                );
            }
        }
        owner.answers(json!({"type": "erase_entry", "challenge": code, "entrant": 1})).await;
        let history = answer(&mut ada, bare("history"), "history").await;
        assert_eq!((&history["pages"], column(&history["games"], "id")), (&json!(1), json!(kept)));
        assert_eq!(column(&history["bests"], "id"), json!([kept[2]]));

        ada.enter(&code).await;
        assert_eq!(ada.view().ply, 0);
        assert_eq!(column(&owner.standings(&code).await["standings"], "entrant"), json!([2]));
    }
}

#[tokio::test]
async fn the_store_in_memory_pairs_recovers_seats_friends_and_erases() {
    let server = TestServer::in_memory().await;
    let [mut ada, mut zeb, mut cy] = server.players(["Ada", NAME, "Cy"]).await;
    let game = beat(&mut ada, &mut zeb).await;
    let mut phone = add_device(server.address, &mut zeb, false).await;
    let key = make_key(server.address, &phone).await;
    let mut tablet = recover(server.address, &key).await;
    let path = device_path(server.address, &phone).await;
    assert_eq!(server.signed("DELETE", &path, &zeb).await.status, 204);
    assert_signed_out(&mut phone).await;
    assert_eq!(try_key(server.address, &key).await.status, 404);

    let old = ada.room();
    zeb.answers(bare("leave")).await;
    cy.join(&old).await;
    assert_ne!(go_to_table(&mut tablet).await, old);
    assert_eq!(people(&mut ada).await[0]["waiting"], true);
    assert_eq!(go_to_table(&mut ada).await, tablet.room());
    assert_eq!((ada.view().phase, series(&ada)), (Phase::Playing, json!({"Ada": 1, NAME: 0})));
    assert_eq!(column(&overview(&mut zeb).await["games"], "others"), json!([["Ada"]]));
    assert_eq!(column(&server.signed("GET", "/api/me", &zeb).await.json()["games"], "id"), json!([game]));

    assert_eq!(server.signed("DELETE", "/api/me", &zeb).await.status, 204);
    assert_signed_out(&mut tablet).await;
    until_phase([&mut ada], Phase::Finished).await;
    assert_former_player(server.address, game, 1).await;
    assert_former_player(server.address, ada.game_id(), 0).await;
    assert_eq!(people(&mut ada).await, json!([]));
    assert!(!server.signed("GET", "/api/me", &ada).await.body.contains(NAME));
}

#[tokio::test]
async fn an_erasure_that_is_cut_short_lets_no_room_write_the_name_and_is_finished_at_the_next_start() {
    let (server, [mut ada, mut zeb]) = with_people(["Ada", NAME]).await;
    let game = beat(&mut ada, &mut zeb).await;
    let (id, code): (FriendId, _) = (latest_friend(&mut ada).await.parse().unwrap(), ada.view().room);
    server.let_rooms_sleep([&mut ada, &mut zeb]).await;
    let before = server.store.load_room(code, u64::MAX).await.unwrap().unwrap();

    server.store.players().begin_erasure(id.into()).await.unwrap();
    let again = RoomWrite { room: Some(Box::new(before.record)), ..RoomWrite::to(code) };
    assert_eq!(server.store.write(again).await, Err(StoreError::Conflict));
    assert!(!format!("{:?}", server.store.load_room(code, u64::MAX).await.unwrap()).contains(NAME));

    let server = server.restart().await;
    eventually("the erasure is finished", async || server.count("erasures") == 0).await;
    assert_eq!(are_in_copies(&server, &[NAME.into()]).await, [false]);
    assert_former_player(server.address, game, 1).await;

    // Their other device comes back, and does not bring the name with it.
    assert_ne!(text(&server.connect().await.hello(NAME, Some(&zeb.token)).await["token"]), zeb.token);
    assert_eq!(are_in_copies(&server, &[NAME.into()]).await, [false]);
}

#[tokio::test]
async fn someone_whose_token_was_unknown_has_a_name_once_they_play() {
    let (server, [mut ada]) = with_people(["Ada"]).await;
    let mut bo = server.connect().await;
    bo.hello("Bo", Some("from another server")).await;
    beat(&mut ada, &mut bo).await;
    assert_eq!(column(&people(&mut ada).await, "name"), json!(["Bo"]));
}

#[tokio::test]
async fn past_the_most_devices_pairing_is_refused_and_a_key_takes_the_place_of_the_oldest() {
    let (server, [mut ada]) = with_people(["Ada"]).await;
    let key = make_key(server.address, &ada).await;
    let mut oldest = recover(server.address, &key).await;
    for _ in 2..Device::MAX_PER_PLAYER {
        recover(server.address, &key).await;
    }
    assert_eq!(ada.refusal_reason(bare("pair")).await, "too_many_devices");
    let newest = recover(server.address, &key).await;
    assert_signed_out(&mut oldest).await;
    assert_eq!(devices(server.address, &newest).await.as_array().unwrap().len(), Device::MAX_PER_PLAYER);
    assert_eq!(try_key(server.address, &key).await.status, 200);
}

#[tokio::test]
async fn whoever_waits_may_change_the_game_and_it_starts_when_the_friend_comes() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    server.let_rooms_sleep([&mut ada, &mut bo]).await;
    let (mut ada, mut bo) = (server.log_in("Ada", &ada.token).await, server.log_in("Bo", &bo.token).await);
    go_to_table(&mut bo).await;
    let changed = answer(&mut bo, json!({"type": "configure", "game": {"mode": "2048"}}), "snapshot").await;
    assert_eq!(fields(&changed, ["phase", "host"]), json!(["waiting", 1]));
    go_to_table(&mut ada).await;
    assert_eq!((ada.view().phase, ada.view().game.rules.mode()), (Phase::Playing, "2048"));
}
