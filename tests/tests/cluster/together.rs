//! Friends who land on different nodes.

use std::collections::HashMap;

use fastrand::Rng;
use flipshift_tests::{Client, get};
use futures_util::future::join_all;
use serde_json::json;

use crate::{bare, flip, nodes::Cluster};

#[tokio::test]
async fn a_game_its_chat_its_spectators_and_its_history_span_the_nodes() {
    let cluster = Cluster::<2>::start(&["--no-rate-limits"]).await;
    let [here, there] = cluster.addresses();
    let [mut mover, mut other] = cluster.game([1, 0]).await;
    let answer = mover.ask(flip(0)).await;
    assert_eq!((&answer["events"][0]["event"], &answer), (&json!("flipped"), &other.next().await));
    assert_eq!(mover.refusal(flip(0)).await, "illegal_move");
    assert_eq!(mover.ask(json!({"type": "chat", "text": "<b>hi"})).await, other.next().await);

    let mut cy = Client::named(there, "Cy").await;
    assert_eq!(cy.join("AAAAAA").await["code"], "no_such_room");
    assert_eq!(cy.join(&mover.room()).await["can_watch"], true);
    assert_eq!(cy.watch(&mover.room()).await["ply"], 1);
    let [mut one, mut two] = [1, 2].map(Rng::with_seed);
    tokio::join!(mover.play_out(&mut one), other.play_out(&mut two));
    let id = mover.view().game_id.unwrap();
    cy.until(|message| message.to_string().contains(&id.to_string())).await;
    assert_eq!(cy.view().board, mover.view().board);

    let mut back = other.again(there).await;
    assert_eq!((other.next().await["code"].as_str(), other.closed().await), (Some("replaced"), Some(1000)));
    assert_eq!(back.next().await["lines"][0]["text"], "<b>hi");
    assert_eq!(back.ask(bare("history")).await["games"][0]["id"], json!(id));
    let _again = mover.again(here).await;
    assert_eq!((mover.next().await["code"].as_str(), mover.closed().await), (Some("replaced"), Some(1000)));
    let path = format!("/api/games/{id}");
    assert_eq!(get(here, &path, &[]).await.body, get(there, &path, &[]).await.body);
}

#[tokio::test]
async fn a_room_that_sleeps_wakes_on_whichever_node_is_asked() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([1, 1]).await;
    mover.ask(flip(0)).await;
    for player in [&mut mover, &mut other] {
        player.socket.close(None).await.unwrap();
    }
    let holder = || cluster.postgres.sql("SELECT address FROM rooms JOIN nodes ON id = node");
    flipshift_tests::eventually("the room is let go", async || holder().is_empty()).await;
    let back = mover.again(cluster.nodes[1].address).await;
    assert_eq!((back.view().ply, holder()), (1, cluster.nodes[1].address.to_string()));
}

#[tokio::test]
async fn only_a_node_can_open_a_link_and_its_players_do_not_count_as_its_address() {
    let cluster = Cluster::<3>::start(&["--connections-per-address", "5"]).await;
    let [host, ..] = cluster.addresses();
    for proof in [&[][..], &["flipshift-proof: 00"]] {
        assert_eq!(get(host, "/cluster/1/visit", proof).await.status, 403);
    }
    let mut ada = Client::named(host, "Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
    let mut watchers = Vec::new();
    for count in 1..=8 {
        let mut watcher = Client::named(cluster.nodes[1 + count % 2].address, "Cy").await;
        assert_eq!(watcher.watch(&ada.room()).await["watchers"], count);
        watchers.push(watcher);
    }
}

#[tokio::test]
async fn the_lobby_lists_the_rooms_of_every_living_node() {
    let mut cluster = Cluster::<2>::start(&["--lobby"]).await;
    let mut reader = Client::named(cluster.nodes[1].address, "Cy").await;
    reader.ask(json!({"type": "lobby", "page": 0})).await;
    let mut hosts = Vec::new();
    for address in cluster.addresses() {
        let mut host = Client::named(address, "Ada").await;
        host.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
        host.ask(json!({"type": "options", "listed": true})).await;
        assert_eq!(reader.next().await["rooms"][hosts.len()]["room"], host.room());
        hosts.push(host);
    }
    cluster.nodes[0].kill();
    let rooms = reader.next().await["rooms"].take();
    assert_eq!((&rooms[0]["room"], rooms.get(1)), (&json!(hosts[1].room()), None));
}

#[tokio::test]
async fn a_quick_match_pairs_people_across_nodes_and_seats_nobody_twice() {
    let cluster = Cluster::<3>::start(&["--lobby", "--no-rate-limits"]).await;
    let seek = json!({"type": "quick_match", "mode": "memory"});
    let mut quitter = Client::named(cluster.nodes[2].address, "Cy").await;
    quitter.ask(&seek).await;
    assert_eq!(quitter.ask(bare("cancel_match")).await, bare("left"));

    // 67, 67 and 66 players, so that two nodes each have one left over.
    let seat = async |number: usize| {
        let mut player = Client::named(cluster.nodes[number % 3].address, "Ada").await;
        assert_eq!(player.ask(&seek).await, bare("searching"));
        assert_eq!(player.next().await["phase"], "playing");
        assert_eq!(player.ask(bare("sync")).await["phase"], "playing");
        player
    };
    let players = join_all((0..200).map(seat)).await;
    let mut seats: HashMap<String, usize> = HashMap::new();
    players
        .iter()
        .for_each(|player| *seats.entry(player.room()).or_default() += 1 << player.view().you.unwrap());
    assert!(seats.len() == 100 && seats.values().all(|&taken| taken == 0b11), "{seats:?}");
    assert_eq!(quitter.ask(bare("ping")).await, bare("pong"));
}
