//! A room whose players are connected to different nodes.

use crate::support::*;

#[tokio::test]
async fn a_game_its_chat_its_spectators_and_its_history_span_the_nodes() {
    let cluster = Cluster::<2>::start(&["--no-rate-limits"]).await;
    let [here, there] = cluster.addresses();
    let [mut mover, mut other] = cluster.game([1, 0]).await;
    let answer = mover.ask(flip(0)).await;
    assert_eq!((&answer["events"][0]["event"], &answer), (&json!("flipped"), &other.next().await));
    assert_eq!(mover.refusal(flip(0)).await, "illegal_move");
    assert_eq!(mover.ask(chat("<b>hi")).await, other.next().await);

    let mut cy = there.player("Cy").await;
    assert_eq!(cy.join("AAAAAA").await["code"], "no_such_room");
    assert_eq!(cy.join(&mover.room()).await["can_watch"], true);
    assert_eq!(cy.watch(&mover.room()).await["ply"], 1);
    both_play_out(&mut mover, &mut other).await;
    let id = mover.game_id();
    cy.until(|message| message.to_string().contains(&id.to_string())).await;
    assert_eq!(cy.view().board, mover.view().board);

    let mut back = other.again(there).await;
    assert_eq!((other.next().await["code"].as_str(), other.closed().await), (Some("replaced"), Some(1000)));
    assert_eq!(back.next().await["lines"][0]["text"], "<b>hi");
    assert_eq!(back.ask(bare("history")).await["games"][0]["id"], json!(id));
    let _again = mover.again(here).await;
    assert_eq!((mover.next().await["code"].as_str(), mover.closed().await), (Some("replaced"), Some(1000)));
    assert_eq!(here.record(id).await.body, there.record(id).await.body);
}

#[tokio::test]
async fn a_room_that_sleeps_wakes_on_whichever_node_is_asked() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([1, 1]).await;
    mover.ask(flip(0)).await;
    tokio::join!(mover.close(), other.close());
    let holder = || cluster.postgres.sql("SELECT address FROM rooms JOIN nodes ON id = node");
    eventually("the room is let go", async || holder().is_empty()).await;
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
    let mut ada = host.player("Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
    let mut watchers = Vec::new();
    for count in 1..=8 {
        let mut watcher = cluster.nodes[1 + count % 2].player("Cy").await;
        assert_eq!(watcher.watch(&ada.room()).await["watchers"], count);
        watchers.push(watcher);
    }
}
