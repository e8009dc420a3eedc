//! A node that has lost a room cannot write to it, even if it does not know.

use crate::support::*;

/// The move is on its way to the database when its node freezes, and gets there after the room has
/// been taken. Nothing but the epoch stands in its way.
async fn a_pending_move_is_refused(cluster: Cluster<2>) {
    let [frozen, taker] = &cluster.nodes;
    let [mut mover, other] = cluster.game([0, 0]).await;
    frozen.proxy.pause();
    mover.send(flip(0)).await;
    frozen.proxy.until_it_holds("flip").await;
    frozen.signal("STOP");
    cluster.until_leases_are(1).await;
    let mut other = other.again(taker.address).await;

    frozen.proxy.resume().await;
    frozen.signal("CONT");
    assert_eq!(cluster.postgres.sql("SELECT count(*) FROM actions"), "0", "the stale move was stored");
    assert_eq!(mover.next().await["code"], "unavailable");
    assert_eq!(mover.closed().await, MOVED);
    assert!(!mover.heard.concat().contains("flipped"));

    let mut mover = mover.again(frozen.address).await;
    assert_eq!((mover.view().ply, mover.ask(flip(1)).await["events"][0]["cell"].as_u64()), (0, Some(1)));
    other.until(|message| message["events"][0]["cell"] == 1).await;
}

#[tokio::test]
async fn a_move_that_was_pending_on_a_paused_node_is_refused() {
    a_pending_move_is_refused(Cluster::start(&[]).await).await;
}

#[tokio::test]
#[should_panic = "the stale move was stored"]
async fn without_the_epoch_check_the_pending_move_is_stored() {
    let cluster = Cluster::start(&[]).await;
    let function = cluster.postgres.sql("SELECT pg_get_functiondef('write_room'::regproc)");
    cluster.postgres.sql(&function.replace(" AND epoch = held", ""));
    a_pending_move_is_refused(cluster).await;
}
