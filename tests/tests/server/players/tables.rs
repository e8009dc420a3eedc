//! The table that two friends share.

use flipshift_protocol::Phase;
use flipshift_tests::{players::*, prelude::*};

use super::with_people;

/// Has both go to their table, one after the other, and waits until their game runs. Gives the table's code.
async fn sit_down(first: &mut Client, second: &mut Client) -> String {
    let table = go_to_table(first).await;
    assert_eq!(go_to_table(second).await, table);
    until_phase([first, second], Phase::Playing).await;
    table
}

#[tokio::test]
async fn next_sunday_one_tap_each_brings_them_to_their_table_and_score_even_on_a_new_phone() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let (table, key) = (ada.room(), make_key(server.address, &bo).await);

    let server = server.restart().await;
    let (mut ada, mut bo) = (server.log_in("Ada", &ada.token).await, recover(server.address, &key).await);
    assert_eq!(people(&mut bo).await[0]["waiting"], false, "being online shows to nobody");
    for _ in 0..2 {
        assert_eq!(go_to_table(&mut ada).await, table);
    }
    let waiting = ada.sync().await;
    assert_eq!(json!([waiting["phase"], waiting["seats"][0]["rematch"]]), json!(["finished", true]));
    until_waiting_is(&mut bo, true).await;
    assert_eq!(people(&mut ada).await[0]["waiting"], false);

    assert_eq!(go_to_table(&mut bo).await, table);
    until_phase([&mut ada, &mut bo], Phase::Playing).await;
    assert_eq!((bo.view().round, series(&bo)), (2, json!({"Ada": 1, "Bo": 0})));
    assert_eq!(go_to_table(&mut ada).await, table);
    assert_eq!((ada.view().round, ada.view().phase), (2, Phase::Playing), "a second tap gives up no game");
}

#[tokio::test]
async fn a_friend_waits_only_while_they_are_connected_to_that_table() {
    let (server, [mut ada, mut bo, mut cy]) = with_people(["Ada", "Bo", "Cy"]).await;
    beat(&mut ada, &mut cy).await;
    beat(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    go_to_table(&mut ada).await;
    until_waiting_is(&mut bo, true).await;
    until_waiting_is(&mut cy, false).await;
    ada.close().await;
    until_waiting_is(&mut bo, false).await;

    let mut ada = server.log_in("Ada", &ada.token).await;
    go_to_table(&mut ada).await;
    until_waiting_is(&mut bo, true).await;
    ada.answers(create(2)).await;
    until_waiting_is(&mut bo, false).await;
}

#[tokio::test]
async fn the_table_and_its_score_outlast_either_leaving_it() {
    let (_server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let table = ada.room();
    bo.answers(bare("leave")).await;
    assert_eq!(sit_down(&mut ada, &mut bo).await, table);
    assert_eq!(series(&bo), json!({"Ada": 1, "Bo": 0}));
    win(&mut bo, &mut ada).await;

    ada.answers(bare("leave")).await;
    assert_eq!(sit_down(&mut ada, &mut bo).await, table);
    assert_eq!(series(&ada), json!({"Ada": 1, "Bo": 1}));
    win(&mut ada, &mut bo).await;

    ada.answers(bare("leave")).await;
    bo.answers(bare("leave")).await;
    sit_down(&mut bo, &mut ada).await;
    assert_eq!(series(&ada), json!({"Ada": 2, "Bo": 1}));
}

#[tokio::test]
async fn when_someone_else_has_a_seat_of_it_the_two_get_one_new_table_with_their_totals() {
    let (server, [mut ada, mut bo, mut cy]) = with_people(["Ada", "Bo", "Cy"]).await;
    beat(&mut ada, &mut bo).await;
    beat(&mut bo, &mut ada).await;
    beat(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    cy.join(&ada.room()).await;

    let mut phone = add_device(server.address, &mut ada, false).await;
    let (table, same) = tokio::join!(go_to_table(&mut phone), go_to_table(&mut bo));
    assert!(table == same && table != cy.room(), "{table} {same}");
    until_phase([&mut phone, &mut bo], Phase::Playing).await;
    assert_eq!(series(&bo), json!({"Ada": 2, "Bo": 1}));
    win(&mut bo, &mut phone).await;
    assert_eq!(tally(&people(&mut bo).await[0]), json!([2, 2, 0, 0]), "no game is counted twice");
}

#[tokio::test]
async fn only_a_new_table_needs_the_key() {
    let server = TestServer::with(|config| config.create_key = Some("k".into())).await;
    let [mut ada, mut bo] = server.players(["Ada", "Bo"]).await;
    ada.ask(json!({"type": "create", "game": quick_memory(), "key": "k"})).await;
    ada.invite(&mut bo).await;
    win(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    assert_eq!(go_to_table(&mut bo).await, ada.room());

    server.let_rooms_sleep([&mut ada, &mut bo]).await;
    server.sql("DELETE FROM rooms");
    let (mut ada, mut bo) = (server.log_in("Ada", &ada.token).await, server.log_in("Bo", &bo.token).await);
    let (of_ada, of_bo) = (latest_friend(&mut bo).await, latest_friend(&mut ada).await);
    assert_eq!(play_again(&mut bo, &of_ada).await["code"], "key_needed");
    let table = ada.ask(json!({"type": "play_again", "with": of_bo, "key": "k"})).await;
    assert_eq!(table["phase"], "waiting");
    until_waiting_is(&mut bo, true).await;
    assert_eq!(go_to_table(&mut bo).await, ada.room());
    assert_eq!(series(&bo), json!({"Ada": 1, "Bo": 0}));
}

#[tokio::test]
async fn friends_who_share_a_name_each_have_their_own_score_at_the_table() {
    let (server, [mut winner, mut loser]) = with_people(["Sam", "Sam"]).await;
    beat(&mut winner, &mut loser).await;
    assert_eq!(people(&mut winner).await[0]["name"], "Sam", "the number was only for that room");
    server.let_rooms_sleep([&mut winner, &mut loser]).await;
    server.sql("DELETE FROM rooms");
    let mut winner = server.log_in("Sam", &winner.token).await;
    let mut loser = server.log_in("Sam", &loser.token).await;
    sit_down(&mut loser, &mut winner).await;
    let wins = [winner, loser].map(|it| it.view().seat(it.view().you.unwrap()).unwrap().wins);
    assert_eq!(wins, [1, 0]);
}
