//! Play goes on when a node or the database fails.

use flipshift_link::{Goal, LinkTiming, Output};
use flipshift_load::LoadClient;
use tokio::time::timeout;

use crate::support::*;

#[tokio::test]
async fn a_killed_node_s_room_carries_on_at_another() {
    let mut cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([0, 1]).await;
    assert_flips(&mut mover, 0).await;
    cluster.nodes[0].kill();
    assert_eq!(other.closed().await, MOVED);
    // One try is enough: the join waits for the lease to end.
    let mut back = mover.again(cluster.nodes[1].address).await;
    assert_eq!(back.view().board, mover.view().board);
    assert_flips(&mut back, 1).await;
}

#[tokio::test]
async fn sigterm_frees_a_node_s_rooms_without_waiting_for_its_lease() {
    let mut cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([0, 1]).await;
    assert_flips(&mut mover, 0).await;
    cluster.nodes[0].terminate().await;
    assert_eq!(cluster.postgres.sql("SELECT address FROM nodes"), cluster.nodes[1].address.to_string());
    assert_eq!([mover.closed().await, other.closed().await], [Some(1001), MOVED]);
    assert_flips(&mut mover.again(cluster.nodes[1].address).await, 1).await;
}

#[tokio::test]
async fn a_frozen_node_s_players_are_sent_to_the_room_s_new_place() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([1, 0]).await;
    cluster.nodes[0].signal("STOP");
    assert_eq!(mover.closed().await, MOVED);
    let mut back = mover.again(cluster.nodes[1].address).await;
    assert_flips(&mut back, 0).await;
    // This player has no move to make, and would otherwise wait in the old room for ever.
    cluster.nodes[0].signal("CONT");
    assert_eq!(other.closed().await, MOVED);
    assert_eq!(other.again(cluster.nodes[0].address).await.view().ply, 1);
}

#[tokio::test]
async fn an_idle_player_leaves_a_frozen_node_in_time_to_be_back_within_15_seconds() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [_mover, idle] = cluster.game([0, 0]).await;
    let (goal, token) = (Goal::Join(idle.view().room), serde_json::from_value(idle.token.into()).unwrap());
    let welcome = cluster.nodes[0].connect().await.hello("Cy", None).await;
    let answer_within = Duration::from_millis(welcome["pulse"]["within_ms"].as_u64().unwrap());
    let timing = LinkTiming::default();
    let mut player = LoadClient::new(goal, token, cluster.addresses().into(), timing).seated().await.unwrap();
    cluster.nodes[0].signal("STOP");
    let frozen_at = player.now();
    let redials_by = player.link.deadline().unwrap() + answer_within + timing.first_retry;
    assert!(redials_by < frozen_at + Duration::from_secs(14), "that leaves no second to join");

    let back = async {
        while !matches!(player.next_event().await, Some(Output::Snapshot(_))) {
            player.listen().await;
        }
    };
    timeout(PATIENCE, back).await.expect("the other node seats the player");
    println!("The player was back after {:.1?}", player.now() - frozen_at);
}

#[tokio::test]
async fn a_node_that_is_cut_off_sends_its_players_to_one_that_is_not() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, _other] = cluster.game([0, 0]).await;
    cluster.until_the_nodes_have_met().await;
    cluster.nodes[0].proxy.pause();
    assert_eq!(mover.refusal(flip(0)).await, "unavailable");
    cluster.nodes[0].until_health_is(503).await;
    assert_eq!(mover.closed().await, MOVED);
    assert_flips(&mut mover.again(cluster.nodes[1].address).await, 1).await;
    cluster.nodes[0].proxy.resume().await;
    cluster.nodes[0].until_health_is(200).await;
    assert_eq!(cluster.postgres.sql("SELECT action FROM actions"), r#"{"flip":1}"#);
}

#[tokio::test]
async fn play_pauses_while_the_database_is_away_and_resumes_on_the_same_sockets() {
    let cluster = Cluster::<2>::start(&[]).await;
    let [mut mover, mut other] = cluster.game([1, 0]).await;
    assert_flips(&mut mover, 0).await;
    cluster.postgres.stop();
    assert_eq!(mover.refusal(flip(1)).await, "unavailable");
    cluster.nodes[0].until_health_is(503).await;
    cluster.postgres.start_again();
    assert_eq!(mover.next().await["ply"], 1);
    assert_flips(&mut mover, 1).await;
    other.until(|message| message["events"][0]["cell"] == 1).await;
    cluster.nodes[0].until_health_is(200).await;
}
