//! Matches, which end when someone has won so many games.

use flipshift_tests::{players::*, prelude::*};

/// Ada and Bo in the first game of a match to two wins.
async fn first_to_two() -> (TestServer, [Client; 2]) {
    let (server, mut game) = (TestServer::unlimited().await, one_pair_each());
    game["first_to"] = json!(2);
    let players = server.game(game).await;
    (server, players)
}

/// Each seat's wins in the match, and its winner. The server's snapshot must agree with the events.
async fn standing(player: &mut Client) -> Value {
    let read = |player: &Client| {
        let wins: Vec<_> = player.view().seated().map(|(_, seat)| seat.match_wins).collect();
        json!([wins, player.view().match_winner()])
    };
    player.catch_up().await;
    let by_events = read(player);
    player.sync().await;
    assert_eq!(read(player), by_events);
    by_events
}

#[tokio::test]
async fn a_match_skips_ties_survives_a_restart_and_begins_anew_once_it_is_won() {
    let (server, [mut ada, mut bo]) = first_to_two().await;
    win(&mut ada, &mut bo).await;
    rematch(&mut ada, &mut bo).await;
    tie(&mut ada, &mut bo).await;
    assert_eq!(standing(&mut bo).await, json!([[1, 0], null]));
    rematch(&mut ada, &mut bo).await;
    win(&mut bo, &mut ada).await;
    rematch(&mut ada, &mut bo).await;

    let server = server.restart().await;
    let (mut ada, mut bo) = (ada.again(server.address).await, bo.again(server.address).await);
    assert_eq!(standing(&mut ada).await, json!([[1, 1], null]));
    win(&mut bo, &mut ada).await;
    assert_eq!(standing(&mut ada).await, json!([[1, 2], 1]));

    let server = server.restart().await;
    let (mut ada, mut bo) = (ada.again(server.address).await, bo.again(server.address).await);
    assert_eq!(standing(&mut ada).await, json!([[1, 2], 1]));
    rematch(&mut ada, &mut bo).await;
    assert_eq!(standing(&mut bo).await, json!([[0, 0], null]));
    assert_eq!(series(&bo), json!({"Ada": 2, "Bo": 3}), "the series goes on, with the tie for both");
}

#[tokio::test]
async fn a_new_opponent_begins_a_new_match_even_under_the_same_name() {
    let (server, [mut ada, mut bo]) = first_to_two().await;
    win(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    let mut other_bo = server.player("Bo").await;
    other_bo.join(&ada.room()).await;
    ada.answers(bare("rematch")).await;
    assert_eq!((standing(&mut ada).await, ada.view().round), (json!([[0, 0], null]), 2));
}

#[tokio::test]
async fn a_match_needs_opponents_and_one_of_its_lengths() {
    let (_server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    for (first_to, together, seats) in [(4, false, 2), (0, false, 2), (3, false, 1), (3, true, 2)] {
        let game = json!({"mode": "memory", "first_to": first_to, "together": together});
        let refusal = ada.create(game, seats).await;
        assert_eq!(refusal["code"], "bad_settings");
        assert_contains(&text(&refusal["message"]), "first_to");
    }
}
