//! One lobby and one quick match across nodes.

use std::collections::HashMap;

use crate::support::*;

#[tokio::test]
async fn the_lobby_lists_the_rooms_of_every_living_node() {
    let mut cluster = Cluster::<2>::start(&["--lobby"]).await;
    let mut reader = cluster.nodes[1].player("Cy").await;
    reader.ask(json!({"type": "lobby", "page": 0})).await;
    let mut hosts = Vec::new();
    for address in cluster.addresses() {
        let mut host = address.player("Ada").await;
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
    let mut quitter = cluster.nodes[2].player("Cy").await;
    quitter.ask(&seek).await;
    assert_eq!(quitter.ask(bare("cancel_match")).await, bare("left"));

    // 67, 67 and 66 players, so that two nodes each have one left over.
    let seat = async |number: usize| {
        let mut player = cluster.nodes[number % 3].player("Ada").await;
        assert_eq!(player.ask(&seek).await, bare("searching"));
        assert_eq!(player.next().await["phase"], "playing");
        assert_eq!(player.ask(bare("sync")).await["phase"], "playing");
        player
    };
    let players = join_all((0..200).map(seat)).await;
    let mut seats: HashMap<String, usize> = HashMap::new();
    for player in &players {
        *seats.entry(player.room()).or_default() += 1 << player.view().you.unwrap();
    }
    assert!(seats.len() == 100 && seats.values().all(|&taken| taken == 0b11), "{seats:?}");
    quitter.hears_nothing().await;
}
