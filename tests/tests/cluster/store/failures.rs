//! A database that answers, but only reads, has a wrong clock, or hangs on histories.

use std::process::Stdio;

use flipshift_engine::record::PlayerId;
use futures_util::FutureExt;

use flipshift_tests::players::add_player;

use crate::support::*;

#[tokio::test]
async fn play_resumes_when_pooled_connections_reach_a_server_that_only_reads() {
    let cluster = Cluster::<1>::start(&[]).await;
    let (postgres, [node], [mut mover, _other]) =
        (&cluster.postgres, &cluster.nodes, cluster.game([0, 0]).await);
    let set = |sql: &str| postgres.sql(sql);
    assert_flips(&mut mover, 0).await;

    // As after a failover, the connections that are open only read, and new ones write.
    set("ALTER DATABASE postgres SET default_transaction_read_only = off");
    set("ALTER SYSTEM SET default_transaction_read_only = on");
    set("SELECT pg_reload_conf()");
    cluster.until_the_nodes_have_met().await;
    node.until_health_is(200).await;
    let mut back = mover.again(node.address).await;
    assert_flips(&mut back, 1).await;

    // Then there is no server that writes for a while.
    set("ALTER DATABASE postgres RESET default_transaction_read_only");
    set(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'postgres' AND pid <> pg_backend_pid()",
    );
    node.until_health_is(503).await;
    assert_refused(&postgres.url(), "does not allow writes");
    set("BEGIN READ WRITE; ALTER DATABASE postgres SET default_transaction_read_only = off; COMMIT");
    node.until_health_is(200).await;
    let mut back = mover.again(node.address).await;
    assert_eq!(back.view().ply, 2);
    node.player("Cy").await;
    back.ask_until(bare("resign"), |it| it.to_string().contains("finished")).await;
}

#[tokio::test]
async fn a_database_whose_clock_jumps_under_running_nodes_deletes_nothing() {
    let cluster = Cluster::<1>::start(&[]).await;
    let (postgres, node) = (&cluster.postgres, cluster.nodes[0].address);
    let mut config = Config::new("unused".into());
    config.database = Some(postgres.url().parse().unwrap());
    let mut ada = node.player("Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
    ada.close().await;
    eventually("the room sleeps", async || postgres.sql("SELECT node IS NULL FROM rooms") == "t").await;
    let idle = testing::open_store(&config).await.unwrap();

    for days in [40, -400, 0] {
        let now = format!("SELECT (extract(epoch FROM now() + interval '{days} days') * 1000)::bigint");
        postgres
            .sql(&format!("CREATE OR REPLACE FUNCTION now_ms() RETURNS bigint LANGUAGE sql AS $$ {now} $$"));
        // This sweeps as a node that has not noticed, as one that has, and as one that starts.
        idle.sweep().await.unwrap();
        node.player("Bo").await;
        add_player(&*idle, PlayerId(1), "token").await;
        idle.sweep().await.unwrap();
        testing::open_store(&config).await.unwrap().sweep().await.unwrap();
        let is_recent = postgres.sql("SELECT abs(now_ms() - visited_at) < 3600000 FROM rooms");
        assert_eq!(is_recent, "t", "{days} days");
    }
    ada.again(node).await;
}

#[tokio::test]
async fn histories_that_hang_leave_connections_for_play() {
    let cluster = Cluster::<1>::start(&[]).await;
    let (postgres, node) = (&cluster.postgres, cluster.nodes[0].address);
    let [mover, _other] = cluster.game([0, 0]).await;
    let mut askers = node.players(["Cy"; 12]).await;
    // It holds the lock until its input ends.
    let mut psql = psql(postgres);
    psql.args(["--command=BEGIN; LOCK history", "--file=-"]);
    let mut holder = psql.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let locks = |granted: bool| {
        let query = "SELECT count(*) FROM pg_locks WHERE relation = 'history'::regclass";
        postgres.sql(&format!("{query} AND granted = {granted}"))
    };
    eventually("the table is locked", async || locks(true) == "1").await;
    for asker in &mut askers {
        asker.send(bare("history")).await;
    }
    eventually("a history hangs", async || locks(false) != "0").await;

    assert_eq!(mover.again(node).await.ask(flip(0)).await["events"][0]["event"], "flipped");
    let all_hang = askers.iter_mut().all(|asker| asker.next().now_or_never().is_none());
    assert!(all_hang, "play waited for a history");
    drop(holder.stdin.take());
    holder.wait().unwrap();
}
